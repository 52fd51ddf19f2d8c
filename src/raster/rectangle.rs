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
        Self {
            columns: self.columns.start.min(other.columns.start)
                ..self.columns.end.max(other.columns.end),
            rows: self.rows.start.min(other.rows.start)..self.rows.end.max(other.rows.end),
        }
    }
}
