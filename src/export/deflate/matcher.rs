//! Finds repeats in a band: to the left, above, and wherever the same pieces came before.

use std::hint::select_unpredictable;

use wide::u8x32;

use super::band::{Band, Piece, Surroundings};
use super::block::{DeflateBlock, MAX_DISTANCE, MAX_LENGTH, MIN_LENGTH};

const TABLE_BITS: u32 = 12;
/// 2^64 over the golden ratio, which spreads any hash over a table.
const GOLDEN_MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;
/// How many earlier equal pairs of pieces are tried. More save under 2% of the bytes.
const PAIR_TRIES: usize = 3;
/// Any distance but the left pixel's takes so many bits that it pays only past this length,
const FAR_BAR: usize = 4;
/// and only if it covers this many bytes more than the left pixel's would.
const FAR_COST: usize = 3;
/// Most repeats end within one word. Longer ones are compared a stride at a time.
const WORD: usize = 8;
const STRIDE: usize = 32;

/// Where else one piece occurs.
#[derive(Clone, Copy)]
struct Links {
    /// The distance to the latest equal piece, or 0 if none is in reach.
    equal: u32,
    /// The latest piece that begins an equal pair.
    pair: u32,
}

#[derive(Default)]
pub(super) struct Matcher {
    links: Vec<Links>,
}

/// The best repeat so far for the bytes at one place.
struct RepeatSearch<'a> {
    around: &'a Surroundings,
    length: usize,
    distance: usize,
    /// The length that the next repeat must pass to be better.
    bar: usize,
}

fn slot(hash: u64) -> usize {
    (hash.wrapping_mul(GOLDEN_MULTIPLIER) >> (u64::BITS - TABLE_BITS)) as usize
}

impl RepeatSearch<'_> {
    #[inline(always)]
    fn bytes<const N: usize>(&self, start: usize) -> [u8; N] {
        *self.around[start..].first_chunk().expect("the surroundings cover any repeat")
    }

    #[inline(always)]
    fn difference(&self, from: usize, offset: usize) -> u64 {
        let word = |start: usize| u64::from_le_bytes(self.bytes(start + offset));
        word(from) ^ word(MAX_DISTANCE)
    }

    /// For a repeat whose first word is equal.
    #[inline(always)]
    fn long_length(&self, from: usize) -> usize {
        for offset in (WORD..MAX_LENGTH).step_by(STRIDE) {
            let stride = |start: usize| u8x32::from_array(self.bytes(start + offset));
            let equal = stride(from).simd_eq(stride(MAX_DISTANCE)).to_bitmask();
            if equal != u32::MAX {
                return (offset + equal.trailing_ones() as usize).min(MAX_LENGTH);
            }
        }
        MAX_LENGTH
    }

    /// `distance` is in reach. Should it win, a rival must be more than `lead` bytes longer.
    #[inline(always)]
    fn consider(&mut self, distance: usize, lead: usize) {
        // Each remainder changes nothing, but shows the compiler that no bounds check is needed.
        let from = distance.wrapping_neg() % MAX_DISTANCE;
        // A long repeat is measured only if it can pass the bar, so its word there must be equal.
        let length = match self.difference(from, 0) {
            0 if self.bar >= MAX_LENGTH => return,
            0 if self.bar > WORD && self.difference(from, (self.bar + 1 - WORD) % 256) != 0 => {
                return;
            }
            0 => self.long_length(from),
            difference => difference.trailing_zeros() as usize / 8,
        };
        // No processor predicts which repeat wins, so these must not become branches.
        let better = length > self.bar;
        self.length = select_unpredictable(better, length, self.length);
        self.distance = select_unpredictable(better, distance, self.distance);
        self.bar = select_unpredictable(better, length + lead, self.bar);
    }
}

impl Matcher {
    fn link(&mut self, pieces: &[Piece]) {
        // These hold the latest piece with each hash, and the latest to begin each pair.
        let mut singles = [0u32; 1 << TABLE_BITS];
        let mut pairs = [0u32; 1 << TABLE_BITS];
        self.links.clear();
        // `extend` checks the capacity once, where `push` would for every piece.
        self.links.extend((0..).zip(pieces.windows(2)).map(|(index, two)| {
            let first = u64::from(two[0].hash);
            let second = u64::from(two[1].hash);
            let earlier = pieces[std::mem::replace(&mut singles[slot(first)], index) as usize];
            let distance = two[0].start - earlier.start;
            let in_reach = (earlier.hash == two[0].hash) & (distance as usize <= MAX_DISTANCE);
            Links {
                equal: select_unpredictable(in_reach, distance, 0),
                pair: std::mem::replace(&mut pairs[slot(first << 32 | second)], index),
            }
        }));
    }

    pub fn parse(&mut self, band: &Band, block: &mut DeflateBlock) {
        self.link(&band.pieces);
        let pieces = &band.pieces[..];
        let end = band.pixels().len();
        // This holds the latest place at which a search saw each word.
        let mut recent = [0u32; 1 << TABLE_BITS];
        let mut at = band.left;
        for &byte in &band.pixels()[..at] {
            block.literal(byte);
        }
        for (piece, next) in pieces[1..].iter().enumerate() {
            while at < next.start as usize {
                let around = band.around(at);
                let reach = at.min(MAX_DISTANCE);
                let mut search =
                    RepeatSearch { around, length: 0, distance: 0, bar: MIN_LENGTH - 1 };
                let here = u64::from_le_bytes(search.bytes(MAX_DISTANCE));
                let seen = at - std::mem::replace(&mut recent[slot(here)], at as u32) as usize;
                search.consider(band.left, FAR_COST);
                search.bar = search.bar.max(FAR_BAR);
                if band.above <= reach {
                    search.consider(band.above, 0);
                }
                self.follow_links(pieces, piece, &mut search);
                search.consider(select_unpredictable(seen <= reach, seen, band.left), 0);
                let length = search.length.min(end - at);
                if length < MIN_LENGTH {
                    block.literal(here as u8);
                    at += 1;
                } else {
                    block.repeat(length, search.distance);
                    at += length;
                }
            }
        }
    }

    #[inline(always)]
    fn follow_links(&self, pieces: &[Piece], piece: usize, search: &mut RepeatSearch<'_>) {
        let Links { equal, mut pair } = self.links[piece];
        if equal == 0 {
            return;
        }
        search.consider(equal as usize, 0);
        for _ in 0..PAIR_TRIES {
            let distance = (pieces[piece].start - pieces[pair as usize].start) as usize;
            if pair == 0 || distance > MAX_DISTANCE || search.bar >= MAX_LENGTH {
                return;
            }
            search.consider(distance, 0);
            pair = self.links[pair as usize].pair;
        }
    }
}
