//! The values that options take, read the same way from a flag and from `gridfig.toml`.

use std::fmt;
use std::marker::PhantomData;
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;

use serde::de::{self, Deserialize, Deserializer, SeqAccess, Visitor};

use crate::phrase::kebab_case;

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
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&kebab_case(self))
    }
}

/// A file format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// Pixels
    #[default]
    Png,
    /// Vectors, for the web
    Svg,
    /// Vectors, for LaTeX
    Pdf,
    /// A case's steps as one looping animation
    Gif,
}

impl Format {
    pub(crate) fn extension(self) -> &'static str {
        ["png", "svg", "pdf", "gif"][self as usize]
    }

    /// The format that a file name ends in, in any letter case.
    pub(crate) fn of(path: &Path) -> Option<Self> {
        let name = path.as_os_str().as_encoded_bytes().to_ascii_lowercase();
        let named = |format: &Self| name.ends_with(format!(".{}", format.extension()).as_bytes());
        [Self::Png, Self::Svg, Self::Pdf, Self::Gif].into_iter().find(named)
    }
}

pub(super) fn number(text: &str) -> Option<usize> {
    let digits = text.trim();
    digits.bytes().all(|byte| byte.is_ascii_digit()).then(|| digits.parse().ok())?
}

/// Numbers of cases or lines: `1,3-5,8-`. An open range ends at `usize::MAX`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ranges(pub Vec<RangeInclusive<usize>>);

impl Ranges {
    pub fn of(numbers: impl IntoIterator<Item = usize>) -> Self {
        Self(numbers.into_iter().map(|number| number..=number).collect())
    }

    pub fn contains(&self, case: usize) -> bool {
        self.0.iter().any(|range| range.contains(&case))
    }

    /// The highest number that was spelled out, and so has to exist.
    pub fn highest_named(&self) -> usize {
        let named = |range: &RangeInclusive<usize>| match *range.end() {
            usize::MAX => *range.start(),
            end => end,
        };
        self.0.iter().map(named).max().unwrap_or(0)
    }
}

impl FromStr for Ranges {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let range = |part: &str| {
            let (first, last) = match part.split_once(['-', '–']) {
                Some((first, last)) if last.trim().is_empty() => (number(first), Some(usize::MAX)),
                Some((first, last)) => (number(first), number(last)),
                None => (number(part), number(part)),
            };
            match first.zip(last) {
                None => Err("expected numbers such as 1,3-5".to_owned()),
                Some((0, _)) => Err("cases and lines count from 1".to_owned()),
                Some((first, last)) if first > last => Err(format!("write {last}-{first}")),
                Some((first, last)) => Ok(first..=last),
            }
        };
        text.split(',').map(range).collect::<Result<_, _>>().map(Self)
    }
}

/// In TOML a value is spelled as in its flag: as a string or a bare number, or as a list of them.
struct Spelled<T>(Vec<T>);

struct SpelledVisitor<T>(PhantomData<T>);

impl<'de, T: FromStr<Err: fmt::Display>> Visitor<'de> for SpelledVisitor<T> {
    type Value = Spelled<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string as the flag takes it, or a list of them")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Spelled<T>, E> {
        text.parse().map(|value| Spelled(vec![value])).map_err(E::custom)
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Spelled<T>, E> {
        let quoted = |cause| E::custom(format!("{cause}; write it in quotes, as for the flag"));
        let value = number.to_string().parse().map_err(quoted)?;
        Ok(Spelled(vec![value]))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Spelled<T>, A::Error> {
        let mut values = Vec::new();
        while let Some(Spelled(more)) = list.next_element()? {
            values.extend(more);
        }
        Ok(Spelled(values))
    }
}

impl<'de, T: FromStr<Err: fmt::Display>> Deserialize<'de> for Spelled<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(SpelledVisitor(PhantomData))
    }
}

pub(crate) fn one_or_many<'de, D, T>(deserializer: D) -> Result<Vec<T>, D::Error>
where
    D: Deserializer<'de>,
    T: FromStr<Err: fmt::Display>,
{
    Spelled::deserialize(deserializer).map(|Spelled(values)| values)
}

impl<'de> Deserialize<'de> for Ranges {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let lists: Vec<Self> = one_or_many(deserializer)?;
        Ok(Self(lists.into_iter().flat_map(|cases| cases.0).collect()))
    }
}
