//! Sets a diagram's numbers on badges, as far as they can be read.

use crate::diagram::Number;
use crate::figure::labels::Badge;
use crate::model::geometry::Bounds;
use crate::scene::Canvas;
use crate::surface::Lattice;

/// The smallest cell that has room for a one-digit badge.
pub(crate) const MIN_NUMBERED_CELL: f64 = 24.0;
/// Two small numbers may share a line that is this much wider than one number may be.
const PAIR_WIDENING: f64 = 1.25;

/// Returns the badge's box, unless it would be too small to read.
pub(super) fn draw(canvas: &mut Canvas<'_>, lattice: &Lattice, number: &Number) -> Option<Bounds> {
    let badge = badge(number, lattice.cell)?;
    let [from, to] = number.between;
    let centre = (lattice.point(from) + lattice.point(to)) * 0.5 + number.offset * lattice.cell;
    Some(badge.draw(canvas, centre, number.colours))
}

/// The least cell size from `cell` up at which a number can be read.
pub(super) fn needed_cell(number: &Number, cell: f64) -> Option<u32> {
    (cell as u32..).find(|&cell| badge(number, cell.into()).is_some())
}

fn badge(number: &Number, cell: f64) -> Option<Badge> {
    if cell < MIN_NUMBERED_CELL {
        return None;
    }
    let within =
        |lines: &[&str], width: f64| Badge::fitted(lines, number.diameter * cell, width * cell);
    let first = number.first.to_string();
    let Some(second) = number.second else { return within(&[&first], number.max_width) };
    if second < 10
        && let Some(pair) =
            within(&[&format!("{first},{second}")], number.max_width * PAIR_WIDENING)
    {
        return Some(pair);
    }
    within(&[&first, &second.to_string()], number.max_width)
}
