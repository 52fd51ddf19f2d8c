//! Links each tile of a band to an earlier place where the same tiles follow each other.
//!
//! That place is equally far away in all of the tile's rows, so one search serves them all.

use super::block::{MAX_DISTANCE, MAX_LENGTH};
use crate::export::slot::slot;
use crate::raster::{StripPart, Tiles};

const TABLE_BITS: u32 = 10;
/// At most this many earlier places are tried, and fewer for a tile that has few rows to repay them.
const MAX_TRIES: usize = 8;
const ROWS_PER_TRY: usize = 2;

/// A tile at one place in the band.
#[derive(Clone, Copy)]
struct Place {
    kind: u32,
    row_bytes: u32,
    /// The byte at which its top row starts, or would if the band began higher.
    origin: i32,
    /// The latest places before it that may have its kind, and also that of the tile after it.
    single: u32,
    pair: u32,
}

/// Every chain of places ends with this one, which is out of reach.
const NOWHERE: Place =
    Place { kind: u32::MAX, row_bytes: 0, origin: i32::MIN / 2, single: 0, pair: 0 };

pub(super) struct Linker {
    places: Vec<Place>,
    /// By hash, the latest place of each kind, and the latest to begin each pair of kinds.
    singles: [u32; 1 << TABLE_BITS],
    pairs: [u32; 1 << TABLE_BITS],
}

impl Linker {
    pub fn new() -> Self {
        Self { places: vec![NOWHERE], singles: [0; 1 << TABLE_BITS], pairs: [0; 1 << TABLE_BITS] }
    }

    /// Takes the band's next strip, which starts at some byte. Each byte of a scanline gets the
    /// distance to its link, or 0.
    pub fn link(
        &mut self,
        tiles: &Tiles,
        strip: &StripPart<'_>,
        start: usize,
        distances: &mut [u16],
    ) {
        let first = self.places.len();
        let top_row = start as i32 - (strip.rows.start * distances.len()) as i32;
        self.add_places(tiles, strip.kinds, top_row);
        let tries = MAX_TRIES.min(1 + strip.rows.len() / ROWS_PER_TRY);
        // The byte that names the filter goes with the first tile.
        let mut linked = 0;
        let mut end = 1;
        for index in first..self.places.len() {
            end += self.places[index].row_bytes as usize;
            distances[linked..end].fill(self.best_distance(index, tries));
            linked = end;
        }
    }

    fn add_places(&mut self, tiles: &Tiles, kinds: &[u32], top_row: i32) {
        let mut origin = top_row + 1;
        for (column, &kind) in kinds.iter().enumerate() {
            let index = self.places.len() as u32;
            let next_kind = kinds.get(column + 1).copied().unwrap_or(NOWHERE.kind);
            let both_kinds = u64::from(kind) << u32::BITS | u64::from(next_kind);
            let row_bytes = tiles.get(kind).row_bytes as u32;
            let single = std::mem::replace(&mut self.singles[slot(kind.into(), TABLE_BITS)], index);
            let pair = std::mem::replace(&mut self.pairs[slot(both_kinds, TABLE_BITS)], index);
            self.places.push(Place { kind, row_bytes, origin, single, pair });
            origin += row_bytes as i32;
        }
    }

    fn best_distance(&self, index: usize, tries: usize) -> u16 {
        let place = self.places[index];
        let distance_to = |other: u32| {
            let distance = place.origin.abs_diff(self.places[other as usize].origin);
            (distance as usize <= MAX_DISTANCE).then_some(distance as u16)
        };
        let mut best = distance_to(place.single).unwrap_or(0);
        let mut longest = 0;
        let mut other = place.pair;
        for _ in 0..tries {
            let Some(distance) = distance_to(other) else { break };
            let length = self.shared_length(index, other as usize);
            if length >= MAX_LENGTH {
                return distance;
            }
            if length > longest {
                longest = length;
                best = distance;
            }
            other = self.places[other as usize].pair;
        }
        best
    }

    /// For how many bytes of a row two places have the same tiles, as far as one repeat can go.
    fn shared_length(&self, index: usize, other: usize) -> usize {
        let mut length = 0;
        for (ours, theirs) in self.places[index..].iter().zip(&self.places[other..]) {
            if ours.kind != theirs.kind || length >= MAX_LENGTH {
                break;
            }
            length += ours.row_bytes as usize;
        }
        length
    }
}
