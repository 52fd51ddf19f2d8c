//! Moves single nodes off edges and each other, and out of crossings where that costs little stress.

use super::hops::Hops;
use crate::model::geometry::Point;
use crate::surface::graph::adjacency::Adjacency;
use crate::surface::graph::node::{CLEARANCE, Pill, SPACING, lines_cross};
use crate::surface::graph::plan::GraphPlan;

/// The harm of each thing, against a stress of 1.
const OF_CROSSING: f64 = 0.6;
const OF_NEARNESS: f64 = 6.0;
/// An edge does harm from this far off a node's spine, and from further if it has a text.
const ROOMY_CLEARANCE: f64 = CLEARANCE + 0.16;
const CLEARANCE_WITH_TEXT: f64 = CLEARANCE + 0.4;
/// An edge with less than this share of the usual length has too little room for a text or a head.
const SHORTEST_SHARE: f64 = 0.85;
/// How far a node looks in each round, as shares of an edge's length.
const REACHES: [f64; 8] = [1.2, 0.7, 0.35, 0.9, 0.5, 0.25, 0.12, 0.06];
const DIRECTIONS: u32 = 8;
/// A smaller gain is not worth the loss of symmetry.
const LEAST_GAIN: f64 = 0.01;

pub(super) struct Tangle<'a> {
    nodes: Vec<Pill>,
    adjacency: &'a Adjacency,
    hops: &'a Hops,
    /// The cells of one edge's length, across and down.
    scale: Point,
    /// The least length of an edge.
    least_edge: f64,
    clearance: f64,
}

fn squared_lack(distance: f64, wanted: f64) -> f64 {
    let lack = (wanted - distance).max(0.0);
    lack * lack
}

impl<'a> Tangle<'a> {
    pub fn new(
        points: &[Point],
        scale: Point,
        plan: &GraphPlan,
        adjacency: &'a Adjacency,
        hops: &'a Hops,
    ) -> Self {
        Self {
            nodes: Pill::all(points, &plan.spines),
            adjacency,
            hops,
            scale,
            least_edge: SHORTEST_SHARE * plan.edge_length(),
            clearance: if plan.text_width > 0.0 { CLEARANCE_WITH_TEXT } else { ROOMY_CLEARANCE },
        }
    }

    pub fn ease(mut self) -> Vec<Point> {
        for (round, reach) in REACHES.into_iter().enumerate() {
            let spoke = Point::toward(17.0 * round as f64) * (reach * self.scale.y);
            for node in 0..self.nodes.len() {
                self.try_moves(node, spoke);
            }
        }
        self.nodes.iter().map(|node| node.centre).collect()
    }

    fn try_moves(&mut self, node: usize, mut spoke: Point) {
        let start = self.nodes[node];
        let trouble = self.trouble(node, start, f64::INFINITY);
        if trouble < LEAST_GAIN {
            return;
        }
        let turn = Point::toward(360.0 / f64::from(DIRECTIONS));
        let mut least = trouble + self.stress(node, start.centre) - LEAST_GAIN;
        for _ in 0..DIRECTIONS {
            let moved = Pill { centre: start.centre + spoke, ..start };
            spoke = spoke.turned(turn);
            let stress = self.stress(node, moved.centre);
            let harm = stress + self.trouble(node, moved, least - stress);
            if harm < least {
                self.nodes[node] = moved;
                least = harm;
            }
        }
    }

    fn stress(&self, node: usize, centre: Point) -> f64 {
        let per_cell = Point::new(1.0 / self.scale.x, 1.0 / self.scale.y);
        let mut stress = 0.0;
        for (other, &hops) in self.nodes.iter().zip(self.hops.from(node)) {
            if hops > 0.0 {
                let error =
                    (other.centre - centre).times(per_cell).length() / f64::from(hops) - 1.0;
                stress += error * error;
            }
        }
        stress
    }

    /// The harm that a node and its edges would do in some place. It stops counting at `enough`.
    fn trouble(&self, node: usize, place: Pill, enough: f64) -> f64 {
        let mut harm = 0.0;
        for &end in &self.adjacency.neighbours[node] {
            harm += OF_NEARNESS
                * squared_lack(place.way_to_pill(self.nodes[end]).length() / self.least_edge, 1.0);
        }
        for (other, &pill) in self.nodes.iter().enumerate().filter(|&(other, _)| other != node) {
            if harm >= enough {
                return harm;
            }
            harm += OF_NEARNESS * squared_lack(place.way_to_pill(pill).length(), SPACING);
            for &end in self.adjacency.neighbours[node].iter().filter(|&&end| end != other) {
                harm += self.nearness(pill, place.centre, self.nodes[end].centre);
            }
        }
        for &[from, to] in self.adjacency.pairs.iter().filter(|pair| !pair.contains(&node)) {
            if harm >= enough {
                return harm;
            }
            let line = [self.nodes[from].centre, self.nodes[to].centre];
            harm += self.nearness(place, line[0], line[1]);
            for &end in &self.adjacency.neighbours[node] {
                if lines_cross(line, [place.centre, self.nodes[end].centre]) {
                    harm += OF_CROSSING;
                }
            }
        }
        harm
    }

    /// The harm of an edge between two points passing a node.
    fn nearness(&self, node: Pill, from: Point, to: Point) -> f64 {
        // Most nodes are far from even the endless line, which costs less to find.
        let run = to - from;
        let reach = self.clearance + node.spine;
        let aside = run.cross(node.centre - from);
        if aside * aside > reach * reach * run.dot(run) {
            return 0.0;
        }
        OF_NEARNESS * squared_lack(node.distance_to_line(from, to), self.clearance)
    }
}
