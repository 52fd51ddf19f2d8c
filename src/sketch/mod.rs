//! Any grid, plane or graph, and what a sketch draws on it, as the subject of a figure.
//!
//! A sketch goes through four passes. `syntax` reads its text into statements. `records` writes
//! out those that name fields. `eval` finds their places and makes their searches, for one case and
//! step. `paint` turns the results into a diagram.

mod eval;
mod gridless;
mod input;
mod paint;
mod plain;
mod records;
mod subject;
mod syntax;

pub(crate) use eval::{AnswerFaults, LoadedSketch, SourceTexts, Sources, Survey};
pub(crate) use paint::PLAIN_PARTS;
pub(crate) use plain::{CellSource, PlainGrid};
pub(crate) use records::GivenField;
pub(crate) use subject::Sketched;
pub use syntax::Sketch;
#[cfg(feature = "cli")]
pub(crate) use syntax::verb_names;
pub(crate) use syntax::{NodeName, ParsedSketch, SourceText, SurfaceKind, parse_points};
