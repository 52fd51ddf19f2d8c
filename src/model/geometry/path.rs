//! Outlines made of straight lines and curves.

use super::bounds::Bounds;
use super::point::Point;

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
        let Some(first) = corners.next() else { return };
        self.0.push(Segment::Move(first));
        self.0.extend(corners.map(Segment::Line));
    }

    /// A rectangle with round corners: a disc or a pill when the radius is half a side.
    pub fn rounded(bounds: Bounds, radius: f64) -> Self {
        // Each of the four corners has a line and a curve.
        let mut path = Self(Vec::with_capacity(8));
        let mut spoke = Point::new(-radius, 0.0);
        for (index, hub) in bounds.grown(-radius).corners().into_iter().enumerate() {
            let start = hub + spoke;
            path.0.push(if index == 0 { Segment::Move(start) } else { Segment::Line(start) });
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

    /// Continues a quarter turn clockwise from `hub + spoke`, and returns the spoke there.
    fn add_quarter(&mut self, hub: Point, spoke: Point) -> Point {
        let next = spoke.quarter_turn();
        let first = spoke + next * QUARTER_HANDLE;
        let second = next + spoke * QUARTER_HANDLE;
        self.0.push(Segment::Cubic(hub + first, hub + second, hub + next));
        next
    }

    /// Continues along a circle about the origin, from one angle in degrees to another.
    pub fn add_arc(&mut self, radius: f64, from: f64, to: f64) {
        let pieces = ((to - from).abs() / 90.0).ceil();
        let sweep = (to - from) / pieces;
        // Handles of this length, in radii, put the middle of each piece on the circle.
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
