//! Gives each loop the freest side of its node.

use rustc_hash::FxHashMap;

use super::curve::{Curve, loop_centre};
use super::node::Pill;
use super::plan::Edge;
use crate::model::geometry::Point;

const LEAST_RADIUS: f64 = 0.27;

/// The unit vectors of two sides must be this far apart for their loops not to meet.
const LOOP_WIDTH: f64 = 0.9;
/// A node's loops take this many sides, and later ones lie round those.
const MAX_SIDES: usize = 3;
const GROWTH: f64 = 0.13;
const MAX_NESTED: usize = 8;
/// The sides in the order in which they are preferred, in degrees clockwise from the right.
const SIDES: [f64; 8] = [270.0, 90.0, 0.0, 180.0, 315.0, 225.0, 45.0, 135.0];
/// Any side that is this far from everything is as good as another.
const AMPLE: f64 = 0.75;
/// In a larger graph, a loop looks only at the edges of its own node.
const MAX_SEARCHED: usize = 1000;

/// `curves` has one for each edge, and those of the edges that are no loops are final.
pub(super) fn add_loops(edges: &[Edge], nodes: &[Pill], curves: &mut [Curve]) {
    let mut loops_at: FxHashMap<usize, Vec<usize>> = FxHashMap::default();
    for (index, edge) in edges.iter().enumerate().filter(|(_, edge)| edge.is_loop()) {
        loops_at.entry(edge.from).or_default().push(index);
    }
    if loops_at.is_empty() {
        return;
    }

    let is_small = nodes.len() + edges.len() <= MAX_SEARCHED;
    let mut lines = Vec::new();
    let mut lines_at = vec![Vec::new(); nodes.len()];
    for (edge, curve) in edges.iter().zip(&*curves).filter(|(edge, _)| !edge.is_loop()) {
        lines_at[edge.from].push(lines.len());
        lines_at[edge.to].push(lines.len());
        lines.push(curve.line(nodes[edge.from], nodes[edge.to], 2.0));
    }

    // No loop depends on another, so their order does not matter.
    for (node, loops) in loops_at {
        let (others, near_lines): (&[Pill], Vec<&Vec<Point>>) = if is_small {
            (nodes, lines.iter().collect())
        } else {
            (&[], lines_at[node].iter().map(|&line| &lines[line]).collect())
        };
        let mut sides: Vec<Point> = Vec::new();
        for (order, index) in loops.into_iter().enumerate() {
            if order < MAX_SIDES {
                sides.push(freest_side(nodes[node], others, &near_lines, &sides));
            }
            let nesting = (order / MAX_SIDES).min(MAX_NESTED);
            let radius = LEAST_RADIUS + GROWTH * nesting as f64;
            curves[index] = Curve::Loop { towards: sides[order % MAX_SIDES], radius };
        }
    }
}

/// `taken` are the sides of the node's earlier loops.
fn freest_side(node: Pill, nodes: &[Pill], lines: &[&Vec<Point>], taken: &[Point]) -> Point {
    let mut best = Point::ORIGIN;
    let mut most_room = f64::NEG_INFINITY;
    for towards in SIDES.map(Point::toward) {
        let centre = loop_centre(node, towards, LEAST_RADIUS) + towards * LEAST_RADIUS;
        let mut room = AMPLE;
        for side in taken {
            room = room.min((towards - *side).length() - LOOP_WIDTH);
        }
        for other in nodes.iter().filter(|other| other.centre != node.centre) {
            room = room.min(other.way_to(centre).length() - other.radius);
        }
        for leg in lines.iter().flat_map(|line| line.windows(2)) {
            room = room.min(centre.distance_to_line(leg[0], leg[1]));
        }
        if room > most_room + 0.01 {
            best = towards;
            most_room = room;
        }
    }
    best
}
