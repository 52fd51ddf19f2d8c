//! A tile as a file stores it: rows of bytes, each with a hash by which to find its repeats.

use std::hash::Hasher;

use rustc_hash::{FxHashMap, FxHasher};

use super::Rgba;
use super::atlas::Painted;

pub(super) struct Tile {
    bytes: Vec<u8>,
    row_bytes: usize,
    /// One for each stored row. Equal rows of different tiles hash alike.
    hashes: Vec<u32>,
}

impl Tile {
    /// Each pixel as its index in a palette that has all of the tile's colours.
    pub fn indexed(painted: &Painted, palette: &FxHashMap<Rgba, u8>) -> Self {
        let mut indices = [0; 256];
        for (index, colour) in indices.iter_mut().zip(&painted.colours) {
            *index = palette[colour];
        }
        let bytes = painted.pixels.iter().map(|&pixel| indices[usize::from(pixel as u8)]);
        Self::new(bytes.collect(), painted.width)
    }

    /// Each pixel as its first `depth` channels.
    pub fn direct(painted: &Painted, depth: usize) -> Self {
        let channels = |&pixel: &u16| &painted.colours[usize::from(pixel)][..depth];
        let bytes = painted.pixels.iter().flat_map(channels).copied();
        Self::new(bytes.collect(), painted.width * depth)
    }

    fn new(bytes: Vec<u8>, row_bytes: usize) -> Self {
        Self { hashes: bytes.chunks_exact(row_bytes).map(hash).collect(), bytes, row_bytes }
    }

    /// A row, counting from the top, and its hash. The last stored row stands for all below it.
    #[inline]
    pub fn row(&self, row: usize) -> (&[u8], u32) {
        let row = row.min(self.hashes.len() - 1);
        (&self.bytes[row * self.row_bytes..][..self.row_bytes], self.hashes[row])
    }
}

fn hash(row: &[u8]) -> u32 {
    let mut hasher = FxHasher::default();
    hasher.write(row);
    hasher.finish() as u32
}
