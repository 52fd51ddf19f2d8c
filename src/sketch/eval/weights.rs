//! What it costs a weighted search to enter each cell.

use super::terrain::Terrain;
use crate::input::ExactNumber;
use crate::model::Cell;

/// Costs count in millionths, so that sums of decimals are exact and ties are true ties.
const UNIT: u128 = 1_000_000;

/// The cost of a cell or of a way.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cost(u128);

impl Cost {
    /// `None` for a number that is negative, or past 64 bits.
    fn of(number: ExactNumber) -> Option<Self> {
        if !(0.0..=u64::MAX as f64).contains(&number.nearest()) {
            return None;
        }
        let millionths = (number.nearest().fract() * UNIT as f64).round() as u128;
        Some(Self(number.whole_part() as u128 * UNIT + millionths))
    }

    pub fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    pub fn spelled(self) -> Box<str> {
        let text = format!("{}.{:06}", self.0 / UNIT, self.0 % UNIT);
        text.trim_end_matches('0').trim_end_matches('.').into()
    }
}

/// The cost of each of the terrain's contents, or else the first open cell that can have none.
/// A cell without a number costs 1, as it does in any other search.
pub(super) fn costs_of_contents(terrain: &Terrain, is_closed: &[bool]) -> Result<Vec<Cost>, Cell> {
    let table = &terrain.table;
    let cost_of = |text: &str| table.comma.number(text).map_or(Some(Cost(UNIT)), Cost::of);
    let costs: Vec<Option<Cost>> = table.contents.iter().map(|text| cost_of(text)).collect();
    for (index, &content) in table.cells.iter().enumerate() {
        if costs[content as usize].is_none() && !is_closed[index] {
            return Err(terrain.cell_at(index));
        }
    }
    Ok(costs.into_iter().map(Option::unwrap_or_default).collect())
}
