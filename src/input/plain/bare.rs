//! Readings of a file whose grids have no header, and are known by their shape alone.

use std::ops::Range;

use super::cut::Cut;
use super::grid_span::{GridSpan, ragged_lengths};
use super::header::SIZE_WORDS;
use super::measure::Measured;
use super::reading::{Account, Reading, is_stranger};
use super::survey::Survey;
use super::widths::PAIR;

/// A run keeps this many rows, since of two unlike lines neither is the stranger.
const MIN_KEPT_ROWS: usize = 2;

pub(super) fn readings(survey: &Survey<'_>) -> Vec<Reading> {
    let mut candidates = Vec::new();
    for cut in Cut::ALL.into_iter().filter(|&cut| survey.allows(cut)) {
        let grids = alike(survey, even_grids(survey, cut));
        candidates.push(square_boards(survey, &grids));
        candidates.push(grids);
    }
    if survey.allows(Cut::Spaced) {
        candidates.push(alike(survey, ragged_grids(survey, Cut::Spaced, is_row_of_symbols)));
    }
    if survey.allows(Cut::Words) {
        candidates.push(ragged_grids(survey, Cut::Words, Measured::is_printed));
    }
    candidates.retain(|grids| !grids.is_empty());
    candidates.into_iter().map(|grids| reading(survey, grids)).collect()
}

fn reading(survey: &Survey<'_>, grids: Vec<GridSpan>) -> Reading {
    let mut reading = Reading::empty(None);
    reading.pass_over(grids[0].rows.start, Account::Preamble);
    for grid in grids {
        reading.pass_over(grid.rows.start, Account::Unexplained);
        reading.add_grid(grid);
        reading.cases += 1;
    }
    reading.finish(survey, survey.lines.len());
    reading
}

/// Every run of lines of one shape that could be a grid.
fn even_grids(survey: &Survey<'_>, cut: Cut) -> Vec<GridSpan> {
    let mut grids = Vec::new();
    let mut start = 0;
    while start < survey.lines.len() {
        let end = survey.unbroken_end(start, cut);
        let rows = without_strangers(survey, start..end);
        let grid = GridSpan::of_run(survey, rows.start, rows.clone(), cut);
        let first = &survey.lines[rows.start];
        let is_whole_file = survey.lines.len() == 1 && !is_header_alone(first);
        let is_large_enough = rows.len() > 1 && (grid.columns > 1 || !first.is_numbers);
        let is_words_of_one = cut == Cut::Words && grid.columns == 1;
        if survey.can_be_row(start, cut) && (is_large_enough || is_whole_file) && !is_words_of_one {
            grids.push(grid);
        }
        start = end;
    }
    grids
}

/// Whether a file's only line is a size, such as `5` or `3 4`, and so no grid of one row.
fn is_header_alone(line: &Measured) -> bool {
    let words = line.width(Cut::Words);
    line.is_numbers && words <= SIZE_WORDS && (words == 1 || !line.alphabet.has_symbols())
}

fn without_strangers(survey: &Survey<'_>, mut rows: Range<usize>) -> Range<usize> {
    if rows.len() > MIN_KEPT_ROWS && is_stranger(survey, rows.clone(), rows.start) {
        rows.start += 1;
    }
    if rows.len() > MIN_KEPT_ROWS && is_stranger(survey, rows.clone(), rows.end - 1) {
        rows.end -= 1;
    }
    rows
}

fn is_row_of_symbols(line: &Measured) -> bool {
    !line.has_number && !line.is_moves && line.alphabet.has_symbols() && !line.is_printed()
}

/// Every run of lines of one kind, whatever their lengths.
fn ragged_grids(survey: &Survey<'_>, cut: Cut, is_of_kind: fn(&Measured) -> bool) -> Vec<GridSpan> {
    let is_row = |index: usize| is_of_kind(&survey.lines[index]);
    let mut grids = Vec::new();
    let mut start = 0;
    while start < survey.lines.len() {
        let mut end = start;
        while end < survey.lines.len() && is_row(end) && !survey.has_gap(start..end + 1) {
            end += 1;
        }
        if end > start + 1 {
            let longest = ragged_lengths(survey, start..end, cut).max().unwrap_or(0);
            grids.push(GridSpan::of_ragged(survey, start, start..end, longest, cut));
        }
        start = end.max(start + 1);
    }
    grids
}

/// How much a run of lines looks like a grid. An earlier field outweighs all later ones.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    is_not_moves: bool,
    has_no_number: bool,
    /// Lists of queries are long and narrow.
    shorter_side: usize,
}

/// The run that looks most like a grid, and those made of the same stuff.
fn alike(survey: &Survey<'_>, mut grids: Vec<GridSpan>) -> Vec<GridSpan> {
    let is_moves = |grid: &GridSpan| survey.lines[grid.rows.clone()].iter().all(|row| row.is_moves);
    let is_letters = |grid: &GridSpan| {
        let row = grid.first_row(survey);
        !row.has_number && !row.alphabet.has_symbols()
    };
    let likeness = |grid: &&GridSpan| Likeness {
        is_not_moves: !is_moves(grid),
        has_no_number: !grid.first_row(survey).has_number,
        shorter_side: grid.rows.len().min(grid.columns),
    };
    // `max_by_key` takes the last of equals, and the first in the file should win.
    let Some(main) = grids.iter().rev().max_by_key(likeness).cloned() else { return grids };
    let alphabet = survey.alphabet(main.rows.clone());
    let is_table = main.cut == Cut::Words && main.first_row(survey).has_number;
    grids.retain(|grid| {
        let own = survey.alphabet(grid.rows.clone());
        let is_same_stuff = (own.meets(alphabet) || (is_letters(grid) && is_letters(&main)))
            && is_moves(grid) == is_moves(&main);
        let is_set_off = grid.rows.start == 0 || survey.has_gap_above(grid.rows.start);
        let is_wide_enough = grid.columns == main.columns
            || (!is_table && grid.columns > 1)
            || (is_set_off && grid.columns > PAIR);
        is_same_stuff && is_wide_enough
    });
    grids
}

/// One grid as the square boards that the number above it counts.
fn square_boards(survey: &Survey<'_>, grids: &[GridSpan]) -> Vec<GridSpan> {
    let [GridSpan { rows, columns, cut, .. }] = grids else { return Vec::new() };
    let Some(above) = rows.start.checked_sub(1) else { return Vec::new() };
    let words = survey.words(above);
    let Some(count) = words.get(0) else { return Vec::new() };
    if words.count != 1 || count <= 1 || count.checked_mul(*columns) != Some(rows.len()) {
        return Vec::new();
    }
    let board = |first: usize| GridSpan::of_run(survey, first, first..first + columns, *cut);
    rows.clone().step_by(*columns).map(board).collect()
}
