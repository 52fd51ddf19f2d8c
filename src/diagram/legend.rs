//! What a legend says about a diagram.

use super::icon_shape::ShapeIcon;
use super::request::Legible;
use super::style::{Shading, Stroke};
use crate::model::Colour;
use crate::theme::{Theme, Word, word};

#[derive(Clone)]
pub(crate) struct LegendEntry {
    pub rank: usize,
    pub text: String,
    pub swatch: Swatch,
    pub listed_when: ListedWhen,
    /// The rank of an entry with the same swatch, whose text would not be true beside this one.
    pub replaces: Option<usize>,
}

/// The small picture beside an entry's text.
#[derive(Clone)]
pub(crate) enum Swatch {
    /// A filled cell, or with an edge a piece or an outline.
    Patch {
        fill: Option<Shading>,
        edge: Option<Stroke>,
    },
    Line {
        stroke: Stroke,
        has_head: bool,
    },
    Icon(ShapeIcon),
    /// The first character of some cells' text.
    Letter {
        letter: char,
        colour: Colour,
    },
    /// Colours from left to right, with the text that stands before them.
    Ramp {
        start: String,
        colours: Vec<Colour>,
    },
    Link,
    Claim,
    /// One of a puzzle's own symbols, which its subject draws.
    Own(Word),
}

impl Swatch {
    pub fn text_before(&self) -> Option<&str> {
        if let Self::Ramp { start, .. } = self { Some(start) } else { None }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ListedWhen {
    Always,
    NumbersAreLegible,
    /// Colours then stand in for the text.
    TextIsIllegible,
}

impl LegendEntry {
    /// The rank of the first entry that is about an annotation, and so comes after the subject's.
    pub const FIRST_ANNOTATION: usize = 1 << 30;

    pub fn new(rank: usize, text: &str, swatch: Swatch) -> Self {
        Self {
            rank,
            text: text.to_owned(),
            swatch,
            listed_when: ListedWhen::Always,
            replaces: None,
        }
    }

    pub fn neighbour(theme: &Theme) -> Self {
        Self::new(Self::FIRST_ANNOTATION, theme.word(word::NEIGHBOUR), Swatch::Link)
    }

    pub fn wrong_claim(theme: &Theme) -> Self {
        Self::new(Self::FIRST_ANNOTATION + 1, theme.word(word::WRONG), Swatch::Claim)
    }

    /// Entries are listed in this order, and equal ones only once.
    pub fn identity(&self) -> (usize, &str, Option<&str>) {
        (self.rank, &self.text, self.swatch.text_before())
    }

    pub fn is_listed(&self, legible: Legible) -> bool {
        match self.listed_when {
            ListedWhen::Always => true,
            ListedWhen::NumbersAreLegible => legible.numbers,
            ListedWhen::TextIsIllegible => !legible.text,
        }
    }
}
