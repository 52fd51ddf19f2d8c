//! Takes one component through the passes, and sets its columns side by side.

use std::ops::Range;

use super::columns::Columns;
use super::heights::heights;
use super::order::{Order, best_order};
use super::ranks::rankings;
use crate::model::geometry::Point;
use crate::surface::graph::curve::Curve;
use crate::surface::graph::node::{CLEARANCE, LOOP_REACH, RADIUS, SPACING};
use crate::surface::graph::placement::Placement;
use crate::surface::graph::plan::GraphPlan;

/// How far a stop keeps others away, and how much further everything does where edges have texts.
const STOP_REACH: f64 = 0.24;
const TEXT_REACH: f64 = 0.15;
const NODE_REACH: f64 = SPACING / 2.0 + 0.05;
const ROOMY_LENGTH: f64 = 2.1;
const MAX_GROWTH: f64 = 1.6;
/// A long edge is pulled taut in this many rounds.
const TAUTENINGS: usize = 20;
/// An edge goes at least this share of its fall to the right.
const LEAST_RUN: f64 = 0.35;

pub(crate) fn place(plan: &GraphPlan) -> Placement {
    let (columns, order) = least_crossed(plan);
    let reaches = reaches(&columns, plan);
    let ys = heights(&columns, &order, &reaches);
    let spines = column_spines(&columns, plan);
    let xs = column_xs(&columns, &order, &ys, &spines, plan.edge_length());
    let leeways = leeways(&columns, &order, &ys, &reaches);

    let centre_of = |node: usize| Point::new(xs[columns.ranks[node]], ys[node]);
    let mut placement =
        Placement::straight((0..plan.node_count()).map(centre_of).collect(), plan.edges.len());
    for ((edge, stops), curve) in plan.edges.iter().zip(&columns.stops).zip(&mut placement.curves) {
        let from = centre_of(edge.from);
        let run = centre_of(edge.to) - from;
        let mut corners = Vec::new();
        let mut corner_leeways = Vec::new();
        let mut can_be_straight = true;
        for stop in stops.clone() {
            // It has a corner at each end of the pills of its column.
            let rank = columns.ranks[stop];
            for x in [xs[rank] - spines[rank], xs[rank] + spines[rank]] {
                corners.push(Point::new(x, ys[stop]));
                corner_leeways.push(leeways[stop].clone());
                can_be_straight &= leeways[stop].contains(&(from.y + run.y * (x - from.x) / run.x));
            }
        }
        if run.x < 0.0 {
            corners.reverse();
            corner_leeways.reverse();
            placement.has_backward_edge |= edge.is_directed;
        }
        if !can_be_straight {
            *curve = Curve::Through(taut([from, from + run], corners, corner_leeways));
        }
    }
    placement
}

/// Brings the corners of a long edge as nearly into line as their leeways allow.
fn taut(ends: [Point; 2], mut corners: Vec<Point>, mut leeways: Vec<Range<f64>>) -> Vec<Point> {
    // A steep edge passes nearer to a node than its height in the node's column says.
    for (index, leeway) in leeways.iter_mut().enumerate() {
        let corner = corners[index];
        let [before, after] = neighbours(ends, &corners, index).map(|other| other - corner);
        let stretch = (before.length() / before.x.abs()).max(after.length() / after.x.abs());
        let margin = (stretch - 1.0) * (NODE_REACH + STOP_REACH);
        *leeway = (leeway.start + margin).min(corner.y)..(leeway.end - margin).max(corner.y);
    }
    for _ in 0..TAUTENINGS {
        for (index, leeway) in leeways.iter().enumerate() {
            let [before, after] = neighbours(ends, &corners, index);
            let share = (corners[index].x - before.x) / (after.x - before.x);
            corners[index].y = before.towards(after, share).y.clamp(leeway.start, leeway.end);
        }
    }
    corners
}

/// The points of an edge before and after a corner, leaving out one that lies on it.
fn neighbours([from, to]: [Point; 2], corners: &[Point], index: usize) -> [Point; 2] {
    let is_apart = |corner: &&Point| corner.x != corners[index].x;
    let before = corners[..index].iter().rfind(is_apart).unwrap_or(&from);
    let after = corners[index..].iter().find(is_apart).unwrap_or(&to);
    [*before, *after]
}

