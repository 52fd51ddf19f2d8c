//! Which place lies under a pixel of a figure.

use super::laid_out::Figure;
use super::panel::Panel;
use crate::diagram::{DiagramRequest, Layer, Legible, Mark, PatchForm};
use crate::model::geometry::Point;
use crate::model::{Anchor, Cell};
use crate::sketch::NodeName;
use crate::surface::graph::GraphChart;
use crate::surface::plane::Projection;
use crate::surface::{Chart, Lattice};

/// A point that is drawn within this many pixels is the one that was meant.
const REACH: f64 = 12.0;
/// Elsewhere on a plane, the last digit of a number stands for at least this many pixels.
const LEAST_DIGIT_PIXELS: f64 = 4.0;

impl Figure {
    /// The cell, point or node at `[x, y]` pixels from the image's corner, as a sketch writes it:
    /// `2,3`, `c4`, `1.5,-2` or `"Oslo"`. On a plane it is a point that is drawn close by, or else
    /// one with round numbers.
    pub fn place_at(&self, [x, y]: [f64; 2]) -> Option<String> {
        let pixel = Point::new(x, y) * (1.0 / self.content.spec.scale);
        let mut panels = self.content.panels.iter().zip(&self.layout.slots);
        panels.find_map(|(panel, slot)| self.place_in(panel, &self.layout.chart(slot), pixel))
    }

    fn place_in(&self, panel: &Panel, chart: &Chart, pixel: Point) -> Option<String> {
        if !chart.bounds().grown(REACH).holds(pixel) {
            return None;
        }
        match chart {
            Chart::Grid(lattice) => {
                let coordinates = self.content.spec.coordinates(&lattice.grid);
                Some(coordinates.name(cell_at(lattice, pixel)?))
            }
            Chart::Plane(projection) => {
                let drawn = self.drawn_points(panel, chart);
                let point = point_near(&drawn, projection, pixel)
                    .or_else(|| round_point(projection, pixel))?;
                let [x, y] = projection.plane.written(point);
                Some(format!("{x},{y}"))
            }
            Chart::Graph(chart) => {
                let has_read = self.content.spec.parsed_sketch()?.has_read();
                Some(node_at(chart, pixel)?.written(has_read))
            }
        }
    }

    fn drawn_points(&self, panel: &Panel, chart: &Chart) -> Vec<Point> {
        let request = DiagramRequest {
            window: panel.window,
            reveal: panel.reveal,
            step: panel.step,
            cell: chart.cell(),
            legible: Legible::default(),
            turn: 0.0,
        };
        let diagram = panel.subject.diagram(request, &self.content.scales);
        let mut points = Vec::new();
        for layer in diagram.ground.iter().chain(&diagram.objects) {
            let Layer::Marks(marks) = layer else { continue };
            points.extend(marks.iter().flat_map(corners).map(|anchor| anchor.point()));
        }
        points
    }
}

/// The places that a sketch named for a mark on a plane.
fn corners(mark: &Mark) -> &[Anchor] {
    match mark {
        Mark::Pin(pin) => &pin.at,
        Mark::Trail(trail) => &trail.stops,
        Mark::Patch(patch) => match &patch.form {
            PatchForm::Polygon(stops) | PatchForm::Band { stops, .. } => stops,
            PatchForm::Circle { centre, .. } => std::slice::from_ref(centre),
            PatchForm::Groups { .. } => &[],
        },
        _ => &[],
    }
}

fn cell_at(lattice: &Lattice, pixel: Point) -> Option<Cell> {
    let guess = lattice.cell_near(pixel);
    // The tip of a hexagon reaches into the next row.
    let mut cells = lattice.grid.neighbours(guess);
    cells.push(guess);
    let distance = |cell: &Cell| (lattice.centre(*cell) - pixel).length();
    let nearest = cells.into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    let is_shown = lattice.window.contains(nearest) && lattice.grid.contains(nearest);
    (is_shown && lattice.cell_box(nearest).holds(pixel)).then_some(nearest)
}

fn point_near(drawn: &[Point], projection: &Projection, pixel: Point) -> Option<Point> {
    let distance = |point: &Point| (projection.point(*point) - pixel).length();
    let close = drawn.iter().copied().filter(|point| distance(point) <= REACH);
    close.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

fn round_point(projection: &Projection, pixel: Point) -> Option<Point> {
    if !projection.frame.holds(pixel) {
        return None;
    }
    let Projection { plane, unit, .. } = projection;
    let corner = plane.lower_left();
    let offset = pixel - projection.point(corner);
    let x = rounded(corner.x + offset.x / unit.x, unit.x, plane.is_whole[0]);
    let y = rounded(corner.y + offset.y / unit.y, unit.y.abs(), plane.is_whole[1]);
    Some(Point::new(x, y))
}

/// A coordinate with no more digits than a pointer can tell apart.
fn rounded(value: f64, unit_pixels: f64, is_whole: bool) -> f64 {
    let mut exponent = libm::log10(LEAST_DIGIT_PIXELS / unit_pixels).ceil();
    if is_whole {
        exponent = exponent.max(0.0);
    }
    // Dividing by 10 gives the nearest number to a decimal, which multiplying by 0.1 may not.
    let power = libm::pow(10.0, exponent.abs());
    let round = if exponent < 0.0 {
        (value * power).round() / power
    } else {
        (value / power).round() * power
    };
    // Adding zero turns -0 into 0.
    round + 0.0
}

fn node_at(chart: &GraphChart, pixel: Point) -> Option<NodeName> {
    let names = &chart.graph.names;
    let node = (0..names.len()).find(|&node| chart.node(node).bounds().holds(pixel))?;
    Some(NodeName::of(&names[node]))
}
