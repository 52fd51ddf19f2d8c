//! Lists of numbers such as `1,3-5,8-`, which pick cases, steps and lines.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Deserializer};

use super::one_or_many::one_or_many;

/// Digits, perhaps between spaces.
pub(crate) fn whole_number(text: &str) -> Option<usize> {
    let digits = text.trim();
    // `parse` would also take a plus sign.
    if digits.starts_with('+') {
        return None;
    }
    digits.parse().ok()
}

/// Numbers of cases, steps or lines: `1,3-5,8-`. An open range ends at `usize::MAX`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ranges(pub Vec<RangeInclusive<usize>>);

impl Ranges {
    pub fn of(numbers: impl IntoIterator<Item = usize>) -> Self {
        Self(numbers.into_iter().map(|number| number..=number).collect())
    }

    pub fn contains(&self, number: usize) -> bool {
        self.0.iter().any(|range| range.contains(&number))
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
        let parts: Vec<String> = self.0.iter().map(spelled).collect();
        f.write_str(&parts.join(","))
    }
}

impl FromStr for Ranges {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.split(',').map(parse_range).collect::<Result<_, _>>().map(Self)
    }
}

fn parse_range(text: &str) -> Result<RangeInclusive<usize>, String> {
    let number = |text: &str| whole_number(text).ok_or("expected numbers such as 1,3-5");
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    let first = number(first)?;
    let last = if last.trim().is_empty() { usize::MAX } else { number(last)? };
    if first > last {
        return Err(format!("write {last}-{first}"));
    }
    Ok(first..=last)
}

impl<'de> Deserialize<'de> for Ranges {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let lists: Vec<Self> = one_or_many(deserializer)?;
        Ok(Self(lists.into_iter().flat_map(|cases| cases.0).collect()))
    }
}
