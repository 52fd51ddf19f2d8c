//! Bytes to lines, and lines to grids.

mod binary;
pub(crate) mod contest;
mod decode;
mod line;
pub(crate) mod maze;
mod number;
pub(crate) mod plain;
mod table;

pub(crate) use binary::refuse_binary;
pub use decode::decode;
pub(crate) use line::{Line, Lines, is_blank};
pub(crate) use number::{Comma, ExactNumber, number};
pub(crate) use table::{MAX_SIDE, Table, check_size};
