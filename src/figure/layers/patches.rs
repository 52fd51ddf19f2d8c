//! Regions, polygons and bands in pixels.

use super::strokes::{MIN_DETAILED_CELL, closed, cropped, has_rounding, stroke_width, with_dashes};
use crate::diagram::{Hatch, Patch, PatchForm};
use crate::model::geometry::{Point, polygon, polyline};
use crate::model::{Anchor, Cell, CellList, CellSet};
use crate::scene::Canvas;
use crate::surface::Lattice;

pub(super) fn draw(canvas: &mut Canvas<'_>, lattice: &Lattice, patch: &Patch) {
    let points = |anchors: &[Anchor]| -> Vec<Point> {
        anchors.iter().map(|&anchor| lattice.point(anchor)).collect()
    };
    match &patch.form {
        // Finding the outlines of a hatch that is left out would be most of the work.
        PatchForm::Groups { .. }
            if patch.fill.is_none() && patch.edge.is_none() && lattice.cell < MIN_DETAILED_CELL => {
        }
        PatchForm::Groups { groups, inset, rounding } => {
            let rounding = if has_rounding(lattice, canvas.theme) { *rounding } else { 0.0 };
            let contours = outlines(groups, *inset, rounding, lattice);
            let edges = contours.iter().map(|contour| closed(contour)).collect();
            draw_inside(canvas, lattice, patch, contours);
            draw_edges(canvas, lattice, patch, edges);
        }
        PatchForm::Polygon(corners) => {
            let corners = points(corners);
            let edges = cropped(&closed(&corners), lattice);
            draw_inside(canvas, lattice, patch, cropped_contour(corners, lattice));
            draw_edges(canvas, lattice, patch, edges);
        }
        // Only a plane has circles.
        PatchForm::Circle { .. } => {}
        PatchForm::Band { stops, width, .. } => {
            let line = points(stops);
            let band = |width: f64| cropped_contour(polyline::stroked(&line, width), lattice);
            let mut width = width * lattice.cell;
            // A band may cross itself, so its edge is a wider band under it.
            if let Some(edge) = patch.edge {
                canvas.fill_contours(band(width), edge.colour);
                width -= 2.0 * stroke_width(edge, lattice);
            }
            draw_inside(canvas, lattice, patch, band(width.max(0.5)));
        }
    }
}

fn cropped_contour(contour: Vec<Point>, lattice: &Lattice) -> Vec<Vec<Point>> {
    vec![polygon::clipped(contour, &lattice.crop_frame().unwrap_or_default())]
}

fn draw_inside(
    canvas: &mut Canvas<'_>,
    lattice: &Lattice,
    patch: &Patch,
    contours: Vec<Vec<Point>>,
) {
    let hatch = patch.hatch.map(|hatch| (hatch.colour, hatch_lines(&contours, hatch, lattice)));
    if let Some(fill) = patch.fill {
        canvas.tint_contours(contours, fill, patch.opacity);
    }
    if let Some((colour, lines)) = hatch {
        canvas.stroke_lines(lines, (lattice.cell / 56.0).max(0.7), colour);
    }
}

fn draw_edges(canvas: &mut Canvas<'_>, lattice: &Lattice, patch: &Patch, edges: Vec<Vec<Point>>) {
    let Some(edge) = patch.edge else { return };
    let width = stroke_width(edge, lattice);
    canvas.stroke_lines(with_dashes(edges, edge, width), width, edge.colour);
}

fn hatch_lines(contours: &[Vec<Point>], hatch: Hatch, lattice: &Lattice) -> Vec<Vec<Point>> {
    let mut lines = Vec::new();
    if lattice.cell < MIN_DETAILED_CELL {
        return lines;
    }
    let lines_per_cell = if lattice.cell < 32.0 { 4.0 } else { 6.0 };
    let spacing = lattice.cell / lines_per_cell;
    // The lines miss the cells' edges, where they would pass for grid lines.
    let origin = lattice.centre(Cell::default()) + Point::new(spacing, spacing) * 0.5;
    for &normal in hatch.pattern.normals() {
        lines
            .extend(polygon::hatched(contours, origin, normal, spacing).into_iter().map(Vec::from));
    }
    lines
}

fn outlines(groups: &[CellList], inset: f64, rounding: f64, lattice: &Lattice) -> Vec<Vec<Point>> {
    let visible = lattice.visible();
    let mut contours = Vec::new();
    for group in groups {
        let cells = group.iter().filter(|&cell| visible.contains(cell));
        walk_boundaries(cells, lattice, |boundary| {
            let mut contour = polygon::inset(boundary, inset * lattice.cell);
            if rounding > 0.0 {
                contour = polyline::rounded_loop(&contour, rounding * lattice.cell);
            }
            contour.shrink_to_fit();
            contours.push(contour);
        });
    }
    contours
}

/// Walks round some cells with them on the right hand, so that holes run the other way.
fn walk_boundaries(
    cells: impl Iterator<Item = Cell> + Clone,
    lattice: &Lattice,
    mut each: impl FnMut(&[Point]),
) {
    let grid = &lattice.grid;
    let corners = lattice.corners();
    let next_side = |side: usize| (side + 1) % corners.len();
    let members = CellSet::new(cells.clone());
    let is_border = |cell: Cell, side: usize| !members.contains(grid.across(cell, side));
    let mut unwalked = members.clone();
    let mut contour = Vec::new();
    for start in cells {
        // Every contour has a side on the right.
        if !is_border(start, 0) || !unwalked.contains(start) {
            continue;
        }
        contour.clear();
        let mut cell = start;
        let mut side = 0;
        while contour.is_empty() || (cell, side) != (start, 0) {
            if side == 0 {
                unwalked.remove(cell);
            }
            let before = side;
            side = next_side(side);
            let corner = lattice.centre(cell) + corners[side];
            while !is_border(cell, side) {
                cell = grid.across(cell, side);
                side = next_side(grid.opposite_side(side));
            }
            if side != before {
                contour.push(corner);
            }
        }
        each(&contour);
    }
}
