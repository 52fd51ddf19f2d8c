//! The first pass: text to typed statements. It knows nothing of cases or files.

mod action;
mod arguments;
mod at;
mod error;
mod grammar;
mod ink;
mod move_keys;
mod names;
mod parse;
mod parsed;
mod sketch;
mod source_lines;
mod source_text;
mod statement;
mod styles;
mod terms;
mod verbs;
mod words;

pub(crate) use action::{Action, Edit, Joining, Search, Stops, TableRows};
pub(crate) use at::At;
pub(crate) use ink::{HUE_COUNT, Ink};
pub(crate) use move_keys::MoveKeys;
pub(crate) use names::side_keyword;
pub(crate) use parsed::ParsedSketch;
pub use sketch::Sketch;
pub(crate) use source_lines::{LineSpan, SourceLines, SourceName};
pub(crate) use source_text::SourceText;
pub(crate) use statement::Statement;
pub(crate) use styles::{
    Filling, IconPicture, IconStyle, LineStyle, PathStyle, RegionsStyle, TextStyle, ValuesStyle,
};
pub(crate) use terms::{Coordinate, Held, Moves, Places, Term, parse_coordinate};
