//! The jumps of curved trails, and the places where one follows another.

use rustc_hash::FxHashSet;

use crate::diagram::{Course, Mark};
use crate::model::Anchor;
use crate::model::geometry::{Point, polyline};
use crate::surface::Lattice;

/// An arc that bulges to the left of its way.
pub(crate) fn jump(from: Anchor, to: Anchor, lattice: &Lattice) -> Vec<Point> {
    jump_between(lattice.point(from), lattice.point(to), lattice.cell)
}

pub(crate) fn jump_between(from: Point, to: Point, cell: f64) -> Vec<Point> {
    // The limit keeps a jump along the edge inside the grid.
    let height = ((to - from).length() * 0.26).clamp(cell * 0.45, cell * 0.8);
    let control = from.towards(to, 0.5) - (to - from).unit().quarter_turn() * height;
    let mut line = Vec::new();
    polyline::add_bend(&mut line, [from, control, to]);
    line
}

/// Where the jumps of one layer start, and where their heads land.
#[derive(Default)]
pub(super) struct Landings {
    starts: FxHashSet<Anchor>,
    heads: FxHashSet<Anchor>,
}

impl Landings {
    pub fn new(marks: &[Mark]) -> Self {
        let mut landings = Self::default();
        for mark in marks {
            let Mark::Trail(trail) = mark else { continue };
            if trail.course != Course::Curved {
                continue;
            }
            landings.starts.extend(&trail.stops[..trail.stops.len() - 1]);
            if trail.has_head {
                landings.heads.extend(&trail.stops[1..]);
            }
        }
        landings
    }

    /// Whether a jump starts where a head lands, and so would bury it.
    pub fn is_shared(&self, stop: Anchor) -> bool {
        self.starts.contains(&stop) && self.heads.contains(&stop)
    }
}
