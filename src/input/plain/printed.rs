//! A table as Python or NumPy prints it: lists in brackets, perhaps inside further lists.

use std::borrow::Cow;
use std::ops::Range;

use crate::input::table::EMPTY;
use crate::input::{Lines, is_blank, number};

const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];
/// A list of tables is three deep.
const MAX_DEPTH: usize = 3;
/// This bounds the memory that one expression takes.
const MAX_LISTS: usize = 1 << 20;
/// What stands before the first bracket, such as `grid = np.array(`, is at most this long.
const MAX_LEAD_BYTES: usize = 60;
/// The brackets of a tuple or a call that is one cell hold at most this much.
const MAX_TUPLE_BYTES: usize = 60;
/// NumPy prints this in place of the middle of a large array.
const ELISION: &str = "...";
/// The words that count as values, in any case.
const CONSTANTS: [&str; 9] =
    ["true", "false", "none", "null", "nan", "inf", "-inf", "+inf", ELISION];

/// One expression in brackets, which may take many lines.
pub(super) struct Printed<'a> {
    pub rows: Vec<PrintedRow<'a>>,
    /// Where its last line ends.
    pub end: usize,
}

pub(super) struct PrintedRow<'a> {
    pub text: &'a str,
    /// Whether it is a list of items. Otherwise it is the characters of a string.
    pub is_list: bool,
    pub opens_table: bool,
}

/// Reads lists in brackets. A method that gives `None` has found that the text is no such list.
struct ListParser<'a> {
    text: &'a str,
    /// The offset of the next byte to read.
    at: usize,
    rows: Vec<PrintedRow<'a>>,
    /// How many items all the rows have.
    items: usize,
}

/// The expression that the first line of a text starts, if that is all there is on its lines.
pub(super) fn parse<'a>(first_line: &str, text: &'a str) -> Option<Printed<'a>> {
    let start = first_bracket(first_line)?;
    let mut parser = ListParser { text, at: start, rows: Vec::new(), items: 0 };
    parser.list(1)?;
    let trail = Lines::new(&text[parser.at..]).next().map_or("", |line| line.text);
    let is_punctuation = trail.chars().all(|next| is_blank(next) || ",;)".contains(next));
    let has_more_arguments = first_line[..start].contains(['(', '=']) && trail.starts_with(',');
    if parser.items <= 1 || !(is_punctuation || has_more_arguments) {
        return None;
    }
    let end = parser.at + trail.len();
    if let [only] = &parser.rows[..]
        && let Some(rows) = strings_of_cells(only.text)
    {
        return Some(Printed { rows, end });
    }
    Some(Printed { rows: parser.rows, end })
}

/// The offset of the bracket that opens a list, if the line starts like a printed one.
fn first_bracket(line: &str) -> Option<usize> {
    let text = line.trim_start_matches(is_blank);
    let indent = line.len() - text.len();
    if text.starts_with(OPENING) {
        return Some(indent);
    }
    let head = &text[..text.floor_char_boundary(MAX_LEAD_BYTES)];
    let length = head.find('[')?;
    // Two brackets are sign enough, whatever a program has printed before them.
    if let Some(pair) = head.find("[[")
        && head[..pair].ends_with([' ', '(', '='])
    {
        return Some(indent + pair);
    }
    let is_name = |next: char| next.is_alphanumeric() || "_.=:( ".contains(next);
    let lead = text[..length].trim_end();
    (lead.ends_with(['(', '=', ':']) && lead.chars().all(is_name)).then_some(indent + length)
}

/// The rows of a list such as `['#..', '.#.']`, whose strings are a picture's lines.
fn strings_of_cells(list: &str) -> Option<Vec<PrintedRow<'_>>> {
    let mut rows = Vec::new();
    for item in items(list) {
        let text = unquoted(item)?;
        if text.contains('\\') || text.chars().count() <= 1 {
            return None;
        }
        rows.push(PrintedRow { text, is_list: false, opens_table: rows.is_empty() });
    }
    let is_even = rows.iter().all(|row| row.text.chars().count() == rows[0].text.chars().count());
    let is_drawn =
        |row: &PrintedRow<'_>| row.text.contains(['#', '.', '*']) && number(row.text).is_none();
    (is_even && rows.iter().any(is_drawn)).then_some(rows)
}

