//! An image as strips of tiles, and the rows of pixels that they make.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use sha2::{Digest, Sha256};

use super::encoding::{Encoding, MAX_PALETTE};
use super::mosaic::{Mosaic, Strip};
use super::paint::paint;
use crate::model::Meter;

use super::rgba::{ColourKey, Rgba};
use super::tile::{Tile, Tiles};

use crate::scene::Scene;

/// An image as strips of tiles.
pub(crate) struct Raster {
    pub width: u32,
    pub height: u32,
    pub encoding: Encoding,
    strips: Vec<Strip>,
    /// The strips' tiles from left to right, as indices into `tiles`.
    order: Vec<u32>,
    tiles: Tiles,
}

/// Some rows of a strip.
pub(crate) struct StripPart<'a> {
    /// They count from the strip's top.
    pub rows: Range<usize>,
    /// Its tiles from the left. Those of one kind have the same pixels.
    pub kinds: &'a [u32],
}

impl Raster {
    pub fn new(scene: &Scene, meter: Meter<'_>) -> Self {
        Self::of_mosaic(scene, paint(scene, meter))
    }

    pub(super) fn of_mosaic(scene: &Scene, Mosaic { strips, order, painted }: Mosaic) -> Self {
        let mut colours = FxHashSet::default();
        for tile in &painted {
            colours.extend(tile.colours.iter().copied().map(ColourKey::of));
        }
        let encoding = Encoding::for_colours(colours.into_iter().map(ColourKey::colour).collect());
        let tiles = Tiles::new(painted.iter().map(Arc::as_ref), &encoding);
        Self { width: scene.width, height: scene.height, encoding, strips, order, tiles }
    }

    /// A digest of everything that the rows are made from. Equal digests mean equal pixels, at a
    /// small part of the cost of hashing them, as most tiles repeat.
    pub fn tile_digest(&self) -> [u8; 32] {
        let palette = self.encoding.palette();
        let counts = [
            self.encoding.bytes_per_pixel(),
            palette.len(),
            self.strips.len(),
            self.order.len(),
            self.tiles.sizes().len(),
        ];
        let mut numbers = vec![self.width, self.height];
        numbers.extend(counts.map(|count| count as u32));
        for strip in &self.strips {
            numbers.extend([strip.rows.end, strip.tiles.end as u32]);
        }
        numbers.extend(&self.order);
        numbers.extend(self.tiles.sizes().flatten().map(|size| size as u32));
        let bytes: Vec<u8> = numbers.into_iter().flat_map(u32::to_le_bytes).collect();
        let mut digest = Sha256::new_with_prefix(bytes);
        digest.update(palette.as_flattened());
        digest.update(self.tiles.all_bytes());
        digest.finalize().into()
    }

    pub fn row_bytes(&self) -> usize {
        self.width as usize * self.encoding.bytes_per_pixel()
    }

    pub fn tile(&self, kind: u32) -> Tile<'_> {
        self.tiles.get(kind)
    }

    /// The parts of strips that make up some rows.
    pub fn strips(&self, rows: Range<u32>) -> impl Iterator<Item = StripPart<'_>> {
        let first = self.strips.partition_point(|strip| strip.rows.end <= rows.start);
        let below = &self.strips[first..];
        below.iter().take_while(move |strip| strip.rows.start < rows.end).map(move |strip| {
            let within =
                |y: u32| (y.clamp(strip.rows.start, strip.rows.end) - strip.rows.start) as usize;
            StripPart {
                rows: within(rows.start)..within(rows.end),
                kinds: &self.order[strip.tiles.clone()],
            }
        })
    }

    /// Hands over the rows as RGBA, one at a time.
    pub fn for_each_row(&self, mut each: impl FnMut(&[Rgba])) {
        // A palette of full length spares the bounds check of every pixel.
        let mut palette = [Rgba::default(); MAX_PALETTE];
        let colours = self.encoding.palette();
        palette[..colours.len()].copy_from_slice(colours);
        let mut row = Vec::new();
        let mut pixels = Vec::new();
        for StripPart { rows, kinds } in self.strips(0..self.height) {
            for y in rows {
                row.clear();
                for &kind in kinds {
                    row.extend_from_slice(self.tile(kind).row(y));
                }
                pixels.clear();
                match self.encoding {
                    Encoding::Indexed(_) => {
                        pixels.extend(row.iter().map(|&index| palette[usize::from(index)]))
                    }
                    Encoding::Rgb => {
                        pixels.extend(row.as_chunks().0.iter().map(|&[r, g, b]| [r, g, b, u8::MAX]))
                    }
                    Encoding::Rgba => pixels.extend_from_slice(row.as_chunks().0),
                }
                each(&pixels);
            }
        }
    }

    pub fn to_image(&self) -> image::RgbaImage {
        let mut bytes = Vec::with_capacity(self.width as usize * self.height as usize * 4);
        self.for_each_row(|row| bytes.extend_from_slice(row.as_flattened()));
        image::RgbaImage::from_raw(self.width, self.height, bytes).expect("the rows fill the image")
    }
}
