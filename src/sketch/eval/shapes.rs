//! What a statement comes to on a plane or a graph.

use std::sync::Arc;

use crate::diagram::{Label, Target};
use crate::model::geometry::Point;
use crate::model::{Anchor, Opacity};
use crate::sketch::syntax::{IconStyle, Ink, LineStyle, PathStyle, TextStyle};

/// Each list of points has at least one.
pub(crate) enum OnPlane {
    Icons { at: Vec<Point>, style: IconStyle },
    Texts { at: Vec<Point>, text: Arc<str>, style: TextStyle },
    Path { stops: Vec<Point>, is_closed: bool, text: Option<Arc<str>>, style: PathStyle },
    Band { stops: Vec<Point>, is_curved: bool, style: LineStyle },
    Areas { polygons: Vec<Vec<Point>>, style: LineStyle },
    Circles { centres: Vec<Point>, radius: f64, style: LineStyle },
}

/// Nodes and edges are indices into those of the graph.
pub(crate) enum OnGraph {
    /// `head` is the node that it points to, if it is directed.
    Edge {
        edge: usize,
        head: Option<usize>,
        text: Option<Arc<str>>,
        style: LineStyle,
    },
    Fill {
        nodes: Vec<usize>,
        ink: Option<Ink>,
        opacity: Opacity,
    },
    Outline {
        nodes: Vec<usize>,
        style: LineStyle,
    },
    /// Without a text, it styles the nodes' names.
    Text {
        nodes: Vec<usize>,
        text: Option<Arc<str>>,
        style: TextStyle,
    },
    Icon {
        nodes: Vec<usize>,
        style: IconStyle,
    },
    /// An edge leads from each node to the next. There is at least one node.
    Walk {
        nodes: Vec<usize>,
        edges: Vec<usize>,
        text: Option<Arc<str>>,
        style: PathStyle,
    },
}

impl OnPlane {
    pub(super) fn move_count(&self) -> usize {
        if let Self::Path { stops, .. } = self { stops.len() - 1 } else { 0 }
    }

    /// The text of a line.
    pub(super) fn label(&self) -> Option<Label> {
        let Self::Path { stops, text: Some(text), style, .. } = self else { return None };
        let stops = Anchor::of_points(stops).into();
        Some(Label::plain(Target::Line { stops, course: style.course }, text))
    }
}

impl OnGraph {
    pub(super) fn move_count(&self) -> usize {
        if let Self::Walk { edges, .. } = self { edges.len() } else { 0 }
    }

    /// The text of an edge or a walk.
    pub fn label(&self) -> Option<Label> {
        match self {
            Self::Edge { edge, text: Some(text), .. } => {
                Some(Label::plain(Target::Edge(*edge), text))
            }
            Self::Walk { nodes, edges, text: Some(text), .. } => {
                let target = match edges.get(edges.len() / 2) {
                    Some(&middle) => Target::Walk { middle },
                    None => Target::Place(Anchor::Node(nodes[0])),
                };
                Some(Label::plain(target, text))
            }
            _ => None,
        }
    }
}
