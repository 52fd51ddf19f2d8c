//! A part of a finished image.

use std::ops::Range;

/// Some whole pixels of an image.
#[derive(Clone)]
pub(crate) struct Rectangle {
    pub columns: Range<usize>,
    pub rows: Range<u32>,
}

impl Rectangle {
    pub fn union(&self, other: &Self) -> Self {
        let left = self.columns.start.min(other.columns.start);
        let right = self.columns.end.max(other.columns.end);
        let top = self.rows.start.min(other.rows.start);
        let bottom = self.rows.end.max(other.rows.end);
        Self { columns: left..right, rows: top..bottom }
    }
}
