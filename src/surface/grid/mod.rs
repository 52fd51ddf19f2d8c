//! The surface that is made of rows of cells.

mod lattice;
mod shape;

pub(crate) use lattice::{Lattice, Plate};
pub(crate) use shape::GridShape;
