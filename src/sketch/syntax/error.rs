//! What is wrong with a line of a sketch.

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

/// Asks whether one of some words was meant, if it is close to what was written.
pub(super) fn suggestion(written: &str, known: &[&str]) -> Option<String> {
    const MAX_COMPARED: usize = 32;
    let written = written.chars().take(MAX_COMPARED).collect::<String>().to_lowercase();
    let distance = |word: &str| strsim::osa_distance(&written, word);
    let nearest = known.iter().min_by_key(|word| distance(word))?;
    // A longer word may have more slips in it.
    let is_close = distance(nearest) <= 1 + written.len() / 5;
    is_close.then(|| format!("did you mean \"{nearest}\"?"))
}

/// A help, after the suggestion if there is one.
pub(super) fn with_suggestion(written: &str, known: &[&str], help: String) -> String {
    match suggestion(written, known) {
        Some(question) => format!("{question} Otherwise {help}"),
        None => help,
    }
}
