//! What could be wrong with the best reading, and the flag that would settle it.

use super::form::{Block, Extra, header_at, ragged_lengths};
use super::reading::{Account, Reading};
use super::score::{header_may_be_row, is_counted, left_out_row, sliced};
use super::survey::{Cut, Survey};
use crate::error::Warning;
use crate::phrase::counted;

/// The one warning that says most. `rival` is a reading that fits about as well.
pub(super) fn doubt(
    survey: &Survey<'_>,
    reading: &Reading,
    rival: Option<&Reading>,
) -> Option<Warning> {
    misfit(survey, reading)
        .or_else(|| near_miss(survey, reading))
        .or_else(|| left_out(survey, reading))
        .or_else(|| Some(other_reading(survey, reading, rival?)))
        .or_else(|| unconfirmed(survey, reading))
        .or_else(|| list(survey, reading))
        .or_else(|| slice(survey, reading))
        .or_else(|| moves(survey, reading))
}

fn on_line(survey: &Survey<'_>, index: usize, message: String) -> Warning {
    Warning::on_line(survey.lines[index].number as usize, message)
}

fn size(block: &Block) -> String {
    format!("{} × {}", counted(block.rows.len(), "row"), counted(block.columns, "column"))
}

fn lines_flag(survey: &Survey<'_>, block: &Block) -> String {
    let [first, last] = [block.rows.start, block.rows.end - 1].map(|row| survey.lines[row].number);
    format!("--lines {first}-{last}")
}

fn misfit(survey: &Survey<'_>, reading: &Reading) -> Option<Warning> {
    let (block, row) = reading.blocks.iter().find_map(|block| Some((block, block.misfit?)))?;
    let mut lengths = ragged_lengths(survey, block.opening..block.rows.end, block.cut);
    let found = counted(lengths.nth(row - block.opening)?, "cell");
    let flag = lines_flag(survey, block);
    let message = format!(
        "this row has {found}, unlike others of its grid, so short rows end in empty cells; \
         mend it, or confirm with {flag}"
    );
    Some(on_line(survey, row, message))
}

fn left_out(survey: &Survey<'_>, reading: &Reading) -> Option<Warning> {
    let message = "this looks like a grid's row, but is not part of any grid that was read; \
        name the grids with --lines, or their header with --header";
    Some(on_line(survey, left_out_row(survey, reading)?, message.to_owned()))
}

/// Warns of a table that may as well be a list of places, of numbers or of queries.
fn list(survey: &Survey<'_>, reading: &Reading) -> Option<Warning> {
    let header = reading.form.map(|form| form.header).unwrap_or_default();
    if reading.blocks[0].cut != Cut::Words
        || survey.guide.header.is_some()
        || !reading.is_of_numbers(survey)
    {
        return None;
    }
    let has_other_numbers = reading.asides.iter().any(|aside| match aside.account {
        Account::Preamble => aside.lines.len() > 1,
        _ => survey.lines[aside.lines.clone()].iter().any(|line| line.has_number),
    });
    let is_one_number = header.rows == header.columns || header.words == 1;
    let is_narrow = |block: &&Block| match block.columns {
        1 => block.rows.len() > 1 && survey.lines[block.rows.start].width(Cut::Trimmed) > 1,
        2 => has_other_numbers || (is_one_number && block.rows.len() > 2),
        _ => false,
    };
    let mut block = reading.blocks.iter().find(is_narrow);
    if header_may_be_row(survey, reading) {
        block = reading.blocks.first();
    }
    let message = format!(
        "these numbers were read as a grid of {}, but may be other data; confirm it with {}",
        size(block?),
        lines_flag(survey, block?)
    );
    Some(on_line(survey, block?.rows.start, message))
}

fn slice(survey: &Survey<'_>, reading: &Reading) -> Option<Warning> {
    let message = "the rows go on past the size that the header gives, so they were read as another \
        grid; confirm the grids with --lines";
    Some(on_line(survey, sliced(survey, reading)?.rows.start, message.to_owned()))
}

/// Warns of a first or last row that may be a line of moves, where no number confirms the rows.
fn moves(survey: &Survey<'_>, reading: &Reading) -> Option<Warning> {
    let header = reading.form.map(|form| form.header).unwrap_or_default();
    let is_square_among_others = header.rows == header.columns && header.words > 1;
    for block in &reading.blocks {
        if header.rows.is_some()
            && !is_square_among_others
            && (block.rows.len() > 1 || block.columns < 4)
        {
            continue;
        }
        let rows = &survey.lines[block.rows.clone()];
        let mut ends = [block.rows.start, block.rows.end - 1].into_iter();
        if let Some(row) = ends.find(|&row| survey.lines[row].is_moves)
            && (rows.len() == 1 || !rows.iter().all(|row| row.is_moves))
        {
            let message =
                "this was read as a row, but may be a line of moves; settle it with --lines";
            return Some(on_line(survey, row, message.to_owned()));
        }
    }
    None
}

