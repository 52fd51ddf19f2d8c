//! What is wrong with a line of a sketch.

use crate::model::suggestion;

/// It knows its byte in the line, but not yet the line.
pub(super) struct SyntaxError {
    pub offset: usize,
    pub cause: String,
    pub help: String,
}

impl SyntaxError {
    pub fn new(offset: usize, cause: impl Into<String>, help: impl Into<String>) -> Self {
        Self { offset, cause: cause.into(), help: help.into() }
    }
}

/// A help, after the suggestion if there is one.
pub(super) fn with_suggestion(written: &str, known: &[&str], help: String) -> String {
    match suggestion(written, known) {
        Some(question) => format!("{question} Otherwise {help}"),
        None => help,
    }
}
