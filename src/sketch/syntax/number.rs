//! The numbers of expressions.

use std::fmt;

use crate::input::{ExactNumber, number};

/// A worked-out fraction shows this many decimals at most.
const DECIMALS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Number {
    Whole(i64),
    /// It is finite.
    Real(f64),
}

/// Why a word has no value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum NoNumber {
    Text,
    /// It is whole, but would not be exact.
    Past64Bits,
}

impl Number {
    pub fn parse(word: &str) -> Result<Self, NoNumber> {
        if let Ok(whole) = word.parse() {
            return Ok(Self::Whole(whole));
        }
        let value = number(word).ok_or(NoNumber::Text)?;
        if word.contains(['.', 'e', 'E']) {
            return Ok(Self::Real(value.nearest()));
        }
        i64::try_from(value.whole_part()).map(Self::Whole).map_err(|_| NoNumber::Past64Bits)
    }

    pub fn real(self) -> f64 {
        match self {
            Self::Whole(whole) => whole as f64,
            Self::Real(real) => real,
        }
    }

    pub fn exact(self) -> ExactNumber {
        match self {
            Self::Whole(whole) => ExactNumber::whole(whole),
            Self::Real(real) => ExactNumber::new(real),
        }
    }

    /// `None` for a fraction, and past 64 bits.
    pub fn whole(self) -> Option<i64> {
        match self {
            Self::Whole(whole) => Some(whole),
            Self::Real(real) if real.fract() == 0.0 => i64::try_from(real as i128).ok(),
            Self::Real(_) => None,
        }
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let real = match self {
            Self::Whole(whole) => return whole.fmt(f),
            Self::Real(real) => format!("{real:.DECIMALS$}"),
        };
        let short = real.trim_end_matches('0').trim_end_matches('.');
        f.write_str(if short == "-0" { "0" } else { short })
    }
}
