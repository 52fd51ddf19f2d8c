//! Readings of a file whose grids have no header, and are known by their shape alone.

use std::ops::Range;

use super::form::{Block, ragged_lengths};
use super::reading::{Account, Reading, alphabet_of, is_stranger, is_terminator};
use super::survey::{Cut, Measured, Survey};

pub(super) fn readings(survey: &Survey<'_>) -> Vec<Reading> {
    let mut candidates = Vec::new();
    for cut in Cut::ALL.into_iter().filter(|&cut| survey.allows(cut)) {
        let blocks = alike(survey, blocks(survey, cut));
        candidates.push(divided(survey, &blocks));
        candidates.push(blocks);
    }
    if survey.allows(Cut::Spaced) {
        candidates.push(alike(survey, ragged_blocks(survey, Cut::Spaced, is_row_of_symbols)));
    }
    if survey.allows(Cut::Words) {
        candidates.push(ragged_blocks(survey, Cut::Words, Measured::is_printed));
    }
    candidates.retain(|blocks| !blocks.is_empty());
    candidates.into_iter().map(|blocks| reading(survey, blocks)).collect()
}

fn reading(survey: &Survey<'_>, blocks: Vec<Block>) -> Reading {
    let mut reading = Reading::empty(None);
    reading.pass_over(blocks[0].rows.start, Account::Preamble);
    for block in blocks {
        reading.pass_over(block.rows.start, Account::None);
        reading.add_block(block);
        reading.cases += 1;
    }
    if reading.end + 1 == survey.lines.len() && is_terminator(survey, reading.end) {
        reading.end += 1;
    }
    reading.pass_over(survey.lines.len(), Account::None);
    reading
}

/// Every run of lines of one shape that could be a grid.
fn blocks(survey: &Survey<'_>, cut: Cut) -> Vec<Block> {
    let (mut blocks, mut start) = (Vec::new(), 0);
    while start < survey.lines.len() {
        let end = survey.block_end(start, cut);
        let rows = without_strangers(survey, start..end);
        let block = Block::of_run(survey, rows.start, rows.clone(), cut);
        let first = &survey.lines[rows.start];
        let is_bare_header = first.is_numbers
            && first.width(Cut::Words) <= 2
            && (first.alphabet.symbols().is_empty() || first.width(Cut::Words) == 1);
        let is_whole_file = survey.lines.len() == 1 && !is_bare_header;
        let is_large_enough = rows.len() > 1 && (block.columns > 1 || !first.is_numbers);
        let is_words_of_one = cut == Cut::Words && block.columns == 1;
        if survey.can_be_row(start, cut) && (is_large_enough || is_whole_file) && !is_words_of_one {
            blocks.push(block);
        }
        start = end;
    }
    blocks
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
fn ragged_blocks(survey: &Survey<'_>, cut: Cut, is_of_kind: fn(&Measured) -> bool) -> Vec<Block> {
    let is_row = |index: usize| is_of_kind(&survey.lines[index]);
    let (mut blocks, mut start) = (Vec::new(), 0);
    while start < survey.lines.len() {
        let mut end = start;
        while end < survey.lines.len() && is_row(end) && !survey.has_gap(start..end + 1) {
            end += 1;
        }
        if end > start + 1 {
            let longest = ragged_lengths(survey, start..end, cut).max().unwrap_or(0);
            blocks.push(Block::of_ragged(survey, start, start..end, longest, cut));
        }
        start = end.max(start + 1);
    }
    blocks
}

/// The block that looks most like a grid, and those made of the same stuff.
fn alike(survey: &Survey<'_>, mut blocks: Vec<Block>) -> Vec<Block> {
    let first_row = |block: &Block| &survey.lines[block.rows.start];
    let is_moves = |block: &Block| survey.lines[block.rows.clone()].iter().all(|row| row.is_moves);
    let is_letters = |block: &Block| {
        !first_row(block).has_number && first_row(block).alphabet.symbols().is_empty()
    };
    let likeness = |block: &&Block| {
        // Lists of queries are long and narrow.
        let side = block.rows.len().min(block.columns);
        (!is_moves(block), !first_row(block).has_number, side)
    };
    let Some(main) = blocks.iter().rev().max_by_key(likeness).cloned() else { return blocks };
    let alphabet = alphabet_of(survey, main.rows.clone());
    let is_table = main.cut == Cut::Words && first_row(&main).has_number;
    blocks.retain(|block| {
        let own = alphabet_of(survey, block.rows.clone());
        let is_same_stuff = (own.meets(alphabet) || is_letters(block) && is_letters(&main))
            && is_moves(block) == is_moves(&main);
        let is_set_off =
            block.rows.start == 0 || survey.has_gap(block.rows.start - 1..block.rows.start + 1);
        let is_wide_enough = block.columns == main.columns
            || (!is_table && block.columns > 1)
            || (is_set_off && block.columns > 2);
        is_same_stuff && is_wide_enough
    });
    blocks
}

/// One block as the square boards that the number above it counts.
fn divided(survey: &Survey<'_>, blocks: &[Block]) -> Vec<Block> {
    let [Block { rows, columns, cut, .. }] = blocks else { return Vec::new() };
    let above = rows.start.checked_sub(1).map(|line| survey.words(line));
    let count = above.filter(|words| words.count == 1).and_then(|words| words.get(0)).unwrap_or(0);
    if count < 2 || rows.len() != count * columns {
        return Vec::new();
    }
    let board = |first: usize| Block::of_run(survey, first, first..first + columns, *cut);
    rows.clone().step_by(*columns).map(board).collect()
}
