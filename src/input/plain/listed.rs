//! Grids whose lines the user names.

use std::ops::RangeInclusive;

use super::cut::Cut;
use super::guide::Guide;
use super::located::{Located, RowShape, RowSpan};
use super::measure::is_fence;
use super::rows::{Notation, Row};
use super::split::count_characters;
use crate::input::table::{EMPTY, Split};
use crate::input::{Lines, MAX_SIDE, is_blank, number};
use crate::model::{Error, Result, Setting, counted};

/// Enough to see that a grid is too tall, even where blank lines end it.
const MAX_ROWS: usize = 2 * MAX_SIDE;

/// One grid for each range. Lines count from 1.
pub(super) fn locate(
    text: &str,
    ranges: &[RangeInclusive<usize>],
    guide: &Guide,
) -> Result<Vec<Located>> {
    let mut located = Vec::new();
    let mut cursor = LineCursor::new(text);
    for range in ranges {
        let first = *range.start();
        let listed = cursor.text_of(range)?;
        let mut rows: Vec<Row<'_>> = guide.rows(listed, first - 1).take(MAX_ROWS).collect();
        if is_open_ended(range) {
            while rows.last().is_some_and(|last| last.is_blank() || is_fence(last.line)) {
                rows.pop();
            }
        }
        if rows.iter().all(Row::is_blank) {
            let cause = format!("the lines from {first} on hold no cell");
            return Err(Error::option(Setting::Lines, cause));
        }
        let spans = rows.iter().map(|row| RowSpan::new(row, text)).collect();
        located.push(Located::new(text, first as u32, spans, shape(&rows, guide)));
    }
    Ok(located)
}

/// Whether a range runs to the end of the file, as `2-` does.
fn is_open_ended(range: &RangeInclusive<usize>) -> bool {
    *range.end() == usize::MAX
}

/// Finds ranges of lines in a text. Those that come in order take only one pass.
struct LineCursor<'a> {
    text: &'a str,
    lines: Lines<'a>,
    /// How many lines have been passed.
    read: usize,
}

impl<'a> LineCursor<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, lines: Lines::new(text), read: 0 }
    }

    fn offset(&self) -> usize {
        self.text.len() - self.lines.remaining()
    }

    /// Passes lines until `count` have been read, or the text ends.
    fn read_to(&mut self, count: usize) {
        while self.read < count && self.lines.next().is_some() {
            self.read += 1;
        }
    }

    fn text_of(&mut self, range: &RangeInclusive<usize>) -> Result<&'a str> {
        let first = *range.start();
        let last = *range.end();
        if first <= self.read {
            *self = Self::new(self.text);
        }
        self.read_to(last.min(first - 1));
        let start = self.offset();
        self.read_to(last);
        let needed = if is_open_ended(range) { first } else { last };
        // A grid that is too tall is refused for that instead.
        if self.read < needed && self.read.saturating_sub(first) < MAX_SIDE {
            let has = counted(self.read, "line");
            let cause = format!("there is no line {needed}: the file has {has}");
            return Err(Error::option(Setting::Lines, cause));
        }
        Ok(&self.text[start..self.offset()])
    }
}

fn count_words(row: &Row<'_>) -> usize {
    let mut count = 0;
    row.for_each_word(|_| count += 1);
    count
}

/// Whether every word is a number, or an empty field.
fn is_numbers(row: &Row<'_>) -> bool {
    let mut are_all_numbers = true;
    row.for_each_word(|word| {
        let is_empty_field = word == EMPTY && row.notation != Notation::Plain;
        are_all_numbers &= is_empty_field || number(&word).is_some();
    });
    are_all_numbers
}

/// Whether single characters and single spaces take turns.
fn is_spaced_out(row: &Row<'_>) -> bool {
    2 * count_words(row) == count_characters(row.line.trimmed()) + 1
}

/// Rows are words if each has as many, or if single characters and spaces never run together.
fn guess_split(rows: &[Row<'_>]) -> Split {
    if rows.iter().all(|row| row.notation == Notation::Printed || row.is_blank()) {
        return Split::Words;
    }
    let counts: Vec<usize> = rows.iter().map(count_words).filter(|&count| count > 0).collect();
    let is_even = counts.iter().all(|&count| count == counts[0]);
    let has_several = counts.iter().any(|&count| count > 1);
    if has_several && (is_even || rows.iter().all(is_numbers) || rows.iter().all(is_spaced_out)) {
        return Split::Words;
    }
    Split::Chars
}

fn shape(rows: &[Row<'_>], guide: &Guide) -> RowShape {
    let cut = match guide.split.unwrap_or_else(|| guess_split(rows)) {
        Split::Words => Cut::Words,
        Split::Chars | Split::Walls if guide.tiling.is_staggered() => Cut::Trimmed,
        Split::Chars | Split::Walls => Cut::Spaced,
    };
    let filled = rows.iter().map(|row| row.line).filter(|line| !line.trimmed().is_empty());
    let indents = filled.map(|line| count_characters(&line.text[..line.start()]));
    let indent = if cut == Cut::Spaced { indents.min().unwrap_or(0) } else { 0 };
    let length = |row: &Row<'_>| match cut {
        Cut::Words => count_words(row),
        Cut::Trimmed => count_characters(row.line.trimmed()),
        Cut::Spaced => {
            count_characters(row.line.text.trim_end_matches(is_blank)).saturating_sub(indent)
        }
    };
    RowShape { cut, columns: rows.iter().map(length).max().unwrap_or(0), indent }
}
