//! The last pass: what the lines found, as the layers and marks of a diagram.

mod beams;
mod casings;
mod cell_verbs;
mod cells;
mod fills;
mod floor;
mod frame;
mod graph;
mod icons;
mod label_grounds;
mod lettering;
mod line;
mod painting;
mod palette;
mod pictures;
mod plane;
mod ramp;
mod ranks;
mod shapes;
mod stand_ins;
mod value_colours;
mod walls;

pub(crate) use cells::{Backdrop, CellContents, PLAIN_PARTS};
pub(crate) use frame::{Colours, FramePainter, Paint};
pub(crate) use graph::GraphPainting;
pub(crate) use painting::Painting;
pub(crate) use plane::PlanePainting;
