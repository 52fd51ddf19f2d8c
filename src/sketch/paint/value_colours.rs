//! A colour for each value of `by=`, and for each content of `auto`.

use rustc_hash::FxHashMap;

use crate::diagram::Scale;
use crate::sketch::syntax::{Colouring, Ink};

/// The inks of a scale's values.
pub(super) struct ValueColours<'a>(FxHashMap<&'a str, ValueColour>);

#[derive(Clone, Copy)]
pub(super) struct ValueColour {
    /// The value's place among those of its scale.
    pub order: usize,
    pub ink: Ink,
}

impl<'a> ValueColours<'a> {
    pub fn new(scale: &'a Scale, colouring: Option<&Colouring>) -> Self {
        let texts: Vec<&str> = scale.values.iter().map(|value| &*value.text).collect();
        let inks = inks_for(&texts, colouring).into_iter().enumerate();
        Self(texts.into_iter().zip(inks.map(|(order, ink)| ValueColour { order, ink })).collect())
    }

    pub fn of(&self, value: &str) -> ValueColour {
        self.0.get(value).copied().unwrap_or(ValueColour { order: usize::MAX, ink: Ink::Grey })
    }
}

/// An ink for each text. Those that were not chosen get the ones that are left: letters such as `R`
/// and `B` the colours that they stand for, if all stand for different ones.
fn inks_for(texts: &[&str], colouring: Option<&Colouring>) -> Vec<Ink> {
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
