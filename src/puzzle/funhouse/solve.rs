//! Follows the beam from the entry to the first wall.

use std::sync::OnceLock;

use super::syntax::{ENTRY, FALLING, RISING, WALL};
use crate::model::{Cell, Heading, Pass, Position};
use crate::puzzle::grid::Grid;

/// A solved room: the way that the beam takes through it.
#[derive(Clone, Debug)]
pub struct Beam {
    pub(super) grid: Grid,
    pub(super) entry: Cell,
    /// Which way the beam leaves the entry.
    pub(super) inward: Heading,
    /// The beam's arrival in the exit.
    pub(super) last: Pass,
    pub(super) bounce_count: usize,
    corners: OnceLock<Vec<u32>>,
}

impl Beam {
    pub(crate) fn solve(grid: Grid) -> Self {
        let index = grid.cells().iter().position(|&mark| mark == ENTRY);
        let entry = grid.cell(index.expect("a validated room has an entry"));
        let inward = match entry {
            Cell { row: 0, .. } => Heading::South,
            Cell { column: 0, .. } => Heading::East,
            Cell { row, .. } if row as usize == grid.rows - 1 => Heading::North,
            _ => Heading::West,
        };
        let start = Pass { cell: entry, arriving: inward, leaving: inward };
        let mut last = start;
        let mut bounce_count = 0;
        for pass in passes(&grid, start) {
            last = pass;
            bounce_count += usize::from(pass.is_turn());
        }
        Self { grid, entry, inward, last, bounce_count, corners: OnceLock::new() }
    }

    /// Every cell after the entry, up to and including the exit. Tracing again costs less than
    /// keeping up to 33 million passes.
    fn passes(&self) -> impl Iterator<Item = Pass> + '_ {
        passes(&self.grid, Pass { cell: self.entry, arriving: self.inward, leaving: self.inward })
    }

    /// Where the beam enters the room.
    pub fn entry(&self) -> Position {
        self.entry.position()
    }

    /// The wall that the beam reaches.
    pub fn exit(&self) -> Position {
        self.last.cell.position()
    }

    /// The mirrors that the beam strikes, in order. One struck on both faces comes twice.
    pub fn bounces(&self) -> impl Iterator<Item = Position> + '_ {
        self.passes().filter(|pass| pass.is_turn()).map(|pass| pass.cell.position())
    }

    /// The cell of each bounce, as an index. Keeping them lets a frame skip what it does not show.
    pub(super) fn corners(&self) -> &[u32] {
        self.corners.get_or_init(|| {
            let turns = self.passes().filter(|pass| pass.is_turn());
            turns.map(|pass| self.grid.index(pass.cell) as u32).collect()
        })
    }
}

/// The path is reversible, so it cannot loop or return to the entry: it always ends at a wall.
fn passes(grid: &Grid, start: Pass) -> impl Iterator<Item = Pass> + '_ {
    let cells = grid.cells();
    let mut previous = start;
    let mut ended = false;
    std::iter::from_fn(move || {
        if ended {
            return None;
        }
        let arriving = previous.leaving;
        let cell = previous.cell.moved(arriving.step());
        let mark = cells[grid.index(cell)];
        ended = mark == WALL;
        previous = Pass { cell, arriving, leaving: reflect(mark, arriving) };
        Some(previous)
    })
}

pub(super) fn reflect(mark: u8, heading: Heading) -> Heading {
    use Heading::{East, North, South, West};
    match (mark, heading) {
        (RISING, East) | (FALLING, West) => North,
        (RISING, West) | (FALLING, East) => South,
        (RISING, North) | (FALLING, South) => East,
        (RISING, South) | (FALLING, North) => West,
        _ => heading,
    }
}
