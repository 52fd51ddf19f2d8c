//! Tiles as a file stores them: rows of bytes, all in one buffer.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::encoding::{Encoding, MAX_PALETTE};
use super::painted::{Painted, Run};
use super::rgba::ColourKey;

#[derive(Clone)]
pub(crate) struct Tiles {
    /// Each tile's rows, and then [`Tile::PADDING`].
    bytes: Vec<u8>,
    places: Vec<TilePlace>,
}

#[derive(Clone)]
struct TilePlace {
    bytes: Range<usize>,
    row_bytes: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Tile<'a> {
    /// Its rows, and whatever follows them.
    pub bytes: &'a [u8],
    pub row_bytes: usize,
    /// How far each row starts from the one before. A tile of one colour stores just one row.
    pub row_step: usize,
}

impl<'a> Tile<'a> {
    /// This many bytes can be read from the start of any row.
    pub const PADDING: usize = 64;

    pub fn row(self, y: usize) -> &'a [u8] {
        &self.bytes[y * self.row_step..][..self.row_bytes]
    }
}

impl Tiles {
    /// The encoding has all the tiles' colours. A kind that is `None` is not stored.
    pub(super) fn new<'a>(
        painted: impl ExactSizeIterator<Item = Option<&'a Painted>> + Clone,
        encoding: &Encoding,
    ) -> Self {
        let depth = encoding.bytes_per_pixel();
        let length: usize = painted.clone().flatten().map(|tile| tile.pixels * depth).sum();
        let mut bytes = vec![0; length + Tile::PADDING];
        let mut places = Vec::with_capacity(painted.len());
        let palette: FxHashMap<ColourKey, u8> =
            encoding.palette().iter().copied().map(ColourKey::of).zip(0..=u8::MAX).collect();
        let mut fillings = [[0; Run::LONGEST]; MAX_PALETTE];
        let mut start = 0;
        for tile in painted {
            let Some(tile) = tile else {
                places.push(TilePlace { bytes: start..start, row_bytes: 0 });
                continue;
            };
            let stored = &mut bytes[start..];
            match encoding {
                Encoding::Indexed(_) => {
                    for (filling, &colour) in fillings.iter_mut().zip(&tile.colours) {
                        filling.fill(palette[&ColourKey::of(colour)]);
                    }
                    store_indices(&tile.runs, &fillings, stored);
                }
                Encoding::Rgb => store_channels::<3>(tile, stored),
                Encoding::Rgba => store_channels::<4>(tile, stored),
            }
            let end = start + tile.pixels * depth;
            places.push(TilePlace { bytes: start..end, row_bytes: tile.width * depth });
            start = end;
        }
        Self { bytes, places }
    }

    pub fn get(&self, kind: u32) -> Tile<'_> {
        let TilePlace { ref bytes, row_bytes } = self.places[kind as usize];
        let row_step = if bytes.len() == row_bytes { 0 } else { row_bytes };
        Tile { bytes: &self.bytes[bytes.start..], row_bytes, row_step }
    }

    pub(super) fn all_bytes(&self) -> &[u8] {
        &self.bytes[..self.bytes.len() - Tile::PADDING]
    }
}

/// `fillings` have the longest run of each of the tile's colours.
fn store_indices(runs: &[Run], fillings: &[[u8; Run::LONGEST]; MAX_PALETTE], stored: &mut [u8]) {
    let mut at = 0;
    for run in runs {
        // Copying a fixed length needs no loop, and the next run overwrites the excess.
        stored[at..at + Run::LONGEST].copy_from_slice(&fillings[usize::from(run.colour as u8)]);
        at += usize::from(run.length);
    }
}

/// Each pixel as its first `DEPTH` channels.
fn store_channels<const DEPTH: usize>(tile: &Painted, stored: &mut [u8]) {
    let (pixels, _) = stored.as_chunks_mut::<DEPTH>();
    let mut at = 0;
    for run in &tile.runs {
        let colour = tile.colours[usize::from(run.colour)];
        let end = at + usize::from(run.length);
        pixels[at..end].fill(std::array::from_fn(|channel| colour[channel]));
        at = end;
    }
}
