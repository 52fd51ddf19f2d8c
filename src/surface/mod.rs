//! What a diagram is drawn on: which places exist, which touch, and where each lies.

mod chart;
pub(crate) mod graph;
mod grid;
mod kinds;
pub(crate) mod plane;

pub(crate) use chart::Chart;
pub(crate) use grid::{GridShape, Lattice, Plate};
pub(crate) use kinds::Surface;
