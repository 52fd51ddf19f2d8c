//! Any grid, and what a sketch draws on it, as a diagram.
//!
//! A text becomes a `script` of `statement`s. For one case, each step is a `stage`, in which every
//! line has found its cells or made its `search`. The `story` holds what all steps share. A frame
//! `paint`s its stage onto a `surface` of cells and into layers.

mod beams;
mod excerpts;
mod icons;
mod library;
mod paint;
mod palette;
mod parse;
mod plain;
mod resolve;
mod script;
mod search;
mod source;
mod stage;
mod statement;
mod story;
mod subject;
mod surface;
mod swatches;
mod tables;
mod terms;
mod terrain;
mod words;

pub(crate) use library::Library;
pub(crate) use plain::{CellSource, PlainGrid};
pub(crate) use script::Script;
pub use script::Sketch;
pub(crate) use source::SourceText;
pub(crate) use subject::Sketched;
pub(crate) use surface::PLAIN_PARTS;
