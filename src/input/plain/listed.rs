//! Grids whose lines the user names.

use std::ops::RangeInclusive;

use super::split::{count_characters, for_each_word};
use super::survey::{Cut, is_fence};
use super::{Guide, Located, Split};
use crate::error::{Error, Flag, Result};
use crate::input::{Line, Lines, MAX_SIDE, is_blank};
use crate::phrase::counted;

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
        let mut rows = Vec::new();
        while read < *range.end() && rows.len() <= 2 * MAX_SIDE {
            let Some(line) = lines.next() else { break };
            read += 1;
            if range.contains(&read) {
                rows.push(line);
            }
        }
        let needed = if *range.end() == usize::MAX { *range.start() } else { *range.end() };
        if read < needed && rows.len() <= MAX_SIDE {
            let cause =
                format!("there is no line {needed}: the file has {}", counted(read, "line"));
            return Err(Error::option(Flag::Lines, cause));
        }
        if *range.end() == usize::MAX {
            while rows.pop_if(|last| last.trimmed().is_empty() || is_fence(*last)).is_some() {}
        }
        if rows.iter().all(|row| row.trimmed().is_empty()) {
            let cause = format!("the lines from {} on hold no cell", range.start());
            return Err(Error::option(Flag::Lines, cause));
        }
        located.push(measure(text, &rows, guide));
    }
    Ok(located)
}

fn count_words(line: &Line<'_>) -> usize {
    let mut count = 0;
    for_each_word(line.text, |_| count += 1);
    count
}

/// Rows are words if each has as many, or if single characters and spaces never run together.
fn guess_split(rows: &[Line<'_>]) -> Split {
    let counts = Vec::from_iter(rows.iter().map(count_words).filter(|&count| count > 0));
    let is_even = counts.iter().all(|&count| count == counts[0]);
    let is_numbers = |row: &Line<'_>| {
        let mut are_all = true;
        for_each_word(row.text, |word| are_all &= crate::input::number(word).is_some());
        are_all
    };
    let is_spaced_out =
        |row: &Line<'_>| 2 * count_words(row) == count_characters(row.trimmed()) + 1;
    let has_several = counts.iter().any(|&count| count > 1);
    if has_several && (is_even || rows.iter().all(is_numbers) || rows.iter().all(is_spaced_out)) {
        return Split::Words;
    }
    Split::Chars
}

fn measure(text: &str, rows: &[Line<'_>], guide: &Guide) -> Located {
    let cut = match guide.split.unwrap_or_else(|| guess_split(rows)) {
        Split::Words => Cut::Words,
        Split::Chars if guide.tiling.is_hexagonal() => Cut::Trimmed,
        Split::Chars => Cut::Spaced,
    };
    let filled = rows.iter().filter(|row| !row.trimmed().is_empty());
    let indents = filled.map(|row| count_characters(&row.text[..row.start()]));
    let indent = if cut == Cut::Spaced { indents.min().unwrap_or(0) } else { 0 };
    let length = |row: &Line<'_>| match cut {
        Cut::Words => count_words(row),
        Cut::Trimmed => count_characters(row.trimmed()),
        Cut::Spaced => count_characters(row.text.trim_end_matches(is_blank)).saturating_sub(indent),
    };
    let (first, last) = (rows[0], rows[rows.len() - 1]);
    let offset = |line: Line<'_>| (line.text.as_ptr().addr() - text.as_ptr().addr()) as u32;
    Located {
        opening: first.number as u32,
        lines: first.number as u32..=last.number as u32,
        bytes: offset(first)..offset(last) + last.text.len() as u32,
        rows: rows.len() as u32,
        columns: rows.iter().map(length).max().unwrap_or(0) as u32,
        indent: indent as u32,
        cut,
        keeps_blank_lines: true,
    }
}
