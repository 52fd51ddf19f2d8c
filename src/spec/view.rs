//! The values that options take, read the same way from a flag and from `gridfig.toml`.

use std::fmt;

use serde::de::{self, Deserialize, Deserializer};

use crate::model::{kebab_case, one_or_many};

/// How much of the solution a figure shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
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
    /// Whether it shows the solution as a picture, which has steps and can be compared with an answer.
    pub(crate) fn is_solved(self) -> bool {
        matches!(self, Self::Solved | Self::Explain)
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

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&kebab_case(self))
    }
}
