//! The nodes and the edges of a graph, in pixels.

use super::inking::{HATCH_WIDTH, hatch_lines, pixel_width};
use super::painter::Painter;
use crate::diagram::{Edge, Node, NodeText};
use crate::figure::layers::{MIN_TEXT_SIZE, closed, with_dashes};
use crate::model::Colour;
use crate::model::geometry::{Path, Point, polyline};
use crate::scene::{Pen, Symbol};
use crate::surface::graph::{GraphChart, NAME_SIZE, Pill, shown_name};

/// A name may take this many cells besides its node's straight part.
const NAME_ROOM: f64 = 0.56;
/// On a small node, a name grows to this share of a cell, or to this many pixels.
const SMALL_NAME_SIZE: f64 = 0.44;
const SMALL_NAME_PIXELS: f64 = 10.0;
/// A rim takes at most this share of a node's radius from the inside, so that a fill still shows.
const MAX_RIM_SHARE: f64 = 0.25;
/// In a smaller cell, a hatch or a dashed rim is only noise.
const MIN_DETAILED_CELL: f64 = 20.0;

/// A node's inside and its rim, round the point (0, 0).
fn node_symbol(node: &Node, pill: Pill, cell: f64) -> Symbol {
    let bounds = Pill { centre: Point::ORIGIN, ..pill }.bounds();
    let shape = |grown: f64| Path::rounded(bounds.grown(grown), pill.radius + grown);
    let outline = || {
        polyline::stroked(
            &[Point::new(-pill.spine, 0.0), Point::new(pill.spine, 0.0)],
            2.0 * pill.radius,
        )
    };
    let width = pixel_width(node.rim, cell);
    let is_detailed = cell >= MIN_DETAILED_CELL;
    let hatch = node.inside.hatch.filter(|_| is_detailed);

    let mut pen = Pen::new(1.0);
    if hatch.is_none() && (node.rim.dashes.is_empty() || !is_detailed) {
        pen.fill(shape(width / 2.0), node.rim.colour);
        return pen
            .fill(shape(-(width / 2.0).min(MAX_RIM_SHARE * pill.radius)), node.inside.colour)
            .finish();
    }
    pen.fill(shape(0.0), node.inside.colour);
    if let Some(hatch) = hatch {
        add_lines(
            &mut pen,
            hatch_lines(&outline(), hatch, Point::ORIGIN, cell),
            HATCH_WIDTH * cell,
            hatch.colour,
        );
    }
    add_lines(
        &mut pen,
        with_dashes(vec![closed(&outline())], node.rim, width),
        width,
        node.rim.colour,
    );
    pen.finish()
}

fn add_lines(pen: &mut Pen, lines: Vec<Vec<Point>>, width: f64, colour: Colour) {
    for line in lines {
        pen.fill(Path::polygon(polyline::stroked(&line, width)), colour);
    }
}

impl Painter<'_, '_, '_> {
    pub fn draw_edge(&mut self, edge: &Edge, chart: &GraphChart) {
        let mut line = chart.edge(edge.edge);
        self.scenery.add_edge(chart, edge.edge, &line);
        if line.len() < 2 {
            return;
        }
        self.inking.take_up(self.canvas, edge.stroke);
        let Some(head) = edge.head else { return self.inking.add_line(line) };
        if head != chart.graph.edges[edge.edge].to {
            line.reverse();
        }
        self.inking.add_arrow(line);
    }

    pub fn draw_node(&mut self, node: &Node, chart: &GraphChart) {
        let pill = chart.node(node.node);
        self.scenery.add_node(chart, node.node);
        self.canvas.stamp(node_symbol(node, pill, chart.cell), pill.centre);
        if let Some(text) = &node.text {
            self.draw_name(text, &chart.graph.names[node.node], pill, chart.cell);
        }
    }

    fn draw_name(&mut self, written: &NodeText, name: &str, pill: Pill, cell: f64) {
        let whole = written.text.as_deref().unwrap_or(name);
        let shown = shown_name(whole);
        let mut em = (NAME_SIZE * cell).max((SMALL_NAME_SIZE * cell).min(SMALL_NAME_PIXELS));
        if let Some(size) = written.size {
            em = size * cell;
        } else if em >= MIN_TEXT_SIZE {
            em = em.min(
                (2.0 * pill.spine + NAME_ROOM * cell) / self.canvas.fonts.line(&shown, 1.0).width,
            );
        }
        let Some(text) = self.legible(&shown, em) else { return };
        if shown != whole {
            self.omissions.shortened_name.get_or_insert_with(|| whole.to_owned());
        }
        self.canvas.text(&text, pill.centre, written.colour);
    }
}
