//! Finds each gear's state with one breadth-first search from all starters.
//!
//! A gear at an even distance from the nearest starter tries to turn clockwise. Two meshed gears
//! at the same distance try the same way: they clash, and their whole group is blocked.

use std::collections::VecDeque;
use std::sync::OnceLock;

use super::syntax::{EMPTY, STARTER};
use crate::model::Position;
use crate::puzzle::grid::Grid;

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
        match self {
            Self::Clockwise => b'(',
            Self::CounterClockwise => b')',
            Self::Free => b'F',
            Self::Blocked => b'B',
        }
    }

    pub(super) fn driven(meshes_from_starter: u32) -> Self {
        if meshes_from_starter.is_multiple_of(2) { Self::Clockwise } else { Self::CounterClockwise }
    }
}

/// The steps to the six places that a gear touches, as rows down and columns right.
const MESHES: [(isize, isize); 6] = [(-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0)];

/// The distance of a gear that a search never reaches.
pub(super) const UNREACHED: u32 = u32::MAX;

/// A solved engine: the state of each gear.
#[derive(Clone)]
pub struct Drive {
    pub(super) grid: Grid,
    /// For each cell, the number of meshes to the nearest starter.
    pub(super) from_starter: Vec<u32>,
    blocked: Vec<bool>,
    /// Only steps and explanations need these, and on a large grid they cost more than the rest.
    jam: OnceLock<Jam>,
    drive_steps: OnceLock<usize>,
    counts: OnceLock<[usize; 4]>,
    pub(super) proofs: OnceLock<Proofs>,
}

/// Why each blocked group is blocked.
#[derive(Clone)]
pub(super) struct Proofs {
    /// The walk of each, as cell indices.
    pub walks: Vec<Vec<usize>>,
    /// For each cell, whether a walk visits it.
    pub is_walked: Vec<bool>,
}

/// How a jam spreads from the clashes.
#[derive(Clone)]
pub(super) struct Jam {
    /// For each cell, the number of meshes to the nearest clash.
    pub from_clash: Vec<u32>,
    pub steps: usize,
}

/// How many steps a search takes to cover all that it reaches.
fn steps(distances: &[u32]) -> usize {
    let reached = distances.iter().filter(|&&distance| distance != UNREACHED);
    reached.max().map_or(0, |&furthest| furthest as usize + 1)
}

impl Drive {
    pub(crate) fn solve(grid: Grid) -> Self {
        let starters = (0..).zip(grid.cells()).filter(|&(_, &cell)| cell == STARTER);
        let starters = starters.map(|(index, _)| index).collect();
        let mut clashes = Vec::new();
        let from_starter = distances(&grid, starters, |gear| clashes.push(gear));
        let blocked = connected(&grid, &clashes);
        Self {
            grid,
            from_starter,
            blocked,
            jam: OnceLock::new(),
            drive_steps: OnceLock::new(),
            counts: OnceLock::new(),
            proofs: OnceLock::new(),
        }
    }

    /// A gear that meshes with the one at `index` and is driven the same way.
    pub(super) fn clash(&self, index: usize) -> Option<usize> {
        if !self.blocked[index] {
            return None;
        }
        let distance = self.from_starter[index];
        meshed(&self.grid, index).find(|&other| self.from_starter[other] == distance)
    }

    pub(super) fn jam(&self) -> &Jam {
        self.jam.get_or_init(|| {
            let cells = 0..self.blocked.len() as u32;
            let clashes = cells.filter(|&index| self.clash(index as usize).is_some());
            let from_clash = distances(&self.grid, clashes.collect(), |_| ());
            Jam { steps: steps(&from_clash), from_clash }
        })
    }

    pub(super) fn drive_steps(&self) -> usize {
        *self.drive_steps.get_or_init(|| steps(&self.from_starter))
    }

    /// The state of the gear at a place, or `None` if the place is empty or off the grid.
    pub fn state(&self, position: Position) -> Option<GearState> {
        let row = position.row.checked_sub(1).filter(|&row| row < self.grid.rows)?;
        let column = position.column.checked_sub(1).filter(|&column| column < self.grid.columns)?;
        self.state_at(row * self.grid.columns + column)
    }

    #[inline]
    pub(super) fn state_at(&self, index: usize) -> Option<GearState> {
        match (self.grid.cells()[index], self.from_starter[index], self.blocked[index]) {
            (EMPTY, ..) => None,
            (_, UNREACHED, _) => Some(GearState::Free),
            (_, meshes, false) => Some(GearState::driven(meshes)),
            (_, _, true) => Some(GearState::Blocked),
        }
    }

    /// How many gears are clockwise, counter-clockwise, free and blocked.
    pub(super) fn counts(&self) -> [usize; 4] {
        *self.counts.get_or_init(|| {
            let mut counts = [0; 4];
            for state in (0..self.from_starter.len()).filter_map(|index| self.state_at(index)) {
                counts[state as usize] += 1;
            }
            counts
        })
    }
}

impl std::fmt::Debug for Drive {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Drive").field("grid", &self.grid).finish_non_exhaustive()
    }
}

/// The gears that mesh with the one at `index`, in reading order. It stays in indices, as going
/// through the tiling slows the solver.
#[inline(always)]
pub(super) fn meshed(grid: &Grid, index: usize) -> impl Iterator<Item = usize> + '_ {
    let cells = grid.cells();
    let columns = grid.columns;
    let column = index % columns;
    MESHES.iter().filter_map(move |&(down, right)| {
        // A step off the top or the bottom leaves the cells; one off a side needs the column.
        let other = index.wrapping_add_signed(down * columns as isize + right);
        (*cells.get(other)? != EMPTY && column.wrapping_add_signed(right) < columns)
            .then_some(other)
    })
}

/// Each cell's distance from the nearest source. `tied` gets each gear that meshes with one at its
/// own distance.
fn distances(grid: &Grid, mut queue: VecDeque<u32>, mut tied: impl FnMut(u32)) -> Vec<u32> {
    let mut distances = vec![UNREACHED; grid.cells().len()];
    for &source in &queue {
        distances[source as usize] = 0;
    }
    while let Some(index) = queue.pop_front() {
        let own = distances[index as usize];
        let mut is_tied = false;
        // Here and below, `for_each` lets the compiler unroll the six meshes, where `for` does not.
        meshed(grid, index as usize).for_each(|other| {
            is_tied |= distances[other] == own;
            if distances[other] == UNREACHED {
                distances[other] = own + 1;
                queue.push_back(other as u32);
            }
        });
        if is_tied {
            tied(index);
        }
    }
    distances
}

/// Whether each cell is in the group of one of some gears. Depth first, which stays in the cache.
fn connected(grid: &Grid, gears: &[u32]) -> Vec<bool> {
    let mut reached = vec![false; grid.cells().len()];
    let mut waiting = Vec::new();
    for &gear in gears {
        if !std::mem::replace(&mut reached[gear as usize], true) {
            waiting.push(gear);
        }
        while let Some(index) = waiting.pop() {
            meshed(grid, index as usize).for_each(|other| {
                if !std::mem::replace(&mut reached[other], true) {
                    waiting.push(other as u32);
                }
            });
        }
    }
    reached
}
