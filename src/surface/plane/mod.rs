//! The surface whose places are any two real numbers.

mod clip;
mod projection;
mod reach;
mod ticks;
mod window;

pub(crate) use projection::{PlaneSize, Projection};
pub(crate) use reach::Reach;
pub(crate) use ticks::{Step, Tick};
pub(crate) use window::{Axis, Census, ExactPoint, MAX_COORDINATE, Orientation, Plane};
