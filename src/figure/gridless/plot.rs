//! One plane or graph with its axes and labels: the room that all its steps need, and one frame.

use super::axes::Axes;
use super::inking::Inking;
use super::painter::Painter;
use super::scenery::{Scenery, shows_edge_texts};
use crate::diagram::{Bulk, Diagram, Extent, Layer, Mark, Spill, Target};
use crate::figure::labels::{LabelSizes, Surroundings};
use crate::figure::layers::Omissions;
use crate::figure::sizes::Sizes;
use crate::figure::words::{box_round_labels, set_labels};
use crate::model::geometry::{Bounds, Point};
use crate::scene::Canvas;
use crate::spec::Spec;
use crate::surface::Chart;
use crate::text::Fonts;
use crate::theme::colour;

/// Unless text has a stated size, these are the shares of a grid's rulers and labels that the
/// numbers and labels here have, down to some pixels.
const NUMBER_SHARE: f64 = 0.84;
const LABEL_SHARE: f64 = 0.82;
const MIN_EM: f64 = 11.0;

#[derive(Clone)]
pub(crate) struct GridlessPlot {
    axes: Axes,
    label_sizes: LabelSizes,
    /// Its edges lie on whole pixels.
    pub bounds: Bounds,
}

/// The box round a surface and all that reaches past its edge at any step.
fn inked_bounds(spills: &[Spill], chart: &Chart, fonts: &Fonts) -> Bounds {
    let cell = chart.cell();
    let mut inked = chart.bounds();
    let all_nodes = if let Chart::Graph(graph) = chart { graph.centres() } else { inked };
    for Spill { bulk, points } in spills {
        let centres = match chart {
            Chart::Plane(projection) => {
                Bounds::of([points.min, points.max].map(|point| projection.point(point)))
            }
            Chart::Graph(_) | Chart::Grid(_) => all_nodes,
        };
        let half = match bulk {
            Bulk::Round(reach) => Point::new(1.0, 1.0) * (reach.length() * cell),
            Bulk::Text { text, size, .. } => {
                let em = size.length() * cell;
                Point::new(fonts.line(text, em).width / 2.0, 0.6 * em)
            }
            Bulk::Rim(_) | Bulk::Head(_) => Point::ORIGIN,
        };
        inked = inked.union(Bounds { min: centres.min - half, max: centres.max + half });
    }
    inked
}

impl GridlessPlot {
    pub fn new(extent: &Extent, chart: &Chart, spec: &Spec, sizes: &Sizes) -> Self {
        let em =
            |usual: f64, share: f64| spec.text_size.unwrap_or((usual * share).round().max(MIN_EM));
        let inked = inked_bounds(&extent.spills, chart, &spec.fonts);
        let mut axes = Axes::default();
        if let Chart::Plane(projection) = chart {
            axes = Axes::new(
                projection,
                inked,
                &spec.look,
                &spec.fonts,
                em(sizes.ruler, NUMBER_SHARE),
            );
        }
        let label_em = em(sizes.labels.usual, LABEL_SHARE);
        let label_sizes = LabelSizes { usual: label_em, among_cells: label_em };

        let mut bounds = axes.boxes().fold(inked, Bounds::union);
        if !extent.wordings.is_empty() {
            let scenery = Scenery::of_all_steps(chart, spec.theme()[colour::PAPER]);
            let surroundings = Surroundings {
                sites: &scenery,
                lines: &scenery.lines,
                other_text: axes.boxes().collect(),
                room: None,
                fonts: &spec.fonts,
                sizes: label_sizes,
            };
            let boxes = extent
                .wordings
                .iter()
                .filter_map(|wording| box_round_labels(&wording.labels, &surroundings));
            bounds = boxes.fold(bounds, Bounds::union);
        }
        Self { axes, label_sizes, bounds: bounds.on_whole_pixels() }
    }

    /// `chart` has been moved onto the canvas by `offset`.
    pub fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        diagram: Diagram,
        chart: &Chart,
        offset: Point,
        omissions: &mut Omissions,
    ) {
        self.axes.draw(canvas, offset);
        let labels = &diagram.wording.labels;
        let scenery = Scenery::new(chart, !labels.is_empty(), canvas.theme[colour::PAPER]);
        let mut painter =
            Painter { canvas, chart, scenery, inking: Inking::new(chart.cell()), omissions };
        let layers = marks_of(&diagram);
        let marks = || layers.iter().copied().flatten();
        if !labels.is_empty()
            || marks().any(|mark| matches!(mark, Mark::Trail(trail) if trail.has_head))
        {
            for mark in marks() {
                let Mark::Pin(pin) = mark else { continue };
                painter.note_pin(pin);
            }
        }
        for layer in &layers {
            draw_layer(&mut painter, layer);
        }

        let scenery = painter.scenery;
        let surroundings = Surroundings {
            sites: &scenery,
            lines: &scenery.lines,
            other_text: self.axes.boxes().map(|number| number.moved(offset)).collect(),
            room: Some(self.bounds.moved(offset)),
            fonts: canvas.fonts,
            sizes: self.label_sizes,
        };
        set_labels(canvas, labels, &surroundings, omissions);
        if matches!(chart, Chart::Graph(graph) if !shows_edge_texts(graph))
            && let Some(label) = labels.iter().find(|label| matches!(label.target, Target::Edge(_)))
        {
            omissions.omitted_text.get_or_insert(label.text.to_string());
        }
    }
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
