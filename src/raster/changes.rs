//! Where two rasters of one size differ.

use std::ops::Range;
use std::sync::Arc;

use super::rectangle::Rectangle;
use super::tiled::{Raster, Strip};

impl Raster {
    /// The parts outside which no pixel differs from an earlier raster. They are found by comparing
    /// tiles, without putting any row together.
    pub fn parts_changed_since(&self, old: &Self) -> Vec<Rectangle> {
        let mut parts = Vec::new();
        for strip in &self.strips {
            let twin = old.strips.binary_search_by_key(&strip.rows.start, |it| it.rows.start);
            let twin =
                twin.ok().map(|index| &old.strips[index]).filter(|twin| twin.rows == strip.rows);
            let columns =
                twin.map_or(self.whole().columns, |twin| self.changed_columns(strip, old, twin));
            if !columns.is_empty() {
                parts.push(Rectangle { columns, rows: strip.rows.clone() });
            }
        }
        parts
    }

    fn changed_columns(&self, strip: &Strip, old: &Self, twin: &Strip) -> Range<usize> {
        let (ours, theirs) = (&self.order[strip.tiles.clone()], &old.order[twin.tiles.clone()]);
        let width_if_same = |(&our, &their): (&u32, &u32)| {
            let (our, their) = (&self.painted[our as usize], &old.painted[their as usize]);
            (Arc::ptr_eq(our, their) || our == their).then_some(our.width)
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
