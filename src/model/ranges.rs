//! Lists of numbers such as `1,3-5,8-`, which pick cases, steps and lines.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Deserializer};

use super::one_or_many::one_or_many;

pub(crate) fn whole_number(text: &str) -> Option<usize> {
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
                Some((first, last)) if last.trim().is_empty() => {
                    (whole_number(first), Some(usize::MAX))
                }
                Some((first, last)) => (whole_number(first), whole_number(last)),
                None => (whole_number(part), whole_number(part)),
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

impl<'de> Deserialize<'de> for Ranges {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let lists: Vec<Self> = one_or_many(deserializer)?;
        Ok(Self(lists.into_iter().flat_map(|cases| cases.0).collect()))
    }
}
