//! The four searches: distances, a route, regions and a beam.

use std::collections::VecDeque;

use super::terrain::Terrain;
use crate::model::{Cell, Heading};

pub(crate) const UNREACHED: u32 = u32::MAX;

/// Where a search can go.
pub(crate) struct SearchSpace<'a> {
    pub terrain: &'a Terrain,
    /// For each cell in reading order.
    pub is_closed: Vec<bool>,
    /// Whether squares that share only a corner are neighbours.
    pub has_diagonals: bool,
}

/// The light's way through one cell.
#[derive(Clone, Copy)]
pub(crate) struct Ray {
    pub cell: Cell,
    pub arriving: Heading,
    pub leaving: Heading,
    /// How many cells the light has crossed before this one, and how many since it last turned.
    pub wave: u32,
    pub straight: u32,
    /// Whether it goes no further.
    pub ends: bool,
}

impl SearchSpace<'_> {
    /// The sides come first, and then the corner after each.
    fn directions(&self) -> usize {
        let tiling = self.terrain.grid.tiling;
        if self.has_diagonals && tiling.shape().has_headings() {
            8
        } else {
            tiling.shape().sides().len()
        }
    }

    fn opposite(&self, direction: usize) -> usize {
        let sides = self.terrain.grid.side_count();
        direction / sides * sides + (direction + sides / 2) % sides
    }

    /// The grid's cell in a direction, unless thin walls are in the way.
    fn next(&self, cell: Cell, direction: usize) -> Option<Cell> {
        let (terrain, grid) = (self.terrain, &self.terrain.grid);
        if direction < grid.side_count() {
            let next = grid.across(cell, direction);
            return (grid.contains(next) && !terrain.has_wall(cell, direction)).then_some(next);
        }
        let (side, other) = (direction % 4, (direction + 1) % 4);
        let is_clear = |first: usize, second: usize| {
            !terrain.has_wall(cell, first) && !terrain.has_wall(grid.across(cell, first), second)
        };
        let next = grid.across(grid.across(cell, side), other);
        (grid.contains(next) && (is_clear(side, other) || is_clear(other, side))).then_some(next)
    }

    fn step(&self, cell: Cell, direction: usize) -> Option<Cell> {
        self.next(cell, direction).filter(|&next| !self.is_closed[self.terrain.index_of(next)])
    }

    /// Searches breadth first. `link` gets each move that lies on a shortest way from the starts.
    fn spread(&self, starts: &[Cell], mut link: impl FnMut(usize, usize, usize)) -> Vec<u32> {
        let mut distances = vec![UNREACHED; self.is_closed.len()];
        let mut queue = VecDeque::new();
        for &start in starts {
            if std::mem::replace(&mut distances[self.terrain.index_of(start)], 0) != 0 {
                queue.push_back(start);
            }
        }
        while let Some(cell) = queue.pop_front() {
            let from = self.terrain.index_of(cell);
            for direction in 0..self.directions() {
                let Some(next) = self.step(cell, direction) else { continue };
                let to = self.terrain.index_of(next);
                if distances[to] == UNREACHED {
                    distances[to] = distances[from] + 1;
                    queue.push_back(next);
                }
                if distances[to] == distances[from] + 1 {
                    link(from, direction, to);
                }
            }
        }
        distances
    }

    pub fn distances(&self, starts: &[Cell]) -> Vec<u32> {
        self.spread(starts, |_, _, _| {})
    }

    /// A shortest way between the nearest pair, with the fewest turns among those.
    pub fn route(&self, starts: &[Cell], goals: &[Cell]) -> Option<Vec<Cell>> {
        // Arriving with more than the fewest turns is never better than turning on the spot, so a
        // cell keeps only that number, and a bit for each direction that arrives with it.
        let mut turns = vec![UNREACHED; self.is_closed.len()];
        let mut arrivals = vec![0u8; turns.len()];
        for &start in starts {
            let index = self.terrain.index_of(start);
            (turns[index], arrivals[index]) = (0, u8::MAX);
        }
        let distances = self.spread(starts, |from, direction, to| {
            let needed = turns[from] + u32::from(arrivals[from] & 1 << direction == 0);
            if needed < turns[to] {
                (turns[to], arrivals[to]) = (needed, 0);
            }
            if needed == turns[to] {
                arrivals[to] |= 1 << direction;
            }
        });
        let goals = goals.iter().map(|&goal| self.terrain.index_of(goal));
        let mut index = goals.min_by_key(|&goal| (distances[goal], turns[goal], goal))?;
        if distances[index] == UNREACHED {
            return None;
        }
        let (mut way, mut direction) = (vec![self.terrain.cell_at(index)], 0);
        while distances[index] > 0 {
            if arrivals[index] & 1 << direction == 0 {
                direction = arrivals[index].trailing_zeros() as usize;
            }
            let before = self.next(self.terrain.cell_at(index), self.opposite(direction))?;
            way.push(before);
            index = self.terrain.index_of(before);
        }
        way.reverse();
        Some(way)
    }

    /// The connected groups of the open cells, in the reading order of their first cells.
    pub fn groups(&self, joins_only_equal: bool) -> Vec<Vec<Cell>> {
        let (terrain, mut is_taken) = (self.terrain, self.is_closed.clone());
        let mut groups = Vec::new();
        for first in 0..is_taken.len() {
            if std::mem::replace(&mut is_taken[first], true) {
                continue;
            }
            let (mut group, mut visited) = (vec![terrain.cell_at(first)], 0);
            while let Some(&cell) = group.get(visited) {
                visited += 1;
                for next in
                    (0..self.directions()).filter_map(|direction| self.step(cell, direction))
                {
                    let joins = !joins_only_equal || terrain.text_of(next) == terrain.text_of(cell);
                    if joins && !std::mem::replace(&mut is_taken[terrain.index_of(next)], true) {
                        group.push(next);
                    }
                }
            }
            groups.push(group);
        }
        groups
    }

    /// The rays of a beam on squares, wave by wave.
    pub fn beam(&self, start: Cell, heading: Heading) -> Vec<Ray> {
        let (terrain, mut rays) = (self.terrain, Vec::new());
        let mut entered = vec![0u8; self.is_closed.len()];
        let mut queue = VecDeque::from([(start, heading, 0, 0)]);
        while let Some((cell, arriving, wave, straight)) = queue.pop_front() {
            let (index, bit) = (terrain.index_of(cell), 1 << arriving as u8);
            if entered[index] & bit != 0 {
                continue;
            }
            entered[index] |= bit;
            for leaving in ways_out(terrain.text_of(cell), arriving).into_iter().flatten() {
                let next = self.step(cell, leaving as usize);
                rays.push(Ray { cell, arriving, leaving, wave, straight, ends: next.is_none() });
                let straight = if leaving == arriving { straight + 1 } else { 0 };
                queue.extend(next.map(|next| (next, leaving, wave + 1, straight)));
            }
        }
        rays
    }
}

