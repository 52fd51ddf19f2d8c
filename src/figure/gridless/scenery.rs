//! What lies on a plane or a graph, as far as its labels need to know.

use rustc_hash::FxHashMap;

use crate::diagram::{Course, Label, Target};
use crate::figure::labels::{Body, GroundPatch, Lines, Obstacles, Site, Sites, covered_area};
use crate::figure::layers::jump_between;
use crate::model::geometry::{Bounds, Point, polygon, polyline};
use crate::model::{Anchor, Colour, Opacity};
use crate::surface::Chart;
use crate::surface::graph::GraphChart;
use crate::surface::plane::Projection;

/// A label keeps this many cells from a bare point.
const POINT_REACH: f64 = 0.08;
/// A patch lies this many ems inside its label's box, so that it hides little more than the text.
const PATCH_INSET: f64 = 0.13;
/// Among more tints than this, finding what a text lies on would cost too much, and it has no patch.
const MAX_TINTS: usize = 2000;
/// An edge's text needs an em of this many pixels, and this many square ems of the graph.
const MIN_EDGE_EM: f64 = 7.0;
const EMS_PER_EDGE: f64 = 8.0;
/// An edge leaves this many cells for its head.
const HEAD_ROOM: f64 = 0.2;
/// So much of the height of an icon's box is blank at its corners.
const BLANK_SHARE: f64 = 0.15;
/// With this, to hide a node or a dot is as bad as to hide text.
const CONTENT_WEIGHT: f64 = 3.0;
/// A place is a rival if it is less than this many times as far from a label as the label's own.
const RIVAL_DISTANCE: f64 = 1.25;
/// A label beside a rectangle keeps this many cells from its border.
const BORDER_REACH: f64 = 0.05;
/// A disc counts as three boxes, which reach these shares of its radius across and down.
const DISC_BOXES: [Point; 3] = [Point::new(0.7, 0.7), Point::new(1.0, 0.45), Point::new(0.45, 1.0)];

pub(super) struct Scenery<'a> {
    chart: &'a Chart,
    /// Without labels, nothing is noted for them.
    has_labels: bool,
    pub lines: Lines,
    /// The box round the icons and the text at each point of a plane.
    bodies: FxHashMap<Anchor, Bounds>,
    contents: Obstacles,
    /// The box round each node, icon and text, for finding those near a label.
    places: Obstacles,
    tints: Vec<Tint>,
    paper: Colour,
}

/// The inside of an area or a band.
struct Tint {
    contour: Vec<Point>,
    bounds: Bounds,
    colour: Colour,
    opacity: Opacity,
}

/// Whether the texts of a graph's edges can be read, and have any hope of room.
pub(super) fn shows_edge_texts(chart: &GraphChart, em: f64) -> bool {
    // A path lies in a line, and its texts beside that.
    let size = chart.bounds().grown(chart.cell).size();
    em >= MIN_EDGE_EM && chart.graph.edge_count as f64 * EMS_PER_EDGE * em * em <= size.x * size.y
}

impl<'a> Scenery<'a> {
    pub fn new(chart: &'a Chart, has_labels: bool, paper: Colour) -> Self {
        Self {
            chart,
            has_labels,
            lines: Lines::none(),
            bodies: FxHashMap::default(),
            contents: Obstacles::new(0.0),
            places: Obstacles::new(0.0),
            tints: Vec::new(),
            paper,
        }
    }

    /// Notes all the nodes and edges that any step of a graph has.
    pub fn add_graph(&mut self, chart: &GraphChart) {
        (0..chart.graph.names.len()).for_each(|node| self.add_node(chart, node));
        for edge in 0..chart.graph.edge_count {
            self.add_edge(chart, edge, &chart.edge(edge));
        }
    }

    pub fn add_line(&mut self, line: &[Point]) {
        if self.has_labels {
            self.lines.add_line(line, self.chart.cell());
        }
    }

    /// Notes the ways in which a line leaves each of its points.
    pub fn add_ways(&mut self, stops: &[Point], projection: &Projection) {
        for leg in stops.windows(2).filter(|_| self.has_labels) {
            let way = (leg[1] - leg[0]).times(projection.unit);
            self.lines.add_way(Anchor::Point(leg[0]), way);
            self.lines.add_way(Anchor::Point(leg[1]), -way);
        }
    }

    pub fn add_edge(&mut self, chart: &GraphChart, edge: usize, line: &[Point]) {
        let (true, [first, .., last]) = (self.has_labels, line) else { return };
        let ends = chart.graph.edges[edge];
        for (node, end) in [(ends.from, first), (ends.to, last)] {
            self.lines.add_way(Anchor::Node(node), *end - chart.node(node).centre);
        }
        self.add_line(line);
        if ends.is_directed {
            let reach = HEAD_ROOM * chart.cell / 2.0;
            let head = *last + (line[line.len() - 2] - *last).unit() * reach;
            self.contents.add_unless_crowded(Bounds::of([head]).grown(0.7 * reach));
        }
    }

    pub fn add_node(&mut self, chart: &GraphChart, node: usize) {
        if !self.has_labels {
            return;
        }
        let pill = chart.node(node);
        self.places.add_unless_crowded(pill.bounds());
        for reach in DISC_BOXES {
            let half = reach * pill.radius + Point::new(pill.spine, 0.0);
            self.contents.add_unless_crowded(Bounds::around(
                pill.centre,
                2.0 * half.x,
                2.0 * half.y,
            ));
        }
    }

