//! Gives a layout its size, and parts the nodes that still touch.

use crate::model::geometry::Point;
use crate::surface::graph::node::{CLEARANCE, Pill, RADIUS, SPACING};
use crate::surface::graph::plan::GraphPlan;

/// The layout grows until all but this share of the nodes have room, or by at most this many times
/// the root of the node count.
const CROWDED_SHARE: f64 = 0.3;
const MAX_GROWTH: f64 = 0.35;
/// Any layout may grow by this factor.
const SMALL_GROWTH: f64 = 1.4;
/// Every edge gets at least this share of the room that the longest pills need.
const SHARE_OF_LONGEST: f64 = 0.7;
/// A node has room if the next lies this share of an edge's length away.
const ROOM: f64 = 0.75;
const ROOM_WITH_TEXT: f64 = 0.9;
/// The least distance between the spines of two nodes.
const LEAST_DISTANCE: f64 = 2.0 * RADIUS + 0.14;
/// Nodes are pushed a little further than they must go, and every few rounds all move outwards.
const PUSH: f64 = 0.55;
const ROUNDS_PER_GROWTH: usize = 8;
const GROWTH: f64 = 1.04;
/// A layout grows by at most this factor to clear its nodes. Past that, edges bend.
const MAX_CLEARING_GROWTH: f64 = 1.6;

/// How many cells one unit of a layout becomes, across and down.
pub(super) fn scale_for(points: &[Point], plan: &GraphPlan) -> Point {
    let mut nearest = vec![f64::INFINITY; points.len()];
    for (node, &point) in points.iter().enumerate() {
        for other in 0..node {
            let way = points[other] - point;
            nearest[node] = nearest[node].min(way.dot(way));
            nearest[other] = nearest[other].min(way.dot(way));
        }
    }
    nearest.sort_by(f64::total_cmp);
    let crowded = nearest[(points.len() as f64 * CROWDED_SHARE) as usize].sqrt();
    let usual = plan.edge_length();
    let most = usual * (MAX_GROWTH * (points.len() as f64).sqrt()).max(SMALL_GROWTH);
    let roomy = SPACING.max(usual * if plan.text_width > 0.0 { ROOM_WITH_TEXT } else { ROOM });
    let down = (roomy / crowded).clamp(usual, most);

    // Pills need their room only across.
    let spines = plan.edges.iter().map(|edge| plan.spines[edge.from] + plan.spines[edge.to]);
    let mean = spines.clone().sum::<f64>() / plan.edges.len() as f64;
    let longest = spines.fold(0.0, f64::max);
    Point::new(down + mean.max(SHARE_OF_LONGEST * longest) * down / usual, down)
}

/// Grows a layout until its nodes are clear of all the edges that a little growth can clear.
pub(super) fn clear_edges(points: &mut [Point], spines: &[f64], pairs: &[[usize; 2]]) {
    let mut growth: f64 = 1.0;
    for (node, pill) in Pill::all(points, spines).into_iter().enumerate() {
        for &[from, to] in pairs.iter().filter(|pair| !pair.contains(&node)) {
            let needed = (CLEARANCE + 0.01) / pill.distance_to_line(points[from], points[to]);
            if needed <= MAX_CLEARING_GROWTH {
                growth = growth.max(needed);
            }
        }
    }
    points.iter_mut().for_each(|point| *point = *point * growth);
}

/// Pushes nodes apart until no two touch.
pub(super) fn part_nodes(points: &mut [Point], spines: &[f64]) {
    let mut order: Vec<usize> = (0..points.len()).collect();
    for round in 1.. {
        if !push_apart(points, spines, &mut order) {
            return;
        }
        if round % ROUNDS_PER_GROWTH == 0 {
            points.iter_mut().for_each(|point| *point = *point * GROWTH);
        }
    }
}

/// Returns whether any were too close. `order` is kept from round to round, as it changes little.
fn push_apart(points: &mut [Point], spines: &[f64], order: &mut [usize]) -> bool {
    let left_of = |points: &[Point], node: usize| points[node].x - spines[node];
    order.sort_by(|&a, &b| left_of(points, a).total_cmp(&left_of(points, b)));
    let lefts: Vec<f64> = order.iter().map(|&node| left_of(points, node)).collect();
    let mut has_pushed = false;
    for (index, &node) in order.iter().enumerate() {
        let reach = lefts[index] + 2.0 * spines[node] + LEAST_DISTANCE;
        let end = lefts.partition_point(|&left| left < reach);
        for &other in &order[index + 1..end] {
            let pill = |node: usize| Pill::new(points[node], spines[node]);
            let way = pill(node).way_to_pill(pill(other));
            if way.dot(way) >= LEAST_DISTANCE * LEAST_DISTANCE {
                continue;
            }
            let away = if way.length() < 1e-6 { Point::new(0.6, 0.8) } else { way.unit() };
            let push = away * (PUSH * (LEAST_DISTANCE - way.length()) + 0.01);
            points[node] = points[node] - push;
            points[other] = points[other] + push;
            has_pushed = true;
        }
    }
    has_pushed
}
