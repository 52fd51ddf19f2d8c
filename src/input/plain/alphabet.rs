//! Which characters some lines are made of.

use crate::input::is_blank;

/// A set of characters. Those beyond ASCII share the bits of the control characters.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Alphabet(u128);

impl Alphabet {
    const ALPHANUMERIC: u128 = 0x3FF << b'0' | 0x3FF_FFFF << b'A' | 0x3FF_FFFF << b'a';

    pub fn of(text: &str) -> Self {
        let mut bits = 0;
        for character in text.chars().filter(|&character| !is_blank(character)) {
            let code = u32::from(character);
            bits |= 1 << if character.is_ascii() { code } else { code % 32 };
        }
        Self(bits)
    }

    pub fn add(&mut self, other: Self) {
        self.0 |= other.0;
    }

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

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}
