//! Upright boxes.

use super::point::Point;

/// An upright box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Bounds {
    pub min: Point,
    pub max: Point,
}

impl Bounds {
    pub fn new(left: f64, top: f64, right: f64, bottom: f64) -> Self {
        Self { min: Point::new(left, top), max: Point::new(right, bottom) }
    }

    pub fn around(centre: Point, width: f64, height: f64) -> Self {
        let half = Point::new(width, height) * 0.5;
        Self { min: centre - half, max: centre + half }
    }

    /// A box of whole pixels, moved by less than one so that its edges are sharp.
    pub fn on_pixels(centre: Point, size: Point) -> Self {
        let min = (centre - size * 0.5).snapped(1.0);
        Self { min, max: min + size }
    }

    pub fn of(points: impl IntoIterator<Item = Point>) -> Self {
        let boxes = points.into_iter().map(|point| Self { min: point, max: point });
        boxes.reduce(Self::union).unwrap_or_default()
    }

    pub fn width(self) -> f64 {
        self.max.x - self.min.x
    }

    pub fn height(self) -> f64 {
        self.max.y - self.min.y
    }

    pub fn centre(self) -> Point {
        (self.min + self.max) * 0.5
    }

    pub fn size(self) -> Point {
        self.max - self.min
    }

    /// The middle of a side, or a corner. Each part of `outward` is -1, 0 or 1.
    pub fn rim_point(self, outward: Point) -> Point {
        self.centre() + self.size().times(outward) * 0.5
    }

    /// How far it reaches past one side of another box.
    pub fn depth_past(self, inner: Self, outward: Point) -> f64 {
        (self.rim_point(outward) - inner.rim_point(outward)).dot(outward)
    }

    pub fn contains(self, other: Self) -> bool {
        self.union(other) == self
    }

    /// Whether a point lies inside it or on its rim.
    pub fn holds(self, point: Point) -> bool {
        (self.min.x..=self.max.x).contains(&point.x) && (self.min.y..=self.max.y).contains(&point.y)
    }

    pub fn union(self, other: Self) -> Self {
        Self::new(
            self.min.x.min(other.min.x),
            self.min.y.min(other.min.y),
            self.max.x.max(other.max.x),
            self.max.y.max(other.max.y),
        )
    }

    /// The part of a box that lies inside another. Where there is none, a side is negative.
    pub fn within(self, other: Self) -> Self {
        Self::new(
            self.min.x.max(other.min.x),
            self.min.y.max(other.min.y),
            self.max.x.min(other.max.x),
            self.max.y.min(other.max.y),
        )
    }

    /// The area that two boxes share.
    pub fn overlap(self, other: Self) -> f64 {
        let shared = self.within(other);
        shared.width().max(0.0) * shared.height().max(0.0)
    }

    pub fn moved(self, by: Point) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    pub fn scaled(self, factor: f64) -> Self {
        Self { min: self.min * factor, max: self.max * factor }
    }

    /// Grown to the edges of the pixels that it touches.
    pub fn on_whole_pixels(self) -> Self {
        let Self { min, max } = self;
        Self::new(min.x.floor(), min.y.floor(), max.x.ceil(), max.y.ceil())
    }

    pub fn grown(self, by: f64) -> Self {
        Self { min: self.min - Point::new(by, by), max: self.max + Point::new(by, by) }
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Point; 4] {
        let Self { min, max } = self;
        [min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)]
    }
}
