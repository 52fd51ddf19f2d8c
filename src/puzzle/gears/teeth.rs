//! The outline of a toothed gear, in cell units.
//!
//! An odd multiple of three teeth puts a tooth opposite a gap on all six sides, with every gear in
//! the same phase. Neighbours turn equally far in opposite ways, so they stay in mesh.

use crate::model::geometry::Point;

/// Below this cell size, teeth are too fine to see.
pub(super) const MIN_CELL: f64 = 10.0;
/// Below this, gears have fewer and larger teeth.
const FINE_CELL: f64 = 28.0;
/// How much narrower a tooth gets on each side for each unit of height.
const TAPER: f64 = 0.33;

pub(super) struct Wheel {
    pub corners: Vec<Point>,
    /// The radius at the foot of the teeth.
    pub root: f64,
}

/// `turn` is how far clockwise it has turned, in teeth.
pub(super) fn wheel(cell: f64, turn: f64) -> Wheel {
    let count = if cell < FINE_CELL { 9 } else { 15 };
    let height = if cell < FINE_CELL { 0.066 } else { 0.047 };
    let pitch = 360.0 / f64::from(count);
    // A tooth is a little narrower than its gap.
    let half_width = std::f64::consts::PI / f64::from(count) * 0.205;
    let tip = 0.5 + height;
    let root = 0.5 - height * 1.2;
    let mut corners = Vec::new();
    for tooth in 0..count {
        let outward = Point::toward((f64::from(tooth) + turn) * pitch);
        for (radius, side) in [(root, -1.0), (tip, -1.0), (tip, 1.0), (root, 1.0)] {
            let aside = side * (half_width - (radius - 0.5) * TAPER);
            corners.push(outward * radius + outward.quarter_turn() * aside);
        }
    }
    Wheel { corners, root }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::geometry::polygon::sides;

    fn is_inside(point: Point, corners: &[Point]) -> bool {
        let crosses = |(a, b): &(Point, Point)| {
            (a.y > point.y) != (b.y > point.y)
                && a.towards(*b, (point.y - a.y) / (b.y - a.y)).x > point.x
        };
        sides(corners).filter(crosses).count() % 2 == 1
    }

    #[test]
    fn turning_neighbours_never_overlap() {
        for cell in [20.0, 64.0] {
            for frame in 0..12 {
                let turn = f64::from(frame) / 12.0;
                let own = wheel(cell, turn).corners;
                let other = wheel(cell, -turn).corners;
                for side in 0..6 {
                    let offset = Point::toward(60.0 * f64::from(side));
                    let overlaps = other.iter().any(|&corner| is_inside(corner + offset, &own));
                    assert!(!overlaps, "{cell} {side} {frame}");
                }
            }
        }
    }
}
