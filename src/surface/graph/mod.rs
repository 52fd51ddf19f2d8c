//! The surface whose places are nodes. Its lengths are cells, which a figure scales.
//!
//! A `plan` says what there is. `layout` places the nodes of each component by `tree`, `stress` or
//! `layers` and `packing` sets those side by side, or `ring` places them all. Each is spread to
//! leave `text_room`, and `routing` then gives each edge its `curve`.

mod adjacency;
mod chart;
mod curve;
mod layers;
mod layout;
mod loops;
mod node;
mod packing;
mod placement;
mod plan;
mod random;
mod ring;
mod routing;
mod stress;
mod text_room;
mod tree;

pub(crate) use chart::GraphChart;
pub(crate) use layout::{Graph, MAX_EDGES, MAX_NODES, MAX_TREE_NODES, TooManyNodes};
pub(crate) use node::{EDGE_TEXT_SIZE, NAME_SIZE, Pill, edge_text_width, shown_name, spine_for};
pub(crate) use plan::{Edge, GraphPlan, LayoutKind};
