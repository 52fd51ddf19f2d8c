//! Cells and the lines between them, on any tiling.

use crate::model::geometry::{Bounds, Path, Point, polygon};
use crate::model::{ByCell, Colour, GridLines, Heading};
use crate::scene::{Board, Canvas, Item, LineWidths, Pen, Slab, Symbol, Tint, centred_width};
use crate::surface::Lattice;
use crate::theme::colour;

/// Shapes that only abut show a seam, so a cell's reach this many pixels into the next.
const OVERLAP: f64 = 0.4;
/// Smaller cells have no outlines.
const MIN_OUTLINED_CELL: f64 = 8.0;
/// In smaller cells, the lines through the centres are one pixel wide.
const MIN_BOLD_CELL: f64 = 56.0;

pub(super) fn draw_floor(canvas: &mut Canvas<'_>, lattice: &Lattice, tints: ByCell<Tint>) {
    match lattice.grid.tiling.lines() {
        GridLines::Between => draw_squares(canvas, lattice, tints),
        // The lines are a layer of their own.
        GridLines::Through => {
            let unlined = tints.convert(|tint| Some(Tint { line: tint.fill, ..tint }));
            draw_squares(canvas, lattice, unlined);
        }
        GridLines::Outlined => {
            canvas.stamp_cells(lattice, tints, |tint| outlined_cell(lattice, tint))
        }
    }
}

fn draw_squares(canvas: &mut Canvas<'_>, lattice: &Lattice, tints: ByCell<Tint>) {
    let lines = LineWidths::new(lattice.cell, canvas.theme);
    let is_whole = tints.window == lattice.window && !tints.keys.contains(&0);
    if is_whole {
        canvas.push(Item::Board(Box::new(Board { lattice: lattice.clone(), tints, lines })));
    } else {
        canvas.stamp_cells(lattice, tints, |tint| lines.square(lattice.cell, tint));
    }
}

/// It lies under the cells, whose own lines are wider at the top and the left.
pub(super) fn draw_border(canvas: &mut Canvas<'_>, lattice: &Lattice, is_bold: bool) {
    let LineWidths { before, after } = LineWidths::new(lattice.cell, canvas.theme);
    let width = (before + after).max(1.0) * if is_bold { 2.0 } else { 1.0 };
    let mut plate = lattice.plate(before - width);
    plate.right += before - after;
    plate.bottom += before - after;
    let colour = canvas.theme[colour::FRAME];
    canvas.push(Item::Slab(Box::new(Slab { lattice: lattice.clone(), plate, colour })));
}

fn half_outline_width(lattice: &Lattice) -> f64 {
    if lattice.cell < MIN_OUTLINED_CELL { 0.0 } else { (lattice.cell / 44.0).max(0.8) / 2.0 }
}

fn outlined_cell(lattice: &Lattice, tint: Tint) -> Symbol {
    let inset = |by: f64| Path::polygon(polygon::inset(&lattice.corners(), by));
    let half = half_outline_width(lattice);
    let mut pen = Pen::new(1.0);
    if half == 0.0 {
        return pen.fill(inset(-OVERLAP), tint.fill).finish();
    }
    pen.fill(inset(-half), tint.line).fill(inset(half), tint.fill).finish()
}

pub(super) fn draw_lines(canvas: &mut Canvas<'_>, lattice: &Lattice, tints: ByCell<Tint>) {
    let corners = lattice.corners();
    let ring = match lattice.grid.tiling.lines() {
        GridLines::Through => return draw_crossings(canvas, lattice, &tints),
        GridLines::Between => {
            let inside = LineWidths::new(lattice.cell, canvas.theme).inside(lattice.cell);
            ring(corners, inside.corners().to_vec())
        }
        GridLines::Outlined => {
            let half = half_outline_width(lattice);
            ring(polygon::inset(&corners, -half), polygon::inset(&corners, half))
        }
    };
    canvas.stamp_cells(lattice, tints, |tint| Pen::new(1.0).fill(ring.clone(), tint.line).finish());
}

/// What lies between two polygons.
pub(super) fn ring(outer: Vec<Point>, inner: Vec<Point>) -> Path {
    let mut ring = Path::polygon(outer);
    ring.add_polygon(inner.into_iter().rev());
    ring
}

/// Each point has an arm towards each neighbour that the grid has.
fn draw_crossings(canvas: &mut Canvas<'_>, lattice: &Lattice, tints: &ByCell<Tint>) {
    // A key has a bit for each arm, and the tint's key above them.
    const ARM_BITS: usize = Heading::ALL.len();
    let keys = tints.window.map(|cell| {
        let mut key = tints.keys[tints.window.index(cell)] << ARM_BITS;
        for heading in Heading::ALL {
            key |= u32::from(lattice.grid.contains(cell.moved(heading.step()))) << heading as u32;
        }
        key
    });
    let crossings = ByCell::new(tints.window, keys, |key| key);
    let cell = lattice.cell;
    let least_bold = if canvas.theme.is_typeset() { 2.0 * MIN_BOLD_CELL } else { MIN_BOLD_CELL };
    let width = if cell < least_bold { 1.0 } else { centred_width(cell / 36.0, cell).max(1.0) };
    canvas.stamp_cells(lattice, crossings, |key| {
        let colour =
            tints.values[key as usize >> ARM_BITS].map(|tint| tint.line).unwrap_or_default();
        crossing(cell, width, |heading| key & 1 << heading as u32 != 0, colour)
    });
}

fn crossing(cell: f64, width: f64, has_arm: impl Fn(Heading) -> bool, colour: Colour) -> Symbol {
    let shift = Point::new(-0.5, -0.5) * ((cell + width) % 2.0);
    let half = width / 2.0;
    let reach = |heading: Heading| if has_arm(heading) { cell / 2.0 + 1.0 } else { half };
    let across = Bounds::new(-reach(Heading::West), -half, reach(Heading::East), half);
    let upright = Bounds::new(-half, -reach(Heading::North), half, reach(Heading::South));
    let mut pen = Pen::new(1.0);
    for bar in [across, upright] {
        pen.fill(Path::polygon(bar.moved(shift).corners()), colour);
    }
    Symbol { frame: Bounds::around(Point::ORIGIN, cell, cell), ..pen.finish() }
}
