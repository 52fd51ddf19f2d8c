//! The part of a plane that is shown.

use crate::input::ExactNumber;
use crate::model::geometry::{Bounds, Point};

/// Within this, no product of two coordinates overflows.
pub(crate) const MAX_COORDINATE: f64 = 1e100;

/// An x and a y as they were written.
pub(crate) type ExactPoint = [ExactNumber; 2];

/// Its points count from `origin`, so that large numbers which differ by 1 are told apart.
#[derive(Clone)]
pub(crate) struct Plane {
    pub origin: [i64; 2],
    /// Both its sides have some length.
    pub window: Bounds,
    /// Whether the window was stated, so that shapes may reach past it.
    pub is_clipped: bool,
    /// For x and for y, whether every point has a whole number there.
    pub is_whole: [bool; 2],
    /// Whether it was fitted to points that all have one y, as those of a number line do.
    pub is_one_row: bool,
    pub orientation: Orientation,
    pub census: Census,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Orientation {
    /// Whether a unit may differ in length between the axes.
    pub is_stretched: bool,
    /// Whether y grows downwards.
    pub is_down: bool,
}

/// How much all the steps draw in the window. A crowd gets finer pens.
#[derive(Clone, Copy, Default)]
pub(crate) struct Census {
    pub icons: usize,
    /// Lines, areas and circles.
    pub shapes: usize,
    /// The different heights at which bands start.
    pub band_rows: usize,
}

/// One direction of a plane's window.
#[derive(Clone, Copy)]
pub(crate) struct Axis {
    pub origin: i64,
    pub least: f64,
    pub greatest: f64,
    pub is_whole: bool,
}

impl Axis {
    pub fn length(self) -> f64 {
        self.greatest - self.least
    }
}

/// How far a point lies from an origin.
pub(super) fn from_origin([x, y]: ExactPoint, origin: [i64; 2]) -> Point {
    let distance = |number: ExactNumber, from| 2.0 * number.half_above(ExactNumber::whole(from));
    // Adding zero turns -0 into 0, so that equal points have equal bits.
    Point::new(distance(x, origin[0]) + 0.0, distance(y, origin[1]) + 0.0)
}

impl Plane {
    pub fn point(&self, written: ExactPoint) -> Point {
        from_origin(written, self.origin)
    }

    pub fn shows(&self, point: Point) -> bool {
        self.window.holds(point)
    }

    /// The x axis and the y axis.
    pub fn axes(&self) -> [Axis; 2] {
        let Bounds { min, max } = self.window;
        let axis = |index: usize, least: f64, greatest: f64| Axis {
            origin: self.origin[index],
            least,
            greatest,
            is_whole: self.is_whole[index],
        };
        [axis(0, min.x, max.x), axis(1, min.y, max.y)]
    }

    /// The corner of the window that is drawn at the lower left.
    pub fn lower_left(&self) -> Point {
        let Bounds { min, max } = self.window;
        Point::new(min.x, if self.orientation.is_down { max.y } else { min.y })
    }

    /// The x and the y of a point, exact where they are whole.
    pub fn written(&self, point: Point) -> ExactPoint {
        let sum = |origin: i64, offset: f64| {
            if origin == 0 || offset.fract() != 0.0 {
                return ExactNumber::new(origin as f64 + offset);
            }
            ExactNumber::whole(i128::from(origin) + offset as i128)
        };
        [sum(self.origin[0], point.x), sum(self.origin[1], point.y)]
    }
}
