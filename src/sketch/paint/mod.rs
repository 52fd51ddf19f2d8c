//! The third pass: what the lines found, as the layers and marks of a diagram.

mod beams;
mod cell_verbs;
mod cells;
mod floor;
mod lettering;
mod painting;
mod palette;
mod ramp;
mod shapes;
mod stand_ins;
mod walls;

pub(crate) use cells::{Backdrop, CellContents, PLAIN_PARTS};
pub(crate) use painting::{LineToPaint, Painting};
