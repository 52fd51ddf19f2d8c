//! A tile's pixels, as runs of one colour.

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::rgba::{ColourKey, Rgba};
use super::shade::Shade;

/// Few tiles have more colours than this.
const USUAL_COLOURS: usize = 28;

#[derive(PartialEq, Eq)]
pub(super) struct Painted {
    pub width: usize,
    pub colours: Vec<Rgba>,
    /// How many pixels the runs cover. A tile of one colour has just one row.
    pub pixels: usize,
    /// In reading order.
    pub runs: Vec<Run>,
}

/// Up to [`Run::LONGEST`] pixels of one colour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Run {
    /// An index into [`Painted::colours`].
    pub colour: u16,
    pub length: u8,
}

impl Run {
    /// Any processor copies this many bytes at once.
    pub const LONGEST: usize = 16;
}

impl Painted {
    /// From rows of `width` pixels, in reading order.
    pub fn new(shades: &[Shade], width: usize) -> Self {
        let mut painted =
            Self { width, colours: Vec::new(), pixels: shades.len(), runs: Vec::new() };
        let mut known: FxHashMap<ColourKey, u16> =
            FxHashMap::with_capacity_and_hasher(USUAL_COLOURS, FxBuildHasher);
        for run in shades.chunk_by(|a, b| a == b) {
            let colour = *known.entry(ColourKey::of(run[0].to_rgba())).or_insert_with_key(|key| {
                painted.colours.push(key.colour());
                painted.colours.len() as u16 - 1
            });
            for part in run.chunks(Run::LONGEST) {
                painted.runs.push(Run { colour, length: part.len() as u8 });
            }
        }
        painted
    }
}
