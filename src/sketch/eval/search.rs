//! The moves that a search can make, and the searches for distances and for a route.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::terrain::Terrain;
use super::weights::Cost;
use crate::model::{Cell, CellList};

pub(crate) const UNREACHED: u32 = u32::MAX;

/// Where a search can go.
pub(super) struct SearchSpace<'a> {
    pub terrain: &'a Terrain,
    /// For each cell in reading order.
    pub is_closed: Vec<bool>,
    /// Whether squares that share only a corner are neighbours.
    pub has_diagonals: bool,
    /// The cost of entering a cell, by its content. Without them, all moves count the same.
    pub costs: Option<Vec<Cost>>,
}

/// How far each cell is from the starts.
pub(super) struct Distances {
    /// For each cell in reading order, its wave or [`UNREACHED`]. The starts are wave 0.
    pub waves: Vec<u32>,
    /// In a weighted search, what it costs to reach each wave.
    pub costs: Option<Vec<Cost>>,
}

/// Of two ways that cost the same, the one with fewer moves is the shorter.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct WayLength {
    cost: Cost,
    moves: u32,
}

/// A move between the cells at two indices.
struct Move {
    from: usize,
    direction: usize,
    to: usize,
}

impl SearchSpace<'_> {
    /// The sides come first, and then the corner after each.
    pub fn direction_count(&self) -> usize {
        let grid = &self.terrain.grid;
        let crosses_corners = self.has_diagonals && grid.tiling.shape().has_diagonal_neighbours();
        if crosses_corners { 2 * grid.side_count() } else { grid.side_count() }
    }

    fn opposite(&self, direction: usize) -> usize {
        let grid = &self.terrain.grid;
        let first_of_kind = if direction < grid.side_count() { 0 } else { grid.side_count() };
        first_of_kind + grid.opposite_side(direction - first_of_kind)
    }

    /// The grid's cell in a direction, unless thin walls are in the way.
    fn next(&self, cell: Cell, direction: usize) -> Option<Cell> {
        let terrain = self.terrain;
        let grid = &terrain.grid;
        let sides = grid.side_count();
        if direction < sides {
            let next = grid.across(cell, direction);
            return (grid.contains(next) && !terrain.has_wall(cell, direction)).then_some(next);
        }
        // A corner can be passed on either hand.
        let side = direction - sides;
        let other = if side + 1 == sides { 0 } else { side + 1 };
        let is_clear = |first: usize, second: usize| {
            !terrain.has_wall(cell, first) && !terrain.has_wall(grid.across(cell, first), second)
        };
        let next = grid.across(grid.across(cell, side), other);
        (grid.contains(next) && (is_clear(side, other) || is_clear(other, side))).then_some(next)
    }

    /// The cell that a move leads to, if it can be made.
    pub fn step(&self, cell: Cell, direction: usize) -> Option<Cell> {
        self.next(cell, direction).filter(|&next| !self.is_closed[self.terrain.index_of(next)])
    }

    /// `link` gets each move that lies on a shortest way from the starts, the nearest first.
    fn spread(&self, starts: &CellList, link: impl FnMut(Move)) -> Distances {
        match &self.costs {
            Some(costs) => self.spread_by_cost(starts, costs, link),
            None => Distances { waves: self.spread_by_moves(starts, link), costs: None },
        }
    }

    /// Searches breadth first.
    fn spread_by_moves(&self, starts: &CellList, mut link: impl FnMut(Move)) -> Vec<u32> {
        let mut distances = vec![UNREACHED; self.is_closed.len()];
        let mut queue = VecDeque::new();
        for start in starts.iter() {
            let index = self.terrain.index_of(start);
            if distances[index] == UNREACHED {
                distances[index] = 0;
                queue.push_back(start);
            }
        }
        let direction_count = self.direction_count();
        while let Some(cell) = queue.pop_front() {
            let from = self.terrain.index_of(cell);
            for direction in 0..direction_count {
                let Some(next) = self.step(cell, direction) else { continue };
                let to = self.terrain.index_of(next);
                if distances[to] == UNREACHED {
                    distances[to] = distances[from] + 1;
                    queue.push_back(next);
                }
                if distances[to] == distances[from] + 1 {
                    link(Move { from, direction, to });
                }
            }
        }
        distances
    }

    /// Dijkstra's search. A cell costs the same from every side, so its first way is a shortest.
    fn spread_by_cost(
        &self,
        starts: &CellList,
        costs: &[Cost],
        mut link: impl FnMut(Move),
    ) -> Distances {
        let mut waves = vec![UNREACHED; self.is_closed.len()];
        let mut reached_by_wave = vec![UNREACHED; waves.len()];
        let mut lengths = vec![WayLength::default()];
        let mut queue = BinaryHeap::new();
        for start in starts.iter() {
            waves[self.terrain.index_of(start)] = 0;
            queue.push(Reverse((WayLength::default(), start)));
        }
        while let Some(Reverse((length, cell))) = queue.pop() {
            if lengths.last() != Some(&length) {
                lengths.push(length);
            }
            let wave = lengths.len() as u32 - 1;
            let from = self.terrain.index_of(cell);
            waves[from] = wave;
            for direction in 0..self.direction_count() {
                let Some(next) = self.step(cell, direction) else { continue };
                let to = self.terrain.index_of(next);
                if reached_by_wave[to] == UNREACHED && waves[to] == UNREACHED {
                    reached_by_wave[to] = wave;
                    let cost = length.cost.plus(costs[self.terrain.content_of(next)]);
                    queue.push(Reverse((WayLength { cost, moves: length.moves + 1 }, next)));
                }
                if reached_by_wave[to] == wave {
                    link(Move { from, direction, to });
                }
            }
        }
        Distances { waves, costs: Some(lengths.iter().map(|length| length.cost).collect()) }
    }

    pub fn distances(&self, starts: &CellList) -> Distances {
        self.spread(starts, |_| {})
    }

    /// A shortest way between the nearest pair, with the fewest turns among those.
    pub fn route(&self, starts: &CellList, goals: &CellList) -> Option<Vec<Cell>> {
        // Arriving with more than the fewest turns is never better than turning on the spot, so a
        // cell keeps only that number, and a bit for each direction that arrives with it.
        let mut turns = vec![UNREACHED; self.is_closed.len()];
        let mut arrivals = vec![0u8; turns.len()];
        for start in starts.iter() {
            let index = self.terrain.index_of(start);
            turns[index] = 0;
            arrivals[index] = u8::MAX;
        }
        let Distances { waves, .. } = self.spread(starts, |Move { from, direction, to }| {
            let needed = turns[from] + u32::from(arrivals[from] & 1 << direction == 0);
            if needed < turns[to] {
                turns[to] = needed;
                arrivals[to] = 0;
            }
            if needed == turns[to] {
                arrivals[to] |= 1 << direction;
            }
        });
        let goals = goals.iter().map(|goal| self.terrain.index_of(goal));
        let mut index = goals.min_by_key(|&goal| (waves[goal], turns[goal], goal))?;
        if waves[index] == UNREACHED {
            return None;
        }
        let mut way = vec![self.terrain.cell_at(index)];
        let mut direction = 0;
        while waves[index] > 0 {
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
}
