//! Takes one component through the passes, with as much work in each as its size allows.

use super::hops::Hops;
use super::level::{straighten, turn_level};
use super::majorising::{majorise, mean_stress};
use super::spacing::{clear_edges, part_nodes, scale_for};
use super::starts::Starts;
use super::untangling::Tangle;
use crate::model::geometry::Point;
use crate::surface::graph::adjacency::Adjacency;
use crate::surface::graph::node::lines_cross;
use crate::surface::graph::plan::GraphPlan;
use crate::surface::graph::ring;

/// The starts together go through about this many pairs of nodes and of edges in a round.
const PAIRS_FOR_STARTS: usize = 400_000;
const MAX_STARTS: usize = 24;
const TRIAL_ROUNDS: usize = 25;
/// The best start goes on for at most so many rounds, or pairs of nodes.
const MAX_FINAL_ROUNDS: usize = 300;
const PAIRS_FOR_FINAL: usize = 40_000_000;
/// A stress of 1 for each node is as bad as this many crossings for each.
const STRESS_WEIGHT: f64 = 2.0;
/// A graph with more edges than this is not untangled, and its crossings are not counted.
const MAX_UNTANGLED_EDGES: usize = 400;
const MAX_COUNTED_EDGES: usize = 3000;
/// With this share of all possible edges, every distance is much the same, and a circle is clearest.
const NEARLY_COMPLETE: f64 = 0.9;

pub(crate) fn place(plan: &GraphPlan) -> Vec<Point> {
    let count = plan.node_count();
    // The order of the edges must not show.
    let mut edges = plan.edges.clone();
    edges.sort_by_key(|edge| edge.pair());
    let adjacency = Adjacency::new(count, &edges);
    let density =
        adjacency.pairs.len() as f64 / (count * count.saturating_sub(1) / 2).max(1) as f64;
    if count <= 2 || (count >= 5 && density >= NEARLY_COMPLETE) {
        return ring::circle(plan);
    }
    if adjacency.neighbours.iter().all(|neighbours| neighbours.len() == 2) {
        return cycle(plan, &adjacency);
    }

    let hops = Hops::new(&adjacency);
    let mut points = best_start(&hops, &adjacency.pairs);
    majorise(&mut points, &hops, (PAIRS_FOR_FINAL / (count * count)).min(MAX_FINAL_ROUNDS));
    turn_level(&mut points, &adjacency.pairs);
    let scale = scale_for(&points, plan);
    points.iter_mut().for_each(|point| *point = point.times(scale));
    let is_small = adjacency.pairs.len() <= MAX_UNTANGLED_EDGES;
    if is_small {
        points = Tangle::new(&points, scale, plan, &adjacency, &hops).ease();
    }
    straighten(&mut points, &adjacency.pairs);
    part_nodes(&mut points, &plan.spines);
    if is_small {
        clear_edges(&mut points, &plan.spines, &adjacency.pairs);
    }
    points
}

/// A regular polygon, with the first node at its top.
fn cycle(plan: &GraphPlan, adjacency: &Adjacency) -> Vec<Point> {
    let mut order = vec![0, adjacency.neighbours[0][0]];
    while let [.., before, last] = order[..]
        && order.len() < plan.node_count()
    {
        order.extend(adjacency.neighbours[last].iter().find(|&&next| next != before));
    }
    let mut points = vec![Point::ORIGIN; order.len()];
    let spines: Vec<f64> = order.iter().map(|&node| plan.spines[node]).collect();
    for (&node, point) in order.iter().zip(ring::polygon(&spines, plan.edge_length())) {
        points[node] = point;
    }
    points
}

fn best_start(hops: &Hops, pairs: &[[usize; 2]]) -> Vec<Point> {
    let starts = Starts::new(hops);
    let tried = (PAIRS_FOR_STARTS / (hops.count * hops.count)).clamp(2, MAX_STARTS);
    let mut best = Vec::new();
    let mut least_harm = f64::INFINITY;
    for index in 0..tried {
        let mut points = starts.get(index);
        majorise(&mut points, hops, TRIAL_ROUNDS);
        let mut harm = STRESS_WEIGHT * mean_stress(&points, hops) * hops.count as f64;
        if harm < least_harm && pairs.len() <= MAX_COUNTED_EDGES {
            harm += crossings(&points, pairs) as f64;
        }
        if harm < least_harm {
            best = points;
            least_harm = harm;
        }
    }
    best
}

fn crossings(points: &[Point], pairs: &[[usize; 2]]) -> usize {
    let lines: Vec<[Point; 2]> = pairs.iter().map(|pair| pair.map(|node| points[node])).collect();
    let mut count = 0;
    for (index, &line) in lines.iter().enumerate() {
        count += lines[..index].iter().filter(|&&other| lines_cross(line, other)).count();
    }
    count
}
