//! Some rows of a raster as PNG scanlines, with the place of every tile row in them.

use std::hash::Hasher;
use std::ops::Range;

use rustc_hash::FxHasher;

use crate::raster::Raster;

/// Bytes after the last row, so that the matcher can read whole words there.
pub(super) const PADDING: usize = 320;
const NO_FILTER: u8 = 0;

/// A hash of each row of each tile. Equal rows of different tiles hash alike.
pub(super) struct Fingerprints {
    first_row: Vec<usize>,
    hashes: Vec<u32>,
}

impl Fingerprints {
    pub fn new(raster: &Raster) -> Self {
        let mut prints = Self { first_row: Vec::new(), hashes: Vec::new() };
        for tile in raster.tiles() {
            prints.first_row.push(prints.hashes.len());
            prints.hashes.extend(tile.map(|row| {
                let mut hasher = FxHasher::default();
                hasher.write(row);
                hasher.finish() as u32
            }));
        }
        prints
    }
}

/// One tile's part of one scanline.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub start: u32,
    pub hash: u32,
}

#[derive(Default)]
pub(super) struct Band {
    /// The scanlines, then [`PADDING`].
    pub bytes: Vec<u8>,
    /// In order, then an empty one that marks the end.
    pub pieces: Vec<Piece>,
    /// The distance to the pixel on the left, and to the one above.
    pub left: usize,
    pub above: usize,
}

impl Band {
    pub fn fill(&mut self, raster: &Raster, prints: &Fingerprints, rows: Range<u32>) {
        (self.left, self.above) = (raster.encoding.bytes_per_pixel(), raster.row_bytes() + 1);
        self.bytes.clear();
        self.pieces.clear();
        for (tiles, row) in raster.rows(rows) {
            self.bytes.push(NO_FILTER);
            for &tile in tiles {
                let hash = prints.hashes[prints.first_row[tile as usize] + row];
                self.pieces.push(Piece { start: self.bytes.len() as u32, hash });
                self.bytes.extend_from_slice(raster.tile_row(tile, row));
            }
        }
        self.pieces.push(Piece { start: self.bytes.len() as u32, hash: 0 });
        self.bytes.extend([0; PADDING]);
    }

    pub fn pixels(&self) -> &[u8] {
        &self.bytes[..self.bytes.len() - PADDING]
    }
}
