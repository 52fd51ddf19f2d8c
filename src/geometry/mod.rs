//! Points, boxes and paths. `y` grows downwards, so positive angles turn clockwise.

pub(crate) mod polygon;
pub(crate) mod polyline;

use std::hash::{Hash, Hasher};
use std::ops::{Add, Mul, Neg, Sub};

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

    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(1e-9))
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

    pub fn union(self, other: Self) -> Self {
        let (a, b) = (self, other);
        Self::new(
            a.min.x.min(b.min.x),
            a.min.y.min(b.min.y),
            a.max.x.max(b.max.x),
            a.max.y.max(b.max.y),
        )
    }

    /// The area that two boxes share.
    pub fn overlap(self, other: Self) -> f64 {
        let width = self.max.x.min(other.max.x) - self.min.x.max(other.min.x);
        let height = self.max.y.min(other.max.y) - self.min.y.max(other.min.y);
        width.max(0.0) * height.max(0.0)
    }

    pub fn moved(self, by: Point) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    pub fn scaled(self, factor: f64) -> Self {
        Self { min: self.min * factor, max: self.max * factor }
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Segment {
    Move(Point),
    Line(Point),
    Cubic(Point, Point, Point),
}

/// Contours, each opened by a [`Segment::Move`]. Filling closes them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Path(pub Vec<Segment>);

/// How far along its tangents a quarter circle's control points lie, in radii.
const QUARTER_HANDLE: f64 = 0.552_284_749_830_793_4;

impl Path {
    pub fn polygon(corners: impl IntoIterator<Item = Point>) -> Self {
        let mut path = Self::default();
        path.add_polygon(corners);
        path
    }

    pub fn add_polygon(&mut self, corners: impl IntoIterator<Item = Point>) {
        let mut corners = corners.into_iter();
        self.0.extend(corners.next().map(Segment::Move));
        self.0.extend(corners.map(Segment::Line));
    }

    /// A rectangle with round corners: a disc or a pill when the radius is half a side.
    pub fn rounded(bounds: Bounds, radius: f64) -> Self {
        let mut path = Self::default();
        let mut spoke = Point::new(-radius, 0.0);
        for (index, hub) in bounds.grown(-radius).corners().into_iter().enumerate() {
            path.0.push(if index == 0 { Segment::Move } else { Segment::Line }(hub + spoke));
            spoke = path.add_quarter(hub, spoke);
        }
        path
    }

    /// A line with round ends.
    pub fn add_capsule(&mut self, from: Point, to: Point, width: f64) {
        let side = -(to - from).unit().quarter_turn() * (width / 2.0);
        self.0.extend([Segment::Move(from + side), Segment::Line(to + side)]);
        self.add_half_turn(to, side);
        self.0.push(Segment::Line(from - side));
        self.add_half_turn(from, -side);
    }

    /// Continues clockwise from `hub + spoke` to `hub - spoke`.
    pub fn add_half_turn(&mut self, hub: Point, spoke: Point) {
        let next = self.add_quarter(hub, spoke);
        self.add_quarter(hub, next);
    }

    fn add_quarter(&mut self, hub: Point, spoke: Point) -> Point {
        let next = spoke.quarter_turn();
        let handles = (spoke + next * QUARTER_HANDLE, next + spoke * QUARTER_HANDLE);
        self.0.push(Segment::Cubic(hub + handles.0, hub + handles.1, hub + next));
        next
    }

    /// Continues along a circle about the origin, from one angle in degrees to another.
    pub fn add_arc(&mut self, radius: f64, from: f64, to: f64) {
        let pieces = ((to - from).abs() / 90.0).ceil();
        let sweep = (to - from) / pieces;
        let handle = 4.0 / 3.0 * libm::tan(sweep.to_radians() / 4.0);
        let mut start = Point::toward(from) * radius;
        for piece in 1..=pieces as u32 {
            let end = Point::toward(from + sweep * f64::from(piece)) * radius;
            let first = start + start.quarter_turn() * handle;
            self.0.push(Segment::Cubic(first, end - end.quarter_turn() * handle, end));
            start = end;
        }
    }

    pub fn mapped(mut self, map: impl Fn(Point) -> Point) -> Self {
        for segment in &mut self.0 {
            *segment = match *segment {
                Segment::Move(to) => Segment::Move(map(to)),
                Segment::Line(to) => Segment::Line(map(to)),
                Segment::Cubic(a, b, to) => Segment::Cubic(map(a), map(b), map(to)),
            };
        }
        self
    }

    /// A box that holds the path and its control points.
    pub fn bounds(&self) -> Bounds {
        Bounds::of(self.0.iter().flat_map(|segment| match *segment {
            Segment::Move(to) | Segment::Line(to) => [to; 3],
            Segment::Cubic(a, b, to) => [a, b, to],
        }))
    }
}
