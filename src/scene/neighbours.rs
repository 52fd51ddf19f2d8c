//! The adjacency figure: a cell, the places that it touches, and an arrow to each.

use super::{Canvas, Lattice, highlight};
use crate::diagram::Tiling;
use crate::diagram::{Pen, Symbol};
use crate::geometry::{Bounds, Path, Point};
use crate::grid::Cell;
use crate::theme::{Theme, colour};

/// `is_vacant` tells the places on which nothing stands.
pub(crate) fn draw(
    canvas: &mut Canvas<'_>,
    lattice: &Lattice,
    cell: Cell,
    is_vacant: impl Fn(Cell) -> bool,
) {
    let (theme, size, centre) = (canvas.theme, lattice.cell, lattice.centre(cell));
    let mut others = lattice.field.neighbours(cell);
    others.retain(|&other| lattice.window.contains(other));
    for &other in &others {
        let outline = if lattice.is_hexagonal() {
            ring(size, 0.05, is_vacant(other), theme)
        } else {
            brackets(size, theme)
        };
        canvas.stamp(outline, lattice.centre(other));
    }
    let outline = if lattice.is_hexagonal() {
        ring(size, 0.06, is_vacant(cell), theme)
    } else {
        highlight::frame(Tiling::Square, size, theme)
    };
    canvas.stamp(outline, centre);
    let mut pen = Pen::new(size);
    for other in others {
        arrow(&mut pen, (lattice.centre(other) - centre).unit(), (0.47, 0.76), 1.0, theme);
    }
    canvas.stamp(pen.finish(), centre);
}

pub(crate) fn swatch(size: f64, theme: &Theme) -> Symbol {
    let mut pen = Pen::new(size);
    arrow(&mut pen, Point::new(1.0, 0.0), (-0.3, 0.36), 2.0, theme);
    pen.finish()
}

/// The circle that fills a place. Dashed, it cannot be taken for something that stands there.
fn ring(size: f64, width: f64, dashed: bool, theme: &Theme) -> Symbol {
    let mut pen = Pen::new(size);
    let width = pen.at_least(width, 1.25);
    // A hair larger than the place, so that no fringe of a rim shows round it.
    let radius = 0.5 + 0.3 / size - width / 2.0;
    let (every, reach) = if dashed { (30, 7.0) } else { (180, 90.0) };
    for middle in (0..360).step_by(every).map(f64::from) {
        pen.arc(radius, (middle - reach, middle + reach), width, theme[colour::MARK]);
    }
    pen.finish()
}

/// A square's corners only, because a line may cross the middle of any side.
fn brackets(size: f64, theme: &Theme) -> Symbol {
    let mut pen = Pen::new(size);
    let (width, halo) = (pen.at_least(0.05, 1.25), pen.at_least(0.035, 1.0));
    for (width, role) in [(width + halo, colour::HALO), (width, colour::MARK)] {
        let mut path = Path::default();
        for corner in Bounds::default().grown(0.41).corners() {
            path.add_capsule(corner, Point::new(corner.x * 0.46, corner.y), width);
            path.add_capsule(corner, Point::new(corner.x, corner.y * 0.46), width);
        }
        pen.fill(path, theme[role]);
    }
    pen.finish()
}

fn arrow(pen: &mut Pen, along: Point, (tail, tip): (f64, f64), weight: f64, theme: &Theme) {
    let at = |forward: f64, aside: f64| {
        let point = along * forward + along.quarter_turn() * aside;
        (point.x, point.y)
    };
    let (base, half) = (tip - 0.175 * weight, 0.1 * weight);
    let head = [at(base, -half), at(tip, 0.0), at(base, half), at(base, -half)];
    pen.line(&head, 0.04, theme[colour::HALO]);
    pen.line(
        &[at(tail, 0.0), at(base, 0.0)],
        pen.at_least(0.06 * weight, 1.25),
        theme[colour::MARK],
    );
    pen.polygon(&head[..3], theme[colour::MARK]);
}
