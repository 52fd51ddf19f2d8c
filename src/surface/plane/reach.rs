//! Finds a plane's window: round all that is drawn, or between stated corners.

use super::window::{Census, ExactPoint, Orientation, Plane, from_origin};
use crate::model::geometry::{Bounds, Point};

/// The room on each side, as a share of the length that is drawn on.
const ROOM: f64 = 0.06;
/// On a stretched plane, the first and the last of some whole rows have this many units of room.
const ROW_ROOM: f64 = 0.6;
/// With equal units, the shorter side is at least this share of the longer.
const LEAST_SHAPE: f64 = 0.25;
/// With equal units, a drawing that is flatter than this looks like a line.
const FLAT_SHAPE: f64 = 0.02;
/// The length of a side on which all points are one.
const LONE_LENGTH: f64 = 4.5;
/// Points that are closer than this are one, as is a length below this share of its numbers.
const LEAST_LENGTH: f64 = 1e-100;
const LEAST_SHARE: f64 = 1e-12;
/// An origin is needed once the numbers are this many times the window's length.
const FAR_FROM_ZERO: f64 = 1e6;

/// The box round some points and circles.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    /// The whole part of the first point.
    origin: [i64; 2],
    bounds: Option<Bounds>,
    is_whole: [bool; 2],
}

impl Reach {
    pub const EMPTY: Self = Self { origin: [0; 2], bounds: None, is_whole: [true; 2] };

    pub fn between(corners: [ExactPoint; 2]) -> Self {
        let mut reach = Self::EMPTY;
        for corner in corners {
            reach.add(corner, 0.0);
        }
        reach
    }

    pub fn add(&mut self, centre: ExactPoint, radius: f64) {
        if self.bounds.is_none() {
            self.origin = centre.map(|number| i64::try_from(number.whole_part()).unwrap_or(0));
        }
        let point = from_origin(centre, self.origin);
        let added = Bounds { min: point, max: point }.grown(radius);
        self.bounds = Some(self.bounds.map_or(added, |bounds| bounds.union(added)));
        self.is_whole[0] &= added.min.x.fract() == 0.0;
        self.is_whole[1] &= added.min.y.fract() == 0.0;
    }

    pub fn contains(&self, point: ExactPoint) -> bool {
        self.bounds.is_some_and(|bounds| bounds.holds(from_origin(point, self.origin)))
    }

    /// Whether it has a width and a height.
    pub fn has_area(&self) -> bool {
        let size = self.size();
        size.x > 0.0 && size.y > 0.0
    }

    /// Whether it has an area that equal units would hardly show.
    pub fn is_flat(&self) -> bool {
        let size = self.size();
        self.has_area() && size.x.min(size.y) < FLAT_SHAPE * size.x.max(size.y)
    }

    /// A length that cannot be told from none is 0.
    fn size(&self) -> Point {
        let Bounds { min, max } = self.bounds.unwrap_or_default();
        let length = |least: f64, greatest: f64| {
            let smallest = LEAST_LENGTH.max(LEAST_SHARE * least.abs());
            if greatest - least < smallest { 0.0 } else { greatest - least }
        };
        Point::new(length(min.x, max.x), length(min.y, max.y))
    }

    /// The plane that shows just this, which has an area. `drawn` is all that lies on it.
    pub fn clipped_plane(&self, drawn: &Self, orientation: Orientation, census: Census) -> Plane {
        let is_whole = [0, 1].map(|axis| self.is_whole[axis] && drawn.is_whole[axis]);
        let plane = self.plane(self.bounds.unwrap_or_default(), orientation, census);
        Plane { is_clipped: true, is_whole, ..plane }
    }

    /// The plane that shows this with a little room round it.
    pub fn fitted_plane(&self, orientation: Orientation, census: Census) -> Plane {
        let centre = self.bounds.unwrap_or_default().centre();
        let size = if orientation.is_stretched {
            self.stretched_size(centre)
        } else {
            self.even_size(centre)
        };
        self.plane(Bounds::around(centre, size.x, size.y), orientation, census)
    }

    fn even_size(&self, centre: Point) -> Point {
        let size = self.size();
        let far = centre.x.abs().max(centre.y.abs());
        let longer = size.x.max(size.y);
        if longer == 0.0 {
            let side = lone_length(far, self.origin == [0; 2]);
            return Point::new(side, side);
        }
        let least = (longer * LEAST_SHAPE).max(far * LEAST_SHARE);
        let room = 2.0 * ROOM * longer;
        Point::new(size.x.max(least) + room, size.y.max(least) + room)
    }

    fn stretched_size(&self, centre: Point) -> Point {
        let size = self.size();
        let with_room = |length: f64, centre: f64, origin: i64| {
            if length == 0.0 {
                return lone_length(centre.abs(), origin == 0);
            }
            length * (1.0 + 2.0 * ROOM)
        };
        let width = with_room(size.x, centre.x, self.origin[0]);
        let height = with_room(size.y, centre.y, self.origin[1]);
        let rows_height = if self.is_whole[1] { size.y + 2.0 * ROW_ROOM } else { 0.0 };
        Point::new(width, height.max(rows_height))
    }

    /// `window` counts from this origin. The plane keeps that only on an axis that needs one.
    fn plane(&self, window: Bounds, orientation: Orientation, census: Census) -> Plane {
        let mut origin = self.origin;
        let mut least = [window.min.x, window.min.y];
        let mut greatest = [window.max.x, window.max.y];
        for axis in 0..2 {
            let length = greatest[axis] - least[axis];
            let offset = origin[axis] as f64;
            if offset.abs() < length * FAR_FROM_ZERO {
                origin[axis] = 0;
                least[axis] += offset;
                greatest[axis] += offset;
            } else if length >= 1.0 && self.is_whole[axis] {
                // Only a whole corner can be told exactly so far from 0.
                least[axis] = least[axis].floor();
                greatest[axis] = greatest[axis].ceil();
            }
        }
        Plane {
            origin,
            window: Bounds::new(least[0], least[1], greatest[0], greatest[1]),
            is_clipped: false,
            is_one_row: self.bounds.is_some() && self.size().y == 0.0,
            is_whole: self.is_whole,
            orientation,
            census,
        }
    }
}

/// The length of a side round one number, such that a tiny or a huge one can be read off it.
/// `distance` is from the origin, which may be 0.
fn lone_length(distance: f64, is_from_zero: bool) -> f64 {
    let is_tiny = (LEAST_LENGTH..0.1).contains(&distance);
    let is_huge = distance * LEAST_SHARE > 1.0;
    if is_from_zero && (is_tiny || is_huge) { LONE_LENGTH * distance } else { LONE_LENGTH }
}
