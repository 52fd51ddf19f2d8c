//! Refuses a file that is not text.

use super::line::Lines;
use crate::model::Result;

pub(crate) fn refuse_binary(text: &str) -> Result<()> {
    // One search of the whole text is much faster than one for each line.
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
