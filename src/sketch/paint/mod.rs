//! The last pass: what the lines found, as the layers and marks of a diagram.

mod beams;
mod casings;
mod cell_verbs;
mod cells;
mod fills;
mod floor;
mod frame;
mod icons;
mod label_grounds;
mod lettering;
mod painting;
mod palette;
mod ramp;
mod ranks;
mod shapes;
mod stand_ins;
mod value_colours;
mod walls;
mod wording;

pub(crate) use cells::{Backdrop, CellContents, PLAIN_PARTS};
pub(crate) use frame::FramePainter;
pub(crate) use painting::Painting;
