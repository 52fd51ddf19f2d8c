//! Bytes to lines, and lines to grids.

pub(crate) mod contest;
mod decode;
mod line;

pub(crate) use decode::{decode, read_text};
pub(crate) use line::{Line, Lines, is_blank};

/// The most rows, and the most columns, of any grid.
pub(crate) const MAX_SIDE: usize = 4096;
