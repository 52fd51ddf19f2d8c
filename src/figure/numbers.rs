//! Sets a diagram's numbers on badges, as far as they can be read.

use super::labels::{Badge, MIN_NUMBERED_CELL, Obstacles};
use crate::diagram::{Number, Numbers};
use crate::scene::Canvas;
use crate::surface::Lattice;

/// Returns the cell size that the numbers need, if some had to be left out.
pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    numbers: Numbers,
    lattice: &Lattice,
    obstacles: &mut Obstacles,
) -> Option<u32> {
    let mut omitted = Numbers::default();
    for number in numbers.0 {
        let Some(badge) = badge(&number, lattice.cell) else {
            omitted.keep_if_widest(number);
            continue;
        };
        let [from, to] = number.between.map(|cell| lattice.centre(cell));
        let centre = (from + to) * 0.5 + number.offset * lattice.cell;
        let colours = number.roles.map(|role| canvas.theme[role]);
        obstacles.add(badge.draw(canvas, centre, colours));
    }
    let needs = |number: &Number| {
        (lattice.cell as u32..).find(|&cell| badge(number, cell.into()).is_some())
    };
    omitted.0.iter().filter_map(needs).max()
}

fn badge(number: &Number, cell: f64) -> Option<Badge> {
    if cell < MIN_NUMBERED_CELL {
        return None;
    }
    let within =
        |lines: &[&str], width: f64| Badge::fitted(lines, number.diameter * cell, width * cell);
    let fitted = |lines: &[&str]| within(lines, number.max_width);
    let first = number.first.to_string();
    match number.second {
        None => fitted(&[&first]),
        Some(second) if second < 10 => {
            within(&[&format!("{first},{second}")], number.max_width * 1.25)
                .or_else(|| fitted(&[&first, &second.to_string()]))
        }
        Some(second) => fitted(&[&first, &second.to_string()]),
    }
}
