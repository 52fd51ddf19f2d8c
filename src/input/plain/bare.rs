//! Readings of a file whose grids have no header, and are known by their shape alone.

use std::ops::Range;

use super::cut::Cut;
use super::grid_span::{GridSpan, ragged_lengths};
use super::measure::Measured;
use super::reading::{Account, Reading, alphabet_of, is_stranger, is_terminator};
use super::survey::Survey;

pub(super) fn readings(survey: &Survey<'_>) -> Vec<Reading> {
    let mut candidates = Vec::new();
    for cut in Cut::ALL.into_iter().filter(|&cut| survey.allows(cut)) {
        let grids = alike(survey, grids(survey, cut));
        candidates.push(divided(survey, &grids));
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
    if reading.end + 1 == survey.lines.len() && is_terminator(survey, reading.end) {
        reading.end += 1;
    }
    reading.pass_over(survey.lines.len(), Account::Unexplained);
    reading
}

/// Every run of lines of one shape that could be a grid.
fn grids(survey: &Survey<'_>, cut: Cut) -> Vec<GridSpan> {
    let (mut grids, mut start) = (Vec::new(), 0);
    while start < survey.lines.len() {
        let end = survey.unbroken_end(start, cut);
        let rows = without_strangers(survey, start..end);
        let grid = GridSpan::of_run(survey, rows.start, rows.clone(), cut);
        let first = &survey.lines[rows.start];
        let is_bare_header = first.is_numbers
            && first.width(Cut::Words) <= 2
            && (first.alphabet.symbols().is_empty() || first.width(Cut::Words) == 1);
        let is_whole_file = survey.lines.len() == 1 && !is_bare_header;
        let is_large_enough = rows.len() > 1 && (grid.columns > 1 || !first.is_numbers);
        let is_words_of_one = cut == Cut::Words && grid.columns == 1;
        if survey.can_be_row(start, cut) && (is_large_enough || is_whole_file) && !is_words_of_one {
            grids.push(grid);
        }
        start = end;
    }
    grids
}

fn without_strangers(survey: &Survey<'_>, mut rows: Range<usize>) -> Range<usize> {
    if rows.len() > 2 && is_stranger(survey, rows.clone(), rows.start) {
        rows.start += 1;
    }
    if rows.len() > 2 && is_stranger(survey, rows.clone(), rows.end - 1) {
        rows.end -= 1;
    }
    rows
}

fn is_row_of_symbols(line: &Measured) -> bool {
    !line.has_number && !line.is_moves && !line.alphabet.symbols().is_empty() && !line.is_printed()
}

/// Every run of lines of one kind, whatever their lengths.
fn ragged_grids(survey: &Survey<'_>, cut: Cut, is_of_kind: fn(&Measured) -> bool) -> Vec<GridSpan> {
    let is_row = |index: usize| is_of_kind(&survey.lines[index]);
    let (mut grids, mut start) = (Vec::new(), 0);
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

/// The grid that looks most like a grid, and those made of the same stuff.
fn alike(survey: &Survey<'_>, mut grids: Vec<GridSpan>) -> Vec<GridSpan> {
    let first_row = |grid: &GridSpan| &survey.lines[grid.rows.start];
    let is_moves = |grid: &GridSpan| survey.lines[grid.rows.clone()].iter().all(|row| row.is_moves);
    let is_letters = |grid: &GridSpan| {
        !first_row(grid).has_number && first_row(grid).alphabet.symbols().is_empty()
    };
    let likeness = |grid: &&GridSpan| {
        // Lists of queries are long and narrow.
        let side = grid.rows.len().min(grid.columns);
        (!is_moves(grid), !first_row(grid).has_number, side)
    };
    let Some(main) = grids.iter().rev().max_by_key(likeness).cloned() else { return grids };
    let alphabet = alphabet_of(survey, main.rows.clone());
    let is_table = main.cut == Cut::Words && first_row(&main).has_number;
    grids.retain(|grid| {
        let own = alphabet_of(survey, grid.rows.clone());
        let is_same_stuff = (own.meets(alphabet) || is_letters(grid) && is_letters(&main))
            && is_moves(grid) == is_moves(&main);
        let is_set_off =
            grid.rows.start == 0 || survey.has_gap(grid.rows.start - 1..grid.rows.start + 1);
        let is_wide_enough = grid.columns == main.columns
            || (!is_table && grid.columns > 1)
            || (is_set_off && grid.columns > 2);
        is_same_stuff && is_wide_enough
    });
    grids
}

/// One grid as the square boards that the number above it counts.
fn divided(survey: &Survey<'_>, grids: &[GridSpan]) -> Vec<GridSpan> {
    let [GridSpan { rows, columns, cut, .. }] = grids else { return Vec::new() };
    let above = rows.start.checked_sub(1).map(|line| survey.words(line));
    let count = above.filter(|words| words.count == 1).and_then(|words| words.get(0)).unwrap_or(0);
    if count < 2 || rows.len() != count * columns {
        return Vec::new();
    }
    let board = |first: usize| GridSpan::of_run(survey, first, first..first + columns, *cut);
    rows.clone().step_by(*columns).map(board).collect()
}
