//! Points, which also serve as vectors.

use std::hash::{Hash, Hasher};
use std::ops::{Add, Mul, Neg, Sub};

/// No length counts as less than this in a division, so that the zero vector stays zero.
const MIN_DIVISOR: f64 = 1e-9;

/// Compared bit by bit, so that symbols can be looked up by their geometry.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const ORIGIN: Self = Self::new(0.0, 0.0);

    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The unit vector at an angle from the x axis.
    pub fn toward(degrees: f64) -> Self {
        let (sin, cos) = libm::sincos(degrees.to_radians());
        Self::new(cos, sin)
    }

    pub fn quarter_turn(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// Turned by another's angle from the x axis, and stretched by its length.
    pub fn turned(self, by: Self) -> Self {
        self * by.x + self.quarter_turn() * by.y
    }

    /// Each part multiplied by the other's.
    pub fn times(self, other: Self) -> Self {
        Self::new(self.x * other.x, self.y * other.y)
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// Positive if `other` points clockwise of this.
    pub fn cross(self, other: Self) -> f64 {
        self.quarter_turn().dot(other)
    }

    /// The point some share of the way to another.
    pub fn towards(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The distance to the straight line between two points.
    pub fn distance_to_line(self, from: Self, to: Self) -> f64 {
        let run = to - from;
        let share = (self - from).dot(run) / run.dot(run).max(MIN_DIVISOR);
        (from.towards(to, share.clamp(0.0, 1.0)) - self).length()
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(MIN_DIVISOR))
    }

    /// Rounded to the nearest `1 / parts` of a pixel.
    pub fn snapped(self, parts: f64) -> Self {
        let snap = |value: f64| (value * parts + 0.5).floor() / parts;
        Self::new(snap(self.x), snap(self.y))
    }

    fn bits(self) -> [u64; 2] {
        [self.x.to_bits(), self.y.to_bits()]
    }
}

impl From<(f64, f64)> for Point {
    fn from((x, y): (f64, f64)) -> Self {
        Self::new(x, y)
    }
}

impl PartialEq for Point {
    fn eq(&self, other: &Self) -> bool {
        self.bits() == other.bits()
    }
}

impl Eq for Point {}

impl Hash for Point {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let [x, y] = self.bits();
        state.write_u64(x ^ y.rotate_left(32));
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Point {
    type Output = Self;
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
