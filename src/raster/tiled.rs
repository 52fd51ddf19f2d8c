//! An image as strips of tiles, and the rows of pixels that they make.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use sha2::{Digest, Sha256};

use super::encoding::{Encoding, MAX_PALETTE};
use super::mosaic::{Mosaic, Strip};
use super::paint::paint;
use super::painted::Painted;
use super::rgba::{ColourKey, Rgba};
use super::tile::Tiles;
use crate::model::Meter;
use crate::scene::Scene;

/// Past this many bytes of tiles, only those of the rows at hand are stored.
const MAX_STORED_BYTES: usize = 32 << 20;
/// Then so many bytes of rows, or so many tiles, are at hand at a time.
const BYTES_AT_ONCE: usize = 16 << 20;
const TILES_AT_ONCE: usize = 256;

/// An image as strips of tiles.
pub(crate) struct Raster {
    pub width: u32,
    pub height: u32,
    pub encoding: Encoding,
    strips: Vec<Strip>,
    /// The strips' tiles from left to right, as indices into `painted`.
    order: Vec<u32>,
    painted: Vec<Arc<Painted>>,
    /// All the tiles, unless they are too many to hold at once.
    stored: Option<Tiles>,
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
        let pixels: usize = painted.iter().map(|tile| tile.pixels).sum();
        let stored = (pixels <= MAX_STORED_BYTES / encoding.bytes_per_pixel())
            .then(|| store_all(&painted, &encoding));
        Self { width: scene.width, height: scene.height, encoding, strips, order, painted, stored }
    }

    /// A digest of everything that the rows are made from. Equal digests mean equal pixels, at a
    /// small part of the cost of hashing them, as most tiles repeat.
    pub fn tile_digest(&self) -> [u8; 32] {
        let palette = self.encoding.palette();
        let depth = self.encoding.bytes_per_pixel();
        let counts =
            [depth, palette.len(), self.strips.len(), self.order.len(), self.painted.len()];
        let mut numbers = vec![self.width, self.height];
        numbers.extend(counts.map(|count| count as u32));
        for strip in &self.strips {
            numbers.extend([strip.rows.end, strip.tiles.end as u32]);
        }
        numbers.extend(&self.order);
        for tile in &self.painted {
            numbers.extend([tile.width, tile.pixels].map(|pixels| (pixels * depth) as u32));
        }
        let bytes: Vec<u8> = numbers.into_iter().flat_map(u32::to_le_bytes).collect();
        let mut digest = Sha256::new_with_prefix(bytes);
        digest.update(palette.as_flattened());
        match &self.stored {
            Some(tiles) => digest.update(tiles.all_bytes()),
            None => {
                for some in self.painted.chunks(TILES_AT_ONCE) {
                    digest.update(store_all(some, &self.encoding).all_bytes());
                }
            }
        }
        digest.finalize().into()
    }

    pub fn row_bytes(&self) -> usize {
        self.width as usize * self.encoding.bytes_per_pixel()
    }

    /// The tiles that some rows cross, and perhaps others.
    pub fn tiles(&self, rows: Range<u32>) -> Cow<'_, Tiles> {
        if let Some(all) = &self.stored {
            return Cow::Borrowed(all);
        }
        let mut crossed = vec![None; self.painted.len()];
        for &kind in self.strips(rows).flat_map(|strip| strip.kinds) {
            crossed[kind as usize] = Some(&*self.painted[kind as usize]);
        }
        Cow::Owned(Tiles::new(crossed.into_iter(), &self.encoding))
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
        let mut pixels = Vec::new();
        self.for_each_stored_row(|row| {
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
        });
    }

    fn for_each_stored_row(&self, mut each: impl FnMut(&[u8])) {
        let rows_at_once = BYTES_AT_ONCE.div_ceil(self.row_bytes());
        let mut row = Vec::new();
        for top in (0..self.height).step_by(rows_at_once) {
            let at_hand = top..self.height.min(top + rows_at_once as u32);
            let tiles = self.tiles(at_hand.clone());
            for StripPart { rows, kinds } in self.strips(at_hand) {
                for y in rows {
                    row.clear();
                    for &kind in kinds {
                        row.extend_from_slice(tiles.get(kind).row(y));
                    }
                    each(&row);
                }
            }
        }
    }

    pub fn to_image(&self) -> image::RgbaImage {
        let mut bytes = Vec::with_capacity(self.width as usize * self.height as usize * 4);
        self.for_each_row(|row| bytes.extend_from_slice(row.as_flattened()));
        image::RgbaImage::from_raw(self.width, self.height, bytes).expect("the rows fill the image")
    }
}

fn store_all(painted: &[Arc<Painted>], encoding: &Encoding) -> Tiles {
    Tiles::new(painted.iter().map(|tile| Some(&**tile)), encoding)
}
