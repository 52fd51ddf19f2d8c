//! What every other module builds on: cells, tilings, geometry, colours and errors.

mod anchor;
mod axes;
mod by_cell;
mod cell;
mod cell_list;
mod cell_set;
mod cell_shape;
mod colour;
mod error;
mod faulty_line;
mod fingerprint;
pub(crate) mod geometry;
mod heading;
#[cfg(feature = "cli")]
pub(crate) mod json;
mod message;
mod meter;
mod one_or_many;
mod phrase;
mod place;
mod ranges;
mod setting;
mod tiling;
pub(crate) mod toml_file;
mod warning;
mod window;

pub(crate) use anchor::Anchor;
pub use axes::Axes;
pub(crate) use axes::{Coordinates, Counting, LeastNumbers, lettered_axes_advice};
pub(crate) use by_cell::ByCell;
pub use cell::Position;
pub(crate) use cell::{Cell, FAR_COORDINATE};
pub(crate) use cell_list::{CellList, PackedCell};
pub(crate) use cell_set::CellSet;
pub(crate) use cell_shape::{CellShape, Pitch, SideName};
pub(crate) use colour::{Colour, Opacity};
pub(crate) use error::Excerpt;
pub use error::{Error, ErrorKind, Result};
pub(crate) use fingerprint::{digest, fingerprint, hex};
pub(crate) use heading::{Heading, Pass};
#[cfg(feature = "cli")]
pub(crate) use message::Spelling;
pub(crate) use message::{Hint, Message, message};
pub(crate) use meter::Meter;
pub(crate) use one_or_many::one_or_many;
pub(crate) use phrase::{
    MAX_TEXT_CHARACTERS, counted, grouped, markup_escaped, natural_order, printable, quoted,
    suggestion,
};
pub(crate) use place::{Place, letters};
pub(crate) use ranges::{Ranges, whole_number};
pub(crate) use setting::Setting;
pub use tiling::Tiling;
pub(crate) use tiling::{GridLines, RowShift};
pub use warning::Warning;
pub(crate) use window::Window;
