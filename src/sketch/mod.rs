//! Any grid as a diagram.

mod palette;
mod plain;
mod surface;

pub(crate) use plain::PlainGrid;
