//! The first pass: text to typed statements. It knows nothing of cases or files.

mod parse;
mod parsed;
mod source_text;
mod statement;
mod terms;
mod words;

pub use parsed::Sketch;
pub(crate) use parsed::{ParsedSketch, reads_answer};
pub(crate) use source_text::SourceText;
pub(crate) use statement::{
    At, Corner, LineSpan, Moves, Places, SIDES, SourceLines, SourceName, Statement, Switch, Term,
    Verb,
};
pub(crate) use terms::coordinate;
pub(crate) use words::SyntaxError;
