//! Bytes to lines, and lines to grids.

pub(crate) mod contest;
mod decode;
mod line;
mod number;
pub(crate) mod plain;
mod table;

use crate::model::Result;
pub(crate) use decode::decode;
pub(crate) use line::{Line, Lines, is_blank};
pub(crate) use number::{Comma, ExactNumber, number};
pub(crate) use table::Table;

/// The most rows, and the most columns, of any grid.
pub(crate) const MAX_SIDE: usize = 4096;

fn refuse_binary(text: &str) -> Result<()> {
    if !text.contains('\0') {
        return Ok(());
    }
    for line in Lines::new(text) {
        if let Some(offset) = line.text.find('\0') {
            let cause = "this is not a text file, or it is UTF-16 without a byte-order mark";
            return Err(line.error_at(offset, cause).with_help("save the puzzle as UTF-8"));
        }
    }
    Ok(())
}
