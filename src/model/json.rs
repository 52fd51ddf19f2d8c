//! JSON that is safe to print.

use std::io::{self, Write};

use serde::Serialize;

/// JSON lets DEL and the C1 controls stand raw, but a terminal would obey them.
pub(crate) fn write_line(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    for piece in serde_json::to_string(value)?.split_inclusive(char::is_control) {
        match piece.chars().next_back().filter(|last| last.is_control()) {
            Some(control) => {
                write!(out, "{}\\u{:04x}", piece.trim_end_matches(control), u32::from(control))?
            }
            None => out.write_all(piece.as_bytes())?,
        }
    }
    writeln!(out)
}
