//! `gridfig.toml`, the build file: reading it, and choosing among its figures.

mod entry;
pub(super) mod file;
pub(super) mod leftovers;
pub(super) mod only;
