//! Texts or numbers for the cells of a grid, as `values` and `distances` give them.

use super::search::{Distances, UNREACHED};
use super::terrain::Terrain;
use super::weights::Cost;
use crate::input::{Comma, ExactNumber};

/// A text for some of the grid's cells.
pub(crate) struct Values {
    /// For each cell in reading order, its entry or [`UNREACHED`].
    pub entries: Vec<u32>,
    /// The text of each entry. Without these, an entry is its own number.
    pub texts: Option<Vec<Box<str>>>,
    pub comma: Comma,
}

impl Values {
    /// Each entry is a wave. Waves of one cost are one.
    pub(super) fn of_distances(Distances { mut waves, costs }: Distances) -> Self {
        let Some(costs) = costs else {
            return Self { entries: waves, texts: None, comma: Comma::Text };
        };
        let mut distinct = costs.clone();
        distinct.dedup();
        for wave in waves.iter_mut().filter(|wave| **wave != UNREACHED) {
            *wave = distinct.partition_point(|&cost| cost < costs[*wave as usize]) as u32;
        }
        let texts = distinct.into_iter().map(Cost::spelled).collect();
        Self { entries: waves, texts: Some(texts), comma: Comma::Text }
    }

    pub fn number(&self, entry: u32) -> Option<ExactNumber> {
        match &self.texts {
            Some(texts) => self.comma.number(&texts[entry as usize]),
            None => Some(ExactNumber::new(entry.into())),
        }
    }

    pub fn text(&self, entry: u32) -> Box<str> {
        match &self.texts {
            Some(texts) => texts[entry as usize].clone(),
            None => entry.to_string().into(),
        }
    }

    /// The entries that some cell has, in order.
    pub fn used_entries(&self) -> Vec<u32> {
        let mut is_used = Vec::new();
        for &entry in self.entries.iter().filter(|&&entry| entry != UNREACHED) {
            is_used.resize(is_used.len().max(entry as usize + 1), false);
            is_used[entry as usize] = true;
        }
        (0..is_used.len() as u32).filter(|&entry| is_used[entry as usize]).collect()
    }

    /// Like any word for many cells, a table leaves the solid ones alone.
    pub fn sparing_solids(mut self, terrain: &Terrain) -> Self {
        for (entry, &is_solid) in self.entries.iter_mut().zip(&terrain.is_solid) {
            if is_solid {
                *entry = UNREACHED;
            }
        }
        self
    }
}
