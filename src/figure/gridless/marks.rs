//! Hands each mark of a plane or a graph to the code that draws its kind.

use super::inking::Inking;
use super::painter::Painter;
use super::scenery::Scenery;
use crate::diagram::{Diagram, Layer, Mark};
use crate::figure::layers::Omissions;
use crate::scene::Canvas;
use crate::surface::Chart;
use crate::theme::colour;

/// Returns what was drawn, as far as labels need to know if there are any.
pub(super) fn draw_marks<'a>(
    canvas: &mut Canvas<'_>,
    diagram: &Diagram,
    chart: &'a Chart,
    has_labels: bool,
    omissions: &mut Omissions,
) -> Scenery<'a> {
    let scenery = Scenery::new(chart, has_labels, canvas.theme[colour::PAPER]);
    let mut painter =
        Painter { canvas, chart, scenery, inking: Inking::new(chart.cell()), omissions };
    let layers = marks_of(diagram);
    let marks = || layers.iter().copied().flatten();
    if has_labels || marks().any(|mark| matches!(mark, Mark::Trail(trail) if trail.has_head)) {
        for mark in marks() {
            let Mark::Pin(pin) = mark else { continue };
            painter.note_pin(pin);
        }
    }
    for layer in &layers {
        draw_layer(&mut painter, layer);
    }
    painter.scenery
}

/// The marks of each layer, from the bottom. Only a grid has layers of another kind.
fn marks_of(diagram: &Diagram) -> Vec<&[Mark]> {
    let mut layers = Vec::new();
    for layer in diagram.ground.iter().chain(&diagram.objects) {
        if let Layer::Marks(marks) = layer {
            layers.push(&marks[..]);
        }
    }
    layers
}

/// A layer has either lines and patches, or nodes and pins.
fn draw_layer(painter: &mut Painter<'_, '_, '_>, marks: &[Mark]) {
    painter.canvas.begin_scatter();
    for mark in marks {
        match (mark, painter.chart) {
            (Mark::Pin(pin), _) => painter.draw_pin(pin),
            (Mark::Patch(patch), Chart::Plane(projection)) => painter.draw_patch(patch, projection),
            (Mark::Trail(trail), Chart::Plane(projection)) => painter.draw_trail(trail, projection),
            (Mark::Node(node), Chart::Graph(chart)) => painter.draw_node(node, chart),
            (Mark::Edge(edge), Chart::Graph(chart)) => painter.draw_edge(edge, chart),
            // A surface has no marks of another's kinds.
            (Mark::Patch(_) | Mark::Trail(_) | Mark::Node(_) | Mark::Edge(_), _) => {}
            (Mark::Walls(_) | Mark::Highlight(_) | Mark::Links { .. } | Mark::Number(_), _) => {}
        }
    }
    painter.inking.draw(painter.canvas);
    painter.canvas.end_scatter();
}
