//! Cells and the lines between them, on any tiling.

use crate::model::geometry::polygon::inset;
use crate::model::geometry::{Bounds, Path, Point};
use crate::model::{ByCell, Colour, GridLines, Window};
use crate::scene::{Board, Canvas, Item, Pen, Symbol, Tint};
use crate::surface::Lattice;

/// Shapes that only abut show a seam, so a cell's reach this many pixels into the next.
const OVERLAP: f64 = 0.4;

pub(super) fn draw_floor(canvas: &mut Canvas<'_>, lattice: &Lattice, mut tints: ByCell<Tint>) {
    let line_widths = Board::line_widths(lattice.cell);
    if lattice.grid.tiling.lines() == GridLines::Round {
        return canvas.stamp_cells(lattice, tints, |tint| hexagon(lattice, tint));
    }
    if lattice.grid.tiling.lines() == GridLines::Through {
        // The lines run through the centres, and are a layer of their own.
        tints = tints.convert(|tint| Some(Tint { line: tint.fill, ..tint }));
    }
    let is_whole = tints.window == lattice.window && !tints.keys.contains(&0);
    let board = |tints| Board { lattice: lattice.clone(), tints, line_widths };
    if is_whole {
        return canvas.push(Item::Board(Box::new(board(tints))));
    }
    let empty = board(ByCell::empty(Window::between(lattice.window.first, lattice.window.first)));
    canvas.stamp_cells(lattice, tints, |tint| empty.symbol(tint));
}

fn hexagon_line(lattice: &Lattice) -> f64 {
    if lattice.cell < 8.0 { 0.0 } else { (lattice.cell / 44.0).max(0.8) }
}

fn hexagon(lattice: &Lattice, tint: Tint) -> Symbol {
    let (corners, half) = (lattice.corners(), hexagon_line(lattice) / 2.0);
    let mut pen = Pen::new(1.0);
    if half == 0.0 {
        return pen.fill(Path::polygon(inset(&corners, -OVERLAP)), tint.fill).finish();
    }
    pen.fill(Path::polygon(inset(&corners, -half)), tint.line);
    pen.fill(Path::polygon(inset(&corners, half)), tint.fill).finish()
}

pub(super) fn draw_lines(canvas: &mut Canvas<'_>, lattice: &Lattice, tints: ByCell<Tint>) {
    if lattice.grid.tiling.lines() == GridLines::Through {
        return draw_crossings(canvas, lattice, &tints);
    }
    let corners = lattice.corners();
    let (outer, inner) = if lattice.grid.tiling.lines() == GridLines::Round {
        let half = hexagon_line(lattice) / 2.0;
        (inset(&corners, -half), inset(&corners, half))
    } else {
        let Bounds { min, max } = Bounds::of(corners.iter().copied());
        let [before, after] = Board::line_widths(lattice.cell);
        let inside = Bounds::new(min.x + before, min.y + before, max.x - after, max.y - after);
        (corners, inside.corners().to_vec())
    };
    let mut ring = Path::polygon(outer);
    ring.add_polygon(inner.into_iter().rev());
    canvas.stamp_cells(lattice, tints, |tint| Pen::new(1.0).fill(ring.clone(), tint.line).finish());
}

/// Each point has an arm towards each neighbour that the grid has.
fn draw_crossings(canvas: &mut Canvas<'_>, lattice: &Lattice, tints: &ByCell<Tint>) {
    const SIDES: usize = 4;
    let grid = &lattice.grid;
    let keys = tints.window.map(|cell| {
        let sides = (0..SIDES).filter(|&side| grid.contains(grid.across(cell, side)));
        let arms: u32 = sides.map(|side| 1 << side).sum();
        tints.keys[tints.window.index(cell)] << SIDES | arms
    });
    let crossings = ByCell::new(tints.window, keys, |key| key);
    canvas.stamp_cells(lattice, crossings, |key| {
        let line = tints.values[key as usize >> SIDES].map(|tint| tint.line);
        crossing(
            lattice.cell,
            [0, 1, 2, 3].map(|side| key & 1 << side != 0),
            line.unwrap_or_default(),
        )
    });
}

fn crossing(cell: f64, [right, down, left, up]: [bool; 4], colour: Colour) -> Symbol {
    // A line is odd or even with the cell, so that it is both centred and sharp.
    let odd = cell % 2.0;
    let width =
        if cell < 56.0 { 1.0 } else { (((cell / 36.0 - odd) / 2.0).round() * 2.0 + odd).max(1.0) };
    let shift = Point::new(-0.5, -0.5) * ((cell + width) % 2.0);
    let (half, long) = (width / 2.0, cell / 2.0 + 1.0);
    let reach = |has_arm: bool| if has_arm { long } else { half };
    let across = Bounds::new(-reach(left), -half, reach(right), half);
    let upright = Bounds::new(-half, -reach(up), half, reach(down));
    let mut pen = Pen::new(1.0);
    for bar in [across, upright] {
        pen.fill(Path::polygon(bar.moved(shift).corners()), colour);
    }
    Symbol { frame: Bounds::around(Point::ORIGIN, cell, cell), ..pen.finish() }
}
