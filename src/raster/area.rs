//! Boxes of whole pixels, which may reach outside the canvas.

use crate::model::geometry::Bounds;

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
        let Bounds { min, max } = bounds.grown(-1e-6);
        let [left, top] = [min.x, min.y].map(|edge| edge.floor() as i32);
        let [right, bottom] = [max.x, max.y].map(|edge| edge.ceil() as i32);
        Self { left, top, right, bottom }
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

    pub fn within(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }
}
