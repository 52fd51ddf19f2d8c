//! Open lines of straight legs, in pixels.

use std::ops::Range;

use super::point::Point;
use super::polygon::sides;

/// Points closer than this are one.
const TINY: f64 = 1e-6;
/// A bend is cut into the square root of this many legs for each pixel of its depth.
const BEND_FLATNESS: f64 = 5.0;
const MAX_BEND_LEGS: f64 = 64.0;
/// A line of one point is stroked as if it were this long, which leaves a dot.
const DOT_LENGTH: f64 = 0.01;
/// An arc is flat once its chord strays from it by less than this.
const ARC_TOLERANCE: f64 = 0.05;

pub(crate) fn length(line: &[Point]) -> f64 {
    line.windows(2).map(|leg| (leg[1] - leg[0]).length()).sum()
}

/// The point some length along a line that has more, and the way that the line runs there.
pub(crate) fn at(line: &[Point], mut length: f64) -> [Point; 2] {
    for leg in line.windows(2) {
        let run = leg[1] - leg[0];
        if length < run.length() {
            return [leg[0] + run.unit() * length, run.unit()];
        }
        length -= run.length();
    }
    [line[line.len() - 1], Point::new(1.0, 0.0)]
}

/// Appends a point, and drops the one before it if the line runs straight through that.
pub(crate) fn extend(line: &mut Vec<Point>, point: Point) {
    match line[..] {
        [.., last] if (point - last).length() < TINY => return,
        [.., before, last] => {
            let ahead = (last - before).unit();
            let onward = (point - last).unit();
            if ahead.cross(onward).abs() < TINY && ahead.dot(onward) > 0.0 {
                line.pop();
            }
        }
        _ => {}
    }
    line.push(point);
}

/// Appends a curve from `from` to `to` that leaves and arrives in line with `control`.
pub(crate) fn add_bend(line: &mut Vec<Point>, [from, control, to]: [Point; 3]) {
    let depth = (from - control * 2.0 + to).length();
    let pieces = (depth * BEND_FLATNESS).sqrt().ceil().clamp(1.0, MAX_BEND_LEGS);
    for piece in 0..=pieces as u32 {
        let share = f64::from(piece) / pieces;
        extend(line, from.towards(control, share).towards(control.towards(to, share), share));
    }
}

/// The line with each corner cut by a curve that starts up to `reach` before it.
pub(crate) fn rounded(line: &[Point], reach: f64) -> Vec<Point> {
    let mut smooth = Vec::new();
    for (index, &corner) in line.iter().enumerate() {
        if index == 0 || index == line.len() - 1 {
            extend(&mut smooth, corner);
        } else {
            add_bend(&mut smooth, bend_at(line, index, reach));
        }
    }
    smooth
}

/// As [`rounded`], for a line whose last point leads back to its first.
pub(crate) fn rounded_loop(line: &[Point], reach: f64) -> Vec<Point> {
    let mut smooth = Vec::new();
    for index in 0..line.len() {
        add_bend(&mut smooth, bend_at(line, index, reach));
    }
    smooth
}

/// The curve that cuts one corner. It takes at most half of each leg, and leaves the rest for the
/// next corner.
fn bend_at(line: &[Point], index: usize, reach: f64) -> [Point; 3] {
    let count = line.len();
    let corner = line[index];
    let end_towards = |other: Point| {
        let leg = other - corner;
        corner + leg.unit() * reach.min(leg.length() / 2.0)
    };
    let from = end_towards(line[(index + count - 1) % count]);
    let to = end_towards(line[(index + 1) % count]);
    [from, corner, to]
}

/// Takes some length off the end of a line.
pub(crate) fn shorten(line: &mut Vec<Point>, mut by: f64) {
    while let [.., before, last] = line[..] {
        let leg = (last - before).length();
        line.pop();
        if leg > by {
            line.push(last.towards(before, by / leg));
            return;
        }
        by -= leg;
    }
}

/// Takes some length off the start of a line.
pub(crate) fn shorten_start(line: &mut Vec<Point>, by: f64) {
    line.reverse();
    shorten(line, by);
    line.reverse();
}

