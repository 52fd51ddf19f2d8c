//! Finds repeats in a band: to the left, above, at a tile's link, and where the same word came last.

use std::hint::select_unpredictable;

use wide::u8x32;

use super::band::{Band, Surroundings};
use super::block::{DeflateBlock, MAX_DISTANCE, MAX_LENGTH, MIN_LENGTH};
use super::links::Linker;
use crate::export::slot::slot;
use crate::raster::{StripPart, Tiles};

const TABLE_BITS: u32 = 13;
/// Any distance but the left pixel's takes many bits, and must pass this length. A higher bar would
/// save a few bytes, but make more tokens, and time follows those.
const FAR_BAR: usize = 3;
/// A repeat this long is seldom beaten by the last place of its first word.
const GOOD_LENGTH: usize = 32;
/// Most repeats end within one word. Longer ones are compared a stride at a time.
const WORD: usize = 8;
const STRIDE: usize = 32;
/// Comparing this many bytes turns most candidates away.
const PROBE: usize = 4;

/// The best repeat so far for the bytes at one place.
struct RepeatSearch<'a> {
    around: &'a Surroundings,
    /// The greatest distance that stays within the band.
    reach: usize,
    length: usize,
    distance: usize,
}

/// Where a distance leads in the surroundings.
fn start_of(distance: usize) -> usize {
    // The remainder changes nothing, but shows the compiler that no bounds check is needed.
    distance.wrapping_neg() % MAX_DISTANCE
}

impl<'a> RepeatSearch<'a> {
    /// It starts with the repeat of the pixel on the left, if there is one.
    #[inline(always)]
    fn new(band: &'a Band, at: usize) -> Self {
        let mut search = Self {
            around: band.around(at),
            reach: at.min(MAX_DISTANCE),
            length: 0,
            distance: band.left,
        };
        let from = start_of(band.left);
        if search.difference(from).trailing_zeros() as usize / 8 >= MIN_LENGTH {
            search.length = search.measure(from);
        }
        search
    }

    #[inline(always)]
    fn bytes<const N: usize>(&self, start: usize) -> [u8; N] {
        *self.around[start..].first_chunk().expect("the surroundings cover any repeat")
    }

    #[inline(always)]
    fn word(&self, start: usize) -> u64 {
        u64::from_le_bytes(self.bytes(start))
    }

    #[inline(always)]
    fn difference(&self, from: usize) -> u64 {
        self.word(from) ^ self.word(MAX_DISTANCE)
    }

    #[inline(always)]
    fn measure(&self, from: usize) -> usize {
        let difference = self.difference(from);
        if difference != 0 {
            return difference.trailing_zeros() as usize / 8;
        }
        for offset in (WORD..MAX_LENGTH).step_by(STRIDE) {
            let stride = |start: usize| u8x32::from_array(self.bytes(start + offset));
            let equal = stride(from).simd_eq(stride(MAX_DISTANCE)).to_bitmask();
            if equal != u32::MAX {
                return (offset + equal.trailing_ones() as usize).min(MAX_LENGTH);
            }
        }
        MAX_LENGTH
    }

    #[inline(always)]
    fn consider(&mut self, distance: usize) {
        let from = start_of(distance);
        // A better repeat must pass this length, so its bytes are equal there.
        let bar = self.length.max(FAR_BAR);
        let probe = |start: usize| self.bytes::<PROBE>(start + (bar + 1 - PROBE) % 256);
        if bar >= MAX_LENGTH
            || !(1..=self.reach).contains(&distance)
            || probe(from) != probe(MAX_DISTANCE)
        {
            return;
        }
        let length = self.measure(from);
        // No processor predicts which repeat wins, so these must not become branches.
        let is_better = length > bar;
        self.length = select_unpredictable(is_better, length, self.length);
        self.distance = select_unpredictable(is_better, distance, self.distance);
    }
}

/// `band` has been filled from these strips.
pub(super) fn parse<'a>(
    strips: impl Iterator<Item = StripPart<'a>>,
    tiles: &Tiles,
    band: &Band,
    block: &mut DeflateBlock,
) {
    let end = band.pixels().len();
    let mut linker = Linker::new();
    let mut links = vec![0; band.above];
    // This holds the latest place at which a search saw each word.
    let mut recent = [0u32; 1 << TABLE_BITS];
    let mut at = band.left;
    for &byte in &band.pixels()[..at] {
        block.literal(byte);
    }
    let mut row_start = 0;
    for strip in strips {
        linker.link(tiles, &strip, row_start, &mut links);
        for _ in strip.rows {
            while let Some(&link) = links.get(at - row_start) {
                let mut search = RepeatSearch::new(band, at);
                let here = search.word(MAX_DISTANCE);
                let seen = std::mem::replace(&mut recent[slot(here, TABLE_BITS)], at as u32);
                search.consider(band.above);
                search.consider(link.into());
                if search.length < GOOD_LENGTH {
                    search.consider(at - seen as usize);
                }
                let length = search.length.min(end - at);
                if length < MIN_LENGTH {
                    block.literal(here as u8);
                    at += 1;
                } else {
                    block.repeat(length, search.distance);
                    at += length;
                }
            }
            row_start += band.above;
        }
    }
}
