//! One plane or graph with its axes and labels: the room that all its steps need, and one frame.

use super::axes::Axes;
use super::marks::draw_marks;
use super::scenery::{Scenery, shows_edge_texts};
use crate::diagram::{Bulk, Diagram, DiagramRequest, Label, Reveal, Spill, Subject, Target};
use crate::figure::labels::{LabelSizes, Surroundings, place_labels};
use crate::figure::layers::Omissions;
use crate::figure::sizes::Sizes;
use crate::figure::words::{box_round_labels, set_labels};
use crate::model::Window;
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
    has_edge_texts: bool,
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
            Bulk::Rim(reach) => {
                inked = inked.union(chart.bounds().grown(reach.length() * cell));
                continue;
            }
            Bulk::Head(_) => continue,
        };
        inked = inked.union(Bounds { min: centres.min - half, max: centres.max + half });
    }
    inked
}

impl GridlessPlot {
    pub fn new(subject: &dyn Subject, chart: &Chart, spec: &Spec, sizes: &Sizes) -> Self {
        let extent = subject.extent();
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
        let label_sizes = LabelSizes { usual: em(sizes.labels.usual, LABEL_SHARE), ..sizes.labels };
        let has_edge_texts =
            matches!(chart, Chart::Graph(graph) if shows_edge_texts(graph, label_sizes.on_edge));
        let bounds = axes.boxes().fold(inked, Bounds::union);
        let mut plot = Self { axes, label_sizes, has_edge_texts, bounds };
        if !extent.wordings.is_empty() {
            plot.make_room_for_labels(subject, chart, spec);
        }
        Self { bounds: plot.bounds.on_whole_pixels(), ..plot }
    }

    /// Places the labels of each step among all of a graph, or among a plane's last step.
    fn make_room_for_labels(&mut self, subject: &dyn Subject, chart: &Chart, spec: &Spec) {
        let extent = subject.extent();
        let mut scenery = Scenery::new(chart, true, spec.theme()[colour::PAPER]);
        if let Chart::Graph(graph) = chart {
            scenery.add_graph(graph);
        } else {
            let request = DiagramRequest::for_legend(Window::NONE, Reveal::Solved, None);
            let diagram = subject.diagram(request, &extent.scales);
            let mut scrap = Canvas::new(spec.theme(), &spec.fonts);
            scenery = draw_marks(&mut scrap, &diagram, chart, true, &mut Omissions::default());
        }

        // A label with a given side cannot give way to an axis's numbers, so they give way to it.
        for wording in extent.wordings.iter().filter(|_| matches!(chart, Chart::Plane(_))) {
            let sided: Vec<Label> =
                wording.labels.iter().filter(|label| label.side.is_some()).cloned().collect();
            let surroundings = self.surroundings(&scenery, Vec::new(), &spec.fonts);
            for placed in place_labels(&sided, &surroundings) {
                self.axes.clear(placed.bounds());
            }
        }
        for wording in &extent.wordings {
            let surroundings =
                self.surroundings(&scenery, self.axes.boxes().collect(), &spec.fonts);
            let labels = box_round_labels(&self.shown(&wording.labels), &surroundings);
            self.bounds = labels.into_iter().fold(self.bounds, Bounds::union);
        }
    }

    fn surroundings<'a>(
        &self,
        scenery: &'a Scenery<'_>,
        other_text: Vec<Bounds>,
        fonts: &'a Fonts,
    ) -> Surroundings<'a> {
        Surroundings {
            sites: scenery,
            lines: &scenery.lines,
            other_text,
            room: None,
            fonts,
            sizes: self.label_sizes,
        }
    }

    fn is_shown(&self, label: &Label) -> bool {
        self.has_edge_texts || !matches!(label.target, Target::Edge(_))
    }

    fn shown(&self, labels: &[Label]) -> Vec<Label> {
        labels.iter().filter(|label| self.is_shown(label)).cloned().collect()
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
        let labels = self.shown(&diagram.wording.labels);
        let scenery = draw_marks(canvas, &diagram, chart, !labels.is_empty(), omissions);

        let numbers = self.axes.boxes().map(|number| number.moved(offset)).collect();
        let room = Some(self.bounds.moved(offset));
        let surroundings =
            Surroundings { room, ..self.surroundings(&scenery, numbers, canvas.fonts) };
        set_labels(canvas, &labels, &surroundings, omissions);
        if let Some(label) = diagram.wording.labels.iter().find(|label| !self.is_shown(label)) {
            omissions.omitted_text.get_or_insert(label.text.to_string());
        }
    }
}
