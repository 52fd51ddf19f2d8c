//! Which of a case's steps are drawn.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Deserializer};

use crate::model::{Ranges, one_or_many};

/// No case has so many steps, so this number can stand for the last.
const LAST: usize = usize::MAX;

/// Steps such as `0,2-5,last`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StepList(Ranges);

#[derive(Clone)]
pub(crate) enum Steps {
    /// None were asked for. A still figure shows the last, and an animation runs through them all.
    Usual,
    All,
    Picked(PickedSteps),
}

#[derive(Clone)]
pub(crate) struct PickedSteps {
    pub list: StepList,
    /// One in this many of the list is drawn, and its last.
    pub every: usize,
}

impl Steps {
    pub fn picked(&self) -> Option<&PickedSteps> {
        match self {
            Self::Usual | Self::All => None,
            Self::Picked(steps) => Some(steps),
        }
    }
}

impl PickedSteps {
    /// The first `most` of them in the order given, on a case whose last step is `last`.
    pub fn numbers(&self, last: usize, most: usize) -> Vec<usize> {
        let ranges = self.list.on_case(last);
        let mut listed = ranges.in_order(last).enumerate().peekable();
        let mut numbers = Vec::new();
        while numbers.len() < most
            && let Some((index, number)) = listed.next()
        {
            if index % self.every == 0 || listed.peek().is_none() {
                numbers.push(number);
            }
        }
        numbers
    }
}

impl StepList {
    pub fn of(numbers: impl IntoIterator<Item = usize>) -> Self {
        Self(Ranges::of(numbers))
    }

    pub fn all() -> Self {
        Self(Ranges(vec![0..=LAST]))
    }

    pub fn last() -> Self {
        Self::of([LAST])
    }

    pub fn is_empty(&self) -> bool {
        self.0.0.is_empty()
    }

    pub fn is_one_step(&self) -> bool {
        matches!(&self.0.0[..], [only] if only.start() == only.end())
    }

    /// The steps on a case whose last step is `last`.
    pub fn on_case(&self, last: usize) -> Ranges {
        let mut ranges = self.0.clone();
        for range in ranges.0.iter_mut().filter(|range| *range.start() == LAST) {
            *range = last..=last;
        }
        ranges
    }
}

impl FromStr for StepList {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut ranges = Vec::new();
        for part in text.to_ascii_lowercase().split(',').map(str::trim) {
            match part.strip_suffix("last") {
                Some("") => ranges.push(LAST..=LAST),
                Some(open) if open.ends_with('-') => ranges.extend(open.parse::<Ranges>()?.0),
                _ => ranges.extend(part.parse::<Ranges>()?.0),
            }
        }
        Ok(Self(Ranges(ranges)))
    }
}

impl fmt::Display for StepList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spelled = |range: &RangeInclusive<usize>| match *range.start() {
            LAST => "last".to_owned(),
            _ => Ranges(vec![range.clone()]).to_string(),
        };
        let parts: Vec<String> = self.0.0.iter().map(spelled).collect();
        f.write_str(&parts.join(","))
    }
}

impl<'de> Deserialize<'de> for StepList {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let lists: Vec<Self> = one_or_many(deserializer)?;
        Ok(Self(Ranges(lists.into_iter().flat_map(|list| list.0.0).collect())))
    }
}
