//! Any grid, and what a sketch draws on it, as the subject of a figure.
//!
//! A sketch goes through three passes. `syntax` reads its text into statements. `eval` finds their
//! cells and makes their searches, for one case and step. `paint` turns the results into a diagram.

mod eval;
mod paint;
mod plain;
mod subject;
mod syntax;

pub(crate) use eval::{AnswerFaults, LoadedSketch, Sources};
pub(crate) use paint::PLAIN_PARTS;
pub(crate) use plain::{CellSource, PlainGrid};
pub(crate) use subject::Sketched;
pub use syntax::Sketch;
pub(crate) use syntax::{ParsedSketch, SourceText};