fn ways_out(content: &str, heading: Heading) -> [Option<Heading>; 2] {
    let is_level = matches!(heading, Heading::East | Heading::West);
    let (left, right) = (Some(heading.turned_left()), Some(heading.turned_right()));
    match (content, is_level) {
        ("/", true) | ("\\", false) => [left, None],
        ("/", false) | ("\\", true) => [right, None],
        ("|", true) | ("-", false) => [left, right],
        _ => [Some(heading), None],
    }
}

/// A number for each group's colour, such that groups that touch, even at a corner, differ.
pub(crate) fn colour_groups(groups: &[Vec<Cell>], terrain: &Terrain, usual: usize) -> Vec<usize> {
    let (grid, mut colours) = (&terrain.grid, Vec::new());
    let mut coloured = vec![None::<u16>; terrain.is_solid.len()];
    let sides = grid.side_count();
    for (number, group) in groups.iter().enumerate() {
        let mut taken = Vec::new();
        for &cell in group {
            for side in 0..sides {
                let beside = grid.across(cell, side);
                let corner =
                    if sides == 4 { grid.across(beside, (side + 1) % sides) } else { beside };
                for other in [beside, corner].into_iter().filter(|&other| grid.contains(other)) {
                    let colour = coloured[terrain.index_of(other)].map(usize::from);
                    taken.extend(colour.filter(|colour| !taken.contains(colour)));
                }
            }
        }
        let mut choices = (0..usual).map(|offset| (number + offset) % usual).chain(usual..);
        let colour = choices.find(|choice| !taken.contains(choice)).unwrap_or_default();
        for &cell in group {
            coloured[terrain.index_of(cell)] = Some(colour as u16);
        }
        colours.push(colour);
    }
    colours
}
