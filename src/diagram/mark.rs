//! Marks: the sparse things of a diagram, tied to anchors. Their lengths are in cells.

use super::number::Number;
use super::style::{Hatch, Stroke};
use crate::model::{Anchor, Cell, Colour, Opacity};

pub(crate) enum Mark {
    Patch(Patch),
    Walls(Walls),
    Trail(Trail),
    Highlight(Highlight),
    /// A short stalk from one place towards each of some others.
    Links {
        from: Anchor,
        to: Vec<Anchor>,
    },
    Number(Number),
}

/// A line through some places.
pub(crate) struct Trail {
    /// There is at least one.
    pub stops: Vec<Anchor>,
    pub stroke: Stroke,
    pub has_head: bool,
    pub course: Course,
    /// An edge that sets the line off from a colourful ground.
    pub casing: Option<Colour>,
}

/// How a line gets from each of its places to the next.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Course {
    /// It rounds its corners, and gives way to text, to icons and to other lines.
    Smooth,
    /// Each leg is a jump of its own.
    Curved,
    /// It goes exactly through its places.
    Sharp,
}

/// Something with an inside.
#[derive(Clone)]
pub(crate) struct Patch {
    pub form: PatchForm,
    pub fill: Option<Colour>,
    /// That of its fill.
    pub opacity: Opacity,
    pub hatch: Option<Hatch>,
    pub edge: Option<Stroke>,
}

impl Patch {
    pub fn outline(form: PatchForm, edge: Stroke) -> Self {
        Self { edge: Some(edge), ..Self::unseen(form) }
    }

    /// It has neither an inside nor an edge yet.
    pub fn unseen(form: PatchForm) -> Self {
        Self { form, fill: None, opacity: Opacity::FULL, hatch: None, edge: None }
    }
}

#[derive(Clone)]
pub(crate) enum PatchForm {
    /// Each group of cells together, holes included, with its sides moved in and its corners
    /// rounded.
    Groups {
        groups: Vec<Vec<Cell>>,
        inset: f64,
        rounding: f64,
    },
    Polygon(Vec<Anchor>),
    /// A wide line with round ends.
    Band {
        stops: Vec<Anchor>,
        width: f64,
    },
}

/// Thin walls on some sides of some cells.
#[derive(Clone)]
pub(crate) struct Walls {
    pub cells: Vec<Cell>,
    /// The sides' numbers, in order.
    pub sides: Vec<usize>,
    pub stroke: Stroke,
}

/// A frame round a place, perhaps with a label beside it.
pub(crate) struct Highlight {
    pub at: Anchor,
    pub label: Option<String>,
}
