//! The words that the command was run with. Under Python, they are not those of the process.

use std::ffi::OsString;
use std::sync::OnceLock;

static WORDS: OnceLock<Vec<OsString>> = OnceLock::new();

pub(super) fn record(words: Vec<OsString>) {
    WORDS.get_or_init(|| words);
}

/// The first is the program.
pub(super) fn words() -> &'static [OsString] {
    WORDS.get().map_or(&[], Vec::as_slice)
}
