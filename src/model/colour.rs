//! Colours as values.

use std::fmt;
use std::sync::LazyLock;

/// The light that each value of a channel gives. Every text of every frame asks for a contrast.
static LINEAR_CHANNELS: LazyLock<[f64; 256]> = LazyLock::new(|| {
    std::array::from_fn(|channel| match channel as f64 / 255.0 {
        dim if dim <= 0.04045 => dim / 12.92,
        bright => libm::pow((bright + 0.055) / 1.055, 2.4),
    })
});

/// An opaque sRGB colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Colour(pub [u8; 3]);

impl Colour {
    pub const fn from_number(number: u32) -> Self {
        let [_, red, green, blue] = number.to_be_bytes();
        Self([red, green, blue])
    }

    /// `#rrggbb` or `#rgb`.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text
            .strip_prefix('#')
            .filter(|hex| hex.bytes().all(|byte| byte.is_ascii_hexdigit()))?;
        let long: String = match digits.len() {
            3 => digits.chars().flat_map(|digit| [digit; 2]).collect(),
            6 => digits.to_owned(),
            _ => return None,
        };
        u32::from_str_radix(&long, 16).ok().map(Self::from_number)
    }

    /// This colour with some hundredths of another mixed in.
    pub fn mixed(self, other: Self, percent: u32) -> Self {
        Self(std::array::from_fn(|channel| {
            let own = u32::from(self.0[channel]);
            let added = u32::from(other.0[channel]);
            ((own * (100 - percent) + added * percent + 50) / 100) as u8
        }))
    }

    /// The contrast ratio that WCAG defines, from 1 to 21.
    pub fn contrast(self, other: Self) -> f64 {
        let own = self.luminance() + 0.05;
        let other = other.luminance() + 0.05;
        own.max(other) / own.min(other)
    }

    pub fn is_lighter_than(self, other: Self) -> bool {
        self.luminance() > other.luminance()
    }

    fn luminance(self) -> f64 {
        let [red, green, blue] = self.0.map(|channel| LINEAR_CHANNELS[usize::from(channel)]);
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

/// How much of what lies under a colour it hides, in hundredths.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Opacity(pub u8);

impl Opacity {
    pub const FULL: Self = Self(100);

    /// `None` unless the share is from 0 to 1.
    pub fn of(share: f64) -> Option<Self> {
        (0.0..=1.0).contains(&share).then(|| Self((share * 100.0).round() as u8))
    }

    pub fn share(self) -> f64 {
        f64::from(self.0) / 100.0
    }

    /// What shows where a colour lies over a ground.
    pub fn blend(self, colour: Colour, ground: Colour) -> Colour {
        ground.mixed(colour, self.0.into())
    }
}

impl Default for Opacity {
    fn default() -> Self {
        Self::FULL
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
