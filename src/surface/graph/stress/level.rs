//! Turns a layout to lie level, with its first node towards the upper left.

use crate::model::geometry::Point;

/// So many edges are each tried as the one that is level or upright.
const MAX_TRIED: usize = 60;
/// How much it counts that edges are level or upright, against the layout being wide.
const EDGE_WEIGHT: f64 = 1.2;
/// An upright edge counts this much of a level one.
const UPRIGHT_SHARE: f64 = 0.9;
/// Nodes are brought into line if they lie within this many cells of each other.
const MAX_STRAIGHTENED: f64 = 0.2;

pub(super) fn turn_level(points: &mut [Point], pairs: &[[usize; 2]]) {
    let sum = points.iter().fold(Point::ORIGIN, |sum, &point| sum + point);
    let centre = sum * (1.0 / points.len() as f64);
    points.iter_mut().for_each(|point| *point = *point - centre);

    // Squared as complex numbers, opposite points add up. The sum has twice the long axis's angle.
    let squares = points.iter().fold(Point::ORIGIN, |sum, &point| sum + point.turned(point));
    let spread: f64 = points.iter().map(|point| point.dot(*point)).sum();
    let long_axis = Point::toward(libm::atan2(squares.y, squares.x).to_degrees() / 2.0);
    let ways: Vec<Point> =
        pairs.iter().map(|&[from, to]| (points[to] - points[from]).unit()).collect();
    let sample = ways.iter().step_by(ways.len().div_ceil(MAX_TRIED));

    let mut best = long_axis;
    let mut best_merit = f64::NEG_INFINITY;
    for axis in [long_axis].into_iter().chain(sample.flat_map(|way| [*way, way.quarter_turn()])) {
        let turn = Point::new(axis.x, -axis.y);
        let wideness = squares.turned(turn).turned(turn).x / spread;
        let straightness: f64 = ways.iter().map(|way| straightness(way.turned(turn))).sum();
        let merit = wideness + EDGE_WEIGHT * straightness / ways.len() as f64;
        if merit > best_merit + 1e-3 {
            best = turn;
            best_merit = merit;
        }
    }
    points.iter_mut().for_each(|point| *point = point.turned(best));
    mirror(points);
}

/// It is 1 for a level unit vector, and falls to 0 within a few degrees.
fn straightness(way: Point) -> f64 {
    let nearness = |across: f64| (1.0 - across.abs() * 10.0).max(0.0);
    nearness(way.y) + UPRIGHT_SHARE * nearness(way.x)
}

/// Puts the first node that is off each axis left of it, and over it.
fn mirror(points: &mut [Point]) {
    let sign_for = |part: fn(&Point) -> f64| {
        let first = points.iter().map(part).find(|value| value.abs() > 0.1);
        if first.is_some_and(|value| value > 0.0) { -1.0 } else { 1.0 }
    };
    let signs = Point::new(sign_for(|point| point.x), sign_for(|point| point.y));
    points.iter_mut().for_each(|point| *point = point.times(signs));
}

/// Makes edges that are all but level or upright exactly so, where that moves no node far.
pub(super) fn straighten(points: &mut [Point], pairs: &[[usize; 2]]) {
    let mut ys: Vec<f64> = points.iter().map(|point| point.y).collect();
    let mut xs: Vec<f64> = points.iter().map(|point| point.x).collect();
    align(&mut ys, pairs);
    align(&mut xs, pairs);
    for (node, point) in points.iter_mut().enumerate() {
        *point = Point::new(xs[node], ys[node]);
    }
}

/// Gives the nodes that edges with nearly equal values join the middle of those.
fn align(values: &mut [f64], pairs: &[[usize; 2]]) {
    let mut group_of: Vec<usize> = (0..values.len()).collect();
    let mut ranges: Vec<[f64; 2]> = values.iter().map(|&value| [value; 2]).collect();
    for &[from, to] in pairs {
        let [kept, joined] = [group_of[from], group_of[to]];
        let range =
            [ranges[kept][0].min(ranges[joined][0]), ranges[kept][1].max(ranges[joined][1])];
        if kept != joined && range[1] - range[0] <= MAX_STRAIGHTENED {
            ranges[kept] = range;
            group_of.iter_mut().filter(|group| **group == joined).for_each(|group| *group = kept);
        }
    }
    for (value, group) in values.iter_mut().zip(group_of) {
        *value = ranges[group][0].midpoint(ranges[group][1]);
    }
}
