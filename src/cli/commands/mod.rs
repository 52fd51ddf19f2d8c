//! Each subcommand's flags and work, and what only one of them needs.

pub(super) mod build;
pub(super) mod check;
pub(super) mod diff;
mod examining;
mod image_line;
mod ownership;
mod pairs;
pub(super) mod render;
pub(super) mod solve;
mod updating;
pub(super) mod visualize;
