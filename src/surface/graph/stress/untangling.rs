//! Moves single nodes off edges and each other, and out of crossings where that costs little stress.

use super::hops::Hops;
use crate::model::geometry::Point;
use crate::surface::graph::adjacency::Adjacency;
use crate::surface::graph::node::{CLEARANCE, Pill, SPACING, lines_cross};

/// The harm of each thing, against a stress of 1.
const OF_CROSSING: f64 = 0.25;
const OF_NEARNESS: f64 = 6.0;
/// An edge does harm from this far off a node's spine.
const ROOMY_CLEARANCE: f64 = CLEARANCE + 0.16;
/// How far a node looks in each round, as shares of an edge's length.
const REACHES: [f64; 8] = [0.7, 0.4, 0.25, 0.5, 0.15, 0.1, 0.06, 0.03];
const DIRECTIONS: u32 = 8;
/// A smaller gain is not worth the loss of symmetry.
const LEAST_GAIN: f64 = 0.01;
/// A layout grows by at most this factor to clear its nodes. Past that, edges bend.
const MAX_GROWTH: f64 = 1.5;

pub(super) struct Tangle<'a> {
    pub nodes: Vec<Pill>,
    pub adjacency: &'a Adjacency,
    pub hops: &'a Hops,
    /// The cells of one edge's length, across and down.
    pub scale: Point,
}

fn squared_lack(distance: f64, wanted: f64) -> f64 {
    let lack = (wanted - distance).max(0.0);
    lack * lack
}

/// Whether a node is certainly clear of a line. Most are, and this costs less than their distance.
fn is_far(node: Pill, from: Point, to: Point) -> bool {
    let run = to - from;
    let reach = ROOMY_CLEARANCE + node.spine;
    let aside = run.cross(node.centre - from);
    aside * aside > reach * reach * run.dot(run)
}

impl Tangle<'_> {
    pub fn ease(mut self) -> Vec<Point> {
        for (round, reach) in REACHES.into_iter().enumerate() {
            let spoke = Point::toward(17.0 * round as f64) * (reach * self.scale.y);
            for node in 0..self.nodes.len() {
                self.try_moves(node, spoke);
            }
        }
        let growth = self.growth_to_clear();
        self.nodes.iter().map(|node| node.centre * growth).collect()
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
        for (other, &pill) in self.nodes.iter().enumerate().filter(|&(other, _)| other != node) {
            if harm >= enough {
                return harm;
            }
            harm += OF_NEARNESS * squared_lack(place.way_to_pill(pill).length(), SPACING);
            for &end in self.adjacency.neighbours[node].iter().filter(|&&end| end != other) {
                harm += nearness(pill, place.centre, self.nodes[end].centre);
            }
        }
        for &[from, to] in self.adjacency.pairs.iter().filter(|pair| !pair.contains(&node)) {
            if harm >= enough {
                return harm;
            }
            let line = [self.nodes[from].centre, self.nodes[to].centre];
            harm += nearness(place, line[0], line[1]);
            for &end in &self.adjacency.neighbours[node] {
                if lines_cross(line, [place.centre, self.nodes[end].centre]) {
                    harm += OF_CROSSING;
                }
            }
        }
        harm
    }

    /// The factor that clears every node of the edges that growing can clear it of.
    fn growth_to_clear(&self) -> f64 {
        let mut growth: f64 = 1.0;
        for &[from, to] in &self.adjacency.pairs {
            for (node, pill) in self.nodes.iter().enumerate() {
                let distance =
                    pill.distance_to_line(self.nodes[from].centre, self.nodes[to].centre);
                let needed = (CLEARANCE + 0.01) / distance;
                if node != from && node != to && needed <= MAX_GROWTH {
                    growth = growth.max(needed);
                }
            }
        }
        growth
    }
}

fn nearness(node: Pill, from: Point, to: Point) -> f64 {
    if is_far(node, from, to) {
        return 0.0;
    }
    OF_NEARNESS * squared_lack(node.distance_to_line(from, to), ROOMY_CLEARANCE)
}
