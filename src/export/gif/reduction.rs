//! The colours that a frame shows: no more than a palette holds, and none half transparent.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::model::Colour;
use crate::raster::{MAX_PALETTE, PlacedTile, Rectangle, Rgba, TileMap};

/// A pixel that lets the page show through.
pub(super) const CLEAR: Rgba = [0; 4];

/// Past a full palette, the rarest edge shades of a frame take the nearest of the others.
pub(super) struct Reduction {
    matte: Colour,
    stand_ins: FxHashMap<Rgba, Rgba>,
}

impl Reduction {
    /// For a frame that shows one part of an image.
    pub fn new(image: &TileMap, part: &Rectangle, matte: Colour) -> Self {
        let mut reduction = Self { matte, stand_ins: FxHashMap::default() };
        let all: FxHashSet<&Rgba> = image.colours_by_kind().flatten().collect();
        if all.len() <= MAX_PALETTE {
            return reduction;
        }
        let counts = count_pixels(image, part, matte);
        let mut colours: Vec<Rgba> = counts.keys().copied().collect();
        colours.sort_unstable_by_key(|colour| (*colour != CLEAR, Reverse(counts[colour]), *colour));
        let (palette, rare) = colours.split_at(colours.len().min(MAX_PALETTE));
        for &colour in rare {
            reduction.stand_ins.insert(colour, nearest(colour, palette));
        }
        reduction
    }

    pub fn shown(&self, colour: Rgba) -> Rgba {
        let colour = matted(colour, self.matte);
        self.stand_ins.get(&colour).copied().unwrap_or(colour)
    }
}

/// How many pixels of a part have each colour. Equal tiles are gone through once.
fn count_pixels(image: &TileMap, part: &Rectangle, matte: Colour) -> FxHashMap<Rgba, usize> {
    let mut counts = FxHashMap::default();
    let mut count = |tile: &PlacedTile<'_>, copies: usize| {
        let mut own = vec![0; tile.colours().len()];
        tile.for_each_run(part, |run| own[run.colour] += run.columns.len());
        for (&colour, pixels) in tile.colours().iter().zip(own).filter(|&(_, pixels)| pixels > 0) {
            *counts.entry(matted(colour, matte)).or_default() += pixels * copies;
        }
    };
    // One kind of tile may be flat, and stand in strips of several heights.
    let mut whole_tiles = FxHashMap::default();
    for tile in image.tiles_in(part) {
        if part.contains(&tile.area) {
            let (_, copies) =
                whole_tiles.entry((tile.kind, tile.area.rows.len())).or_insert((tile, 0));
            *copies += 1;
        } else {
            count(&tile, 1);
        }
    }
    for (tile, copies) in whole_tiles.values() {
        count(tile, *copies);
    }
    counts
}

/// The first colour in a palette that none is nearer than.
fn nearest(colour: Rgba, palette: &[Rgba]) -> Rgba {
    let distance = |other: &Rgba| -> u32 {
        colour.iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(*b)).pow(2)).sum()
    };
    palette.iter().copied().min_by_key(distance).unwrap_or(colour)
}

fn matted(pixel: Rgba, matte: Colour) -> Rgba {
    const OPAQUE: u32 = u8::MAX as u32;
    let alpha = u32::from(pixel[3]);
    let mix = |channel: usize| {
        let sum =
            u32::from(pixel[channel]) * alpha + u32::from(matte.0[channel]) * (OPAQUE - alpha);
        ((sum + OPAQUE / 2) / OPAQUE) as u8
    };
    if alpha == 0 { CLEAR } else { [mix(0), mix(1), mix(2), u8::MAX] }
}
