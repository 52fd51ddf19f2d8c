//! Some rows of a raster as PNG scanlines, with the place of every tile row in them.

use std::ops::Range;

use super::block::{MAX_DISTANCE, MAX_LENGTH};
use crate::raster::Raster;

/// Whole words that cover the longest repeat.
pub(super) const AHEAD: usize = MAX_LENGTH.next_multiple_of(8);
const NO_FILTER: u8 = 0;

/// All that a repeat at one place can involve. Its fixed size spares the matcher's bounds checks.
pub(super) type Surroundings = [u8; MAX_DISTANCE + AHEAD];

/// One tile's part of one scanline.
#[derive(Clone, Copy)]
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
        (self.left, self.above) = (raster.encoding.bytes_per_pixel(), raster.row_bytes() + 1);
        self.bytes.resize(MAX_DISTANCE + rows.len() * self.above + AHEAD, 0);
        self.pieces.clear();
        let (scanlines, mut at) = (&mut self.bytes[MAX_DISTANCE..], 0);
        for parts in raster.rows(rows) {
            scanlines[at] = NO_FILTER;
            at += 1;
            self.pieces.extend(parts.map(|(part, hash)| {
                scanlines[at..][..part.len()].copy_from_slice(part);
                at += part.len();
                Piece { start: (at - part.len()) as u32, hash }
            }));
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
