//! Boxes of whole pixels, which may reach outside the canvas.

use crate::model::geometry::{Bounds, Point};

/// A box that reaches no further than this into a pixel does so only by rounding error.
const ROUNDING_ERROR: f64 = 1e-6;

/// A box of whole pixels; `right` and `bottom` lie just outside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    /// The pixels that a box touches, not counting those that only rounding error reaches.
    pub fn covering(bounds: Bounds) -> Self {
        let Bounds { min, max } = bounds.grown(-ROUNDING_ERROR);
        Self {
            left: min.x.floor() as i32,
            top: min.y.floor() as i32,
            right: max.x.ceil() as i32,
            bottom: max.y.ceil() as i32,
        }
    }

    pub fn width(self) -> i32 {
        self.right - self.left
    }

    pub fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub fn is_empty(self) -> bool {
        self.width() <= 0 || self.height() <= 0
    }

    pub fn moved(self, x: i32, y: i32) -> Self {
        Self {
            left: self.left + x,
            top: self.top + y,
            right: self.right + x,
            bottom: self.bottom + y,
        }
    }

    /// Grown to the edges of the tiles that it touches, given the corner and the size of one.
    pub fn whole_tiles(self, corner: Point, tile: Point) -> Self {
        let x = corner.x.floor() as i32;
        let y = corner.y.floor() as i32;
        Self {
            left: self.left - (self.left - x).rem_euclid(tile.x as i32),
            top: self.top - (self.top - y).rem_euclid(tile.y as i32),
            right: self.right + (x - self.right).rem_euclid(tile.x as i32),
            bottom: self.bottom + (y - self.bottom).rem_euclid(tile.y as i32),
        }
    }

    pub fn within(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }
}
