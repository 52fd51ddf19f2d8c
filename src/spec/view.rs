//! The views of a case, and how `gridfig.toml` lists them.

use std::fmt;

use serde::de::{self, Deserialize, Deserializer};

use crate::diagram::Reveal;
use crate::model::one_or_many;

/// How much of the solution a figure shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Deserialize)]
#[cfg_attr(feature = "settings", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum View {
    /// The input alone, giving nothing away
    Puzzle,
    /// The beam, or each gear's state
    #[default]
    Solved,
    /// Also the order of bounces, or why each blocked group is blocked
    Explain,
    /// The input's own characters
    Input,
    /// The characters of the judges' output
    Output,
}

impl View {
    /// Whether it shows the solution as a picture, which has steps and can be compared with an
    /// answer.
    pub(crate) fn is_solved(self) -> bool {
        self.reveal() != Reveal::Puzzle
    }

    pub(crate) fn reveal(self) -> Reveal {
        match self {
            Self::Puzzle | Self::Input | Self::Output => Reveal::Puzzle,
            Self::Solved => Reveal::Solved,
            Self::Explain => Reveal::Explained,
        }
    }
}

/// In TOML, views are a list or are spelled as in the flag.
pub(super) fn views<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<View>, D::Error> {
    let view = |name: String| View::deserialize(de::value::StringDeserializer::new(name));
    words(deserializer)?.into_iter().map(view).collect()
}

/// In TOML, words are a list or stand between commas.
pub(super) fn words<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    let lists: Vec<String> = one_or_many(deserializer)?;
    Ok(lists.iter().flat_map(|list| list.split(',')).map(|word| word.trim().to_owned()).collect())
}

/// Baselines store these names, so they must never change.
impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Puzzle => "puzzle",
            Self::Solved => "solved",
            Self::Explain => "explain",
            Self::Input => "input",
            Self::Output => "output",
        })
    }
}
