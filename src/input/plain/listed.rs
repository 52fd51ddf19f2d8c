//! Grids whose lines the user names.

use std::ops::{Range, RangeInclusive};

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

pub(super) fn locate(
    text: &str,
    ranges: &[RangeInclusive<usize>],
    guide: &Guide,
) -> Result<Vec<Located>> {
    let mut located = Vec::new();
    let mut lines = Lines::new(text);
    let mut read = 0;
    for range in ranges {
        if *range.start() <= read {
            (lines, read) = (Lines::new(text), 0);
        }
        let mut bytes: Option<Range<usize>> = None;
        while read < *range.end() {
            let start = text.len() - lines.remaining();
            if lines.next().is_none() {
                break;
            }
            read += 1;
            if range.contains(&read) {
                bytes.get_or_insert(start..start).end = text.len() - lines.remaining();
            }
        }
        let needed = if *range.end() == usize::MAX { *range.start() } else { *range.end() };
        if read < needed && read.saturating_sub(*range.start()) < MAX_SIDE {
            let cause =
                format!("there is no line {needed}: the file has {}", counted(read, "line"));
            return Err(Error::option(Setting::Lines, cause));
        }
        let listed = &text[bytes.unwrap_or_default()];
        let mut rows: Vec<Row<'_>> = guide.rows(listed, range.start() - 1).take(MAX_ROWS).collect();
        if *range.end() == usize::MAX {
            while rows.pop_if(|last| last.is_blank() || is_fence(last.line)).is_some() {}
        }
        if rows.iter().all(Row::is_blank) {
            let cause = format!("the lines from {} on hold no cell", range.start());
            return Err(Error::option(Setting::Lines, cause));
        }
        let spans = rows.iter().map(|row| RowSpan::new(row, text)).collect();
        located.push(Located::new(text, *range.start() as u32, spans, shape(&rows, guide)));
    }
    Ok(located)
}

fn count_words(row: &Row<'_>) -> usize {
    let mut count = 0;
    row.for_each_word(|_| count += 1);
    count
}

/// Rows are words if each has as many, or if single characters and spaces never run together.
fn guess_split(rows: &[Row<'_>]) -> Split {
    if rows.iter().all(|row| row.notation == Notation::Printed || row.is_blank()) {
        return Split::Words;
    }
    let counts = Vec::from_iter(rows.iter().map(count_words).filter(|&count| count > 0));
    let is_even = counts.iter().all(|&count| count == counts[0]);
    let is_numbers = |row: &Row<'_>| {
        let mut are_all = true;
        row.for_each_word(|word| {
            are_all &= (word == EMPTY && row.notation != Notation::Plain) || number(&word).is_some()
        });
        are_all
    };
    let is_spaced_out =
        |row: &Row<'_>| 2 * count_words(row) == count_characters(row.line.trimmed()) + 1;
    let has_several = counts.iter().any(|&count| count > 1);
    if has_several && (is_even || rows.iter().all(is_numbers) || rows.iter().all(is_spaced_out)) {
        return Split::Words;
    }
    Split::Chars
}

fn shape(rows: &[Row<'_>], guide: &Guide) -> RowShape {
    let cut = match guide.split.unwrap_or_else(|| guess_split(rows)) {
        Split::Words => Cut::Words,
        Split::Chars if guide.tiling.is_staggered() => Cut::Trimmed,
        Split::Chars => Cut::Spaced,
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
