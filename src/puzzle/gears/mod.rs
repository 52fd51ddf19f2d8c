//! The gear engine: hex-adjacent gears that turn, stay free or block.

mod draw;
mod groups;
mod rules;
mod solve;
mod symbols;

pub(super) use draw::Picture;
pub use groups::{Group, GroupState};
pub(super) use rules::SYNTAX;
pub use solve::{Drive, GearState};
pub(super) use symbols::swatch;
