//! The third pass: what the lines found, as the layers and marks of a diagram.

mod beams;
mod cells;
mod painting;
mod palette;
mod shapes;
pub(crate) mod swatches;

pub(crate) use cells::{CellContents, PLAIN_PARTS};
pub(crate) use painting::{LineToPaint, Painting};
pub(crate) use palette::{COLOUR_NAMES, HUES, Ink, ValueRange};
