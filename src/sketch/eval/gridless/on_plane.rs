//! Carries out each kind of action on a plane.

use std::sync::Arc;

use crate::diagram::{Target, Tie};
use crate::model::geometry::{Bounds, Point};
use crate::model::{Anchor, Error, Result};
use crate::sketch::eval::evaluation::Evaluation;
use crate::sketch::eval::evaluator::Evaluator;
use crate::sketch::eval::shapes::OnPlane;
use crate::sketch::syntax::{Action, Places, Stops, Term};
use crate::surface::plane::{ExactPoint, MAX_COORDINATE, Plane};

impl Evaluator<'_, '_> {
    pub fn evaluate_on_plane(&mut self, plane: &Plane) -> Result<Evaluation> {
        let statement = self.statement;
        self.charge(statement.action.operands().places.len() as u64)?;
        let shape = match &statement.action {
            Action::Caption(text) => return Ok(Evaluation::Caption(Arc::clone(text))),
            Action::Label { places, text, style } => {
                let targets = self.plane_targets(places, style.tie, plane)?;
                return Ok(Evaluation::Labels { targets, text: Arc::clone(text), style: *style });
            }
            _ if statement.action.operands().places.is_empty() => return Ok(Evaluation::Nothing),
            Action::Icon { cells, style } => {
                OnPlane::Icons { at: self.points(cells, plane)?, style: style.clone() }
            }
            Action::Text { cells, text: Some(text), style } => OnPlane::Texts {
                at: self.points(cells, plane)?,
                text: Arc::clone(text),
                style: *style,
            },
            Action::Path { stops, text, style } => {
                let points = self.points_of_line(stops, plane)?;
                OnPlane::Path {
                    stops: points,
                    is_closed: stops.is_closed,
                    text: text.clone(),
                    style: *style,
                }
            }
            Action::Band { stops, is_curved, style } => OnPlane::Band {
                stops: self.points_of_line(stops, plane)?,
                is_curved: *is_curved,
                style: *style,
            },
            Action::Area { corners, style } => {
                OnPlane::Areas { polygons: self.polygons(&corners.terms, plane)?, style: *style }
            }
            Action::Circle { centres, radius, style } => {
                self.check_distance(*radius, statement.offset)?;
                OnPlane::Circles {
                    centres: self.points(centres, plane)?,
                    radius: *radius,
                    style: *style,
                }
            }
            // No other verb of a plane draws.
            _ => return Ok(Evaluation::Nothing),
        };
        Ok(Evaluation::OnPlane(Box::new(shape)))
    }

    pub(super) fn check_distance(&self, distance: f64, offset: usize) -> Result<()> {
        if distance.abs() <= MAX_COORDINATE {
            return Ok(());
        }
        let cause = format!("{distance:e} is past the limit of {MAX_COORDINATE:e} on a plane");
        Err(self
            .place(Error::limit(cause).with_help("divide it, or pick records with `if`"), offset))
    }

    /// Two opposite corners, which for one point are the same.
    pub fn exact_corners(&self, term: &Term) -> Result<[ExactPoint; 2]> {
        let Places::Points(corners) = &term.places else {
            unreachable!("a plane's places are points")
        };
        for number in corners.as_flattened() {
            self.check_distance(number.nearest(), term.offset)?;
        }
        Ok(**corners)
    }

    fn corners(&self, term: &Term, plane: &Plane) -> Result<[Point; 2]> {
        Ok(self.exact_corners(term)?.map(|corner| plane.point(corner)))
    }

    fn points(&self, terms: &[Term], plane: &Plane) -> Result<Vec<Point>> {
        terms.iter().map(|term| Ok(plane.point(self.exact_corners(term)?[0]))).collect()
    }

    /// None comes twice in a row.
    fn points_of_line(&self, stops: &Stops, plane: &Plane) -> Result<Vec<Point>> {
        let mut points = self.points(&stops.terms, plane)?;
        if stops.is_closed {
            points.push(points[0]);
        }
        points.dedup();
        Ok(points)
    }

    /// Each rectangle is a polygon, and all the points together are one more.
    fn polygons(&self, terms: &[Term], plane: &Plane) -> Result<Vec<Vec<Point>>> {
        let mut polygons = Vec::new();
        let mut points = Vec::new();
        for term in terms {
            let corners = self.corners(term, plane)?;
            if term.is_rectangle {
                polygons.push(Bounds::of(corners).corners().to_vec());
            } else {
                points.push(corners[0]);
            }
        }
        if !points.is_empty() {
            polygons.push(points);
        }
        Ok(polygons)
    }

    fn plane_targets(&self, terms: &[Term], tie: Tie, plane: &Plane) -> Result<Vec<Target>> {
        let mut targets = Vec::new();
        for term in terms {
            let corners = self.corners(term, plane)?.map(Anchor::Point);
            let is_span = term.is_rectangle || tie == Tie::Brace;
            targets.push(if is_span { Target::Span(corners) } else { Target::Place(corners[0]) });
        }
        Ok(targets)
    }
}
