//! `gridfig.toml`, the build file: reading it, and choosing among its figures.

mod entry;
pub(super) mod file;
mod input_keys;
pub(super) mod leftovers;
pub(super) mod only;
mod outline;
mod table;
