//! Planes and graphs as scene items.
//!
//! The `plot` finds the room that the `axes` and the labels need. For a frame, the `painter` draws
//! each mark and notes it in the `scenery`, among which the labels are then placed.

mod axes;
mod graph_marks;
mod inking;
mod marks;
mod painter;
mod plane_marks;
mod plot;
mod scenery;

pub(super) use plot::GridlessPlot;
