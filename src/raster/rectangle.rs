//! A part of a finished image.

use std::ops::Range;

/// Some whole pixels of an image.
#[derive(Clone, PartialEq, Eq)]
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

    /// What it shares with another, which it overlaps.
    pub fn within(&self, other: &Self) -> Self {
        let left = self.columns.start.max(other.columns.start);
        let right = self.columns.end.min(other.columns.end);
        let top = self.rows.start.max(other.rows.start);
        let bottom = self.rows.end.min(other.rows.end);
        Self { columns: left..right, rows: top..bottom }
    }

    pub fn contains(&self, other: &Self) -> bool {
        self.union(other) == *self
    }

    pub fn pixel_count(&self) -> usize {
        self.columns.len() * self.rows.len()
    }

    /// Where some of its pixels in one row come, in reading order.
    pub fn indices_of(&self, row: u32, columns: &Range<usize>) -> Range<usize> {
        let start = (row - self.rows.start) as usize * self.columns.len() + columns.start
            - self.columns.start;
        start..start + columns.len()
    }
}
