//! The names of the puzzles.

use std::fmt;

use crate::model::{Error, Result, Setting};

/// A puzzle that gridfig knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "settings",
    derive(clap::ValueEnum, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum Puzzle {
    /// A beam in a room of mirrors
    Funhouse,
    /// Gears that turn, stay free or block
    Gears,
    /// Any problem's grid, drawn as it is
    Grid,
}

impl Puzzle {
    pub(crate) fn refuse_unsolvable(self) -> Result<()> {
        if self != Self::Grid {
            return Ok(());
        }
        Err(Error::option(Setting::Puzzle, "a plain grid has no rules, so it cannot be solved")
            .with_help("`gridfig draw` draws it"))
    }
}

/// The name that `--puzzle` takes. Scripts read it in JSON, so it must never change.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Funhouse => "funhouse",
            Self::Gears => "gears",
            Self::Grid => "grid",
        })
    }
}
