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

/// Numbers of cases, steps or lines: `1,3-5,8-`. An open range ends at `usize::MAX`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ranges(pub Vec<RangeInclusive<usize>>);

impl Ranges {
    pub fn of(numbers: impl IntoIterator<Item = usize>) -> Self {
        Self(numbers.into_iter().map(|number| number..=number).collect())
    }

    pub fn contains(&self, case: usize) -> bool {
        self.0.iter().any(|range| range.contains(&case))
    }

    /// The numbers up to `last` in the order given, each once.
    pub fn in_order(&self, last: usize) -> impl Iterator<Item = usize> {
        let mut seen = rustc_hash::FxHashSet::default();
        let numbers = self.0.iter().flat_map(move |range| *range.start()..=last.min(*range.end()));
        numbers.filter(move |&number| seen.insert(number))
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

impl fmt::Display for Ranges {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spelled = |range: &RangeInclusive<usize>| match (*range.start(), *range.end()) {
            (first, usize::MAX) => format!("{first}-"),
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}-{last}"),
        };
        f.write_str(&Vec::from_iter(self.0.iter().map(spelled)).join(","))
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
