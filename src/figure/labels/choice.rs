//! Weighs the spots that a label is offered by the harm that it would do there.

use super::lines::Lines;
use super::obstacles::Obstacles;
use super::sites::Sites;
use super::spots::{Backing, Link, Spot};
use crate::model::geometry::{Bounds, Point};

/// The harm of covering a square pixel of each thing.
const OF_OTHER_TEXT: f64 = 12.0;
const OF_CONTENT: f64 = 4.0;
const OF_LINE: f64 = 6.0;
const OF_LANE: f64 = 12.0;
/// The harm of standing one tier further away, in square ems.
const OF_DETOUR: f64 = 0.25;
/// That of standing where it could pass for another place's.
const OF_RIVAL: f64 = 1.5;
/// An edge's text keeps this many ems from other edges, or it could pass for theirs.
const EDGE_MARGIN: f64 = 0.3;

/// All that a label should keep off.
#[derive(Clone, Copy)]
pub(super) struct InTheWay<'a> {
    pub sites: &'a dyn Sites,
    pub lines: &'a Lines,
    /// The edge whose text it is.
    pub own_edge: Option<&'a [Point]>,
    /// The box round the one place that it is about.
    pub own_place: Option<Bounds>,
    /// Text, and the links of labels.
    pub taken: &'a Obstacles,
    /// The ways that the stems of the labels still waiting may need.
    pub lanes: &'a Obstacles,
    /// The box that it has to stay inside, if there is one.
    pub room: Option<Bounds>,
}

/// The best spot that a label has been offered so far.
pub(super) struct Choice<'a> {
    in_the_way: InTheWay<'a>,
    em: f64,
    best: Spot,
    harm: f64,
}

impl<'a> Choice<'a> {
    pub fn new(in_the_way: InTheWay<'a>, em: f64) -> Self {
        Self { in_the_way, em, best: Spot::NOWHERE, harm: f64::INFINITY }
    }

    /// There is at least one spot, and their detours do not get shorter.
    pub fn among(mut self, spots: impl IntoIterator<Item = Spot>) -> Spot {
        for spot in spots {
            if !self.consider(spot) {
                break;
            }
        }
        self.best
    }

    /// Returns whether a spot with as long a detour could still be better.
    fn consider(&mut self, mut spot: Spot) -> bool {
        let mut harm = OF_DETOUR * self.em * self.em * spot.detour;
        if harm >= self.harm {
            return false;
        }
        if let Some(room) = self.in_the_way.room {
            let shift = shift_into(room, spot.bounds);
            if shift != Point::ORIGIN && self.harm.is_finite() {
                return true;
            }
            // The first spot serves if no other is inside the room, so it is moved in.
            spot.bounds = spot.bounds.moved(shift);
            harm += OF_OTHER_TEXT * self.em * shift.length();
        }
        harm += OF_OTHER_TEXT * self.in_the_way.taken.covered_by(spot.bounds);
        // In a crowd, most spots have lost by now.
        if harm < self.harm {
            harm += self.other_harm(spot);
        }
        if harm < self.harm {
            self.best = spot;
            self.harm = harm;
        }
        true
    }

    fn other_harm(&self, spot: Spot) -> f64 {
        let InTheWay { sites, lines, own_edge, own_place, taken, lanes, .. } = self.in_the_way;
        let least_area = self.em * self.em;
        // A box on whole pixels may graze what it stands beside.
        let bounds = spot.bounds.grown(-0.5);
        let mut harm = OF_CONTENT * sites.covered_content(bounds, least_area)
            + OF_LANE * lanes.covered_by(bounds);
        harm += OF_LINE
            * match own_edge {
                Some(edge) => lines.covered_besides(bounds.grown(EDGE_MARGIN * self.em), edge),
                None => lines.covered_by(bounds, spot.own_line),
            };
        if matches!(spot.link, Link::None)
            && own_place.is_some_and(|own| sites.has_rival(bounds, own))
        {
            harm += OF_RIVAL * least_area;
        }
        if spot.backing == Backing::Ground {
            harm += OF_LINE * sites.covered_frame(bounds);
        }
        if let Some(link) = spot.link.bounds(self.em) {
            // A stem that crosses something hides little of it, unlike a brace.
            let weight = if matches!(spot.link, Link::Brace { .. }) { OF_OTHER_TEXT } else { 1.0 };
            harm += weight * taken.covered_by(link) + sites.covered_content(link, least_area);
        }
        harm
    }
}

/// The least move that brings a box inside another.
fn shift_into(room: Bounds, bounds: Bounds) -> Point {
    let least = room.min - bounds.min;
    let most = room.max - bounds.max;
    Point::new(most.x.min(0.0).max(least.x), most.y.min(0.0).max(least.y))
}
