//! The value of a word in a cell.

use std::fmt;

/// From here on, an `f64` skips whole numbers.
const FIRST_INEXACT: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
/// Commas part a large number into groups of this many digits.
const GROUP_DIGITS: usize = 3;

/// A number that, unlike an `f64`, tells all whole numbers of 64 bits apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub(crate) struct ExactNumber {
    nearest: f64,
    /// What a large whole number has over `nearest`. It comes second, so it only breaks ties.
    rest: f64,
}

impl ExactNumber {
    pub const fn new(value: f64) -> Self {
        Self { nearest: value, rest: 0.0 }
    }

    pub fn whole(value: impl Into<i128>) -> Self {
        let value = value.into();
        let nearest = value as f64;
        if nearest.abs() < FIRST_INEXACT {
            return Self::new(nearest);
        }
        Self { nearest, rest: (value - nearest as i128) as f64 }
    }

    pub fn nearest(self) -> f64 {
        self.nearest
    }

    /// It is exact to 64 bits.
    pub fn whole_part(self) -> i128 {
        self.nearest as i128 + self.rest as i128
    }

    pub fn min(self, other: Self) -> Self {
        if other < self { other } else { self }
    }

    pub fn max(self, other: Self) -> Self {
        if other > self { other } else { self }
    }

    /// Half of how far this lies above another. The whole distance could overflow.
    pub fn half_above(self, other: Self) -> f64 {
        self.nearest / 2.0 - other.nearest / 2.0 + (self.rest - other.rest) / 2.0
    }
}

impl fmt::Display for ExactNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if (FIRST_INEXACT..=u64::MAX as f64).contains(&self.nearest.abs()) {
            return self.whole_part().fmt(f);
        }
        self.nearest.fmt(f)
    }
}

/// The value of a word such as `12`, `-3`, `0.5` or `.5`.
pub(crate) fn number(word: &str) -> Option<ExactNumber> {
    let (sign, digits) = match word.strip_prefix(['-', '−']) {
        Some(digits) => (-1.0, digits),
        None => (1.0, word.strip_prefix('+').unwrap_or(word)),
    };
    // Rust also parses words such as `inf` and `nan`, which are text here.
    let after_point = digits.strip_prefix('.').unwrap_or(digits);
    if !after_point.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let nearest = digits.parse::<f64>().ok()?.min(f64::MAX);
    let mut rest = 0.0;
    if nearest >= FIRST_INEXACT
        && let Ok(whole) = digits.parse::<u64>()
    {
        rest = (i128::from(whole) - nearest as i128) as f64;
    }
    Some(ExactNumber { nearest: sign * nearest, rest: sign * rest })
}

/// What a comma between digits means in a table's cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Comma {
    /// Such a cell is text, perhaps a place.
    Text,
    Decimal,
    Thousands,
}

impl Comma {
    /// `1,200` could be either, so the spreadsheet's other cells and its delimiter decide.
    pub fn in_spreadsheet(delimiter: u8, contents: &[Box<str>]) -> Self {
        let is_only_decimal = |content: &str| {
            content.contains(',') && Self::Decimal.number(content).is_some() && !is_grouped(content)
        };
        if delimiter == b';' || contents.iter().any(|content| is_only_decimal(content)) {
            return Self::Decimal;
        }
        Self::Thousands
    }

    pub fn number(self, word: &str) -> Option<ExactNumber> {
        if !word.contains(',') {
            return number(word);
        }
        match self {
            Self::Decimal => number(&word.replace('.', "").replace(',', ".")),
            Self::Thousands if is_grouped(word) => number(&word.replace(',', "")),
            Self::Thousands | Self::Text => None,
        }
    }
}

/// Whether the commas of a word stand between groups of three digits.
fn is_grouped(word: &str) -> bool {
    let whole = word.split('.').next().unwrap_or(word).trim_start_matches(['-', '−', '+']);
    let Some((first, rest)) = whole.split_once(',') else { return false };
    (1..=GROUP_DIGITS).contains(&first.len())
        && !first.starts_with('0')
        && rest.split(',').all(|group| group.len() == GROUP_DIGITS)
}