/// What is left of a line when `gaps` takes shares out of each leg. It lists them in order.
pub(crate) fn broken(
    line: &[Point],
    mut gaps: impl FnMut(Point, Point) -> Vec<Range<f64>>,
) -> Vec<Vec<Point>> {
    let mut pieces = Vec::new();
    let mut piece = Vec::new();
    for leg in line.windows(2) {
        let mut done = 0.0;
        for gap in gaps(leg[0], leg[1]) {
            if gap.start > done {
                extend(&mut piece, leg[0].towards(leg[1], done));
                extend(&mut piece, leg[0].towards(leg[1], gap.start));
            }
            pieces.push(std::mem::take(&mut piece));
            done = gap.end.max(done);
        }
        if done < 1.0 {
            extend(&mut piece, leg[0].towards(leg[1], done));
            extend(&mut piece, leg[1]);
        }
    }
    pieces.push(piece);
    pieces.retain(|piece| piece.len() > 1);
    pieces
}

/// The parts of a line inside a convex, clockwise frame.
pub(crate) fn clipped(line: &[Point], frame: &[Point]) -> Vec<Vec<Point>> {
    broken(line, |from, to| {
        // The shares of the leg between which it is inside.
        let mut enters = 0f64;
        let mut leaves = 1f64;
        for (start, end) in sides(frame) {
            // How deep each end lies inside this side.
            let first = (end - start).cross(from - start);
            let last = (end - start).cross(to - start);
            match (first < 0.0, last < 0.0) {
                (true, true) => enters = 1.0,
                (true, false) => enters = enters.max(first / (first - last)),
                (false, true) => leaves = leaves.min(first / (first - last)),
                (false, false) => {}
            }
        }
        let gaps = if enters < leaves { [0.0..enters, leaves..1.0] } else { [0.0..1.0, 1.0..1.0] };
        gaps.into_iter().filter(|gap| !gap.is_empty()).collect()
    })
}

/// The dashes of a line. The pattern gives the length of a dash, of a gap, and so on.
pub(crate) fn dashed(line: &[Point], pattern: &[f64]) -> Vec<Vec<Point>> {
    let mut part = 0;
    let mut left = pattern[0];
    broken(line, |from, to| {
        let leg = (to - from).length();
        let mut done = 0.0;
        let mut gaps = Vec::new();
        while leg - done > TINY {
            let taken = left.min(leg - done);
            if part % 2 == 1 {
                gaps.push(done / leg..(done + taken) / leg);
            }
            done += taken;
            left -= taken;
            if left < TINY {
                part = (part + 1) % pattern.len();
                left = pattern[part];
            }
        }
        gaps
    })
}

/// The contour that a round pen of some width leaves, to be filled by the non-zero rule.
pub(crate) fn stroked(line: &[Point], width: f64) -> Vec<Point> {
    let mut contour = Vec::new();
    stroke(line, width, &mut |point| contour.push(point));
    contour
}

/// Hands over the corners of [`stroked`] one by one. They are several times as many as the line's.
pub(crate) fn stroke(line: &[Point], width: f64, each: &mut impl FnMut(Point)) {
    let mut line = line.to_vec();
    line.dedup_by(|a, b| (*a - *b).length() < TINY);
    if let [only] = line[..] {
        line.push(only + Point::new(DOT_LENGTH, 0.0));
    }
    let [first, second, ..] = line[..] else { return };
    let radius = width / 2.0;
    let mut corner = first;
    let mut ahead = (first - second).unit();
    // Going there and back turns each end into one more corner.
    for &after in line[1..].iter().chain(line.iter().rev().skip(1)) {
        let onward = (after - corner).unit();
        let from = -ahead.quarter_turn();
        let to = -onward.quarter_turn();
        each(corner + from * radius);
        if ahead.cross(onward) < -TINY {
            // This is the inside of the turn, which the other side's arc covers.
            each(corner);
        } else if ahead.dot(onward) < 0.0 {
            // The ends of so wide an arc may be opposite, and then their sum is not its middle.
            let middle = (ahead - onward).unit();
            arc(corner, radius, from, middle, each);
            arc(corner, radius, middle, to, each);
        } else {
            arc(corner, radius, from, to, each);
        }
        each(corner + to * radius);
        corner = after;
        ahead = onward;
    }
}

/// Hands over an arc between two unit vectors, without its start, by halving it until it is flat.
fn arc(centre: Point, radius: f64, from: Point, to: Point, each: &mut impl FnMut(Point)) {
    let middle = (from + to).unit();
    if radius * (1.0 - middle.dot(to)) < ARC_TOLERANCE {
        each(centre + to * radius);
        return;
    }
    arc(centre, radius, from, middle, each);
    arc(centre, radius, middle, to, each);
}
