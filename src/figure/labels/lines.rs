//! The lines of a diagram, as far as labels should keep off them.

use rustc_hash::FxHashMap;

use super::obstacles::Obstacles;
use crate::diagram::{Course, Layer, Mark, PatchForm};
use crate::figure::layers::{cropped, jump};
use crate::model::Anchor;
use crate::model::geometry::{Bounds, Point, polygon};
use crate::surface::Lattice;

/// A line counts as a row of squares with this side, in cells.
const SQUARE: f64 = 0.14;
/// On small cells, a square has this many pixels.
const MIN_SQUARE: f64 = 4.0;

pub(crate) struct Lines {
    squares: Obstacles,
    /// For each place where lines meet, the sum of the ways in which they leave it.
    pub(super) ways: FxHashMap<Anchor, Point>,
}

impl Lines {
    pub fn none() -> Self {
        Self { squares: Obstacles::new(0.0), ways: FxHashMap::default() }
    }

    pub fn of<'a>(layers: impl IntoIterator<Item = &'a Layer>, lattice: &Lattice) -> Self {
        let mut lines = Self::none();
        for layer in layers {
            let Layer::Marks(marks) = layer else { continue };
            for mark in marks {
                lines.add_mark(mark, lattice);
            }
        }
        lines
    }

    /// How much of the squares a box would cover. Those on a line through its centre, in
    /// the way given, do not count.
    pub(super) fn covered_by(&self, bounds: Bounds, own_line: Option<Point>) -> f64 {
        let is_own = |square: &Bounds| {
            let from_centre = square.centre() - bounds.centre();
            own_line.is_some_and(|way| way.cross(from_centre).abs() < square.width() / 2.0)
        };
        let others = self.squares.near(bounds).filter(|square| !is_own(square));
        others.map(|square| square.overlap(bounds)).sum()
    }

    pub fn touch(&self, bounds: Bounds) -> bool {
        self.squares.covered_by(bounds) > 0.0
    }

    /// How much a box would cover of the squares that are not on one line, however that bends.
    pub(super) fn covered_besides(&self, bounds: Bounds, own: &[Point]) -> f64 {
        let is_own = |square: &Bounds| {
            own.windows(2).any(|leg| square.centre().distance_to_line(leg[0], leg[1]) < 0.5)
        };
        let touched = self.squares.near(bounds).filter(|square| square.overlap(bounds) > 0.0);
        touched.filter(|square| !is_own(square)).map(|square| square.overlap(bounds)).sum()
    }

    fn add_mark(&mut self, mark: &Mark, lattice: &Lattice) {
        if let Mark::Trail(trail) = mark {
            for leg in trail.stops.windows(2) {
                self.add_leg(leg[0], leg[1], trail.course, lattice);
            }
        }
        if let Mark::Patch(patch) = mark
            && patch.edge.is_some()
            && let PatchForm::Polygon(corners) = &patch.form
        {
            for (from, to) in polygon::sides(corners) {
                self.add_leg(from, to, Course::Sharp, lattice);
            }
        }
    }

    fn add_leg(&mut self, from: Anchor, to: Anchor, course: Course, lattice: &Lattice) {
        if from == to {
            return;
        }
        let start = lattice.point(from);
        let end = lattice.point(to);
        self.add_way(from, end - start);
        self.add_way(to, start - end);
        let line =
            if course == Course::Curved { jump(from, to, lattice) } else { vec![start, end] };
        for piece in cropped(&line, lattice) {
            self.add_line(&piece, lattice.cell);
        }
    }

    /// Notes that a line leaves a place in some direction.
    pub fn add_way(&mut self, place: Anchor, way: Point) {
        let sum = self.ways.entry(place).or_default();
        *sum = *sum + way.unit();
    }

    pub fn add_line(&mut self, line: &[Point], cell: f64) {
        let side = (SQUARE * cell).max(MIN_SQUARE);
        for run in line.windows(2) {
            let count = ((run[1] - run[0]).length() / side).ceil().max(1.0);
            for index in 0..count as u32 {
                let centre = run[0].towards(run[1], (f64::from(index) + 0.5) / count);
                self.squares.add_unless_crowded(Bounds::around(centre, side, side));
            }
        }
    }
}
