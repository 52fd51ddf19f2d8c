//! Follows a beam through mirrors and splitters.

use std::collections::VecDeque;

use super::search::SearchSpace;
use crate::model::{Cell, Heading};

/// The light's way through one cell.
#[derive(Clone, Copy)]
pub(crate) struct Ray {
    pub cell: Cell,
    pub arriving: Heading,
    pub leaving: Heading,
    /// How many cells the light has crossed before this one.
    pub wave: u32,
    /// How many of them since it last turned.
    pub straight: u32,
    /// Whether it goes no further.
    pub ends: bool,
}

impl Ray {
    /// The cell from which the light comes.
    pub fn cell_before(self) -> Cell {
        self.cell.moved(self.arriving.opposite().step())
    }
}

/// Light that is about to enter a cell.
struct Arrival {
    cell: Cell,
    heading: Heading,
    wave: u32,
    straight: u32,
}

/// The rays of a beam on squares, wave by wave. There is at least one.
pub(super) fn trace_beam(space: &SearchSpace<'_>, start: Cell, heading: Heading) -> Vec<Ray> {
    let terrain = space.terrain;
    let mut rays = Vec::new();
    // Each cell has a bit for each heading in which light has entered it.
    let mut entered = vec![0u8; terrain.cell_count()];
    let mut queue = VecDeque::from([Arrival { cell: start, heading, wave: 0, straight: 0 }]);
    while let Some(Arrival { cell, heading: arriving, wave, straight }) = queue.pop_front() {
        let index = terrain.index_of(cell);
        let bit = 1 << arriving as u8;
        if entered[index] & bit != 0 {
            continue;
        }
        entered[index] |= bit;
        for leaving in ways_out(terrain.text_of(cell), arriving).into_iter().flatten() {
            let next = space.step(cell, leaving as usize);
            rays.push(Ray { cell, arriving, leaving, wave, straight, ends: next.is_none() });
            if let Some(next) = next {
                let straight = if leaving == arriving { straight + 1 } else { 0 };
                queue.push_back(Arrival { cell: next, heading: leaving, wave: wave + 1, straight });
            }
        }
    }
    rays
}

fn ways_out(content: &str, heading: Heading) -> [Option<Heading>; 2] {
    let is_level = matches!(heading, Heading::East | Heading::West);
    let left = Some(heading.turned_left());
    let right = Some(heading.turned_right());
    match (content, is_level) {
        ("/", true) | ("\\", false) => [left, None],
        ("/", false) | ("\\", true) => [right, None],
        ("|", true) | ("-", false) => [left, right],
        _ => [Some(heading), None],
    }
}
