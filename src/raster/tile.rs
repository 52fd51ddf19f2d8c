//! A tile as a file stores it: rows of bytes, each with a hash by which to find its repeats.

use std::hash::Hasher;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHasher};

use super::Rgba;
use super::atlas::Painted;

pub(crate) struct Tile {
    bytes: Vec<u8>,
    row_bytes: usize,
    /// One for each stored row. Equal rows of different tiles hash alike.
    hashes: Vec<u32>,
}

impl Tile {
    /// Each pixel as its index in a palette that has all of the tile's colours.
    pub(super) fn indexed(painted: &Painted, palette: &FxHashMap<Rgba, u8>) -> Self {
        let mut indices = [0; 256];
        for (index, colour) in indices.iter_mut().zip(&painted.colours) {
            *index = palette[colour];
        }
        let index = |pixel: u16| indices[usize::from(pixel as u8)];
        // Sixteen at a time, which unrolls the loop.
        let (blocks, rest) = painted.pixels.as_chunks::<16>();
        let mut bytes = Vec::with_capacity(blocks.len() + 1);
        bytes.extend(blocks.iter().map(|block| block.map(index)));
        let mut bytes = bytes.into_flattened();
        bytes.extend(rest.iter().copied().map(index));
        Self::new(bytes, painted.width)
    }

    /// Each pixel as its first `depth` channels.
    pub(super) fn direct(painted: &Painted, depth: usize) -> Self {
        let channels = |&pixel: &u16| &painted.colours[usize::from(pixel)][..depth];
        let bytes = painted.pixels.iter().flat_map(channels).copied();
        Self::new(bytes.collect(), painted.width * depth)
    }

    fn new(bytes: Vec<u8>, row_bytes: usize) -> Self {
        Self { hashes: bytes.chunks_exact(row_bytes).map(hash).collect(), bytes, row_bytes }
    }

    pub fn row_bytes(&self) -> usize {
        self.row_bytes
    }

    /// Hands over some rows, counting from the top, each with its hash.
    #[inline]
    pub fn for_each_row(&self, rows: Range<usize>, mut each: impl FnMut(&[u8], u32)) {
        if let [only] = self.hashes[..] {
            return rows.for_each(|_| each(&self.bytes, only));
        }
        let stored = self.bytes[rows.start * self.row_bytes..].chunks_exact(self.row_bytes);
        stored.zip(&self.hashes[rows]).for_each(|(row, &hash)| each(row, hash));
    }
}

fn hash(row: &[u8]) -> u32 {
    let mut hasher = FxHasher::default();
    hasher.write(row);
    hasher.finish() as u32
}
