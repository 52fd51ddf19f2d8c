//! An image as tiles that can be found by their places, so that frames are compared tile by tile.

use std::ops::Range;
use std::sync::Arc;

use super::mosaic::{Mosaic, Strip};
use super::paint::paint;
use super::painted::Painted;
use super::rectangle::Rectangle;
use super::rgba::Rgba;
use crate::model::Meter;
use crate::scene::Scene;

pub(crate) struct TileMap {
    pub width: u32,
    pub height: u32,
    mosaic: Mosaic,
    /// For each entry of the mosaic's order, the tile's first column.
    lefts: Vec<u32>,
}

/// A tile at one of its places.
pub(crate) struct PlacedTile<'a> {
    pub area: Rectangle,
    /// Tiles of one image that have the same kind have the same pixels.
    pub kind: usize,
    painted: &'a Arc<Painted>,
}

/// Pixels of one colour in one row.
pub(crate) struct PixelRun {
    pub row: u32,
    pub columns: Range<usize>,
    /// An index into its tile's colours.
    pub colour: usize,
}

impl TileMap {
    pub fn new(scene: &Scene) -> Self {
        let mosaic = paint(scene, Meter::IDLE);
        let mut lefts = Vec::with_capacity(mosaic.order.len());
        for strip in &mosaic.strips {
            let mut left = 0;
            for &kind in &mosaic.order[strip.tiles.clone()] {
                lefts.push(left);
                left += mosaic.painted[kind as usize].width as u32;
            }
        }
        Self { width: scene.width, height: scene.height, mosaic, lefts }
    }

    pub fn whole(&self) -> Rectangle {
        Rectangle { columns: 0..self.width as usize, rows: 0..self.height }
    }

    /// The colours of each kind of tile.
    pub fn colours_by_kind(&self) -> impl ExactSizeIterator<Item = &[Rgba]> {
        self.mosaic.painted.iter().map(|painted| &painted.colours[..])
    }

    /// The tiles that have a pixel in some part, in reading order.
    pub fn tiles_in(&self, part: &Rectangle) -> impl Iterator<Item = PlacedTile<'_>> {
        let strips = &self.mosaic.strips;
        let first = strips.partition_point(|strip| strip.rows.end <= part.rows.start);
        let crossed = strips[first..].iter().take_while(|strip| strip.rows.start < part.rows.end);
        crossed.flat_map(|strip| {
            let first = self.index_at(strip, part.columns.start);
            let tiles = (first..strip.tiles.end).map(|index| self.tile(strip, index));
            tiles.take_while(|tile| tile.area.columns.start < part.columns.end)
        })
    }

    /// Tells, for the tiles of an image of this size in reading order, whether this one has them too.
    pub fn twin_finder(&self) -> impl FnMut(&PlacedTile<'_>) -> bool {
        let mut strips = self.mosaic.strips.iter().peekable();
        let mut index = 0;
        move |tile| {
            while strips.next_if(|strip| strip.rows.start < tile.area.rows.start).is_some() {}
            let Some(strip) = strips.peek().filter(|strip| strip.rows == tile.area.rows) else {
                return false;
            };
            let left = tile.area.columns.start;
            index = index.max(strip.tiles.start);
            while index + 1 < strip.tiles.end && (self.lefts[index] as usize) < left {
                index += 1;
            }
            let own = &self.mosaic.painted[self.mosaic.order[index] as usize];
            self.lefts[index] as usize == left && own == tile.painted
        }
    }

    /// The entry of the order for the tile that has a column of a strip.
    fn index_at(&self, strip: &Strip, column: usize) -> usize {
        let lefts = &self.lefts[strip.tiles.clone()];
        strip.tiles.start + lefts.partition_point(|&left| left as usize <= column) - 1
    }

    fn tile(&self, strip: &Strip, index: usize) -> PlacedTile<'_> {
        let kind = self.mosaic.order[index] as usize;
        let painted = &self.mosaic.painted[kind];
        let left = self.lefts[index] as usize;
        let area = Rectangle { columns: left..left + painted.width, rows: strip.rows.clone() };
        PlacedTile { area, kind, painted }
    }
}

impl PlacedTile<'_> {
    pub fn colours(&self) -> &[Rgba] {
        &self.painted.colours
    }

    /// Hands over those of its pixels that lie in some part of the image.
    pub fn for_each_run(&self, part: &Rectangle, mut each: impl FnMut(PixelRun)) {
        let shown = self.area.within(part);
        if let [_] = self.colours() {
            for row in shown.rows {
                each(PixelRun { row, columns: shown.columns.clone(), colour: 0 });
            }
            return;
        }
        let Range { start: left, end: right } = self.area.columns;
        let mut row = self.area.rows.start;
        let mut column = left;
        for run in &self.painted.runs {
            // A stored run may go on in the next row.
            let mut length = usize::from(run.length);
            while length > 0 {
                let end = right.min(column + length);
                let columns = column.max(shown.columns.start)..end.min(shown.columns.end);
                if shown.rows.contains(&row) && !columns.is_empty() {
                    each(PixelRun { row, columns, colour: run.colour.into() });
                }
                length -= end - column;
                column = end;
                if column == right {
                    column = left;
                    row += 1;
                }
            }
        }
    }
}