    /// Notes an icon or a text, and that it belongs to a place.
    pub fn add_body(&mut self, place: Anchor, bounds: Bounds) {
        let body = self.bodies.entry(place).or_insert(bounds);
        *body = body.union(bounds);
        if self.has_labels {
            self.places.add_unless_crowded(bounds);
            self.contents.add_unless_crowded(bounds.grown(-BLANK_SHARE * bounds.height()));
        }
    }

    pub fn body(&self, place: Anchor) -> Option<Bounds> {
        self.bodies.get(&place).copied()
    }

    pub fn add_tint(&mut self, contour: &[Point], colour: Colour, opacity: Opacity) {
        if self.tints.len() <= MAX_TINTS {
            let bounds = Bounds::of(contour.iter().copied());
            self.tints.push(Tint { contour: contour.to_vec(), bounds, colour, opacity });
        }
    }

    /// The colour under the lines in a box. Where there are several, the paper's serves.
    pub fn ground_under(&self, bounds: Bounds) -> Option<Colour> {
        if self.tints.len() > MAX_TINTS {
            return None;
        }
        let grounds = bounds.corners().map(|corner| self.ground_at(corner));
        Some(if grounds == [grounds[0]; 4] { grounds[0] } else { self.paper })
    }

    fn ground_at(&self, point: Point) -> Colour {
        let mut ground = self.paper;
        for tint in &self.tints {
            if tint.bounds.holds(point) && polygon::holds(&tint.contour, point) {
                ground = tint.opacity.blend(tint.colour, ground);
            }
        }
        ground
    }

    fn on_plane(&self, target: &Target, projection: &Projection) -> Option<Site> {
        match target {
            Target::Place(place) => self.point_site(*place, projection),
            Target::Span(corners) => {
                let shown = Bounds::of(corners.map(Anchor::point)).within(projection.plane.window);
                let bounds =
                    Bounds::of([shown.min, shown.max].map(|corner| projection.point(corner)));
                (shown.width() >= 0.0 && shown.height() >= 0.0).then(|| {
                    Site::Span(Body::enclosed(bounds.grown(BORDER_REACH * projection.pen), false))
                })
            }
            Target::Line { stops, .. } if stops.len() == 1 => self.point_site(stops[0], projection),
            Target::Line { stops, course: Course::Curved } => {
                let middle = stops.len() / 2;
                let [from, to] =
                    [middle - 1, middle].map(|stop| projection.point(stops[stop].point()));
                Site::longest_of(projection.cut(jump_between(from, to, projection.pen)))
            }
            Target::Line { stops, .. } => Site::longest_of(projection.line(&Anchor::points(stops))),
            Target::Edge(_) | Target::Walk { .. } => None,
        }
    }

    fn point_site(&self, place: Anchor, projection: &Projection) -> Option<Site> {
        if !projection.plane.shows(place.point()) {
            return None;
        }
        let bare =
            Bounds::of([projection.point(place.point())]).grown(POINT_REACH * projection.pen);
        let whole = self.body(place).map_or(bare, |body| body.union(bare));
        Some(round_site(whole))
    }

    fn on_graph(&self, target: &Target, chart: &GraphChart) -> Option<Site> {
        match *target {
            Target::Place(place) => Some(round_site(chart.node(place.node()).bounds())),
            Target::Edge(edge) | Target::Walk { middle: edge } => {
                // A text keeps off the head.
                let mut line = chart.edge(edge);
                let head = HEAD_ROOM * chart.cell;
                if chart.graph.edges[edge].is_directed && polyline::length(&line) > 2.0 * head {
                    polyline::shorten(&mut line, head);
                }
                Site::longest_of(vec![line])
            }
            Target::Span(_) | Target::Line { .. } => None,
        }
    }
}

fn round_site(bounds: Bounds) -> Site {
    let mut body = Body::enclosed(bounds, false);
    body.rounding = bounds.width().min(bounds.height()) / 2.0;
    Site::Place(body)
}

impl Sites for Scenery<'_> {
    fn of(&self, target: &Target) -> Option<Site> {
        match self.chart {
            Chart::Plane(projection) => self.on_plane(target, projection),
            Chart::Graph(chart) => self.on_graph(target, chart),
            Chart::Grid(_) => None,
        }
    }

    fn cell(&self) -> f64 {
        self.chart.cell()
    }

    fn has_cells(&self) -> bool {
        false
    }

    fn covered_content(&self, bounds: Bounds, least_area: f64) -> f64 {
        let covered = |&content: &Bounds| covered_area(content, bounds, least_area);
        CONTENT_WEIGHT * self.contents.near(bounds).map(covered).fold(0.0, f64::max)
    }

    fn covered_frame(&self, _: Bounds) -> f64 {
        0.0
    }

    fn has_rival(&self, bounds: Bounds, own: Bounds) -> bool {
        let distance = |place: Bounds| (place.centre() - bounds.centre()).length();
        let is_rival = |&place: &Bounds| {
            !own.holds(place.centre()) && distance(place) < RIVAL_DISTANCE * distance(own)
        };
        self.places.near(bounds.grown(bounds.height() / 2.0)).any(is_rival)
    }

    fn patch_under(&self, label: &Label, bounds: Bounds, em: f64) -> Option<GroundPatch> {
        // A plane has the lines of its axes everywhere.
        if matches!(self.chart, Chart::Graph(_)) && !self.lines.touch(bounds) {
            return None;
        }
        // An edge keeps further from its text.
        let inset =
            if let Target::Edge(_) = label.target { 0.0 } else { (PATCH_INSET * em).round() };
        Some(GroundPatch {
            bounds: bounds.grown(-inset),
            colour: Some(self.ground_under(bounds.grown(-inset))?),
        })
    }
}
