//! Places a component so that distances on the page follow distances in the graph.
//!
//! Several seeded `starts` are each brought to low stress by `majorising`, and the one with the
//! fewest crossings wins. It is turned to lie `level`, given its size in `spacing`, and
//! eased by `untangling`.

mod hops;
mod level;
mod majorising;
mod place;
mod spacing;
mod starts;
mod untangling;

pub(super) use place::place;
