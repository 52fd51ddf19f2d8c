//! Gives each trail a lane of its own where several share a stretch, or one doubles back.

use rustc_hash::FxHashMap;

use crate::diagram::{Course, Mark, Trail};
use crate::model::Cell;
use crate::model::geometry::{Point, polyline};
use crate::surface::Lattice;

/// A leg shows this many passes. More would only blur into one.
const MAX_LANES: u32 = 5;
/// The lanes of a leg take at most this share of a cell, and so stay clear of a corridor's walls.
const ROAD: f64 = 0.68;
/// Lanes lie at most this many cells apart.
const MAX_GAP: f64 = 0.24;
/// A line fills at most this share of its lane, but keeps this many pixels.
const LANE_FILL: f64 = 0.6;
const MIN_WIDTH: f64 = 0.75;
/// A line changes lanes within this many cells of a centre.
const MAX_SLOPE: f64 = 0.3;
/// The sine of the least angle that counts as a turn.
const MIN_TURN: f64 = 0.5;

/// How a leg between two cells is used.
struct Traffic {
    passes: u32,
    assigned: u32,
    /// Where the first pass starts. Lanes count from its left.
    start: Cell,
}

impl Traffic {
    fn unused(leg: &[Cell]) -> Self {
        Self { passes: 0, assigned: 0, start: leg[0] }
    }
}

pub(super) struct Lanes<'a> {
    lattice: &'a Lattice,
    legs: FxHashMap<[Cell; 2], Traffic>,
}

/// One pass along a leg.
#[derive(Clone, Copy)]
struct Lane {
    heading: Point,
    offset: Point,
    /// Whether all the leg's lanes were taken, so that it shares the last.
    is_spare: bool,
}

/// Every cell that a trail's line meets the centre of.
fn stops(trail: &Trail, lattice: &Lattice) -> Vec<Cell> {
    let mut stops = vec![trail.stops[0].cell()];
    for leg in trail.stops.windows(2) {
        stops.extend(lattice.grid.way(leg[0].cell(), leg[1].cell()));
    }
    stops
}

fn key(leg: &[Cell]) -> [Cell; 2] {
    [leg[0].min(leg[1]), leg[0].max(leg[1])]
}

impl<'a> Lanes<'a> {
    pub fn new(marks: &[Mark], lattice: &'a Lattice) -> Self {
        let mut legs = FxHashMap::default();
        for mark in marks {
            let Mark::Trail(trail) = mark else { continue };
            if trail.course != Course::Smooth {
                continue;
            }
            for leg in stops(trail, lattice).windows(2) {
                legs.entry(key(leg)).or_insert(Traffic::unused(leg)).passes += 1;
            }
        }
        Self { lattice, legs }
    }

    /// The trail's centre line in its lanes, and the width that they allow. Each trail is laid
    /// once.
    pub fn lay(&mut self, trail: &Trail, width: f64) -> (Vec<Vec<Point>>, f64) {
        let stops = stops(trail, self.lattice);
        let cell = self.lattice.cell;
        let busiest = stops.windows(2).map(|leg| self.legs[&key(leg)].passes.min(MAX_LANES)).max();
        let width = match busiest {
            None | Some(1) => width,
            Some(lanes) => width.min(cell * ROAD / f64::from(lanes) * LANE_FILL).max(MIN_WIDTH),
        };
        let mut lines = Vec::new();
        let mut line = Vec::new();
        let mut before = None;
        for (index, leg) in stops.windows(2).enumerate() {
            let lane = self.assign(leg);
            // The last leg is drawn however busy it is, as it has the arrowhead.
            let is_drawn = !lane.is_spare || index + 2 == stops.len();
            let after = is_drawn.then_some(lane);
            self.join(&mut line, leg[0], before, after);
            if after.is_none() && !line.is_empty() {
                lines.push(std::mem::take(&mut line));
            }
            before = after;
        }
        self.join(&mut line, stops[stops.len() - 1], before, None);
        lines.push(line);
        (lines, width)
    }

    fn assign(&mut self, leg: &[Cell]) -> Lane {
        let traffic = self.legs.entry(key(leg)).or_insert(Traffic::unused(leg));
        let lanes = traffic.passes.min(MAX_LANES);
        let lane = traffic.assigned;
        traffic.assigned += 1;
        let heading = (self.lattice.centre(leg[1]) - self.lattice.centre(leg[0])).unit();
        let right = heading.quarter_turn() * if traffic.start == leg[0] { 1.0 } else { -1.0 };
        let gap = self.lattice.cell * (ROAD / f64::from(lanes)).min(MAX_GAP);
        let place = f64::from(lane.min(lanes - 1)) - f64::from(lanes - 1) / 2.0;
        Lane { heading, offset: right * (place * gap), is_spare: lane >= lanes }
    }

    /// Leads a line through a cell, from one lane into the next.
    fn join(&self, line: &mut Vec<Point>, cell: Cell, before: Option<Lane>, after: Option<Lane>) {
        let centre = self.lattice.centre(cell);
        let (Some(before), Some(after)) = (before, after) else {
            if let Some(lane) = before.or(after) {
                polyline::extend(line, centre + lane.offset);
            }
            return;
        };
        let turn = before.heading.cross(after.heading);
        let change = after.offset - before.offset;
        if turn.abs() > MIN_TURN {
            let ahead = change.cross(after.heading) / turn;
            return polyline::extend(line, centre + before.offset + before.heading * ahead);
        }
        let goes_on = before.heading.dot(after.heading) > 0.0;
        let slope = if goes_on { change.length().min(self.lattice.cell * MAX_SLOPE) } else { 0.0 };
        polyline::extend(line, centre + before.offset - before.heading * slope);
        polyline::extend(line, centre + after.offset + after.heading * slope);
    }
}
