//! Finds the grids in any problem's input.
//!
//! The text is cut into `rows`, and a `survey` measures each. The cases of a file share a `form`: a
//! header of some words, which of them give the size, and what else stands round the grid. The
//! `search` reads the file under every form that fits its first case, and also by shape alone. Each
//! `reading` gets a `score` from the `weights`. The best wins, and a close second is one of the
//! `doubts` that become a warning.

mod abreast;
mod advice;
mod alphabet;
mod bare;
mod cut;
mod doubts;
mod fields;
mod form;
mod grid_span;
mod guess;
mod guide;
mod header;
mod left_out;
mod listed;
mod lists;
mod located;
mod measure;
mod printed;
mod reading;
mod rows;
mod score;
mod search;
mod split;
mod spreadsheet;
mod survey;
mod weights;
mod widths;

pub use super::table::Split;
pub(crate) use guide::Guide;
pub(crate) use located::{Located, uncentred};
pub(crate) use rows::{Notation, Row, Rows};
pub(crate) use search::find;
pub(crate) use split::{for_each_character, is_one_character};
