//! Follows the beam from the entry to the first wall.

use super::rules::{ENTRY, EXIT, FALLING, RISING, WALL};
use crate::grid::{Cell, Grid, Heading, Position};
use crate::phrase::counted;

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
}

/// The beam's passage through one cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pass {
    pub cell: Cell,
    pub arriving: Heading,
    pub leaving: Heading,
}

impl Pass {
    pub fn is_bounce(self) -> bool {
        self.arriving != self.leaving
    }
}

impl Beam {
    pub(crate) fn solve(grid: Grid) -> Self {
        let index = grid.cells().iter().position(|&mark| mark == ENTRY);
        let entry = grid.cell(index.expect("a validated room has an entry"));
        let inward = match entry {
            Cell { row: 0, .. } => Heading::South,
            Cell { column: 0, .. } => Heading::East,
            Cell { row, .. } if row == grid.rows - 1 => Heading::North,
            _ => Heading::West,
        };
        let start = Pass { cell: entry, arriving: inward, leaving: inward };
        let (last, bounce_count) = passes(&grid, start)
            .fold((start, 0), |(_, count), pass| (pass, count + usize::from(pass.is_bounce())));
        Self { grid, entry, inward, last, bounce_count }
    }

    /// Every cell after the entry, up to and including the exit. Tracing again costs less than
    /// keeping up to 33 million passes.
    pub(super) fn passes(&self) -> impl Iterator<Item = Pass> + '_ {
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
        self.passes().filter(|pass| pass.is_bounce()).map(|pass| pass.cell.position())
    }

    pub(crate) fn description(&self) -> String {
        let bounces = counted(self.bounce_count, "bounce");
        format!("The beam enters at {} and after {bounces} exits at {}.", self.entry(), self.exit())
    }

    /// The grid as the judges print it.
    pub(crate) fn answer_cells(&self) -> Vec<u8> {
        let mut cells = self.grid.cells().to_vec();
        cells[self.grid.index(self.last.cell)] = EXIT;
        cells
    }
}

/// The path is reversible, so it cannot loop or return to the entry: it always ends at a wall.
fn passes(grid: &Grid, start: Pass) -> impl Iterator<Item = Pass> + '_ {
    let cells = grid.cells();
    let (mut previous, mut ended) = (start, false);
    std::iter::from_fn(move || {
        if ended {
            return None;
        }
        let (cell, arriving) = (previous.cell.moved(previous.leaving.step()), previous.leaving);
        let mark = cells[grid.index(cell)];
        ended = mark == WALL;
        previous = Pass { cell, arriving, leaving: reflect(mark, arriving) };
        Some(previous)
    })
}

fn reflect(mark: u8, heading: Heading) -> Heading {
    use Heading::{East, North, South, West};
    match (mark, heading) {
        (RISING, East) | (FALLING, West) => North,
        (RISING, West) | (FALLING, East) => South,
        (RISING, North) | (FALLING, South) => East,
        (RISING, South) | (FALLING, North) => West,
        _ => heading,
    }
}
