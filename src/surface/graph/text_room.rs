//! Spreads a layout until the text of each edge has a place where it covers nothing else.

use super::curve::Curve;
use super::node::{EDGE_TEXT_SIZE, Pill};
use super::placement::Placement;
use super::plan::GraphPlan;
use crate::model::geometry::{Bounds, Point, polyline};

/// A graph with more edges is not spread, as its texts would then be too small to read.
const MAX_EDGES: usize = 120;
const FACTORS: [f64; 5] = [1.0, 1.2, 1.45, 1.75, 2.1];
/// Spreading by a factor of 2 is worth it if it frees this share of the texts.
const WORTH: f64 = 0.05;
/// The places that a text tries, as shares of the length of its edge between the rims.
const SHARES: [f64; 7] = [0.5, 0.42, 0.58, 0.33, 0.67, 0.25, 0.75];
const TEXT_HEIGHT: f64 = 1.4 * EDGE_TEXT_SIZE;
const MEASURING_CELL: f64 = 3.0;

pub(super) fn with_text_room(placement: Placement, plan: &GraphPlan) -> Placement {
    if plan.text_width == 0.0 || plan.edges.len().max(plan.node_count()) > MAX_EDGES {
        return placement;
    }
    let mut best = 1.0;
    let mut least_harm = f64::INFINITY;
    for factor in FACTORS {
        let cramped = cramped_count(&placement.spread(factor), plan);
        let harm = cramped as f64 + (factor - 1.0) * WORTH * plan.edges.len() as f64;
        if harm < least_harm {
            best = factor;
            least_harm = harm;
        }
        if cramped == 0 {
            break;
        }
    }
    placement.spread(best)
}

/// How many texts find no free place. Parallel edges and loops make their own room, and are left out.
fn cramped_count(placement: &Placement, plan: &GraphPlan) -> usize {
    let nodes = Pill::all(&placement.centres, &plan.spines);
    let line_of = |index: usize, curve: &Curve| {
        curve.line(nodes[plan.edges[index].from], nodes[plan.edges[index].to], MEASURING_CELL)
    };
    let lines: Vec<Vec<Point>> =
        placement.curves.iter().enumerate().map(|(index, curve)| line_of(index, curve)).collect();
    let mut taken: Vec<Bounds> = nodes.iter().map(|node| node.bounds()).collect();
    let mut cramped = 0;
    for (index, edge) in plan.edges.iter().enumerate() {
        let is_repeat = plan.edges[..index].iter().any(|earlier| earlier.pair() == edge.pair());
        if edge.text_width == 0.0 || edge.is_loop() || is_repeat {
            continue;
        }
        let others =
            || plan.edges.iter().zip(&lines).filter(|(other, _)| other.pair() != edge.pair());
        let is_free = |spot: &Bounds| {
            taken.iter().all(|other| other.overlap(*spot) == 0.0)
                && others().all(|(_, line)| !passes_through(line, *spot))
        };
        let rim = nodes[edge.from].radius;
        let length = polyline::length(&lines[index]) - 2.0 * rim;
        let spots = SHARES.map(|share| {
            let [centre, _] = polyline::at(&lines[index], rim + share * length);
            Bounds::around(centre, edge.text_width, TEXT_HEIGHT)
        });
        match spots.into_iter().find(is_free) {
            Some(spot) => taken.push(spot),
            None => cramped += 1,
        }
    }
    cramped
}

fn passes_through(line: &[Point], bounds: Bounds) -> bool {
    line.windows(2).any(|leg| {
        let reach = Bounds::of([leg[0], leg[1]]).within(bounds);
        let sides = bounds.corners().map(|corner| (leg[1] - leg[0]).cross(corner - leg[0]) > 0.0);
        reach.width() >= 0.0
            && reach.height() >= 0.0
            && sides.contains(&true)
            && sides.contains(&false)
    })
}
