//! Evaluating on a plane or a graph.
//!
//! A `survey` first writes every line out once, to find the plane's window or the graph's nodes and
//! edges. Every step and view then has that surface, and each line is evaluated `on_plane` or
//! `on_graph`.

mod graph_survey;
mod nodes;
mod on_graph;
mod on_plane;
mod plane_survey;
mod survey;
mod walk_through;

pub(crate) use survey::Survey;