/// For each item, the heights that it could take without coming too near the next in its column.
fn leeways(columns: &Columns, order: &Order, ys: &[f64], reaches: &[f64]) -> Vec<Range<f64>> {
    let mut leeways = vec![f64::NEG_INFINITY..f64::INFINITY; ys.len()];
    for pair in order.iter().flat_map(|column| column.windows(2)) {
        let [over, under] = [pair[0], pair[1]];
        let slack = ys[under] - ys[over] - reaches[over] - reaches[under];
        // Two stops may both move, and then share it.
        let share =
            if columns.is_stop(over) && columns.is_stop(under) { slack / 2.0 } else { slack };
        leeways[over].end = ys[over] + share;
        leeways[under].start = ys[under] - share;
    }
    leeways
}

fn least_crossed(plan: &GraphPlan) -> (Columns, Order) {
    let ordered = rankings(plan).into_iter().map(|ranks| {
        let columns = Columns::new(plan, ranks);
        let (order, crossings) = best_order(&columns);
        (crossings, columns, order)
    });
    let best = ordered.min_by_key(|(crossings, columns, _)| (*crossings, columns.ranks.len()));
    let (_, columns, order) = best.expect("there is at least one ranking");
    (columns, order)
}

fn reaches(columns: &Columns, plan: &GraphPlan) -> Vec<f64> {
    let for_text = if plan.text_width > 0.0 { TEXT_REACH } else { 0.0 };
    let mut reaches = Vec::new();
    for has_loop in plan.looped_nodes() {
        reaches.push(NODE_REACH + for_text + if has_loop { LOOP_REACH } else { 0.0 });
    }
    reaches.resize(columns.ranks.len(), STOP_REACH + for_text);
    // Longer edges need more height to leave a node at the same angles.
    let growth = (plan.edge_length() / ROOMY_LENGTH).clamp(1.0, MAX_GROWTH);
    reaches.into_iter().map(|reach| reach * growth).collect()
}

/// The longest spine in each column.
fn column_spines(columns: &Columns, plan: &GraphPlan) -> Vec<f64> {
    let mut spines = vec![0.0; columns.count];
    for (&rank, &spine) in columns.ranks.iter().zip(&plan.spines) {
        spines[rank] = spine.max(spines[rank]);
    }
    spines
}

/// Each column stands so far from the last that no edge grazes the neighbour of one of its ends.
fn column_xs(
    columns: &Columns,
    order: &Order,
    ys: &[f64],
    spines: &[f64],
    usual_gap: f64,
) -> Vec<f64> {
    let rooms = rooms(columns, order, ys);
    let run_past = |item: usize, fall: f64| {
        let spine = if columns.is_stop(item) { 0.0 } else { spines[columns.ranks[item]] };
        (spine + CLEARANCE) / rooms[item][usize::from(fall > 0.0)]
    };
    let mut xs = vec![0.0];
    for (rank, column) in order.iter().enumerate().skip(1) {
        let both_spines = spines[rank - 1] + spines[rank];
        let mut gap = usual_gap + both_spines;
        for &item in column {
            for &from in &columns.left[item] {
                let fall = ys[item] - ys[from];
                let run = run_past(from, fall).max(run_past(item, -fall)).max(LEAST_RUN);
                gap = gap.max(both_spines + fall.abs() * run);
            }
        }
        xs.push(xs[rank - 1] + gap);
    }
    xs
}

/// For each item, how far it is to the rim of the next node over it and under it.
fn rooms(columns: &Columns, order: &Order, ys: &[f64]) -> Vec<[f64; 2]> {
    let mut rooms = vec![[f64::INFINITY; 2]; ys.len()];
    for column in order {
        let mut over = f64::NEG_INFINITY;
        for &item in column {
            rooms[item][0] = ys[item] - over - RADIUS;
            if !columns.is_stop(item) {
                over = ys[item];
            }
        }
        let mut under = f64::INFINITY;
        for &item in column.iter().rev() {
            rooms[item][1] = under - ys[item] - RADIUS;
            if !columns.is_stop(item) {
                under = ys[item];
            }
        }
    }
    rooms
}
