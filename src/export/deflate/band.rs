//! Some rows of a raster as PNG scanlines, with the place of every tile row in them.

use std::ops::Range;

use super::block::{MAX_DISTANCE, MAX_LENGTH};
use crate::raster::Raster;

/// The longest repeat, and the few bytes past it that the matcher reads.
const AHEAD: usize = MAX_LENGTH.next_multiple_of(8);
const NO_FILTER: u8 = 0;

/// All that a repeat at one place can involve. Its fixed size spares the matcher's bounds checks.
pub(super) type Surroundings = [u8; MAX_DISTANCE + AHEAD];

/// One tile's part of one scanline.
#[derive(Clone, Copy, Default)]
pub(super) struct Piece {
    pub start: u32,
    pub hash: u32,
}

#[derive(Default)]
pub(super) struct Band {
    /// The scanlines, padded so that every place in them has its [`Surroundings`].
    bytes: Vec<u8>,
    /// In order, then an empty one that marks the end.
    pub pieces: Vec<Piece>,
    /// The distance to the pixel on the left, and to the one above.
    pub left: usize,
    pub above: usize,
}

impl Band {
    pub fn fill(&mut self, raster: &Raster, rows: Range<u32>) {
        self.left = raster.encoding.bytes_per_pixel();
        // A scanline starts with a byte that names its filter.
        self.above = raster.row_bytes() + 1;
        self.bytes.resize(MAX_DISTANCE + rows.len() * self.above + AHEAD, 0);
        self.pieces.clear();
        let scanlines = &mut self.bytes[MAX_DISTANCE..];
        let stride = self.above;
        let mut at = 0;
        for (tile_rows, tiles) in raster.strips(rows) {
            let first = self.pieces.len();
            let across = tiles.len();
            self.pieces.resize(first + across * tile_rows.len(), Piece::default());
            let strip = &mut scanlines[at..][..tile_rows.len() * stride];
            for y in 0..tile_rows.len() {
                strip[y * stride] = NO_FILTER;
            }
            // This goes tile by tile, so that the inner loop looks nothing up.
            let mut x = 1;
            for (column, tile) in tiles.enumerate() {
                let mut start = x;
                let mut piece = first + column;
                tile.for_each_row(tile_rows.clone(), |row, hash| {
                    strip[start..start + row.len()].copy_from_slice(row);
                    self.pieces[piece] = Piece { start: (at + start) as u32, hash };
                    start += stride;
                    piece += across;
                });
                x += tile.row_bytes();
            }
            at += strip.len();
        }
        // What an earlier band left here must not sway the matcher.
        scanlines[at..].fill(0);
        self.pieces.push(Piece { start: at as u32, hash: 0 });
    }

    pub fn pixels(&self) -> &[u8] {
        &self.bytes[MAX_DISTANCE..self.bytes.len() - AHEAD]
    }

    pub fn around(&self, at: usize) -> &Surroundings {
        self.bytes[at..].first_chunk().expect("the scanlines are padded")
    }
}
