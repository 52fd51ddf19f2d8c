//! Where two rasters of one size differ.

use std::ops::Range;
use std::sync::Arc;

use super::mosaic::Strip;
use super::rectangle::Rectangle;
use super::tiled::Raster;

impl Raster {
    /// The parts outside which no pixel differs from an earlier raster. They are found by
    /// comparing tiles, without putting any row together.
    pub fn parts_changed_since(&self, old: &Self) -> Vec<Rectangle> {
        let mut parts = Vec::new();
        for strip in &self.strips {
            let columns = match old.strip_with_rows(&strip.rows) {
                Some(twin) => self.changed_columns(strip, old, twin),
                None => self.whole().columns,
            };
            if !columns.is_empty() {
                parts.push(Rectangle { columns, rows: strip.rows.clone() });
            }
        }
        parts
    }

    fn strip_with_rows(&self, rows: &Range<u32>) -> Option<&Strip> {
        let index = self.strips.binary_search_by_key(&rows.start, |strip| strip.rows.start).ok()?;
        let strip = &self.strips[index];
        if strip.rows == *rows { Some(strip) } else { None }
    }

    /// What is left of a strip without the tiles at each end that its twin has too.
    fn changed_columns(&self, strip: &Strip, old: &Self, twin: &Strip) -> Range<usize> {
        let ours = &self.order[strip.tiles.clone()];
        let theirs = &old.order[twin.tiles.clone()];
        let width_if_same = |(&our, &their): (&u32, &u32)| {
            let our = &self.painted[our as usize];
            let their = &old.painted[their as usize];
            if Arc::ptr_eq(our, their) || our == their { Some(our.width) } else { None }
        };
        let left: usize = ours.iter().zip(theirs).map_while(width_if_same).sum();
        if left == self.width as usize {
            return 0..0;
        }
        let right: usize =
            ours.iter().rev().zip(theirs.iter().rev()).map_while(width_if_same).sum();
        left..self.width as usize - right
    }
}
