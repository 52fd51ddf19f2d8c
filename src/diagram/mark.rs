//! Marks: the sparse things of a diagram, tied to anchors. Their lengths are in cells.

use std::sync::Arc;

use super::icon_shape::ShapeIcon;
use super::number::Number;
use super::style::Shading;
use super::style::{Hatch, Stroke};
use crate::model::geometry::Point;
use crate::model::{Anchor, CellList, Colour, Opacity};

/// The sizes that an icon and a text on a plane have at most, if none is given.
pub(crate) const POINT_ICON_SIZE: f64 = 0.6;
pub(crate) const POINT_TEXT_SIZE: f64 = 0.3;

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
    /// These three are for planes and graphs. A grid has layers for what stands on its cells.
    Pin(Pin),
    Node(Node),
    Edge(Edge),
}

/// One icon or text at each of some places.
pub(crate) struct Pin {
    pub at: Vec<Anchor>,
    /// From each place to the picture's centre.
    pub offset: Point,
    pub picture: Picture,
}

#[derive(Clone)]
pub(crate) enum Picture {
    Icon(ShapeIcon),
    Text(PinText),
}

impl Picture {
    /// An icon that has no edge gets one of this colour.
    pub fn rimmed(mut self, colour: Colour) -> Self {
        if let Self::Icon(icon) = &mut self {
            icon.edge.get_or_insert(colour);
        }
        self
    }

    pub fn size(&self) -> f64 {
        match self {
            Self::Icon(icon) => icon.size,
            Self::Text(text) => text.size,
        }
    }
}

#[derive(Clone)]
pub(crate) struct PinText {
    pub text: Arc<str>,
    /// The em.
    pub size: f64,
    pub colour: Colour,
    /// Whether a patch in the colour of its ground hides the lines under it.
    pub is_backed: bool,
}

/// A node of a graph.
pub(crate) struct Node {
    /// An index into the graph's nodes.
    pub node: usize,
    pub inside: Shading,
    pub rim: Stroke,
    pub text: Option<NodeText>,
}

/// Without a size, it is made to fit its node.
pub(crate) struct NodeText {
    /// `None` is the node's name.
    pub text: Option<Arc<str>>,
    pub size: Option<f64>,
    pub colour: Colour,
}

/// An edge or a link of a graph.
pub(crate) struct Edge {
    /// An index into the graph's edges.
    pub edge: usize,
    pub stroke: Stroke,
    /// The node that it points to.
    pub head: Option<usize>,
}

/// A line through some places.
pub(crate) struct Trail {
    /// There is at least one.
    pub stops: Vec<Anchor>,
    pub stroke: Stroke,
    pub has_head: bool,
    pub course: Course,
    /// On a plane, a closed trail has a head on each leg, and an endless one runs on to the edges.
    pub is_closed: bool,
    pub is_endless: bool,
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
        groups: Vec<CellList>,
        inset: f64,
        rounding: f64,
    },
    Polygon(Vec<Anchor>),
    /// On a plane, with its radius in units.
    Circle {
        centre: Anchor,
        radius: f64,
    },
    /// A wide line with round ends.
    Band {
        stops: Vec<Anchor>,
        width: f64,
        /// On a plane, each leg may be a jump.
        is_curved: bool,
    },
}

/// Thin walls on some sides of some cells.
#[derive(Clone)]
pub(crate) struct Walls {
    pub cells: CellList,
    /// The sides' numbers, in order.
    pub sides: Vec<usize>,
    pub stroke: Stroke,
}

/// A frame round a place, perhaps with a label beside it.
pub(crate) struct Highlight {
    pub at: Anchor,
    pub label: Option<String>,
}
