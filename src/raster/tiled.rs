//! An image as strips of tiles, and the rows of pixels that they make.

use std::cell::RefCell;
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use sha2::{Digest, Sha256};

use super::atlas::Atlas;
use super::encoding::{Encoding, MAX_PALETTE};
use super::mosaic::{Mosaic, Strip};
use super::painted::Painted;
use super::rectangle::Rectangle;
use super::rgba::Rgba;
use super::tile::Tile;
use super::{direct, sweep};
use crate::scene::Scene;

thread_local! {
    /// Figures of one batch share most tiles. A tile depends only on its key, so keeping the atlas
    /// cannot change a pixel.
    static ATLAS: RefCell<Atlas> = RefCell::default();
}

/// An image as strips of tiles.
pub(crate) struct Raster {
    pub width: u32,
    pub height: u32,
    pub encoding: Encoding,
    pub(super) strips: Vec<Strip>,
    /// The strips' tiles from left to right, as indices into `tiles`.
    pub(super) order: Vec<u32>,
    tiles: Vec<Tile>,
    /// What each tile was made from.
    pub(super) painted: Vec<Arc<Painted>>,
}

impl Raster {
    pub fn new(scene: &Scene) -> Self {
        ATLAS.with_borrow_mut(|atlas| {
            let mosaic = direct::paint(scene, atlas).unwrap_or_else(|| sweep::paint(scene, atlas));
            atlas.trim();
            Self::of_mosaic(scene, mosaic)
        })
    }

    pub(super) fn of_mosaic(scene: &Scene, Mosaic { strips, order, painted }: Mosaic) -> Self {
        let mut colours = FxHashSet::default();
        for tile in &painted {
            colours.extend(&tile.colours);
        }
        let encoding = Encoding::for_colours(colours);
        let indices: FxHashMap<Rgba, u8> =
            encoding.palette().iter().copied().zip(0..=u8::MAX).collect();
        let stored = |tile: &Arc<Painted>| match encoding {
            Encoding::Indexed(_) => Tile::indexed(tile, &indices),
            Encoding::Rgb | Encoding::Rgba => Tile::direct(tile, encoding.bytes_per_pixel()),
        };
        let tiles = painted.iter().map(stored).collect();
        Self { width: scene.width, height: scene.height, encoding, strips, order, tiles, painted }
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
            self.tiles.len(),
        ];
        let mut numbers = vec![self.width, self.height];
        numbers.extend(counts.map(|count| count as u32));
        for strip in &self.strips {
            numbers.extend([strip.rows.end, strip.tiles.end as u32]);
        }
        numbers.extend(&self.order);
        for tile in &self.tiles {
            numbers.extend([tile.row_bytes as u32, tile.bytes.len() as u32]);
        }
        let bytes: Vec<u8> = numbers.into_iter().flat_map(u32::to_le_bytes).collect();
        let mut digest = Sha256::new_with_prefix(bytes);
        digest.update(palette.as_flattened());
        for tile in &self.tiles {
            digest.update(&tile.bytes);
        }
        digest.finalize().into()
    }

    pub fn whole(&self) -> Rectangle {
        Rectangle { columns: 0..self.width as usize, rows: 0..self.height }
    }

    pub fn has_transparency(&self) -> bool {
        self.painted.iter().flat_map(|tile| &tile.colours).any(|colour| colour[3] == 0)
    }

    pub fn row_bytes(&self) -> usize {
        self.width as usize * self.encoding.bytes_per_pixel()
    }

    /// Each strip that some rows cross: which of its own rows they are, and its tiles from the
    /// left.
    pub fn strips(
        &self,
        rows: Range<u32>,
    ) -> impl Iterator<Item = (Range<usize>, impl ExactSizeIterator<Item = &Tile> + Clone)> {
        let first = self.strips.partition_point(|strip| strip.rows.end <= rows.start);
        let below = &self.strips[first..];
        below.iter().take_while(move |strip| strip.rows.start < rows.end).map(move |strip| {
            let within =
                |y: u32| (y.clamp(strip.rows.start, strip.rows.end) - strip.rows.start) as usize;
            let tiles =
                self.order[strip.tiles.clone()].iter().map(|&tile| &self.tiles[tile as usize]);
            (within(rows.start)..within(rows.end), tiles)
        })
    }

    /// Hands over the rows of a part as RGBA, one at a time.
    pub fn for_each_row(&self, part: &Rectangle, mut each: impl FnMut(&[Rgba])) {
        // A palette of full length spares the bounds check of every pixel.
        let mut palette = [Rgba::default(); MAX_PALETTE];
        let colours = self.encoding.palette();
        palette[..colours.len()].copy_from_slice(colours);
        let depth = self.encoding.bytes_per_pixel();
        let wanted = part.columns.start * depth..part.columns.end * depth;
        let mut stored = Vec::new();
        let mut pixels = Vec::new();
        for (rows, tiles) in self.strips(part.rows.clone()) {
            let mut crossed = Vec::new();
            // The bytes of a row that lie left of the first crossed tile, and left of this one.
            let mut skipped = 0;
            let mut start = 0;
            for tile in tiles {
                if start < wanted.end && start + tile.row_bytes() > wanted.start {
                    crossed.push(tile);
                } else if crossed.is_empty() {
                    skipped += tile.row_bytes();
                }
                start += tile.row_bytes();
            }
            for y in rows {
                stored.clear();
                for tile in &crossed {
                    tile.for_each_row(y..y + 1, |row, _| stored.extend_from_slice(row));
                }
                let row = &stored[wanted.start - skipped..wanted.end - skipped];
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
        self.for_each_row(&self.whole(), |row| bytes.extend_from_slice(row.as_flattened()));
        image::RgbaImage::from_raw(self.width, self.height, bytes).expect("the rows fill the image")
    }
}
