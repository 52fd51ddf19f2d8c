//! The words beside a diagram's things and in its margins. A figure finds their places.

use std::sync::Arc;

use super::mark::Course;
use crate::model::{Anchor, Colour, SideName};

/// All that one step has of them.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Wording {
    pub labels: Vec<Label>,
    /// Those of one side go outwards.
    pub headings: Vec<HeadingStrip>,
}

impl Wording {
    pub fn is_empty(&self) -> bool {
        self.labels.is_empty() && self.headings.is_empty()
    }

    /// Whether it has all that another has, and only adds to that.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.labels.starts_with(&earlier.labels) && self.headings.starts_with(&earlier.headings)
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct Label {
    pub target: Target,
    pub text: Arc<str>,
    /// Without one, it takes the freest.
    pub side: Option<SideName>,
    pub tie: Tie,
    /// The em, in cells.
    pub size: Option<f64>,
    /// It gives way to one that shows, where it would not.
    pub colour: Option<Colour>,
    /// The colour at the middle of its target, unless that is the paper's.
    pub ground: Option<Colour>,
}

impl Label {
    /// One that leaves its side, its size and its colours open.
    pub fn plain(target: Target, text: &Arc<str>) -> Self {
        let text = Arc::clone(text);
        Self { target, text, side: None, tie: Tie::None, size: None, colour: None, ground: None }
    }
}

/// What a label is about.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Target {
    Place(Anchor),
    /// All that lies between two opposite corners.
    Span([Anchor; 2]),
    /// It has at least one stop.
    Line {
        stops: Arc<[Anchor]>,
        course: Course,
    },
    /// An index into a graph's edges.
    Edge(usize),
    /// A way along some edges, which may have texts of their own.
    Walk {
        middle: usize,
    },
}

/// What joins a label to its target.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tie {
    None,
    Arrow,
    Brace,
}

/// A heading for each of the last rows or columns of a grid.
#[derive(Clone, PartialEq)]
pub(crate) struct HeadingStrip {
    /// It is no corner.
    pub side: SideName,
    /// The words of each heading, in reading order.
    pub stacks: Arc<[Vec<Arc<str>>]>,
    /// The em, in cells.
    pub size: Option<f64>,
    pub colour: Option<Colour>,
}
