//! Text that stands beside the things of a diagram.

mod badge;
mod details;
mod obstacles;
mod tags;

pub(crate) use badge::Badge;
pub(crate) use details::details_near;
pub(crate) use obstacles::Obstacles;
pub(crate) use tags::{Crowding, Notes, Tags};
