//! Closed contours of straight sides.

use super::point::Point;

/// A corner's mitre is divided by no less than this, or a sharp one would fly far off.
pub(crate) const MIN_MITRE_DIVISOR: f64 = 0.25;

/// A clockwise polygon with every side moved inwards. A hole, which runs the other way, grows.
pub(crate) fn inset(corners: &[Point], by: f64) -> Vec<Point> {
    let count = corners.len();
    let moved = |index: usize| {
        let corner = corners[index];
        let previous = corners[(index + count - 1) % count];
        let next = corners[(index + 1) % count];
        let before = (corner - previous).unit().quarter_turn();
        let after = (next - corner).unit().quarter_turn();
        corner + (before + after) * (by / (1.0 + before.dot(after)).max(MIN_MITRE_DIVISOR))
    };
    (0..count).map(moved).collect()
}

/// Each side as its two ends.
pub(crate) fn sides<T: Copy>(corners: &[T]) -> impl Iterator<Item = (T, T)> + '_ {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

/// Whether a polygon winds round a point.
pub(crate) fn holds(corners: &[Point], point: Point) -> bool {
    let mut winding = 0;
    for (from, to) in sides(corners).filter(|(from, to)| (from.y <= point.y) != (to.y <= point.y)) {
        let turn = if from.y < to.y { 1 } else { -1 };
        if (to - from).cross(point - from) * f64::from(turn) > 0.0 {
            winding += turn;
        }
    }
    winding != 0
}

/// The part of a polygon inside a convex, clockwise frame.
pub(crate) fn clipped(mut corners: Vec<Point>, frame: &[Point]) -> Vec<Point> {
    for (start, end) in sides(frame) {
        let depth = |point: Point| (end - start).cross(point - start);
        let mut kept = Vec::new();
        for (from, to) in sides(&corners) {
            if depth(from) >= 0.0 {
                kept.push(from);
            }
            if (depth(from) >= 0.0) != (depth(to) >= 0.0) {
                kept.push(from.towards(to, depth(from) / (depth(from) - depth(to))));
            }
        }
        corners = kept;
    }
    corners
}

/// The parts inside some contours of parallel lines. Line `n` holds the points whose product with
/// `normal` is `n` times `spacing`, from `origin`.
pub(crate) fn hatched(
    contours: &[Vec<Point>],
    origin: Point,
    normal: Point,
    spacing: f64,
) -> Vec<[Point; 2]> {
    struct HatchCrossing {
        line: i64,
        at: Point,
        winding: i32,
    }
    let level = |point: Point| (point - origin).dot(normal) / spacing;
    let mut crossings = Vec::new();
    for (from, to) in contours.iter().flat_map(|corners| sides(corners)) {
        let start = level(from);
        let end = level(to);
        let winding = if start < end { 1 } else { -1 };
        for line in start.min(end).ceil() as i64..start.max(end).ceil() as i64 {
            let at = from.towards(to, (line as f64 - start) / (end - start));
            crossings.push(HatchCrossing { line, at, winding });
        }
    }
    let along = |crossing: &HatchCrossing| normal.cross(crossing.at);
    crossings.sort_by(|a, b| a.line.cmp(&b.line).then(along(a).total_cmp(&along(b))));
    let mut lines = Vec::new();
    let mut winding = 0;
    let mut entry = Point::ORIGIN;
    for crossing in crossings {
        if winding == 0 {
            entry = crossing.at;
        }
        winding += crossing.winding;
        if winding == 0 {
            lines.push([entry, crossing.at]);
        }
    }
    lines
}
