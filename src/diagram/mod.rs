//! What is drawn on a grid.

mod pen;
mod symbol;

pub(crate) use pen::Pen;
pub(crate) use symbol::{Shape, Symbol};
