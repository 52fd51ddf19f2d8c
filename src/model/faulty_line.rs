//! The line that an error points at, and how it is printed.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::phrase::printable;

/// This many characters of a long line are shown on each side of the pointer.
const CONTEXT: usize = 50;
/// A longer line is not kept whole.
const MAX_WHOLE_BYTES: usize = 1000;

#[derive(Clone)]
pub(super) struct FaultyLine {
    pub number: usize,
    /// It counts characters from 1.
    pub column: usize,
    before_pointer: String,
    from_pointer: String,
    /// The line as it stands in the file, unless it is long.
    #[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only the command looks it up"))]
    pub whole: Option<String>,
}

impl FaultyLine {
    /// `offset` is the byte of `text` at fault.
    pub fn new(number: usize, text: &str, offset: usize) -> Self {
        let (before, after) = text.split_at(text.floor_char_boundary(offset));
        let shown_before = match before.char_indices().nth_back(CONTEXT) {
            Some((cut, _)) => format!("...{}", &before[cut..]),
            None => before.to_owned(),
        };
        let shown_after = match after.char_indices().nth(CONTEXT) {
            Some((cut, _)) => format!("{}...", &after[..cut]),
            None => after.to_owned(),
        };
        Self {
            number,
            column: before.chars().count() + 1,
            before_pointer: printable(&shown_before),
            from_pointer: printable(&shown_after),
            whole: (text.len() <= MAX_WHOLE_BYTES).then(|| text.to_owned()),
        }
    }
}

/// Prints the line, and the pointer under it.
impl fmt::Display for FaultyLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { number, before_pointer, from_pointer, .. } = self;
        let gutter = number.to_string().len().max(5);
        let indent = before_pointer.width();
        writeln!(f, "{number:>gutter$} | {before_pointer}{from_pointer}")?;
        write!(f, "{:gutter$} | {:indent$}^", "", "")
    }
}
