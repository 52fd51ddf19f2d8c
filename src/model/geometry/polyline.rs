//! Open lines of straight legs, in pixels.

use std::ops::Range;

use super::point::Point;
use super::polygon::sides;

/// Points closer than this are one.
const TINY: f64 = 1e-6;

pub(crate) fn length(line: &[Point]) -> f64 {
    line.windows(2).map(|leg| (leg[1] - leg[0]).length()).sum()
}

/// Appends a point, and drops the one before it if the line runs straight through that.
pub(crate) fn extend(line: &mut Vec<Point>, point: Point) {
    match line[..] {
        [.., last] if (point - last).length() < TINY => return,
        [.., before, last] => {
            let (ahead, onward) = ((last - before).unit(), (point - last).unit());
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
    let pieces = (depth * 5.0).sqrt().ceil().clamp(1.0, 64.0);
    for piece in 0..=pieces as u32 {
        let share = f64::from(piece) / pieces;
        extend(line, from.towards(control, share).towards(control.towards(to, share), share));
    }
}

/// The line with each corner cut by a curve that starts up to `reach` before it.
pub(crate) fn rounded(line: &[Point], reach: f64, is_closed: bool) -> Vec<Point> {
    let (count, mut smooth) = (line.len(), Vec::new());
    for (index, &corner) in line.iter().enumerate() {
        if !is_closed && (index == 0 || index == count - 1) {
            extend(&mut smooth, corner);
            continue;
        }
        let [from, to] =
            [line[(index + count - 1) % count], line[(index + 1) % count]].map(|other| {
                corner + (other - corner).unit() * reach.min((other - corner).length() / 2.0)
            });
        add_bend(&mut smooth, [from, corner, to]);
    }
    smooth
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

/// What is left of a line when `gaps` takes shares out of each leg. It lists them in order.
pub(crate) fn broken(
    line: &[Point],
    mut gaps: impl FnMut(Point, Point) -> Vec<Range<f64>>,
) -> Vec<Vec<Point>> {
    let (mut pieces, mut piece) = (Vec::new(), Vec::new());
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
        let (mut enters, mut leaves) = (0f64, 1f64);
        for (start, end) in sides(frame) {
            let [first, last] = [from, to].map(|point| (end - start).cross(point - start));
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
    let (mut part, mut left) = (0, pattern[0]);
    broken(line, |from, to| {
        let (leg, mut done, mut gaps) = ((to - from).length(), 0.0, Vec::new());
        while leg - done > TINY {
            let taken = left.min(leg - done);
            if part % 2 == 1 {
                gaps.push(done / leg..(done + taken) / leg);
            }
            (done, left) = (done + taken, left - taken);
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
    let mut line = line.to_vec();
    line.dedup_by(|a, b| (*a - *b).length() < TINY);
    if let [only] = line[..] {
        line.push(only + Point::new(0.01, 0.0));
    }
    // Going there and back turns each end into one more corner.
    let way = Vec::from_iter(
        line.iter().chain(line.iter().rev().skip(1).take(line.len().saturating_sub(2))),
    );
    let (radius, mut contour) = (width / 2.0, Vec::new());
    for (index, &&corner) in way.iter().enumerate() {
        let (before, after) =
            (*way[(index + way.len() - 1) % way.len()], *way[(index + 1) % way.len()]);
        let (ahead, onward) = ((corner - before).unit(), (after - corner).unit());
        let (from, to) = (-ahead.quarter_turn(), -onward.quarter_turn());
        contour.push(corner + from * radius);
        if ahead.cross(onward) < -TINY {
            contour.push(corner);
        } else if ahead.dot(onward) < 0.0 {
            let middle = (ahead - onward).unit();
            add_arc(&mut contour, corner, radius, [from, middle]);
            add_arc(&mut contour, corner, radius, [middle, to]);
        } else {
            add_arc(&mut contour, corner, radius, [from, to]);
        }
        contour.push(corner + to * radius);
    }
    contour
}

/// Appends an arc between two unit vectors, without its start, by halving it until it is flat.
fn add_arc(contour: &mut Vec<Point>, centre: Point, radius: f64, [from, to]: [Point; 2]) {
    let middle = (from + to).unit();
    if radius * (1.0 - middle.dot(to)) < 0.05 {
        return contour.push(centre + to * radius);
    }
    add_arc(contour, centre, radius, [from, middle]);
    add_arc(contour, centre, radius, [middle, to]);
}
