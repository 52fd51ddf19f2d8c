//! The layouts that keep the nodes in order: on a circle, or in a row.

use super::curve::Curve;
use super::node::{CLEARANCE, SPACING};
use super::placement::Placement;
use super::plan::{Edge, GraphPlan};
use crate::model::geometry::Point;

/// A circle grows up to this many times, so that a chord can pass the node between its ends.
const MAX_GROWTH: f64 = 1.8;
/// Past a few nodes, neighbours stand this share of an edge's usual length apart.
const CLOSE_SHARE: f64 = 0.85;
/// The height of an arc as a share of its length, for neighbours and for the furthest nodes. A
/// longer arc is steeper, so that those of one node part at once.
const LOW_ARC: f64 = 0.22;
const HIGH_ARC: f64 = 0.36;
/// With more edges than this, arcs do not look for their freer side.
const MAX_WEIGHED_ARCS: usize = 1000;

/// Clockwise from the top.
pub(super) fn circle(plan: &GraphPlan) -> Vec<Point> {
    let count = plan.node_count();
    if count < 3 {
        return in_row(plan);
    }
    let has_chords = plan.edges.len() > count;
    let side = plan.edge_length() * if count <= 6 || has_chords { 1.0 } else { CLOSE_SHARE };
    let corners = polygon(&plan.spines, side);
    let skips_one = |edge: &Edge| [2, count - 2].contains(&edge.from.abs_diff(edge.to));
    if count == 3 || !plan.edges.iter().any(skips_one) {
        return corners;
    }
    let passing = corners[1].distance_to_line(corners[0], corners[2]);
    let growth = ((CLEARANCE + 0.1) / passing).clamp(1.0, MAX_GROWTH);
    corners.into_iter().map(|corner| corner * growth).collect()
}

/// The corners of a regular polygon, clockwise from the top, with `side` between any two spines.
pub(super) fn polygon(spines: &[f64], side: f64) -> Vec<Point> {
    let count = spines.len();
    let degrees = 360.0 / count as f64;
    // Four nodes make a square, and not a diamond.
    let start = if count == 4 { -135.0 } else { -90.0 };
    let spokes: Vec<Point> =
        (0..count).map(|node| Point::toward(start + degrees * node as f64)).collect();
    let mut radius: f64 = 0.0;
    for node in 0..count {
        let next = (node + 1) % count;
        let chord = spokes[next] - spokes[node];
        let both_spines = (spines[node] + spines[next]) * chord.unit().x.abs();
        radius = radius.max((side + both_spines) / chord.length());
    }
    spokes.into_iter().map(|spoke| spoke * radius).collect()
}

fn in_row(plan: &GraphPlan) -> Vec<Point> {
    let pitch = (plan.edge_length() * CLOSE_SHARE).max(SPACING);
    let mut centres = Vec::new();
    let mut x = 0.0;
    for spine in &plan.spines {
        centres.push(Point::new(x + spine, 0.0));
        x += 2.0 * spine + pitch;
    }
    centres
}

/// The height of the arc between two nodes of a row.
pub(super) fn arc_height(edge: Edge, centres: &[Point]) -> f64 {
    let length = (centres[edge.to].x - centres[edge.from].x).abs();
    let passed = edge.from.abs_diff(edge.to).saturating_sub(1) as f64;
    length * (HIGH_ARC - (HIGH_ARC - LOW_ARC) / (1.0 + passed / 2.0))
}

/// An arrow to the right lies above the row, and one to the left below. Another edge goes below
/// only where it crosses fewer there.
pub(super) fn row(plan: &GraphPlan) -> Placement {
    let centres = in_row(plan);
    let mut are_above: Vec<bool> = Vec::new();
    let mut curves = Vec::new();
    for &edge in &plan.edges {
        let is_forward = edge.from < edge.to;
        let is_above = if edge.is_directed {
            is_forward
        } else {
            plan.edges.len() > MAX_WEIGHED_ARCS || is_freer_above(edge, &plan.edges, &are_above)
        };
        are_above.push(is_above);
        let height = arc_height(edge, &centres);
        curves.push(Curve::Bent(if is_above == is_forward { height } else { -height }));
    }
    Placement { centres, curves, has_backward_edge: false }
}

/// `are_above` tells the side of each earlier edge.
fn is_freer_above(edge: Edge, edges: &[Edge], are_above: &[bool]) -> bool {
    let [left, right] = edge.pair();
    let mut excess_above = 0;
    for (other, &is_above) in edges.iter().zip(are_above) {
        let [start, end] = other.pair();
        if (left < start && start < right && right < end)
            || (start < left && left < end && end < right)
        {
            excess_above += if is_above { 1 } else { -1 };
        }
    }
    excess_above <= 0
}
