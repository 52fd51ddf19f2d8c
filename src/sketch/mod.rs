//! Any grid, and what a sketch draws on it, as a diagram.
//!
//! A text becomes a `script` of `statement`s. For one case, each step is a `stage`, in which every
//! line has found its cells or made its `search`. The `timeline` holds what all steps share. A frame
//! `paint`s its stage onto a `surface` of cells and into layers.

mod eval;
mod paint;
mod plain;
mod subject;
mod syntax;

pub(crate) use eval::{LoadedSketch, Sources};
pub(crate) use paint::PLAIN_PARTS;
pub(crate) use plain::{CellSource, PlainGrid};
pub(crate) use subject::Sketched;
pub use syntax::Sketch;
pub(crate) use syntax::{ParsedSketch, SourceText};
