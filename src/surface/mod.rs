//! What a diagram is drawn on: which places exist, which touch, and where each lies.

mod grid;
mod kinds;

pub(crate) use grid::{GridShape, Lattice, Plate};
pub(crate) use kinds::Surface;