fn other_reading(survey: &Survey<'_>, reading: &Reading, rival: &Reading) -> Warning {
    let pairs = reading.blocks.iter().zip(&rival.blocks);
    let shared = pairs.take_while(|(ours, theirs)| ours.is_same_grid(theirs)).count();
    let Some(block) = rival.blocks.get(shared) else {
        let message = "this may be other data and not a grid; settle it with --lines or --header";
        return on_line(survey, reading.blocks[shared].rows.start, message.to_owned());
    };
    let mut flags = lines_flag(survey, block);
    if block.cut.split() != reading.blocks[0].cut.split() {
        flags += if block.cut == Cut::Words { " --split words" } else { " --split chars" };
    }
    let message = format!(
        "a grid of {} that starts here fits about as well as what was read; \
         choose it with {flags}, or say which numbers give the size with --header",
        size(block)
    );
    on_line(survey, block.rows.start, message)
}

/// Warns where a number above a grid is close to a size that nothing confirms.
fn near_miss(survey: &Survey<'_>, reading: &Reading) -> Option<Warning> {
    if survey.guide.header.is_some() || survey.guide.tiling.slant().is_none() {
        return None;
    }
    let is_near_miss = |block: &&Block| match reading.form {
        Some(_) if block.opening == block.rows.start => false,
        Some(_) => header_nearly_fits(survey, reading, block),
        None => has_unexplained_numbers(survey, reading, block),
    };
    let block = reading.blocks.iter().find(is_near_miss)?;
    let message = format!(
        "these numbers do not give the size of the grid below, {}; \
         if a row is missing or spare, mend it, or else confirm with {}",
        size(block),
        lines_flag(survey, block)
    );
    Some(on_line(survey, block.opening.min(block.rows.start - 1), message))
}

fn header_nearly_fits(survey: &Survey<'_>, reading: &Reading, block: &Block) -> bool {
    let Some(form) = reading.form else { return false };
    let (header, rows) = (form.header, block.rows.len());
    let Some((words, _)) = header_at(survey, block.opening, header.words) else { return false };
    let is_spare = |index: usize| {
        ![header.rows, header.columns].contains(&Some(index))
            && ![form.lead, form.tail].contains(&Extra::Counted(index))
    };
    let mut spare = words.numbers().filter(|&(index, _)| is_spare(index));
    match (header.rows, header.columns) {
        (None, _) => {
            let is_nearly_square =
                rows.abs_diff(block.columns) == 1 || (4..block.columns).contains(&rows);
            is_nearly_square
                || header.words > 1
                || block.opening > 0 && reading.cases == 1 && rows > 2
        }
        (_, None) => spare.any(|(_, number)| number.abs_diff(block.columns) <= 2),
        (Some(first), Some(second)) if first == second => {
            spare.any(|(index, number)| index + 1 == first && number + 1 >= rows)
        }
        _ => false,
    }
}

fn has_unexplained_numbers(survey: &Survey<'_>, reading: &Reading, block: &Block) -> bool {
    let Some(above) = block.rows.start.checked_sub(1) else { return false };
    let is_first = block.rows.start == reading.blocks[0].rows.start;
    let is_row = reading.blocks.binary_search_by_key(&block.rows.start, |it| it.rows.end).is_ok();
    if !survey.lines[above].is_numbers || is_row || (is_first && is_counted(survey, reading)) {
        return false;
    }
    // A maze drawn with its walls has a line between every two rows.
    let gives_rows = |(_, number): (usize, usize)| 2 * number + 1 == block.rows.len();
    !survey.words(above).numbers().any(gives_rows)
}

/// Warns of a table that nothing but its shape tells from the numbers round it.
fn unconfirmed(survey: &Survey<'_>, reading: &Reading) -> Option<Warning> {
    let gives_both = |header: super::Header| header.rows.is_some() && header.columns.is_some();
    if survey.guide.header.is_some() || reading.form.is_some_and(|form| gives_both(form.header)) {
        return None;
    }
    let block = &reading.blocks[0];
    let is_unaccounted = |line: usize| survey.lines[line].has_number;
    let mut asides = reading
        .asides
        .iter()
        .filter(|aside| aside.account != Account::Preamble || aside.lines.len() > 1);
    let has_rivals = reading.is_of_numbers(survey)
        && block.cut == Cut::Words
        && asides.any(|aside| aside.lines.clone().any(is_unaccounted));
    let is_prose =
        block.cut == Cut::Words && block.rows.len() == 1 && !reading.is_of_numbers(survey);
    if !has_rivals && !is_prose {
        return None;
    }
    let message = format!(
        "no header confirms the grid of {} that starts here; confirm it with {}, or use --header",
        size(block),
        lines_flag(survey, block)
    );
    Some(on_line(survey, block.rows.start, message))
}
