//! The layers of a diagram. They name cells, and give lengths in cells.

use std::sync::Arc;

use super::{Patch, Trail, Walls};
use crate::model::geometry::Bounds;
use crate::model::{ByCell, Colour};
use crate::scene::{Stretch, Symbol, Tint};
use crate::theme::Theme;

pub(crate) enum Layer {
    /// The ground under all the cells, made smaller by `inset`.
    Plate {
        inset: Length,
        colour: Colour,
    },
    Floor(ByCell<Tint>),
    /// The grid lines alone.
    Lines(ByCell<Tint>),
    Icons(ByCell<Icon>),
    Texts(ByCell<CellText>),
    Track(Track),
    Patch(Patch),
    Walls(Walls),
    /// They share lanes, so they are drawn together.
    Trails(Vec<Trail>),
}

/// A length in pixels for a cell of some size, so that thin things stay sharp and visible.
pub(crate) type Length = fn(f64) -> f64;

/// Draws a symbol for a cell of some size in pixels. A smaller one may have less detail.
type Draw = dyn Fn(f64, &Theme) -> Symbol + Send + Sync;

/// Something that stands on a cell.
#[derive(Clone)]
pub(crate) struct Icon {
    draw: Arc<Draw>,
    /// The boxes that a label should not cover, from the cell's centre.
    pub details: Vec<Bounds>,
    /// How far from the centre a trail stays.
    pub clearance: f64,
}

impl Icon {
    pub fn new(draw: impl Fn(f64, &Theme) -> Symbol + Send + Sync + 'static) -> Self {
        Self { draw: Arc::new(draw), details: Vec::new(), clearance: 0.0 }
    }

    pub fn with_clearance(self, clearance: f64) -> Self {
        Self { clearance, ..self }
    }

    pub fn with_details(self, details: impl IntoIterator<Item = Bounds>) -> Self {
        Self { details: details.into_iter().collect(), ..self }
    }

    pub fn symbol(&self, cell: f64, theme: &Theme) -> Symbol {
        (self.draw)(cell, theme)
    }
}

/// Text in a cell.
#[derive(Clone, PartialEq)]
pub(crate) struct CellText {
    pub text: Box<str>,
    pub colour: Colour,
    /// The em. Without one, the text has the size of the grid's other text, or less if it needs to.
    pub size: Option<f64>,
    /// A patch behind the text, where lines or an icon would run through it.
    pub backing: Option<Colour>,
}

/// A long line from side to side of square cells, with its corners cut.
pub(crate) struct Track {
    pub colour: Colour,
    pub width: Length,
    /// How far before a cell's centre a turn begins.
    pub chamfer: Length,
    pub stretches: Vec<Stretch>,
}
