//! Some rows of a raster as PNG scanlines.

use std::ops::Range;

use super::block::{MAX_DISTANCE, MAX_LENGTH};
use crate::raster::{Raster, StripPart, Tile, Tiles};

/// The longest repeat, and the few bytes past it that the matcher reads.
const AHEAD: usize = MAX_LENGTH.next_multiple_of(8);
const NO_FILTER: u8 = 0;
/// Most tiles' rows are no longer than one of these.
const NARROW: usize = Tile::PADDING / 2;
const WIDE: usize = Tile::PADDING;

/// All that a repeat at one place can involve. Its fixed size spares the matcher's bounds checks.
pub(super) type Surroundings = [u8; MAX_DISTANCE + AHEAD];

#[derive(Default)]
pub(super) struct Band {
    /// The scanlines, padded so that every place in them has its [`Surroundings`].
    bytes: Vec<u8>,
    length: usize,
    /// The distance to the pixel on the left, and to the one above.
    pub left: usize,
    pub above: usize,
}

impl Band {
    pub fn fill(&mut self, raster: &Raster, tiles: &Tiles, rows: Range<u32>) {
        self.left = raster.encoding.bytes_per_pixel();
        // A scanline starts with a byte that names its filter.
        self.above = raster.row_bytes() + 1;
        self.length = rows.len() * self.above;
        let padded_length = MAX_DISTANCE + self.length + AHEAD;
        if self.bytes.len() < padded_length {
            self.bytes.resize(padded_length, 0);
        }
        let mut rest = &mut self.bytes[MAX_DISTANCE..padded_length];
        for strip in raster.strips(rows) {
            let (scanlines, below) = rest.split_at_mut(strip.rows.len() * self.above);
            fill_strip(tiles, strip, scanlines, self.above);
            rest = below;
        }
        // What an earlier band left here must not sway the matcher.
        rest.fill(0);
    }

    pub fn pixels(&self) -> &[u8] {
        &self.bytes[MAX_DISTANCE..][..self.length]
    }

    pub fn around(&self, at: usize) -> &Surroundings {
        self.bytes[at..].first_chunk().expect("the scanlines are padded")
    }
}

/// This goes tile by tile, so that the inner loop looks nothing up.
fn fill_strip(
    tiles: &Tiles,
    StripPart { rows, kinds }: StripPart<'_>,
    scanlines: &mut [u8],
    stride: usize,
) {
    for scanline in scanlines.chunks_exact_mut(stride) {
        scanline[0] = NO_FILTER;
    }
    let mut x = 1;
    for &kind in kinds {
        let tile = tiles.get(kind);
        let tile = Tile { bytes: &tile.bytes[rows.start * tile.row_step..], ..tile };
        // Copying a fixed length needs no call, and the next tile overwrites the excess.
        let fits = |length: usize| tile.row_bytes <= length && x + length <= stride;
        if fits(NARROW) {
            copy_rows(tile, NARROW, &mut scanlines[x..], stride);
        } else if fits(WIDE) {
            copy_rows(tile, WIDE, &mut scanlines[x..], stride);
        } else {
            copy_rows(tile, tile.row_bytes, &mut scanlines[x..], stride);
        }
        x += tile.row_bytes;
    }
}

#[inline(always)]
fn copy_rows(tile: Tile<'_>, length: usize, scanlines: &mut [u8], stride: usize) {
    let mut from = 0;
    let mut to = 0;
    while to < scanlines.len() {
        scanlines[to..][..length].copy_from_slice(&tile.bytes[from..][..length]);
        from += tile.row_step;
        to += stride;
    }
}
