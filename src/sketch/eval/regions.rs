//! The connected groups of cells, and a colour for each.

use super::search::SearchSpace;
use super::terrain::Terrain;
use crate::model::{Cell, CellList};
use crate::sketch::syntax::{HUE_COUNT, Joining};

/// One connected group.
pub(crate) struct CellGroup {
    /// The first is the first in reading order.
    pub cells: CellList,
    /// Groups that touch, even at a corner, have different ones.
    pub hue: usize,
}

/// The connected groups of the open cells, in the reading order of their first cells.
pub(super) fn find_regions(
    space: &SearchSpace<'_>,
    joining: Joining,
) -> impl Iterator<Item = CellGroup> {
    let terrain = space.terrain;
    let mut is_taken = space.is_closed.clone();
    let mut hues = vec![None; is_taken.len()];
    let mut first = 0;
    (0..).map_while(move |index| {
        first += is_taken[first..].iter().position(|&is_taken| !is_taken)?;
        let cells = flood(space, joining, first, &mut is_taken);
        let hue = free_hue(index, &touching_hues(&cells, &hues, terrain));
        for &cell in &cells {
            hues[terrain.index_of(cell)] = Some(hue as u16);
        }
        Some(CellGroup { cells: cells.into_iter().collect(), hue })
    })
}

/// Takes every cell that is connected to the one at index `first`.
fn flood(
    space: &SearchSpace<'_>,
    joining: Joining,
    first: usize,
    is_taken: &mut [bool],
) -> Vec<Cell> {
    let terrain = space.terrain;
    let direction_count = space.direction_count();
    is_taken[first] = true;
    let mut cells = vec![terrain.cell_at(first)];
    let mut visited = 0;
    while let Some(&cell) = cells.get(visited) {
        visited += 1;
        for direction in 0..direction_count {
            let Some(next) = space.step(cell, direction) else { continue };
            let index = terrain.index_of(next);
            if !is_taken[index]
                && (joining == Joining::Any || terrain.text_of(next) == terrain.text_of(cell))
            {
                is_taken[index] = true;
                cells.push(next);
            }
        }
    }
    cells
}

/// The hues of the cells that touch some cells, at a side or at a corner.
fn touching_hues(cells: &[Cell], hues: &[Option<u16>], terrain: &Terrain) -> Vec<usize> {
    let grid = &terrain.grid;
    let sides = grid.side_count();
    let has_diagonal_neighbours = grid.tiling.shape().has_diagonal_neighbours();
    let mut touching = Vec::new();
    let mut look_at = |other: Cell| {
        if grid.contains(other)
            && let Some(hue) = hues[terrain.index_of(other)]
            && !touching.contains(&hue.into())
        {
            touching.push(hue.into());
        }
    };
    for &cell in cells {
        for side in 0..sides {
            let beside = grid.across(cell, side);
            look_at(beside);
            if has_diagonal_neighbours {
                look_at(grid.across(beside, (side + 1) % sides));
            }
        }
    }
    touching
}

/// Groups take the hues in turn, and a shade only where every hue is taken.
fn free_hue(group_index: usize, taken: &[usize]) -> usize {
    let in_turn = (0..HUE_COUNT).map(|offset| (group_index + offset) % HUE_COUNT);
    in_turn.chain(HUE_COUNT..).find(|hue| !taken.contains(hue)).unwrap_or_default()
}
