//! What a wrong answer claims, on a square so that it differs from the round number badges.

use super::frames::MIN_CLAIM_CELL;
use crate::diagram::Claim;
use crate::figure::labels::Obstacles;
use crate::model::ByCell;
use crate::model::geometry::{Bounds, Path, Point};
use crate::scene::{Canvas, Pen, Symbol};
use crate::surface::Lattice;
use crate::text::Text;
use crate::theme::{Theme, colour};

/// It stands for a claim that the answer does not make.
const NOTHING: char = '∅';

/// Puts each claim in the first corner of its cell that has no badge.
pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    lattice: &Lattice,
    claims: &ByCell<Claim>,
    badges: &mut Obstacles,
) {
    if lattice.cell < MIN_CLAIM_CELL {
        return;
    }
    let side = Claim::side(lattice.cell);
    let reach = (lattice.cell - side) / 2.0;
    let apothem = if lattice.shape().is_upright() { reach } else { reach * 1.25 };
    let mut spots = lattice.shape().frame_corners(apothem);
    // The top right corner comes first.
    spots.rotate_left(1);
    let mut symbols = vec![None; claims.values.len()];
    for (cell, &key) in claims.window.cells().zip(&claims.keys) {
        let Some(claim) = &claims.values[key as usize] else { continue };
        let symbol = *symbols[key as usize]
            .get_or_insert_with(|| canvas.define(claim_symbol(claim, side, canvas.theme)));
        let at =
            |&spot: &Point| Bounds::around((lattice.centre(cell) + spot).snapped(1.0), side, side);
        if let Some(bounds) = badges.freest(spots.iter().map(at)) {
            canvas.place(symbol, bounds.centre());
            badges.add(bounds);
        }
    }
}

pub(crate) fn claim_symbol(claim: &Claim, side: f64, theme: &Theme) -> Symbol {
    let mut pen = Pen::new(side);
    let whole = Bounds::default().grown(0.5);
    let halo = pen.at_least(0.06, 0.75);
    pen.fill(Path::rounded(whole, 0.22), theme[colour::HALO]);
    pen.fill(Path::rounded(whole.grown(-halo), 0.22 - halo), theme[colour::WRONG]);
    let character = match claim {
        Claim::Sign(sign) => return pen.add(sign).finish(),
        Claim::Character(character) => *character,
        Claim::Nothing => NOTHING,
    };
    let ink = Text::character_outline(character, 1.0).bounds();
    let fitting_size = 0.64 / ink.width().max(ink.height()).max(0.01);
    // A full stop is drawn large, or it would pass for a speck.
    let max_size = if character == '.' { 1.3 } else { 0.78 };
    pen.letter(character, fitting_size.min(max_size), theme[colour::WRONG_TEXT]).finish()
}
