//! Text that stands beside the things of a diagram.

mod badge;
mod tags;

pub(crate) use badge::{Badge, MIN_NUMBERED_CELL, Obstacles};
pub(crate) use tags::Tags;
