//! Finds a plane's window, and counts what is drawn in it.

use rustc_hash::FxHashSet;

use super::walk_through::{Surveyor, walk_through};
use crate::model::{Error, Result, grouped};
use crate::sketch::eval::evaluator::{CaseContext, Evaluator};
use crate::sketch::syntax::{Action, Term};
use crate::surface::plane::{Census, ExactPoint, Orientation, Plane, Reach};

/// A line or an area with this many points crowds a plane as much as one more.
const POINTS_PER_SHAPE: usize = 16;

/// A large circle takes as much memory as hundreds of points.
const MAX_CIRCLES: usize = 100_000;
/// These have an inside and a border, and so take twice the memory of a line.
const MAX_AREAS: usize = 1_000_000;

pub(super) struct PlaneSurvey {
    /// The window, if it is stated.
    stated: Option<Reach>,
    drawn: Reach,
    census: Census,
    circle_count: usize,
    area_count: usize,
    /// The bits of each y at which a band starts.
    band_rows: FxHashSet<u64>,
    /// It changes whenever a point does.
    pub checksum: u64,
}

impl PlaneSurvey {
    pub fn new(context: &mut CaseContext<'_>, stated: Option<Reach>) -> Result<Self> {
        let mut survey = Self {
            stated,
            drawn: Reach::EMPTY,
            census: Census::default(),
            band_rows: FxHashSet::default(),
            circle_count: 0,
            area_count: 0,
            checksum: 0,
        };
        walk_through(context, &mut survey, true)?;
        survey.census.band_rows = survey.band_rows.len();
        Ok(survey)
    }

    pub fn plane(&self, orientation: Orientation) -> Plane {
        match &self.stated {
            Some(window) => window.clipped_plane(&self.drawn, orientation, self.census),
            None => self.drawn.fitted_plane(orientation, self.census),
        }
    }

    /// Whether equal units would make it little more than a line.
    pub fn is_flat(&self) -> bool {
        self.stated.unwrap_or(self.drawn).is_flat()
    }

    fn shows(&self, point: ExactPoint) -> bool {
        self.stated.is_none_or(|window| window.contains(point))
    }

    /// Refuses a statement with which there are too many shapes of a kind.
    fn count_shapes(&mut self, evaluator: &Evaluator<'_, '_>) -> Result<()> {
        let statement = evaluator.statement;
        match &statement.action {
            Action::Circle { centres, .. } => self.circle_count += centres.len(),
            Action::Area { corners: stops, .. } | Action::Band { stops, .. } => {
                let rectangles = stops.terms.iter().filter(|term| term.is_rectangle).count();
                self.area_count += rectangles.max(1);
            }
            _ => {}
        }
        let past_limit = |limit: usize, kind: &str| {
            let cause = format!("this is past the limit of {} {kind}", grouped(limit));
            let error = Error::limit(cause).with_help("draw small ones with `icon`");
            evaluator.place(error, statement.offset)
        };
        if self.circle_count > MAX_CIRCLES {
            return Err(past_limit(MAX_CIRCLES, "circles"));
        }
        if self.area_count > MAX_AREAS {
            return Err(past_limit(MAX_AREAS, "areas and bands"));
        }
        Ok(())
    }

    fn add_point(&mut self, point: ExactPoint, radius: f64) {
        self.drawn.add(point, radius);
        for number in point {
            let bits = number.nearest().to_bits() ^ number.whole_part() as u64;
            self.checksum =
                (self.checksum.rotate_left(5) ^ bits).wrapping_mul(0x517c_c1b7_2722_0a95);
        }
    }
}

impl Surveyor for PlaneSurvey {
    fn check(&mut self, evaluator: &mut Evaluator<'_, '_>, term: &Term) -> Result<()> {
        evaluator.exact_corners(term).map(drop)
    }

    fn take(&mut self, evaluator: &mut Evaluator<'_, '_>, _: usize, _: &[u32]) -> Result<()> {
        let statement = evaluator.statement;
        let radius =
            if let Action::Circle { radius, .. } = statement.action { radius } else { 0.0 };
        evaluator.check_distance(radius, statement.offset)?;
        self.count_shapes(evaluator)?;
        let mut first = None;
        let mut shown_count = 0;
        for term in statement.terms() {
            let [corner, opposite] = evaluator.exact_corners(term)?;
            self.add_point(corner, radius);
            if term.is_rectangle {
                self.add_point(opposite, 0.0);
            }
            first.get_or_insert(corner);
            shown_count += usize::from(self.shows(corner));
        }

        if let (Action::Band { .. }, Some([_, y])) = (&statement.action, first)
            && shown_count > 0
        {
            self.band_rows.insert(y.nearest().to_bits() ^ y.whole_part() as u64);
        }
        match statement.action {
            // These show one at a time, and so make no crowd.
            _ if statement.is_once && statement.grows => {}
            Action::Icon { .. } => self.census.icons += shown_count,
            Action::Circle { .. } => self.census.shapes += shown_count,
            Action::Path { .. } | Action::Area { .. } => {
                self.census.shapes += shown_count.div_ceil(POINTS_PER_SHAPE)
            }
            _ => {}
        }
        Ok(())
    }
}
