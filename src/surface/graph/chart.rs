//! Where a graph's nodes and edges lie, in pixels.

use std::sync::Arc;

use super::layout::Graph;
use super::node::{Pill, RADIUS};
use crate::model::geometry::{Bounds, Point};

/// The room round the graph for the widths of its lines, in cells.
const RIM: f64 = 0.1;
/// The point at which a line leaves a node is found by halving a leg this often.
const HALVINGS: u32 = 14;
/// So many edges hide each other, so their curves are made as if this many times smaller, to save memory.
const CROWD: usize = 10_000;
const CROWD_COARSENESS: f64 = 36.0;

#[derive(Clone)]
pub(crate) struct GraphChart {
    pub graph: Arc<Graph>,
    pub cell: f64,
    /// The pixels of one cell between nodes, across and down. They are fewer than `cell` only
    /// where the graph is squeezed.
    pitch: Point,
    /// Where the corner of the graph's bounds lies.
    corner: Point,
    /// A node lies on a multiple of this many pixels, so that few sprites serve them all.
    grain: f64,
}

impl GraphChart {
    /// One whose bounds start at (0, 0). A side is squeezed to `room` if it would be longer.
    pub fn new(graph: &Arc<Graph>, cell: f64, room: Point) -> Self {
        let size = graph.bounds.size();
        let pitch = Point::new(cell.min(room.x / size.x), cell.min(room.y / size.y));
        let mut chart =
            Self { graph: Arc::clone(graph), cell, pitch, corner: Point::ORIGIN, grain: 0.5 };
        chart.corner = -chart.bounds().min;
        chart
    }

    pub fn moved(&self, by: Point) -> Self {
        Self { corner: self.corner + by, ..self.clone() }
    }

    pub fn scaled(&self, factor: f64) -> Self {
        Self {
            graph: Arc::clone(&self.graph),
            cell: self.cell * factor,
            pitch: self.pitch * factor,
            corner: self.corner * factor,
            grain: self.grain * factor,
        }
    }

    pub fn bounds(&self) -> Bounds {
        let size = self.graph.bounds.size().times(self.pitch);
        // Squeezing does not shrink the nodes at the rim.
        let squeezed = self.cell - self.pitch.x.min(self.pitch.y);
        Bounds { min: self.corner, max: self.corner + size }
            .grown(RIM * self.cell + RADIUS * squeezed)
    }

    /// The box round the centres of all nodes.
    pub fn centres(&self) -> Bounds {
        Bounds::of(self.graph.nodes.iter().map(|node| self.point(node.centre)))
    }

    fn point(&self, point: Point) -> Point {
        self.corner + (point - self.graph.bounds.min).times(self.pitch)
    }

    pub fn node(&self, node: usize) -> Pill {
        let Pill { centre, spine, radius } = self.graph.nodes[node];
        Pill {
            centre: self.point(centre).snapped(1.0 / self.grain),
            spine: spine * self.pitch.x,
            radius: radius * self.cell,
        }
    }

    /// The line of an edge from its first node's rim to its second's. It is empty if those touch.
    pub fn edge(&self, edge: usize) -> Vec<Point> {
        let Graph { nodes, edges, curves, .. } = &*self.graph;
        let [from, to] = [edges[edge].from, edges[edge].to];
        let coarseness = if edges.len() > CROWD { CROWD_COARSENESS } else { 1.0 };
        let cell = self.pitch.x.max(self.pitch.y) / coarseness;
        let mut line = curves[edge].line(nodes[from], nodes[to], cell);
        for point in &mut line {
            *point = self.point(*point);
        }
        if from != to
            && let [first, .., last] = &mut line[..]
        {
            *first = self.node(from).centre;
            *last = self.node(to).centre;
        }
        cut_end(&mut line, self.node(to));
        line.reverse();
        cut_end(&mut line, self.node(from));
        line.reverse();
        line
    }
}

/// Takes off the end of a line that lies inside a node.
fn cut_end(line: &mut Vec<Point>, node: Pill) {
    let mut inside = None;
    while let Some(last) = line.pop_if(|last| node.holds(*last)) {
        inside = Some(last);
    }
    let (Some(mut inside), Some(&(mut outside))) = (inside, line.last()) else { return };
    // A straight edge may be thousands of times as long as its node is wide.
    let reach = 2.0 * (node.spine + node.radius);
    if (outside - inside).length() > reach {
        outside = inside + (outside - inside).unit() * reach;
    }
    for _ in 0..HALVINGS {
        let middle = inside.towards(outside, 0.5);
        if node.holds(middle) {
            inside = middle;
        } else {
            outside = middle;
        }
    }
    line.push(outside);
}
