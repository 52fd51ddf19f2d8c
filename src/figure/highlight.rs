//! Marks laid over any grid: a framed cell and a wrong claim.

use rustc_hash::FxHashMap;

use super::labels::Obstacles;
use crate::diagram::{Claim, Sign};
use crate::model::geometry::{Bounds, Path, Point};
use crate::model::{ByCell, Colour, Tiling};
use crate::scene::{Canvas, Pen, Symbol};
use crate::surface::Lattice;
use crate::theme::{Role, Theme, colour};

/// Below this cell size a claim would hide its neighbours, so a wrong cell is crossed out instead.
const MIN_CLAIM_CELL: f64 = 12.0;
/// Stands for a claim that the answer does not make.
const NOTHING: char = '∅';

fn band(pen: &mut Pen, tiling: Tiling, (inner, outer): (f64, f64), colour: Colour) {
    let mut path = Path::polygon(tiling.shape().frame_corners(outer));
    path.add_polygon(tiling.shape().frame_corners(inner).into_iter().rev());
    pen.fill(path, colour);
}

/// A square or a hexagon, so that it cannot be taken for a ring that stands on the cell.
fn draw_frame(pen: &mut Pen, tiling: Tiling, role: Role, theme: &Theme) {
    let (width, halo) = (pen.at_least(0.075, 1.5), pen.at_least(0.025, 0.75));
    let inner = if !tiling.shape().is_upright() { 0.48 } else { 0.5 - width.min(0.2) };
    let inner_halo = if !tiling.shape().is_upright() { inner - halo / 2.0 } else { inner - halo };
    band(pen, tiling, (inner_halo, inner + width + halo), theme[colour::HALO]);
    band(pen, tiling, (inner, inner + width), theme[role]);
}

pub(crate) fn frame(tiling: Tiling, size: f64, theme: &Theme) -> Symbol {
    let mut pen = Pen::new(size);
    draw_frame(&mut pen, tiling, colour::MARK, theme);
    pen.finish()
}

/// The frame round a wrong cell.
fn wrong(tiling: Tiling, size: f64, theme: &Theme) -> Symbol {
    let mut pen = Pen::new(size);
    draw_frame(&mut pen, tiling, colour::WRONG, theme);
    if size < MIN_CLAIM_CELL {
        let width = pen.at_least(0.1, 1.0);
        pen.line(&[(-0.35, -0.35), (0.35, 0.35)], width, theme[colour::WRONG]);
        pen.line(&[(-0.35, 0.35), (0.35, -0.35)], width, theme[colour::WRONG]);
    }
    pen.finish()
}

/// What an answer claims, on a square so that it differs from the round number badges.
pub(crate) fn claim(character: char, sign: Option<Sign>, side: f64, theme: &Theme) -> Symbol {
    let mut pen = Pen::new(side);
    let (whole, halo) = (Bounds::default().grown(0.5), pen.at_least(0.06, 0.75));
    pen.fill(Path::rounded(whole, 0.22), theme[colour::HALO]);
    pen.fill(Path::rounded(whole.grown(-halo), 0.22 - halo), theme[colour::WRONG]);
    if let Some(draw) = sign {
        draw(&mut pen, theme[colour::WRONG_TEXT]);
        return pen.finish();
    }
    let ink = crate::text::Text::character_outline(character, 1.0).bounds();
    // A full stop is drawn large, or it would pass for a speck.
    let size = (0.64 / ink.width().max(ink.height()).max(0.01)).min(if character == '.' {
        1.3
    } else {
        0.78
    });
    pen.letter(character, size, theme[colour::WRONG_TEXT]).finish()
}

pub(crate) fn draw_wrong_frames(canvas: &mut Canvas<'_>, lattice: &Lattice, claims: &[Claim]) {
    if claims.is_empty() {
        return;
    }
    let (window, theme) = (lattice.window, canvas.theme);
    let mut keys = vec![0; window.cell_count()];
    for claim in claims {
        keys[window.index(claim.cell)] = 1;
    }
    let cells = ByCell::new(window, keys, |_| ());
    canvas.stamp_cells(lattice, cells, |()| wrong(lattice.grid.tiling, lattice.cell, theme));
}

/// Puts each claim in the first corner of its cell that has no badge.
pub(crate) fn draw_claims(
    canvas: &mut Canvas<'_>,
    lattice: &Lattice,
    claims: &[Claim],
    obstacles: &mut Obstacles,
) {
    if lattice.cell < MIN_CLAIM_CELL {
        return;
    }
    let side = (lattice.cell * 0.21).round().max(5.0) * 2.0;
    let reach = (lattice.cell - side) / 2.0;
    let mut spots = lattice.shape().frame_corners(if !lattice.shape().is_upright() {
        reach * 1.25
    } else {
        reach
    });
    spots.rotate_left(1);
    let mut symbols = FxHashMap::default();
    for &Claim { cell, claimed, sign } in claims {
        let character = claimed.unwrap_or(NOTHING);
        let symbol = *symbols
            .entry(character)
            .or_insert_with(|| canvas.define(claim(character, sign, side, canvas.theme)));
        let at =
            |&spot: &Point| Bounds::around((lattice.centre(cell) + spot).snapped(1.0), side, side);
        if let Some(bounds) = obstacles.freest(spots.iter().map(at)) {
            canvas.place(symbol, bounds.centre());
            obstacles.add(bounds);
        }
    }
}
