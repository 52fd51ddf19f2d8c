//! The frames round a highlighted cell and round a wrong one.

use super::floor::ring;
use crate::model::{Anchor, ByCell, CellShape};
use crate::scene::{Canvas, Pen};
use crate::surface::Lattice;
use crate::theme::{Role, Theme, colour};

/// Below this cell size a claim would hide its neighbours, so a wrong cell is crossed out instead.
pub(super) const MIN_CLAIM_CELL: f64 = 12.0;

pub(super) fn draw_highlight(canvas: &mut Canvas<'_>, lattice: &Lattice, at: Anchor) {
    let mut pen = Pen::new(lattice.cell);
    add_frame(&mut pen, lattice.shape(), colour::MARK, canvas.theme);
    canvas.stamp(pen.finish(), lattice.point(at));
}

pub(super) fn draw_wrong(canvas: &mut Canvas<'_>, lattice: &Lattice, cells: ByCell<()>) {
    let theme = canvas.theme;
    let mut pen = Pen::new(lattice.cell);
    add_frame(&mut pen, lattice.shape(), colour::WRONG, theme);
    if lattice.cell < MIN_CLAIM_CELL {
        let width = pen.at_least(0.1, 1.0);
        pen.line(&[(-0.35, -0.35), (0.35, 0.35)], width, theme[colour::WRONG]);
        pen.line(&[(-0.35, 0.35), (0.35, -0.35)], width, theme[colour::WRONG]);
    }
    let symbol = pen.finish();
    canvas.stamp_cells(lattice, cells, |()| symbol.clone());
}

/// It has the cell's shape, so that it cannot be taken for a ring that stands on the cell.
fn add_frame(pen: &mut Pen, shape: CellShape, role: Role, theme: &Theme) {
    let width = pen.at_least(0.075, 1.5);
    let halo = pen.at_least(0.025, 0.75);
    // An upright frame lies inside its cell. Another passes outside a disc that fills the cell.
    let inner = if shape.is_upright() { 0.5 - width.min(0.2) } else { 0.48 };
    let inner_halo = if shape.is_upright() { halo } else { halo / 2.0 };
    let band =
        |inner: f64, outer: f64| ring(shape.frame_corners(outer), shape.frame_corners(inner));
    pen.fill(band(inner - inner_halo, inner + width + halo), theme[colour::HALO]);
    pen.fill(band(inner, inner + width), theme[role]);
}
