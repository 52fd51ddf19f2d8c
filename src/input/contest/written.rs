//! One case as it stands in the file.

use super::syntax::Syntax;
use crate::input::Line;

/// One case as written: the lines between two headers, and the size that it should have.
pub(super) struct WrittenCase<'a> {
    pub syntax: &'a Syntax,
    pub header: Option<Line<'a>>,
    pub lines: &'a [Line<'a>],
    pub rows: usize,
    pub columns: usize,
    /// Whether the file ends with these lines.
    pub ends_file: bool,
    /// Whether the case must have one of the contest's sizes, and gets no repairs.
    pub is_strict: bool,
}

impl WrittenCase<'_> {
    /// The header, or the first row of a grid without one.
    pub fn opening(&self) -> Line<'_> {
        self.header.unwrap_or_else(|| self.lines[0])
    }
}
