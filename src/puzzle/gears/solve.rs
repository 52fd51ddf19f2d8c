//! Finds each gear's state with one breadth-first search from all starters.
//!
//! A gear at an even distance from the nearest starter tries to turn clockwise. Two meshed gears
//! at the same distance try the same way: they clash, and their whole group is blocked.

use std::collections::VecDeque;

use super::rules::{EMPTY, STARTER};
use crate::grid::{Grid, Position, Tiling};

/// What a gear does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GearState {
    /// `(` in the judges' output.
    Clockwise,
    /// `)` in the judges' output.
    CounterClockwise,
    /// `F`: no starter drives it.
    Free,
    /// `B`: it is driven both ways at once.
    Blocked,
}

impl GearState {
    pub(super) fn mark(self) -> u8 {
        b"()FB"[self as usize]
    }

    pub(super) fn driven(meshes_from_starter: u32) -> Self {
        if meshes_from_starter.is_multiple_of(2) { Self::Clockwise } else { Self::CounterClockwise }
    }
}

/// The distance of a gear that a search never reaches.
pub(super) const UNREACHED: u32 = u32::MAX;

/// A solved engine: the state of each gear.
#[derive(Clone)]
pub struct Drive {
    pub(super) grid: Grid,
    /// For each cell, the number of meshes to the nearest starter.
    pub(super) from_starter: Vec<u32>,
    /// For each cell, the number of meshes to the nearest clash.
    pub(super) from_clash: Vec<u32>,
}

impl Drive {
    pub(crate) fn solve(grid: Grid) -> Self {
        let cells = grid.cells();
        let from_starter = distances(&grid, |index| cells[index] == STARTER);
        let from_clash = distances(&grid, |index| clash(&grid, &from_starter, index).is_some());
        Self { grid, from_starter, from_clash }
    }

    /// The state of the gear at a place, or `None` if the place is empty or off the grid.
    pub fn state(&self, position: Position) -> Option<GearState> {
        let row = position.row.checked_sub(1).filter(|&row| row < self.grid.rows)?;
        let column = position.column.checked_sub(1).filter(|&column| column < self.grid.columns)?;
        self.state_at(row * self.grid.columns + column)
    }

    pub(super) fn state_at(&self, index: usize) -> Option<GearState> {
        match (self.grid.cells()[index], self.from_starter[index], self.from_clash[index]) {
            (EMPTY, ..) => None,
            (_, UNREACHED, _) => Some(GearState::Free),
            (_, meshes, UNREACHED) => Some(GearState::driven(meshes)),
            _ => Some(GearState::Blocked),
        }
    }

    /// How many gears are clockwise, counter-clockwise, free and blocked.
    pub(crate) fn counts(&self) -> [usize; 4] {
        let mut counts = [0; 4];
        for state in (0..self.from_starter.len()).filter_map(|index| self.state_at(index)) {
            counts[state as usize] += 1;
        }
        counts
    }

    pub(crate) fn description(&self) -> String {
        let [clockwise, counter, free, blocked] = self.counts();
        format!(
            "Gears: {clockwise} clockwise, {counter} counter-clockwise, {free} free, {blocked} blocked."
        )
    }

    /// The grid as the judges print it.
    pub(crate) fn answer_cells(&self) -> Vec<u8> {
        let states = (0..self.from_starter.len()).map(|index| self.state_at(index));
        states.map(|state| state.map_or(EMPTY, GearState::mark)).collect()
    }
}

impl std::fmt::Debug for Drive {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Drive").field("grid", &self.grid).finish_non_exhaustive()
    }
}

/// The gears that mesh with the one at `index`.
pub(super) fn meshed(grid: &Grid, index: usize) -> impl Iterator<Item = usize> + '_ {
    let cells = grid.cells();
    let around = Tiling::Hex.neighbours(grid.cell(index), grid.whole());
    around.map(|cell| grid.index(cell)).filter(|&other| cells[other] != EMPTY)
}

/// A gear that meshes with the one at `index` and is driven the same way.
pub(super) fn clash(grid: &Grid, from_starter: &[u32], index: usize) -> Option<usize> {
    let distance = Some(from_starter[index]).filter(|&distance| distance != UNREACHED)?;
    meshed(grid, index).find(|&other| from_starter[other] == distance)
}

fn distances(grid: &Grid, is_source: impl Fn(usize) -> bool) -> Vec<u32> {
    let mut distances = vec![UNREACHED; grid.cells().len()];
    let mut queue: VecDeque<u32> = VecDeque::new();
    for index in (0..distances.len()).filter(|&index| is_source(index)) {
        distances[index] = 0;
        queue.push_back(index as u32);
    }
    while let Some(index) = queue.pop_front() {
        let further = distances[index as usize] + 1;
        for other in meshed(grid, index as usize) {
            if distances[other] == UNREACHED {
                distances[other] = further;
                queue.push_back(other as u32);
            }
        }
    }
    distances
}
