//! The library, through its public interface.

mod answers;
mod compare;
mod grids;
mod layout;
mod pixels;
mod reader;
mod snapshots;
mod solvers;
mod support;
mod vectors;
