//! The lines, areas, circles and bands of a plane, in pixels.

use super::inking::{HATCH_WIDTH, hatch_lines, pixel_width};
use super::painter::Painter;
use crate::diagram::{Course, Patch, PatchForm, Trail};
use crate::figure::layers::{closed, jump_between};
use crate::model::Anchor;
use crate::model::geometry::{Point, polyline};
use crate::surface::plane::Projection;

/// A band from a point to itself is still this many pixels long.
const LEAST_BAND_LENGTH: f64 = 6.0;

/// A smaller circle could not be seen. This is in widths of its border.
const LEAST_RADIUS: f64 = 1.3;

/// A line with its first and its last leg run on to the edges of the window.
fn made_endless(mut stops: Vec<Point>, projection: &Projection) -> Vec<Point> {
    for _ in 0..2 {
        if let [.., before, last] = stops[..]
            && let Some([_, exit]) = projection.endless(before, last)
            && (exit - last).dot(last - before) > 0.0
        {
            stops.push(exit);
        }
        stops.reverse();
    }
    stops
}

/// The parts of a band's middle line that a window shows.
fn band_lines(stops: &[Point], is_curved: bool, projection: &Projection) -> Vec<Vec<Point>> {
    if !is_curved || stops.len() == 1 {
        return projection.line(stops);
    }
    projection.cut(stops.windows(2).flat_map(|leg| jump_over(leg, projection)).collect())
}

fn jump_over(leg: &[Point], projection: &Projection) -> Vec<Point> {
    jump_between(projection.point(leg[0]), projection.point(leg[1]), projection.pen)
}

/// A band whose round ends have their tips at the ends of a line. `inset` makes it smaller all round.
fn band_contour(line: &[Point], width: f64, inset: f64) -> Vec<Point> {
    let inner_width = (width - 2.0 * inset).max(0.0);
    let first = line[0];
    let last = line[line.len() - 1];
    if line.len() > 2 && first == last {
        return polyline::stroked(line, inner_width);
    }
    let length = polyline::length(line);
    if length > width + 0.1 {
        let mut spine = line.to_vec();
        polyline::shorten(&mut spine, width / 2.0);
        polyline::shorten_start(&mut spine, width / 2.0);
        return polyline::stroked(&spine, inner_width);
    }
    // One that is shorter than wide is a disc, pressed to its length.
    let along = if first == last { Point::new(1.0, 0.0) } else { (last - first).unit() };
    let share = (length.max(LEAST_BAND_LENGTH) - 2.0 * inset).max(0.0) / inner_width.max(1.0);
    let pressed = |point: Point| {
        first.towards(last, 0.5) + Point::new(point.x * share, point.y).turned(along)
    };
    polyline::stroked(&[Point::ORIGIN], inner_width).into_iter().map(pressed).collect()
}

impl Painter<'_, '_, '_> {
    pub fn draw_trail(&mut self, trail: &Trail, projection: &Projection) {
        self.inking.take_up(self.canvas, trail.stroke);
        let mut stops = Anchor::points(&trail.stops);
        if trail.is_endless {
            stops = made_endless(stops, projection);
        }
        self.scenery.add_ways(&stops, projection);
        if trail.course == Course::Curved && stops.len() > 1 {
            for leg in stops.windows(2) {
                let jump = jump_over(leg, projection);
                self.add_pieces(projection.cut(jump), trail.has_head.then_some(leg[1]), projection);
            }
            return;
        }
        let has_head_on_each_leg = trail.has_head && trail.is_closed;
        for leg in stops.windows(2).filter(|_| has_head_on_each_leg) {
            projection.line(leg).iter().for_each(|piece| self.inking.add_middle_head(piece));
        }
        let target = (trail.has_head && !trail.is_closed).then(|| stops[stops.len() - 1]);
        self.add_pieces(projection.line(&stops), target, projection);
    }

    /// `target` is the point that the last piece has a head at, unless that is not shown.
    fn add_pieces(
        &mut self,
        mut pieces: Vec<Vec<Point>>,
        target: Option<Point>,
        projection: &Projection,
    ) {
        pieces.iter().for_each(|piece| self.scenery.add_line(piece));
        if let Some(target) = target.filter(|&target| projection.plane.shows(target))
            && let Some(mut last) = pieces.pop()
        {
            // It stops at the rim of what stands there.
            let reach =
                self.scenery.body(Anchor::Point(target)).map_or(0.0, |body| body.height() / 2.0);
            if reach < polyline::length(&last) {
                polyline::shorten(&mut last, reach);
            }
            self.inking.add_arrow(last);
        }
        pieces.into_iter().for_each(|piece| self.inking.add_line(piece));
    }

    pub fn draw_patch(&mut self, patch: &Patch, projection: &Projection) {
        let edge_width = patch.edge.map_or(0.0, |edge| pixel_width(edge, projection.pen));
        let corners = match &patch.form {
            PatchForm::Polygon(corners) => Anchor::points(corners),
            PatchForm::Circle { centre, radius } => {
                let least =
                    edge_width * LEAST_RADIUS / projection.unit.x.max(projection.unit.y.abs());
                projection.circle(centre.point(), radius.max(least))
            }
            PatchForm::Band { stops, width, is_curved } => {
                let width = width * projection.pen;
                let lines =
                    band_lines(&Anchor::points(stops), *is_curved, &projection.widened(width));
                return self.draw_band(patch, lines, width, projection);
            }
            // Only a grid has groups of cells.
            PatchForm::Groups { .. } => return,
        };
        let border = closed(&corners);
        if let PatchForm::Polygon(_) = patch.form {
            self.scenery.add_ways(&border, projection);
        }
        let is_point = corners.iter().all(|&corner| corner == corners[0]);
        let pieces = projection.line(if is_point { &border[..1] } else { &border });
        self.draw_inside(patch, projection.polygon(corners), projection);
        if let Some(edge) = patch.edge {
            self.inking.take_up(self.canvas, edge);
            self.add_pieces(pieces, None, projection);
            self.inking.draw(self.canvas);
        }
    }

    /// A band may cross itself, so its edge is a wider band under it.
    fn draw_band(
        &mut self,
        patch: &Patch,
        lines: Vec<Vec<Point>>,
        width: f64,
        projection: &Projection,
    ) {
        let edge_width =
            patch.edge.map_or(0.0, |edge| pixel_width(edge, projection.pen).min(width / 4.0));
        for line in lines {
            let contour = |inset: f64| projection.cut_polygon(band_contour(&line, width, inset));
            if let Some(edge) = patch.edge {
                self.canvas.fill_contours(vec![contour(0.0)], edge.colour);
            }
            self.draw_inside(patch, contour(edge_width), projection);
        }
    }

    fn draw_inside(&mut self, patch: &Patch, contour: Vec<Point>, projection: &Projection) {
        let Some(fill) = patch.fill.filter(|_| contour.len() > 2) else { return };
        let hatch = patch.hatch.map(|hatch| {
            (hatch.colour, hatch_lines(&contour, hatch, projection.frame.min, projection.pen))
        });
        self.scenery.add_tint(&contour, fill, patch.opacity);
        self.canvas.tint_contours(vec![contour], fill, patch.opacity);
        if let Some((colour, lines)) = hatch {
            self.canvas.stroke_lines(lines, HATCH_WIDTH * projection.pen, colour);
        }
    }
}
