//! What colours stand for. All the panels and steps of a figure share these, so that a colour means
//! one thing.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::value_range::ValueRange;
use crate::input::number;

/// Lines with equal keys share a scale, even in different sketches.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum ScaleKey {
    /// A ramp, with the label that says what it measures.
    Heat(Option<Arc<str>>),
    /// The ramp of a table whose numbers are too small to read.
    SmallValues(Option<Arc<str>>),
    /// The contents that have a colour each.
    Contents,
    /// The values of an expression, as it is written.
    By(String),
    /// The cells' own texts, where they are too small to read.
    OwnTexts,
}

#[derive(Clone)]
pub(crate) struct Scale {
    /// The index of the first statement that uses it, which sets its place in the legend.
    pub first_line: usize,
    /// The numbers that its ramp shows.
    pub range: ValueRange,
    /// The values that have a colour each.
    pub values: BTreeSet<ScaleValue>,
}

/// These sort by their number, and then by their text.
#[derive(Clone)]
pub(crate) struct ScaleValue {
    number: f64,
    pub text: Arc<str>,
}

#[derive(Clone, Default)]
pub(crate) struct Scales(BTreeMap<ScaleKey, Scale>);

static EMPTY_SCALE: Scale =
    Scale { first_line: usize::MAX, range: ValueRange::EMPTY, values: BTreeSet::new() };

impl Scale {
    pub fn none() -> &'static Self {
        &EMPTY_SCALE
    }
}

impl Scales {
    pub fn get(&self, key: &ScaleKey) -> &Scale {
        self.0.get(key).unwrap_or(&EMPTY_SCALE)
    }

    /// The scale that a statement adds to.
    pub fn of_line(&mut self, key: ScaleKey, line: usize) -> &mut Scale {
        let scale = self.0.entry(key).or_insert_with(|| EMPTY_SCALE.clone());
        scale.first_line = scale.first_line.min(line);
        scale
    }

    pub fn merge(&mut self, other: &Self) {
        for (key, theirs) in &other.0 {
            let ours = self.of_line(key.clone(), theirs.first_line);
            ours.range = ours.range.union(theirs.range);
            ours.values.extend(theirs.values.iter().cloned());
        }
    }
}

impl ScaleValue {
    pub fn of_text(text: Arc<str>) -> Self {
        Self { number: f64::INFINITY, text }
    }

    /// A number comes before any text, and 10 follows 9.
    pub fn of_number_or_text(text: Arc<str>) -> Self {
        Self { number: number(&text).map_or(f64::INFINITY, |number| number.nearest()), text }
    }
}

impl Ord for ScaleValue {
    fn cmp(&self, other: &Self) -> Ordering {
        self.number.total_cmp(&other.number).then_with(|| self.text.cmp(&other.text))
    }
}

impl PartialOrd for ScaleValue {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for ScaleValue {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for ScaleValue {}
