//! A tile as a file stores it: rows of bytes, each with a hash by which to find its repeats.

use std::hash::Hasher;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHasher};

use super::encoding::MAX_PALETTE;
use super::painted::{Painted, Run};
use super::rgba::Rgba;

pub(crate) struct Tile {
    pub(super) bytes: Vec<u8>,
    pub(super) row_bytes: usize,
    /// One for each stored row. Equal rows of different tiles hash alike.
    hashes: Vec<u32>,
}

impl Tile {
    /// Each pixel as its index in a palette that has all of the tile's colours.
    pub(super) fn indexed(painted: &Painted, palette: &FxHashMap<Rgba, u8>) -> Self {
        let mut indices = [0; MAX_PALETTE];
        for (index, colour) in indices.iter_mut().zip(&painted.colours) {
            *index = palette[colour];
        }
        let mut bytes = vec![0; painted.pixels + Run::LONGEST];
        let mut at = 0;
        for run in &painted.runs {
            // Filling a fixed length needs no loop, and the next run overwrites the excess.
            bytes[at..at + Run::LONGEST].fill(indices[usize::from(run.colour as u8)]);
            at += usize::from(run.length);
        }
        bytes.truncate(at);
        Self::new(bytes, painted.width)
    }

    /// Each pixel as its first `depth` channels.
    pub(super) fn direct(painted: &Painted, depth: usize) -> Self {
        let bytes = painted.runs.iter().flat_map(|run| {
            let channels = &painted.colours[usize::from(run.colour)][..depth];
            std::iter::repeat_n(channels, run.length.into()).flatten().copied()
        });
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
        // A tile of one colour stores just one row.
        if let [only] = self.hashes[..] {
            return rows.for_each(|_| each(&self.bytes, only));
        }
        // Every row of every PNG passes here, and `for_each` makes a tighter loop than `for`.
        let stored = self.bytes[rows.start * self.row_bytes..].chunks_exact(self.row_bytes);
        stored.zip(&self.hashes[rows]).for_each(|(row, &hash)| each(row, hash));
    }
}

fn hash(row: &[u8]) -> u32 {
    let mut hasher = FxHasher::default();
    hasher.write(row);
    hasher.finish() as u32
}
