//! Which characters some lines are made of.

use crate::input::is_blank;

/// ASCII starts with this many control characters, which no grid needs.
const CONTROL_CHARACTERS: u32 = 32;

/// A set of characters, with a bit for each in ASCII. The others share the bits of the control
/// characters.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Alphabet(u128);

impl Alphabet {
    const ALPHANUMERIC: u128 =
        bits_of_range(b'0', b'9') | bits_of_range(b'A', b'Z') | bits_of_range(b'a', b'z');

    pub fn of(text: &str) -> Self {
        let mut bits = 0;
        for character in text.chars().filter(|&character| !is_blank(character)) {
            let code = u32::from(character);
            bits |= 1 << if character.is_ascii() { code } else { code % CONTROL_CHARACTERS };
        }
        Self(bits)
    }

    pub fn add(&mut self, other: Self) {
        self.0 |= other.0;
    }

    /// Whether the two have a character in common.
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// The characters that are neither letters nor digits.
    pub fn symbols(self) -> Self {
        Self(self.0 & !Self::ALPHANUMERIC)
    }

    pub fn has_symbols(self) -> bool {
        self.symbols().0 != 0
    }

    pub fn is_all_symbols(self) -> bool {
        self == self.symbols()
    }
}

const fn bits_of_range(first: u8, last: u8) -> u128 {
    (1 << (last + 1)) - (1 << first)
}
