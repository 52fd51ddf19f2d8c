//! Each subcommand's flags and work, and what only one of them needs.

pub(super) mod build;
pub(super) mod check;
pub(super) mod diff;
pub(super) mod ownership;
mod pairs;
pub(super) mod render;
pub(super) mod solve;
pub(super) mod visualize;
