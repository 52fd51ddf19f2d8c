//! A colour for each value of `by=`, and for each content of `auto`.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::input::number;
use crate::sketch::eval::{Summary, ValueRange};
use crate::sketch::syntax::{Colouring, Ink, ParsedSketch};

/// They hold for all the steps of a case.
#[derive(Default)]
pub(crate) struct ValueColours {
    /// Under the first statement that has each colouring.
    pub(super) keys: BTreeMap<usize, ColourKey>,
}

pub(super) enum ColourKey {
    Ramp(ValueRange),
    /// Each value's place in the legend, and its ink.
    Inks(FxHashMap<Arc<str>, (usize, Ink)>),
}

impl ValueColours {
    pub fn new(summary: &Summary, sketch: &ParsedSketch) -> Self {
        let mut keys = BTreeMap::new();
        for (&statement, values) in &summary.by_values {
            let colouring = sketch.statements[statement].colouring.as_deref();
            let values = values.iter().cloned().collect();
            let is_heat = colouring.is_some_and(|colouring| colouring.is_heat);
            keys.insert(statement, if is_heat { ramp(values) } else { inks(values, colouring) });
        }
        Self { keys }
    }
}

fn ramp(values: Vec<Arc<str>>) -> ColourKey {
    let mut range = ValueRange::EMPTY;
    for value in values.iter().filter_map(|value| number(value)) {
        range.add(value);
    }
    ColourKey::Ramp(range)
}

/// Numbers come first and in their order, so that 10 follows 9.
fn inks(mut values: Vec<Arc<str>>, colouring: Option<&Colouring>) -> ColourKey {
    values.sort_unstable();
    let mut numbered: Vec<(f64, Arc<str>)> = Vec::new();
    for value in values {
        numbered.push((number(&value).map_or(f64::INFINITY, |number| number.nearest()), value));
    }
    numbered.sort_by(|a, b| a.0.total_cmp(&b.0));
    let texts: Vec<&str> = numbered.iter().map(|(_, value)| &**value).collect();
    let inks = inks_for(&texts, colouring).into_iter().enumerate();
    ColourKey::Inks(numbered.iter().map(|(_, value)| Arc::clone(value)).zip(inks).collect())
}

/// An ink for each text. Those that were not chosen get the ones that are left: letters such as `R`
/// and `B` the colours that they stand for, if all stand for different ones.
pub(super) fn inks_for(texts: &[&str], colouring: Option<&Colouring>) -> Vec<Ink> {
    let chosen_for = |text: &str| colouring?.chosen_for(text);
    let chosen: Vec<Ink> =
        colouring.iter().flat_map(|all| &all.chosen).map(|&(_, ink)| ink).collect();
    let mut taken = chosen.clone();
    let mut are_initials = true;
    for text in texts.iter().filter(|text| chosen_for(text).is_none()) {
        match Ink::of_initial(text) {
            Some(ink) if !taken.contains(&ink) => taken.push(ink),
            _ => are_initials = false,
        }
    }
    let mut free_hues = (0..).map(Ink::Hue).filter(|hue| !chosen.contains(hue));
    let mut inks = Vec::new();
    for text in texts {
        let initial = || Ink::of_initial(text).filter(|_| are_initials);
        inks.extend(chosen_for(text).or_else(initial).or_else(|| free_hues.next()));
    }
    inks
}
