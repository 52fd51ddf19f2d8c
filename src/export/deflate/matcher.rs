//! Finds repeats in a band: to the left, above, and wherever the same pieces came before.

use super::band::{Band, Piece};
use super::block::{Block, MAX_DISTANCE, MAX_LENGTH, MIN_LENGTH};

const TABLE_BITS: u32 = 12;
/// How many earlier equal pairs of pieces are tried. More save under 2% of the bytes.
const PAIR_TRIES: usize = 3;
/// About the bits that a literal takes, and those that a repeat takes besides its distance.
const LITERAL_BITS: usize = 4;
const REPEAT_BITS: usize = 8;
/// Bytes that are compared at once: whole words that cover the longest repeat.
const WINDOW: usize = MAX_LENGTH.next_multiple_of(8);

/// For one piece, the latest earlier piece that is equal, and the latest that begins an equal pair.
#[derive(Clone, Copy, Default)]
struct Links {
    single: u32,
    pair: u32,
}

#[derive(Default)]
pub(super) struct Matcher {
    links: Vec<Links>,
}

/// The best repeat so far for the bytes at one place.
struct Search<'a> {
    bytes: &'a [u8],
    at: usize,
    here: u64,
    length: usize,
    distance: usize,
    worth: isize,
}

fn slot(hash: u64) -> usize {
    (hash.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - TABLE_BITS)) as usize
}

#[inline(always)]
fn word(bytes: &[u8], at: usize) -> u64 {
    u64::from_le_bytes(bytes[at..at + 8].try_into().expect("eight bytes"))
}

#[inline(always)]
fn common_length(bytes: &[u8], from: usize, at: usize) -> usize {
    let (earlier, later) = (&bytes[from..from + WINDOW], &bytes[at..at + WINDOW]);
    for offset in (8..WINDOW).step_by(8) {
        let difference = word(earlier, offset) ^ word(later, offset);
        if difference != 0 {
            return (offset + difference.trailing_zeros() as usize / 8).min(MAX_LENGTH);
        }
    }
    MAX_LENGTH
}

impl Search<'_> {
    #[inline(always)]
    fn consider(&mut self, distance: usize) {
        if distance.wrapping_sub(1) >= self.at.min(MAX_DISTANCE) {
            return;
        }
        let from = self.at - distance;
        let length = match word(self.bytes, from) ^ self.here {
            0 if self.length > 16 && !self.could_win(from) => return,
            0 => common_length(self.bytes, from, self.at),
            difference => difference.trailing_zeros() as usize / 8,
        };
        let distance_bits = distance.ilog2() as usize;
        let worth = length as isize - distance_bits as isize;
        if worth > self.worth && length * LITERAL_BITS > distance_bits + REPEAT_BITS {
            (self.length, self.distance, self.worth) = (length, distance, worth);
        }
    }

    /// A rival must still agree shortly before the end of the best repeat.
    #[inline(always)]
    fn could_win(&self, from: usize) -> bool {
        word(self.bytes, from + self.length - 12) == word(self.bytes, self.at + self.length - 12)
    }
}

impl Matcher {
    fn link(&mut self, pieces: &[Piece]) {
        let mut latest = [Links::default(); 1 << TABLE_BITS];
        self.links.clear();
        self.links.extend((0..).zip(pieces.windows(2)).map(|(index, two)| {
            let (first, second) = (u64::from(two[0].hash), u64::from(two[1].hash));
            Links {
                single: std::mem::replace(&mut latest[slot(first)].single, index),
                pair: std::mem::replace(&mut latest[slot(first << 32 | second)].pair, index),
            }
        }));
    }

    pub fn parse(&mut self, band: &Band, block: &mut Block) {
        self.link(&band.pieces);
        let (bytes, pieces, end) = (&band.bytes[..], &band.pieces[..], band.pixels().len());
        let mut recent = [0u32; 1 << TABLE_BITS];
        let (mut at, mut piece) = (0, 0);
        while at < end {
            while pieces[piece + 1].start as usize <= at {
                piece += 1;
            }
            let here = word(bytes, at);
            let mut search = Search { bytes, at, here, length: 0, distance: 0, worth: isize::MIN };
            search.consider(band.left);
            if search.length < MAX_LENGTH {
                search.consider(band.above);
                self.follow_links(pieces, piece, &mut search);
                let seen = std::mem::replace(&mut recent[slot(here)], at as u32);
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
    }

    #[inline(always)]
    fn follow_links(&self, pieces: &[Piece], piece: usize, search: &mut Search<'_>) {
        let Piece { start, hash } = pieces[piece];
        let equal = pieces[self.links[piece].single as usize];
        if equal.hash != hash || (start - equal.start) as usize > MAX_DISTANCE {
            return;
        }
        search.consider((start - equal.start) as usize);
        let mut earlier = piece;
        for _ in 0..PAIR_TRIES {
            earlier = self.links[earlier].pair as usize;
            let distance = (start - pieces[earlier].start) as usize;
            if earlier == 0 || distance > MAX_DISTANCE || search.length == MAX_LENGTH {
                return;
            }
            search.consider(distance);
        }
    }
}
