//! A table as Python or NumPy prints it: lists in brackets, perhaps inside further lists.

use std::borrow::Cow;
use std::ops::Range;

use crate::input::table::EMPTY;
use crate::input::{Lines, is_blank, number};

const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];
/// A list of tables is three deep.
const MAX_DEPTH: usize = 3;
const MAX_LISTS: usize = 1 << 20;
/// What stands before the first bracket, such as `grid = np.array(`, is at most this long.
const MAX_LEAD_BYTES: usize = 60;
/// NumPy prints this in place of the middle of a large array.
const ELISION: &str = "...";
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

struct ListParser<'a> {
    text: &'a str,
    at: usize,
    rows: Vec<PrintedRow<'a>>,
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
    if parser.items < 2 || !(is_punctuation || has_more_arguments) {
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
        let text =
            unquoted(item).filter(|text| !text.contains('\\') && text.chars().count() > 1)?;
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
        self.at += usize::from(is_closed);
        is_closed
    }

    fn list(&mut self, depth: usize) -> Option<()> {
        let start = self.at;
        let kind = OPENING.iter().position(|&opening| self.rest().starts_with(opening))?;
        self.at += 1;
        if depth > MAX_DEPTH || self.rows.len() == MAX_LISTS || self.closes(CLOSING[kind]) {
            return None;
        }
        let has_tuples_as_cells = depth > 1 && CLOSING[kind] == ']' && self.rest().starts_with('(');
        if has_tuples_as_cells || !self.rest().starts_with(OPENING) {
            return self.row(start, CLOSING[kind], depth);
        }
        let first_row = self.rows.len();
        while !self.closes(CLOSING[kind]) {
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
    if let Some(quote) = text.chars().next().filter(|first| "'\"".contains(*first)) {
        let mut characters = text.char_indices().skip(1);
        loop {
            match characters.next()? {
                (_, '\n' | '\r') => return None,
                (_, '\\') => drop(characters.next()),
                (end, next) if next == quote => return Some(&text[..=end]),
                _ => {}
            }
        }
    }
    let ends_word = |next: char| {
        is_blank(next) || next == ',' || OPENING.contains(&next) || CLOSING.contains(&next)
    };
    let mut end = text.find(ends_word)?;
    if (end == 0 || text.starts_with("np.")) && text[end..].starts_with('(') {
        end += text[end..].bytes().take(MAX_LEAD_BYTES).position(|byte| byte == b')')? + 1;
    }
    (end > 0).then(|| &text[..end])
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
    let call = item.strip_prefix("np.").and_then(|call| call.strip_suffix(')')?.split_once('('));
    call.map_or(item, |(_, value)| value)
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
        return each(list.into());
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
