//! Bends parallel edges apart, and any edge round a node that it would pass through.

use rustc_hash::FxHashMap;

use super::curve::Curve;
use super::loops::add_loops;
use super::node::{CLEARANCE, Pill, RADIUS, lines_cross};
use super::plan::{Edge, GraphPlan};
use crate::model::geometry::{Bounds, Point};

/// The distance between the middles of parallel edges, and the least that one with a text needs.
const GAP: f64 = 0.36;
const TEXT_HEIGHT: f64 = 0.42;
/// What an edge that is in the way bends by to either side, as shares of its length.
const DETOURS: [f64; 9] = [0.03, 0.06, 0.1, 0.14, 0.19, 0.25, 0.32, 0.4, 0.5];
/// An edge that bends round a node would like to pass this far from its spine.
const ROOMY: f64 = CLEARANCE + 0.14;
/// The harm of a cell's detour, of passing a cell too near, and of touching a node, in crossings.
const OF_DETOUR: f64 = 1.5;
const OF_NEARNESS: f64 = 8.0;
const OF_TOUCHING: f64 = 1000.0;
/// Once so many nodes have been tested, the remaining edges take their usual curves.
const MAX_TESTS: usize = 20_000_000;
/// A graph with more nodes has no room between them, so that bends would only add to the tangle.
const MAX_AVOIDED_NODES: usize = 300;
/// A curve is tested as if a cell had this many pixels.
const TEST_CELL: f64 = 3.0;

struct Router<'a> {
    nodes: &'a [Pill],
    edges: &'a [Edge],
    text_width: f64,
    /// For each two nodes, how far left their curves bend on the way from the lesser.
    taken: FxHashMap<[usize; 2], Vec<f64>>,
    tests: usize,
}

/// `curves` has the usual curve of each edge and then of each link, and gets the final ones.
pub(super) fn route(plan: &GraphPlan, nodes: &[Pill], curves: &mut [Curve]) {
    let mut router = Router {
        nodes,
        edges: &plan.edges,
        text_width: plan.text_width,
        taken: FxHashMap::default(),
        tests: 0,
    };
    let mut counts: FxHashMap<[usize; 2], usize> = FxHashMap::default();
    for edge in &plan.edges {
        *counts.entry(edge.pair()).or_default() += 1;
    }
    let all: Vec<Edge> = [&plan.edges[..], &plan.links].concat();
    for (index, (&edge, curve)) in all.iter().zip(&mut *curves).enumerate() {
        let Curve::Bent(height) = curve else { continue };
        if edge.is_loop() {
            continue;
        }
        let is_link = index >= plan.edges.len();
        let count = if is_link { 1 } else { counts[&edge.pair()] };
        let avoids_nodes = is_link || nodes.len() <= MAX_AVOIDED_NODES;
        // A height is to the left of the edge's own way.
        let sign = if edge.from < edge.to { 1.0 } else { -1.0 };
        *height = sign * router.bend(edge.pair(), sign * *height, count, avoids_nodes);
    }
    add_loops(&all, nodes, curves);
}

impl Router<'_> {
    /// The height of the next of the `count` edges between two nodes.
    fn bend(&mut self, pair: [usize; 2], usual: f64, count: usize, avoids_nodes: bool) -> f64 {
        let run = self.nodes[pair[1]].centre - self.nodes[pair[0]].centre;
        let gap = self.gap(run).min(run.length() / count as f64);
        let mut taken = self.taken.remove(&pair).unwrap_or_default();
        let wanted = if usual == 0.0 && taken.len() < count {
            gap * ((count - 1) as f64 / 2.0 - taken.len() as f64)
        } else {
            usual
        };
        let mut height = wanted;
        if self.tests < MAX_TESTS && (avoids_nodes || usual != 0.0) {
            height = self.free_height(pair, wanted, gap, &taken, avoids_nodes);
        }
        taken.push(height);
        self.taken.insert(pair, taken);
        height
    }

    /// Texts stand side by side on upright edges, and one over the other on level ones.
    fn gap(&self, run: Point) -> f64 {
        if self.text_width == 0.0 {
            return GAP;
        }
        let way = run.unit();
        (way.y.abs() * (self.text_width + 0.1) + way.x.abs() * TEXT_HEIGHT).max(GAP)
    }

    /// The wanted height if that is free and clear of the nodes, or else the one that does least harm.
    fn free_height(
        &mut self,
        pair: [usize; 2],
        wanted: f64,
        gap: f64,
        taken: &[f64],
        avoids_nodes: bool,
    ) -> f64 {
        let length = (self.nodes[pair[1]].centre - self.nodes[pair[0]].centre).length();
        let detours = DETOURS.iter().flat_map(|share| [share * length, -share * length]);
        let mut best = wanted;
        let mut least_harm = f64::INFINITY;
        for detour in [0.0].into_iter().chain(detours) {
            let height = wanted + detour;
            self.tests += taken.len();
            let is_taken = taken.iter().any(|other| (other - height).abs() < 0.9 * gap);
            if is_taken || height.abs() > length / 2.0 || OF_DETOUR * detour.abs() >= least_harm {
                continue;
            }
            let line =
                Curve::Bent(height).line(self.nodes[pair[0]], self.nodes[pair[1]], TEST_CELL);
            let room = if avoids_nodes { self.room(pair, &line) } else { ROOMY };
            if detour == 0.0 && room >= CLEARANCE {
                return height;
            }
            let mut harm = OF_DETOUR * detour.abs() + OF_NEARNESS * (ROOMY - room);
            harm += if room < CLEARANCE { OF_TOUCHING } else { self.crossings(pair, &line) as f64 };
            if harm < least_harm {
                best = height;
                least_harm = harm;
            }
        }
        best
    }

    /// How many edges a line between two nodes would cross, if those were straight.
    fn crossings(&mut self, pair: [usize; 2], line: &[Point]) -> usize {
        self.tests += self.edges.len() * line.len();
        let others = self.edges.iter().filter(|edge| edge.pair() != pair);
        let ends = others.map(|edge| edge.pair().map(|node| self.nodes[node].centre));
        ends.filter(|&ends| line.windows(2).any(|leg| lines_cross(ends, [leg[0], leg[1]]))).count()
    }

    /// How near a line comes to the spine of another node, if that is less than it should be.
    fn room(&mut self, [from, to]: [usize; 2], line: &[Point]) -> f64 {
        let reach = Bounds::of(line.iter().copied()).grown(ROOMY - RADIUS);
        let mut room = ROOMY;
        self.tests += self.nodes.len();
        for (index, node) in self.nodes.iter().enumerate() {
            if index == from || index == to || reach.overlap(node.bounds()) == 0.0 {
                continue;
            }
            self.tests += line.len();
            for leg in line.windows(2) {
                room = room.min(node.distance_to_line(leg[0], leg[1]));
            }
        }
        room
    }
}
