//! The fields of a row in a spreadsheet's file.

use std::borrow::Cow;

use super::split::count_characters;
use crate::input::table::EMPTY;
use crate::input::{Lines, is_blank};

/// A quoted field may have this many line breaks.
const MAX_LINE_BREAKS: usize = 16;

/// How the rows of a spreadsheet divide into fields.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Dialect {
    pub delimiter: u8,
    /// Whether the rows have empty fields in different places. If not, the empty fields and rows at
    /// the table's edge only pad it.
    pub has_holes: bool,
}

impl Dialect {
    /// Whether a line has the delimiter.
    pub fn divides(self, line: &str) -> bool {
        line.contains(char::from(self.delimiter))
    }

    pub fn for_each_cell<'a>(self, mut row: &'a str, each: impl FnMut(Cow<'a, str>)) {
        if !self.has_holes {
            row = row.trim_matches(is_blank);
            row = row.strip_suffix(char::from(self.delimiter)).unwrap_or(row);
        }
        for_each_field(row, self.delimiter, each);
    }
}

pub(super) fn for_each_field<'a>(row: &'a str, delimiter: u8, mut each: impl FnMut(Cow<'a, str>)) {
    let separator = char::from(delimiter);
    // A CSV reader takes longer to make than most rows take to split, and they need none.
    let is_simple = |field: &str| !unquoted(field).contains(['"', '\n', '\r']);
    if !row.contains('"') || row.split(separator).all(is_simple) {
        for text in row.split(separator).map(unquoted) {
            let cell = if text.is_empty() { EMPTY } else { text };
            each(cell.into());
        }
        return;
    }
    // People type a space before a quote, where CSV allows none.
    let row = row.replace(&format!("{separator} \""), &format!("{separator}\""));
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).delimiter(delimiter).buffer_capacity(row.len());
    let mut reader = builder.from_reader(row.trim_start_matches(' ').as_bytes());
    let Some(record) = reader.records().find_map(Result::ok) else { return };
    for field in &record {
        let words: Vec<&str> = field.split_ascii_whitespace().collect();
        each(if words.is_empty() { EMPTY.into() } else { words.join(" ").into() });
    }
}

pub(super) fn unquoted(field: &str) -> &str {
    let field = field.trim_matches(is_blank);
    match field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(text) => text.trim_matches(is_blank),
        None => field,
    }
}

/// The row that starts a text: its first line, and those that a quoted field runs on to.
pub(super) fn whole_row(rest: &str, delimiter: u8) -> &str {
    let mut lines = Lines::new(rest);
    let first = lines.next().map_or("", |line| line.text);
    let has_odd_quotes = |text: &str| text.matches('"').count() % 2 == 1;
    let opens_field = |field: &str| field.starts_with('"');
    if !has_odd_quotes(first) || !first.split(char::from(delimiter)).any(opens_field) {
        return first;
    }
    let Some(last) = lines.take(MAX_LINE_BREAKS).find(|line| has_odd_quotes(line.text)) else {
        return first;
    };
    let row = &rest[..last.offset_in(rest) + last.text.len()];
    let separator = char::from(delimiter);
    let closes_field = last.text.ends_with('"') || last.text.contains(&format!("\"{separator}"));
    // Two rows of a picture may each have a quote too, but they are equally long.
    let is_picture = count_characters(first) == count_characters(last.text);
    if closes_field && row.contains(separator) && !is_picture { row } else { first }
}
