//! Places a component in columns, with its edges running from left to right.
//!
//! `ranks` gives each node its column. In `columns`, a longer edge gets a stop in each that it
//! passes. `order` sorts each column to cross few edges, and `heights` spaces it.

mod columns;
mod heights;
mod order;
mod place;
mod ranks;

pub(super) use place::place;
