//! Takes one component through the passes, and sets its columns side by side.

use super::columns::Columns;
use super::heights::heights;
use super::order::{Order, best_order};
use super::ranks::ranks;
use crate::model::geometry::Point;
use crate::surface::graph::curve::Curve;
use crate::surface::graph::node::{CLEARANCE, LOOP_REACH, RADIUS, SPACING};
use crate::surface::graph::placement::Placement;
use crate::surface::graph::plan::GraphPlan;

/// How far a stop keeps others away, and how much further everything does where edges have texts.
const STOP_REACH: f64 = 0.2;
const TEXT_REACH: f64 = 0.15;
const NODE_REACH: f64 = SPACING / 2.0 + 0.05;
/// An edge goes at least this share of its fall to the right.
const LEAST_RUN: f64 = 0.35;

pub(crate) fn place(plan: &GraphPlan) -> Placement {
    let columns = Columns::new(plan, ranks(plan));
    let order = best_order(&columns);
    let ys = heights(&columns, &order, &reaches(&columns, plan));
    let spines = column_spines(&columns, plan);
    let xs = column_xs(&columns, &order, &ys, &spines, plan.edge_length());

    let mut placement = Placement {
        centres: (0..plan.node_count())
            .map(|node| Point::new(xs[columns.ranks[node]], ys[node]))
            .collect(),
        curves: Vec::new(),
        has_backward_edge: false,
    };
    for (edge, stops) in plan.edges.iter().zip(&columns.stops) {
        let mut corners = Vec::new();
        for stop in stops.clone() {
            // It runs level past the pills of its column.
            let rank = columns.ranks[stop];
            corners
                .extend([-spines[rank], spines[rank]].map(|x| Point::new(xs[rank] + x, ys[stop])));
        }
        if columns.ranks[edge.from] > columns.ranks[edge.to] {
            corners.reverse();
            placement.has_backward_edge |= edge.is_directed;
        }
        placement.curves.push(if corners.is_empty() {
            Curve::STRAIGHT
        } else {
            Curve::Through(corners)
        });
    }
    placement
}

fn reaches(columns: &Columns, plan: &GraphPlan) -> Vec<f64> {
    let for_text = if plan.text_width > 0.0 { TEXT_REACH } else { 0.0 };
    let mut reaches = Vec::new();
    for has_loop in plan.looped_nodes() {
        reaches.push(NODE_REACH + for_text + if has_loop { LOOP_REACH } else { 0.0 });
    }
    reaches.resize(columns.ranks.len(), STOP_REACH + for_text);
    reaches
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
