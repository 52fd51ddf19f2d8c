//! The only door to files.

pub(crate) mod files;
