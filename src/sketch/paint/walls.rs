//! Thin walls: their look, and those that an input has of its own.

use crate::diagram::{Stroke, Walls};
use crate::sketch::eval::Terrain;
use crate::sketch::syntax::LineStyle;
use crate::theme::{Theme, colour};

/// In cells.
const WALL_WIDTH: f64 = 0.1;

pub(super) fn wall_stroke(style: LineStyle, theme: &Theme) -> Stroke {
    let usual = if theme.is_dark() { colour::CAPTION } else { colour::FRAME };
    let colour = style.ink.map_or(theme[usual], |ink| ink.line(theme));
    Stroke::solid(colour, style.width.unwrap_or(WALL_WIDTH))
}

/// They look as a `wall` line for each side would draw them.
pub(super) fn own_walls(terrain: &Terrain, theme: &Theme) -> Vec<Walls> {
    let stroke = wall_stroke(LineStyle::default(), theme);
    let mut walls = Vec::new();
    for side in 0..terrain.grid.side_count() {
        let mut cells = terrain.cells_with_own_wall(side);
        // A wall between two cells is drawn once, by the first of them.
        cells.retain(|&cell| {
            let other = terrain.grid.across(cell, side);
            cell < other || !terrain.grid.contains(other)
        });
        if !cells.is_empty() {
            walls.push(Walls { cells: cells.into_iter().collect(), sides: vec![side], stroke });
        }
    }
    walls
}
