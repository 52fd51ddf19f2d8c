//! Cuts shapes to a plane's window. It works in the plane's own units and keeps its accuracy, as a
//! shape may be 10^18 times as large as the window.

use crate::model::geometry::{Bounds, Point, polygon};

/// An arc is halved at most this often, by when a unit vector has no more digits to give.
const MAX_HALVINGS: u32 = 60;

/// One side of a window, and all that lies on its inner side.
#[derive(Clone, Copy)]
struct Side {
    is_upright: bool,
    at: f64,
    /// 1 if the inside has the greater numbers, and else -1.
    inward: f64,
}

fn sides_of(Bounds { min, max }: Bounds) -> [Side; 4] {
    [
        Side { is_upright: true, at: min.x, inward: 1.0 },
        Side { is_upright: true, at: max.x, inward: -1.0 },
        Side { is_upright: false, at: min.y, inward: 1.0 },
        Side { is_upright: false, at: max.y, inward: -1.0 },
    ]
}

fn transposed(point: Point) -> Point {
    Point::new(point.y, point.x)
}

/// The y at some x of the line through two points that differ in x.
fn height_at(x: f64, from: Point, to: Point) -> f64 {
    if from.y == to.y {
        return from.y;
    }
    // The two products may all but cancel, so the rounding error of one is put back.
    let product = from.x * to.y;
    let cross = libm::fma(to.x, from.y, -product) - libm::fma(from.x, to.y, -product);
    (cross + x * (to.y - from.y)) / (to.x - from.x)
}

impl Side {
    fn holds(self, point: Point) -> bool {
        let across = if self.is_upright { point.x } else { point.y };
        (across - self.at) * self.inward >= 0.0
    }

    /// Where the line through two points meets it.
    fn crossing(self, from: Point, to: Point) -> Point {
        if self.is_upright {
            return Point::new(self.at, height_at(self.at, from, to));
        }
        Point::new(height_at(self.at, transposed(from), transposed(to)), self.at)
    }
}

fn clipped_leg([from, to]: [Point; 2], window: Bounds) -> Option<[Point; 2]> {
    let mut ends = [from, to];
    for side in sides_of(window) {
        match ends.map(|end| side.holds(end)) {
            [true, true] => {}
            [false, false] => return None,
            [false, true] => ends[0] = side.crossing(ends[0], ends[1]),
            [true, false] => ends[1] = side.crossing(ends[0], ends[1]),
        }
    }
    Some(ends)
}

/// The parts of a line inside a window. A line of one point is a dot.
pub(super) fn clipped_line(line: &[Point], window: Bounds) -> Vec<Vec<Point>> {
    if line.iter().all(|&point| window.holds(point)) {
        return vec![line.to_vec()];
    }
    let mut pieces: Vec<Vec<Point>> = Vec::new();
    for leg in line.windows(2) {
        let Some([from, to]) = clipped_leg([leg[0], leg[1]], window) else { continue };
        match pieces.last_mut() {
            Some(piece) if piece.last() == Some(&from) => piece.push(to),
            _ => pieces.push(vec![from, to]),
        }
    }
    pieces
}

/// The part inside a window of the endless line through two different points.
pub(super) fn endless_line(from: Point, to: Point, window: Bounds) -> Option<[Point; 2]> {
    let run = to - from;
    let [left, right, bottom, top] = sides_of(window);
    let (mut sides, way) =
        if run.x.abs() >= run.y.abs() { ([left, right], run.x) } else { ([bottom, top], run.y) };
    if way < 0.0 {
        sides.reverse();
    }
    clipped_leg(sides.map(|side| side.crossing(from, to)), window)
}

pub(super) fn clipped_polygon(mut corners: Vec<Point>, window: Bounds) -> Vec<Point> {
    for side in sides_of(window) {
        if corners.iter().all(|&corner| side.holds(corner)) {
            continue;
        }
        let mut kept = Vec::new();
        for (from, to) in polygon::sides(&corners) {
            if side.holds(from) {
                kept.push(from);
            }
            if side.holds(from) != side.holds(to) {
                kept.push(side.crossing(from, to));
            }
        }
        corners = kept;
    }
    corners
}

/// A circle as a polygon, which is round only where a window shows it.
pub(super) struct Circle {
    pub centre: Point,
    pub radius: f64,
    pub window: Bounds,
    /// How far a side may stray from the circle.
    pub tolerance: f64,
}

impl Circle {
    pub fn corners(&self) -> Vec<Point> {
        let mut corners = Vec::new();
        let mut spoke = Point::new(1.0, 0.0);
        for _ in 0..4 {
            self.add_arc(&mut corners, spoke, spoke.quarter_turn(), 0);
            spoke = spoke.quarter_turn();
        }
        corners
    }

    /// Appends an arc between two unit vectors of one quadrant, without its start.
    fn add_arc(&self, corners: &mut Vec<Point>, from: Point, to: Point, halvings: u32) {
        let end = self.centre + to * self.radius;
        let shown = Bounds::of([self.centre + from * self.radius, end]).within(self.window);
        let is_hidden = shown.width() < 0.0 || shown.height() < 0.0;
        let depth = self.radius * (to - from).dot(to - from) / 8.0;
        if is_hidden || depth < self.tolerance || halvings == MAX_HALVINGS {
            return corners.push(end);
        }
        let middle = (from + to).unit();
        self.add_arc(corners, from, middle, halvings + 1);
        self.add_arc(corners, middle, to, halvings + 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_huge_shape_is_cut_exactly_and_costs_what_shows() {
        let window = Bounds::new(1.0, 1.0, 9.0, 9.0);
        let line = [Point::new(-1e18, -1e18), Point::new(1e18, 1e18)];
        let ends = clipped_line(&line, window).concat();
        assert!((ends[0] - window.min).length() < 1e-9 && (ends[1] - window.max).length() < 1e-9);

        let centre = Point::new(5.0, 5.0 - 1e9);
        let corners = Circle { centre, radius: 1e9, window, tolerance: 1e-3 }.corners();
        assert!(corners.len() < 100, "{} corners", corners.len());
        let shown = Bounds::of(clipped_polygon(corners, window));
        assert!((shown.max - Point::new(9.0, 5.0)).length() < 1e-3, "{shown:?}");
    }
}
