//! Joins the labels of one target and side, so that they stand as one.

use rustc_hash::FxHashMap;

use super::block::Part;
use crate::diagram::{Label, Target, Tie};
use crate::model::Colour;

/// A group lists this many texts, and then an ellipsis.
const MAX_PARTS: usize = 20;

pub(super) struct Group<'a> {
    /// The first of them, which gives the target and the side.
    pub first: &'a Label,
    pub parts: Vec<Part<'a>>,
    pub tie: Tie,
    /// The largest em that any has, in cells.
    pub size: Option<f64>,
}

/// In the order of their first labels.
pub(super) fn groups_of(labels: &[Label]) -> Vec<Group<'_>> {
    let mut groups = Vec::new();
    let mut known = FxHashMap::default();
    for label in
        labels.iter().filter(|label| label.tie != Tie::None || !label.text.trim().is_empty())
    {
        let index = *known.entry((&label.target, label.side)).or_insert(groups.len());
        if index == groups.len() {
            groups.push(Group { first: label, parts: Vec::new(), tie: Tie::None, size: None });
        }
        groups[index].add(label);
    }
    groups
}

impl<'a> Group<'a> {
    /// The colour of all its parts, if they agree.
    pub fn colour(&self) -> Option<Colour> {
        let first = self.parts.first().map_or(self.first.colour, |part| part.colour);
        first.filter(|_| self.parts.iter().all(|part| part.colour == first))
    }

    pub fn stands_in_middle(&self) -> bool {
        matches!(self.first.target, Target::Span(_))
            && self.first.side.is_none()
            && self.tie == Tie::None
    }

    fn add(&mut self, label: &'a Label) {
        if self.tie == Tie::None {
            self.tie = label.tie;
        }
        if label.size > self.size {
            self.size = label.size;
        }
        let text = label.text.trim();
        if text.is_empty() {
            return;
        }
        if let Some(same) = self.parts.iter_mut().find(|part| part.text == text) {
            same.colour = label.colour;
        } else if self.parts.len() < MAX_PARTS {
            self.parts.push(Part { text, colour: label.colour });
        } else if self.parts.len() == MAX_PARTS {
            self.parts.push(Part { text: "…", colour: None });
        }
    }
}
