//! Things that were given a size with which they may reach past the edge of their surface.

use std::sync::Arc;

use crate::model::geometry::Bounds;
use crate::model::{SideName, Window};

/// Things of one bulk, and the smallest window that holds the cells of them all.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Bulge {
    pub bulk: Bulk,
    pub cells: Window,
}

/// The same on a plane, with the box round their points. On a graph, they may be on any node.
#[derive(Clone)]
pub(crate) struct Spill {
    pub bulk: Bulk,
    pub points: Bounds,
}

/// How much room something takes round the centre of its place.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Bulk {
    Text {
        text: Arc<str>,
        size: Cells,
        corner: Option<SideName>,
    },
    /// It reaches this far on every side.
    Round(Cells),
    /// It reaches this far past the sides of its cell, or past a graph's nodes and edges.
    Rim(Cells),
    /// The head of a line, which has this width if one was given.
    Head(Option<Cells>),
}

/// A length in cells that can be a key.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Cells(u64);

impl Cells {
    pub fn new(length: f64) -> Self {
        Self(length.to_bits())
    }

    pub fn length(self) -> f64 {
        f64::from_bits(self.0)
    }
}
