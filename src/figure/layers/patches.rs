//! Regions, polygons, bands and thin walls in pixels.

use rustc_hash::FxHashSet;

use crate::diagram::{Hatch, Patch, PatchForm, Stroke, Walls};
use crate::model::Cell;
use crate::model::geometry::{Path, Point, polygon, polyline};
use crate::scene::{Canvas, Pen};
use crate::surface::Lattice;

/// In smaller cells a hatch is only noise, and a corner too small to round.
pub(super) const MIN_DETAILED_CELL: f64 = 12.0;

pub(super) fn width(stroke: Stroke, lattice: &Lattice) -> f64 {
    (stroke.width * lattice.cell).max(1.0)
}

/// The lines as a stroke draws them: in dashes, if it has any.
pub(super) fn with_dashes(lines: Vec<Vec<Point>>, stroke: Stroke, width: f64) -> Vec<Vec<Point>> {
    if stroke.dashes.is_empty() {
        return lines;
    }
    let pattern = Vec::from_iter(stroke.dashes.iter().map(|part| part * width));
    lines.iter().flat_map(|line| polyline::dashed(line, &pattern)).collect()
}

fn cropped(lines: Vec<Vec<Point>>, lattice: &Lattice) -> Vec<Vec<Point>> {
    let Some(frame) = lattice.crop_frame() else { return lines };
    lines.iter().flat_map(|line| polyline::clipped(line, &frame)).collect()
}

pub(super) fn draw(canvas: &mut Canvas<'_>, lattice: &Lattice, patch: &Patch) {
    let centres = |cells: &[Cell]| Vec::from_iter(cells.iter().map(|&cell| lattice.centre(cell)));
    let closed = |corners: &Vec<Point>| [corners, &corners[..1]].concat();
    let edge_width = patch.edge.map_or(0.0, |edge| width(edge, lattice));
    let (contours, edges) = match &patch.form {
        PatchForm::Groups { groups, inset, rounding } => {
            let contours = outlines(groups, *inset, *rounding, lattice);
            let edges = contours.iter().map(closed).collect();
            (contours, edges)
        }
        PatchForm::Polygon(corners) => {
            let corners = centres(corners);
            let edges = cropped(vec![closed(&corners)], lattice);
            let frame = lattice.crop_frame().unwrap_or_default();
            (vec![polygon::clipped(corners, &frame)], edges)
        }
        PatchForm::Band { stops, width } => {
            let (line, width) = (centres(stops), width * lattice.cell);
            let pieces = |width: f64| {
                let contour = polyline::stroked(&line, width);
                vec![polygon::clipped(contour, &lattice.crop_frame().unwrap_or_default())]
            };
            // A band may cross itself, so its edge is a wider band under it.
            if let Some(edge) = patch.edge {
                canvas.trace(lattice, pieces(width), None, edge.colour);
            }
            (pieces((width - 2.0 * edge_width).max(0.5)), Vec::new())
        }
    };
    let hatch = patch.hatch.map(|hatch| (hatch.colour, hatch_lines(&contours, hatch, lattice)));
    if let Some(fill) = patch.fill {
        canvas.trace(lattice, contours, None, fill);
    }
    if let Some((colour, lines)) = hatch {
        canvas.trace(lattice, lines, Some((lattice.cell / 56.0).max(0.7)), colour);
    }
    if let Some(edge) = patch.edge {
        canvas.trace(lattice, with_dashes(edges, edge, edge_width), Some(edge_width), edge.colour);
    }
}

fn hatch_lines(contours: &[Vec<Point>], hatch: Hatch, lattice: &Lattice) -> Vec<Vec<Point>> {
    if lattice.cell < MIN_DETAILED_CELL {
        return Vec::new();
    }
    let spacing = lattice.cell / if lattice.cell < 32.0 { 4.0 } else { 6.0 };
    // The lines miss the cells' edges, where they would pass for grid lines.
    let origin = lattice.centre(Cell::default()) + Point::new(spacing, spacing) * 0.5;
    let sets = hatch.pattern.normals().iter();
    sets.flat_map(|&normal| polygon::hatched(contours, origin, normal, spacing))
        .map(Vec::from)
        .collect()
}

fn outlines(groups: &[Vec<Cell>], inset: f64, rounding: f64, lattice: &Lattice) -> Vec<Vec<Point>> {
    let (window, mut contours) = (lattice.visible(), Vec::new());
    for group in groups {
        let cells = Vec::from_iter(group.iter().copied().filter(|&cell| window.contains(cell)));
        for corners in boundaries(&cells, lattice) {
            let corners = polygon::inset(&corners, inset * lattice.cell);
            let is_rounded = rounding > 0.0 && lattice.cell >= MIN_DETAILED_CELL;
            contours.push(match is_rounded {
                true => polyline::rounded_loop(&corners, rounding * lattice.cell),
                false => corners,
            });
        }
    }
    contours
}

/// Walks round some cells with them on the right hand, so that holes run the other way.
fn boundaries(cells: &[Cell], lattice: &Lattice) -> Vec<Vec<Point>> {
    let (grid, corners) = (&lattice.grid, lattice.corners());
    let sides = corners.len();
    let members: FxHashSet<Cell> = cells.iter().copied().collect();
    let is_border = |cell: Cell, side: usize| !members.contains(&grid.across(cell, side));
    let (mut contours, mut walked) = (Vec::new(), FxHashSet::default());
    for &start in cells {
        // Every contour has a side on the right.
        if !is_border(start, 0) || walked.contains(&start) {
            continue;
        }
        let (mut cell, mut side, mut contour) = (start, 0, Vec::new());
        while contour.is_empty() || (cell, side) != (start, 0) {
            if side == 0 {
                walked.insert(cell);
            }
            let before = side;
            side = (side + 1) % sides;
            let corner = lattice.centre(cell) + corners[side];
            while !is_border(cell, side) {
                (cell, side) = (grid.across(cell, side), (side + sides / 2 + 1) % sides);
            }
            if side != before {
                contour.push(corner);
            }
        }
        contours.push(contour);
    }
    contours
}

pub(super) fn draw_walls(canvas: &mut Canvas<'_>, lattice: &Lattice, walls: &Walls) {
    let (corners, mut path) = (lattice.corners(), Path::default());
    let mut width = width(walls.stroke, lattice);
    if lattice.shape().is_upright() {
        // An even width lies sharply on the edge between two cells.
        width = if width < 1.5 { 1.0 } else { (width / 2.0).round() * 2.0 };
    }
    let nudge = Point::new(0.5, 0.5) * if width == 1.0 { 1.0 } else { 0.0 };
    for side in (0..corners.len()).filter(|side| walls.sides & 1 << side != 0) {
        path.add_capsule(corners[side] + nudge, corners[(side + 1) % corners.len()] + nudge, width);
    }
    let symbol = canvas.define(Pen::new(1.0).fill(path, walls.stroke.colour).finish());
    for &cell in walls.cells.iter().filter(|&&cell| lattice.window.contains(cell)) {
        canvas.place(symbol, lattice.centre(cell));
    }
}