impl ListParser<'_> {
    fn rest(&self) -> &str {
        &self.text[self.at..]
    }

    /// Passes over the gap before the next item, and takes the closing bracket if that is next.
    fn closes(&mut self, closing: char) -> bool {
        self.at = self.text.len() - after_gap(self.rest()).len();
        let is_closed = self.rest().starts_with(closing);
        if is_closed {
            self.at += closing.len_utf8();
        }
        is_closed
    }

    /// Reads a list of rows or of further lists, or a single row. The outermost has depth 1.
    fn list(&mut self, depth: usize) -> Option<()> {
        let start = self.at;
        let kind = OPENING.iter().position(|&opening| self.rest().starts_with(opening))?;
        let closing = CLOSING[kind];
        self.at += 1;
        if depth > MAX_DEPTH || self.rows.len() == MAX_LISTS || self.closes(closing) {
            return None;
        }
        let has_tuples_as_cells = depth > 1 && closing == ']' && self.rest().starts_with('(');
        if has_tuples_as_cells || !self.rest().starts_with(OPENING) {
            return self.row(start, closing, depth);
        }
        let first_row = self.rows.len();
        while !self.closes(closing) {
            if self.rest().starts_with(ELISION) {
                self.add_row(self.at..self.at + ELISION.len());
                self.at += ELISION.len();
            } else {
                self.list(depth + 1)?;
            }
        }
        self.rows[first_row].opens_table = true;
        Some(())
    }

    /// Reads the items of the row whose opening bracket is at `start`.
    fn row(&mut self, start: usize, closing: char, depth: usize) -> Option<()> {
        let mut are_literals = true;
        let mut is_wrapped = false;
        let mut item_end = self.at;
        while !self.closes(closing) {
            let item = first_item(self.rest())?;
            are_literals &= is_literal(item);
            self.at += item.len();
            self.items += 1;
            is_wrapped |= self.text[item_end..self.at].contains(['\n', '\r']);
            item_end = self.at;
            // Only literals run on, or each bracket in a picture would be followed to the end.
            if is_wrapped && !are_literals {
                return None;
            }
        }
        // Other items need spaces between them, as `[x]` may be part of a picture.
        let text = &self.text[start..self.at];
        let is_spaced = text.contains(", ") || (depth > 1 && closing == ']' && text.contains(' '));
        if !are_literals && !is_spaced {
            return None;
        }
        self.add_row(start..self.at);
        Some(())
    }

    fn add_row(&mut self, bytes: Range<usize>) {
        self.rows.push(PrintedRow { text: &self.text[bytes], is_list: true, opens_table: false });
    }
}

fn after_gap(text: &str) -> &str {
    let text = text.trim_start_matches(is_blank);
    text.strip_prefix(',').unwrap_or(text).trim_start_matches(is_blank)
}

/// The string, the word, the tuple or the call such as `np.int64(3)` that starts a text.
fn first_item(text: &str) -> Option<&str> {
    if let Some(&quote @ (b'\'' | b'"')) = text.as_bytes().first() {
        return first_string(text, char::from(quote));
    }
    let ends_word = |next: char| {
        is_blank(next) || next == ',' || OPENING.contains(&next) || CLOSING.contains(&next)
    };
    let mut end = text.find(ends_word)?;
    if (end == 0 || text.starts_with("np.")) && text[end..].starts_with('(') {
        end += text[end..].bytes().take(MAX_TUPLE_BYTES).position(|byte| byte == b')')? + 1;
    }
    if end == 0 {
        return None;
    }
    Some(&text[..end])
}

/// The string that starts a text, with its quotes, if it ends on the same line.
fn first_string(text: &str, quote: char) -> Option<&str> {
    let mut characters = text.char_indices();
    // This is the opening quote.
    characters.next();
    while let Some((offset, character)) = characters.next() {
        match character {
            '\n' | '\r' => return None,
            // An escaped character ends nothing.
            '\\' => {
                characters.next();
            }
            _ if character == quote => return Some(&text[..=offset]),
            _ => {}
        }
    }
    None
}

/// The items of a list that has been parsed.
fn items(list: &str) -> impl Iterator<Item = &str> {
    let mut rest = list.get(1..).unwrap_or_default();
    std::iter::from_fn(move || {
        rest = after_gap(rest);
        let item = first_item(rest)?;
        rest = &rest[item.len()..];
        Some(item)
    })
}

/// `3` of `np.int64(3)`, as NumPy prints the items of a Python list.
fn without_type(item: &str) -> &str {
    if let Some(call) = item.strip_prefix("np.")
        && let Some(unclosed) = call.strip_suffix(')')
        && let Some((_, value)) = unclosed.split_once('(')
    {
        return value;
    }
    item
}

fn unquoted(item: &str) -> Option<&str> {
    ['\'', '"'].into_iter().find_map(|quote| item.strip_prefix(quote)?.strip_suffix(quote))
}

fn is_literal(item: &str) -> bool {
    let item = without_type(item);
    number(item).is_some()
        || unquoted(item).is_some()
        || CONSTANTS.iter().any(|constant| item.eq_ignore_ascii_case(constant))
}

pub(super) fn for_each_cell<'a>(list: &'a str, mut each: impl FnMut(Cow<'a, str>)) {
    if list == ELISION {
        each(list.into());
        return;
    }
    for item in items(list).map(without_type) {
        each(match unquoted(item) {
            None => item.into(),
            Some(text) if text.trim().is_empty() => EMPTY.into(),
            Some(text) if text.contains('\\') => {
                text.replace("\\'", "'").replace(r"\\", r"\").into()
            }
            Some(text) => text.into(),
        });
    }
}

/// Whether NumPy has left cells out of a row, or rows out at this place.
pub(super) fn is_elided(list: &str) -> bool {
    list == ELISION || (list.contains(ELISION) && items(list).any(|item| item == ELISION))
}
