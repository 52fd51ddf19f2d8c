//! The way that an edge takes from one node's centre to the other's.

use super::node::Pill;
use crate::model::geometry::{Point, polyline};

/// A corner is cut from this far before it.
const CORNER_REACH: f64 = 0.8;
/// A loop passes this near to the centre of its node.
const LOOP_OFFSET: f64 = 0.26;
/// An arc is cut into legs that stray from it by less than this many pixels.
const TOLERANCE: f64 = 0.04;
const MAX_LEGS: f64 = 200.0;

#[derive(Clone)]
pub(super) enum Curve {
    /// An arc of a circle whose middle lies this far left of the straight way. It is at most a
    /// half circle.
    Bent(f64),
    /// A line by way of some points, with round corners.
    Through(Vec<Point>),
    /// A circle on one side of a node, which `towards` is the unit vector of.
    Loop { towards: Point, radius: f64 },
}

impl Curve {
    pub const STRAIGHT: Self = Self::Bent(0.0);

    /// A loop keeps its size.
    pub fn scaled(&self, factor: f64) -> Self {
        match self {
            Self::Bent(height) => Self::Bent(height * factor),
            Self::Through(corners) => {
                Self::Through(corners.iter().map(|&corner| corner * factor).collect())
            }
            Self::Loop { .. } => self.clone(),
        }
    }

    /// Its points, as many as look smooth where a cell has some pixels.
    pub fn line(&self, from: Pill, to: Pill, cell: f64) -> Vec<Point> {
        match self {
            Self::Bent(height) => arc(from.centre, to.centre, *height, cell),
            Self::Through(corners) => {
                let points = [&from.centre].into_iter().chain(corners).chain([&to.centre]);
                let mut line = Vec::new();
                for &point in points {
                    polyline::extend(&mut line, point * cell);
                }
                let smooth = polyline::rounded(&line, CORNER_REACH * cell);
                smooth.into_iter().map(|point| point * (1.0 / cell)).collect()
            }
            Self::Loop { towards, radius } => {
                let centre = loop_centre(from, *towards, *radius);
                round(centre, -*towards * *radius, 360.0, cell)
            }
        }
    }
}

pub(super) fn loop_centre(node: Pill, towards: Point, radius: f64) -> Point {
    let hub = if towards.x.abs() < 0.1 { 0.0 } else { node.spine.copysign(towards.x) };
    node.centre + Point::new(hub, 0.0) + towards * (radius + LOOP_OFFSET)
}

fn arc(from: Point, to: Point, height: f64, cell: f64) -> Vec<Point> {
    let half = (to - from).length() / 2.0;
    if height == 0.0 || half == 0.0 {
        return vec![from, to];
    }
    let height = height.clamp(-half, half);
    let left = -(to - from).unit().quarter_turn();
    let radius = (half * half + height * height) / (2.0 * height);
    let centre = from.towards(to, 0.5) + left * (height - radius);
    let degrees = 4.0 * libm::atan(height / half).to_degrees();
    round(centre, from - centre, degrees, cell)
}

/// Part of a circle, clockwise from the end of a spoke.
fn round(centre: Point, spoke: Point, degrees: f64, cell: f64) -> Vec<Point> {
    let leg_radians = (8.0 * TOLERANCE / (spoke.length() * cell)).sqrt();
    let legs = (degrees.abs().to_radians() / leg_radians).ceil().clamp(4.0, MAX_LEGS);
    let turn = Point::toward(degrees / legs);
    let mut spoke = spoke;
    let mut line = Vec::new();
    for _ in 0..=legs as u32 {
        line.push(centre + spoke);
        spoke = spoke.turned(turn);
    }
    line
}
