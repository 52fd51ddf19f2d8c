//! The puzzles. Each has a folder with its rules, its solver and its drawing, and an arm in the
//! enums here.

mod answer;
mod case;
mod funhouse;
mod gears;
mod picture;
mod solution;
mod summary;
mod verdict;

use std::fmt;

pub(crate) use answer::Answer;
pub use case::{Case, Input, Reader};
pub use funhouse::Beam;
pub use gears::{Drive, GearState, Group, GroupState};
pub(crate) use picture::{Number, Picture, Stage};
pub use solution::Solution;
pub(crate) use summary::Summary;
pub use verdict::{Mistake, Verdict};

use crate::diagram::Symbol;
use crate::grid::Tiling;
use crate::input::contest::Syntax;
use crate::theme::{Theme, Word};

/// A puzzle that gridfig knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "cli",
    derive(clap::ValueEnum, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum Puzzle {
    /// A beam in a room of mirrors
    Funhouse,
    /// Gears that turn, stay free or block
    Gears,
}

impl Puzzle {
    /// Indexed by variant, and in the order in which they are tried on a file.
    pub(crate) const ALL: [Self; 2] = [Self::Funhouse, Self::Gears];

    pub(crate) fn syntax(self) -> &'static Syntax {
        match self {
            Self::Funhouse => &funhouse::SYNTAX,
            Self::Gears => &gears::SYNTAX,
        }
    }

    pub(crate) fn tiling(self) -> Tiling {
        match self {
            Self::Funhouse => Tiling::Square,
            Self::Gears => Tiling::Hex,
        }
    }

    /// The legend's words that a step may need although neither the puzzle nor its solution does.
    pub(crate) fn passing_words(self) -> &'static [Word] {
        match self {
            Self::Funhouse => &[Word::MissedMirror],
            Self::Gears => &[Word::Clockwise, Word::CounterClockwise],
        }
    }

    /// The legend's picture for one of this puzzle's words, as simple as the marks on such a `cell`.
    pub(crate) fn swatch(self, word: Word, size: f64, cell: f64, theme: &Theme) -> Symbol {
        match self {
            Self::Funhouse => funhouse::swatch(word, size, cell, theme),
            Self::Gears => gears::swatch(word, size, cell, theme),
        }
    }
}

/// The name that `--puzzle` takes.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Funhouse => "funhouse",
            Self::Gears => "gears",
        })
    }
}
