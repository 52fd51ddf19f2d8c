//! The adjacency figure: a line round a cell and those that it touches, and a link to each.

use super::highlight;
use crate::diagram::{Layer, Patch, PatchForm, Stroke};
use crate::model::geometry::Point;
use crate::model::{Cell, Colour};
use crate::scene::{Canvas, Pen, Symbol};
use crate::surface::Lattice;
use crate::theme::{Theme, colour};

fn shown_neighbours(centre: Cell, lattice: &Lattice) -> Vec<Cell> {
    let mut neighbours = lattice.grid.neighbours(centre);
    neighbours.retain(|&other| lattice.window.contains(other));
    neighbours
}

fn patch(centre: Cell, lattice: &Lattice, fill: Option<Colour>, edge: Option<Stroke>) -> Layer {
    let mut cells = shown_neighbours(centre, lattice);
    cells.push(centre);
    // On a plate, the line passes outside what stands on the cells.
    let inset = if lattice.grid.has_plate { -0.035 } else { 0.0 };
    let form = PatchForm::Groups { groups: vec![cells], inset, rounding: 0.14 };
    Layer::Patch(Patch { form, fill, hatch: None, edge })
}

/// A tint under the neighbourhood, where it would hide nothing but a plate.
pub(super) fn ground(centre: Cell, lattice: &Lattice, theme: &Theme) -> Option<Layer> {
    let tint = theme[colour::PAPER].mixed(theme[colour::MARK], 16);
    lattice.grid.has_plate.then(|| patch(centre, lattice, Some(tint), None))
}

pub(super) fn outlines(centre: Cell, lattice: &Lattice, theme: &Theme) -> [Layer; 2] {
    [(colour::HALO, 0.085), (colour::MARK, 0.04)].map(|(role, width)| {
        patch(centre, lattice, None, Some(Stroke { colour: theme[role], width, dashes: &[] }))
    })
}

pub(super) fn draw_links(canvas: &mut Canvas<'_>, lattice: &Lattice, centre: Cell) {
    let (theme, at) = (canvas.theme, lattice.centre(centre));
    canvas.stamp(highlight::frame(lattice.grid.tiling, lattice.cell, theme), at);
    let mut pen = Pen::new(lattice.cell);
    for other in shown_neighbours(centre, lattice) {
        link(&mut pen, (lattice.centre(other) - at).unit(), [0.5, 0.66], 1.0, theme);
    }
    canvas.stamp(pen.finish(), at);
}

pub(super) fn swatch(size: f64, theme: &Theme) -> Symbol {
    let mut pen = Pen::new(size);
    link(&mut pen, Point::new(1.0, 0.0), [-0.3, 0.18], 2.2, theme);
    pen.finish()
}

/// A stalk between two distances from the centre, which ends in a dot.
fn link(pen: &mut Pen, along: Point, distances: [f64; 2], weight: f64, theme: &Theme) {
    let [root, tip] = distances.map(|distance| along * distance).map(|point| (point.x, point.y));
    let (stalk, dot) = (pen.at_least(0.07 * weight, 1.25), pen.at_least(0.17 * weight, 3.0));
    let nearly_tip = (tip.0 + 0.001, tip.1);
    pen.line(&[tip, nearly_tip], dot + pen.at_least(0.05, 1.5), theme[colour::HALO]);
    pen.line(&[root, tip], stalk, theme[colour::MARK]);
    pen.line(&[tip, nearly_tip], dot, theme[colour::MARK]);
}
