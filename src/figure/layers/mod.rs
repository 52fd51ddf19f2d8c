//! A diagram's layers as scene items, at the size and place that a lattice gives.

mod claims;
mod clearances;
mod floor;
mod frames;
mod inks;
mod jumps;
mod lanes;
mod lettering;
mod links;
mod numbers;
mod painter;
mod patches;
mod strokes;
mod texts;
mod trails;
mod walls;

pub(crate) use claims::claim_symbol;
pub(crate) use inks::{bulk_box, content_boxes};
pub(crate) use jumps::{jump, jump_between};
pub(crate) use lettering::{MIN_SIZE as MIN_TEXT_SIZE, cell_text_size, comfortable_cell};
pub(crate) use links::link_swatch;
pub(crate) use numbers::MIN_NUMBERED_CELL;
pub(crate) use painter::{Omissions, Painter};
pub(crate) use strokes::{closed, cropped, with_dashes};
