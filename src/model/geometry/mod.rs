//! Points, boxes and paths. `y` grows downwards, so positive angles turn clockwise.

mod bounds;
mod path;
mod point;
pub(crate) mod polygon;
pub(crate) mod polyline;

pub(crate) use bounds::Bounds;
pub(crate) use path::{Path, Segment};
pub(crate) use point::Point;
