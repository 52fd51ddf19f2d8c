//! The ways to cut a row into cells that the search tries.

use crate::input::table::Split;

/// A way to measure a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cut {
    /// Characters, without the spaces at both ends.
    Trimmed,
    /// Characters, where the spaces at the ends are cells too.
    Spaced,
    Words,
}

impl Cut {
    pub(super) const ALL: [Self; 3] = [Self::Trimmed, Self::Spaced, Self::Words];

    pub fn split(self) -> Split {
        match self {
            Self::Trimmed | Self::Spaced => Split::Chars,
            Self::Words => Split::Words,
        }
    }
}
