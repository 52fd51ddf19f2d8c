//! What stands on a cell.

use crate::model::geometry::Bounds;
use crate::scene::Symbol;

pub(crate) struct Icon {
    /// It was drawn for the cell size that the diagram was asked for.
    pub symbol: Symbol,
    /// The boxes that a label should not cover, in cells from the cell's centre.
    pub details: Vec<Bounds>,
    /// How far from the centre a trail stays, in cells.
    pub clearance: f64,
}

impl Icon {
    /// An icon that labels and trails may cover.
    pub fn new(symbol: Symbol) -> Self {
        Self { symbol, details: Vec::new(), clearance: 0.0 }
    }
}
