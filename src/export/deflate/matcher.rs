//! Finds repeats in a band: to the left, above, and wherever the same pieces came before.

use super::band::{AHEAD, Band, Piece, Surroundings};
use super::block::{Block, MAX_DISTANCE, MAX_LENGTH, MIN_LENGTH};

const TABLE_BITS: u32 = 12;
/// How many earlier equal pairs of pieces are tried. More save under 2% of the bytes.
const PAIR_TRIES: usize = 3;
/// About the bits that a literal takes, and those that a repeat takes besides its distance.
const LITERAL_BITS: usize = 4;
const REPEAT_BITS: usize = 8;
/// More than the bits of any distance, so that no repeat's worth is negative.
const WORTH_OFFSET: usize = 16;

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
    around: &'a Surroundings,
    /// How far back a repeat may start.
    reach: usize,
    length: usize,
    distance: usize,
    /// The length less the bits of the distance, plus [`WORTH_OFFSET`].
    worth: usize,
}

fn slot(hash: u64) -> usize {
    (hash.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - TABLE_BITS)) as usize
}

impl Search<'_> {
    /// Eight bytes, from `offset` past the place that lies `distance` back.
    #[inline(always)]
    fn word(&self, distance: usize, offset: usize) -> u64 {
        let bytes = &self.around[MAX_DISTANCE - distance + offset..][..8];
        u64::from_le_bytes(bytes.try_into().expect("eight bytes"))
    }

    #[inline(always)]
    fn common_length(&self, distance: usize) -> usize {
        for offset in (8..AHEAD).step_by(8) {
            let difference = self.word(distance, offset) ^ self.word(0, offset);
            if difference != 0 {
                return (offset + difference.trailing_zeros() as usize / 8).min(MAX_LENGTH);
            }
        }
        MAX_LENGTH
    }

    #[inline(always)]
    fn consider(&mut self, distance: usize) {
        if distance == 0 || distance > self.reach.min(MAX_DISTANCE) {
            return;
        }
        let distance_bits = distance.ilog2() as usize;
        // Most rivals are ruled out by the last word of the length that they would need to win.
        let needed = (self.worth + 1 + distance_bits).saturating_sub(WORTH_OFFSET);
        let length = match (self.word(distance, 0) ^ self.word(0, 0)).trailing_zeros() / 8 {
            8 if needed > MAX_LENGTH => return,
            8 if needed > 8 && self.word(distance, needed - 8) != self.word(0, needed - 8) => {
                return;
            }
            8 => self.common_length(distance),
            short => short as usize,
        };
        if length >= needed && length * LITERAL_BITS > distance_bits + REPEAT_BITS {
            (self.length, self.distance) = (length, distance);
            self.worth = WORTH_OFFSET + length - distance_bits;
        }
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
        let (pieces, end) = (&band.pieces[..], band.pixels().len());
        let mut recent = [0u32; 1 << TABLE_BITS];
        let (mut at, mut piece) = (0, 0);
        while at < end {
            while pieces[piece + 1].start as usize <= at {
                piece += 1;
            }
            let around = band.around(at);
            let mut search = Search { around, reach: at, length: 0, distance: 0, worth: 0 };
            let here = search.word(0, 0);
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
