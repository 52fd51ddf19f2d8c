//! What could be wrong with the best reading, and the flag that would settle it.

use super::advice::{all_as_one, flags, on_line, settling, size};
use super::form::{Block, Extra, header_at, ragged_lengths};
use super::reading::Reading;
use super::score::{is_counted, left_out_row, sliced, touching};
use super::survey::{Cut, Survey};
use super::{abreast, lists, printed};
use crate::model::{Warning, counted};

/// The one warning that says most. `rival` is a reading that fits about as well.
pub(super) fn doubt(
    survey: &Survey<'_>,
    reading: &Reading,
    rival: Option<&Reading>,
) -> Option<Warning> {
    elision(survey)
        .or_else(|| misfit(survey, reading))
        .or_else(|| side_by_side(survey, reading))
        .or_else(|| near_miss(survey, reading))
        .or_else(|| left_out(survey, reading))
        .or_else(|| Some(other_reading(survey, reading, rival?)))
        .or_else(|| lists::doubt(survey, reading))
        .or_else(|| slice(survey, reading))
        .or_else(|| stacked(survey, reading))
        .or_else(|| moves(survey, reading))
}

fn elision(survey: &Survey<'_>) -> Option<Warning> {
    let row = survey
        .lines
        .iter()
        .position(|line| line.is_printed() && printed::is_elided(survey.line(line).text))?;
    let message = "`...` stands for cells that were not printed; print them all, as NumPy does \
        with threshold=sys.maxsize, or name the lines to draw with --lines";
    Some(on_line(survey, row, message))
}

fn misfit(survey: &Survey<'_>, reading: &Reading) -> Option<Warning> {
    let is_damaged = |block: &&Block| block.misfit.is_some() && !block.is_walled_map(survey);
    let block = reading.blocks.iter().find(is_damaged)?;
    let row = block.misfit?;
    let mut lengths = ragged_lengths(survey, block.opening..block.rows.end, block.cut);
    let found = counted(lengths.nth(row - block.opening)?, "cell");
    let message = format!(
        "this row has {found}, unlike others of its grid, so short rows end in empty cells; \
         mend it, or {}",
        settling(survey, reading)
    );
    Some(on_line(survey, row, message))
}

fn side_by_side(survey: &Survey<'_>, reading: &Reading) -> Option<Warning> {
    let block = &reading.blocks[0];
    let is_confirmed = reading.header().gives_each() || survey.guide.header.is_some();
    if is_confirmed || !abreast::is_several_grids(survey, block) {
        return None;
    }
    let message = format!(
        "these lines were read as one grid of {}, but may be several side by side; put them under \
         each other, or name their lines with --lines, and say what a cell is with --split",
        size(block)
    );
    Some(on_line(survey, block.rows.start, message))
}

fn stacked(survey: &Survey<'_>, reading: &Reading) -> Option<Warning> {
    let message = "the rows change their length here, so they were read as another grid; \
        name the lines of each grid with --lines";
    Some(on_line(survey, touching(survey, reading)?.rows.start, message))
}

fn left_out(survey: &Survey<'_>, reading: &Reading) -> Option<Warning> {
    let message = "this looks like a grid's row, but is not part of any grid that was read; \
        name the grids with --lines, or their header with --header";
    Some(on_line(survey, left_out_row(survey, reading)?, message))
}

fn slice(survey: &Survey<'_>, reading: &Reading) -> Option<Warning> {
    let message = "the rows go on past the size that the header gives, so they were read as another \
        grid; confirm the grids with --lines";
    Some(on_line(survey, sliced(survey, reading)?.rows.start, message))
}

/// Warns of a first or last row that may be a line of moves, where no number confirms the rows.
fn moves(survey: &Survey<'_>, reading: &Reading) -> Option<Warning> {
    let header = reading.header();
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
            return Some(on_line(survey, row, message));
        }
    }
    None
}

fn other_reading(survey: &Survey<'_>, reading: &Reading, rival: &Reading) -> Warning {
    let pairs = reading.blocks.iter().zip(&rival.blocks);
    let shared = pairs.take_while(|(ours, theirs)| ours.is_same_grid(theirs)).count();
    let Some(block) = rival.blocks.get(shared) else {
        let message = "this may be other data and not a grid; settle it with --lines or --header";
        return on_line(survey, reading.blocks[shared].rows.start, message);
    };
    let mut choice = "name its lines with --lines".to_owned();
    if let Some(flags) = flags(survey, rival) {
        choice = format!("choose it with {flags}");
    }
    if block.cut.split() != reading.blocks[0].cut.split() {
        choice += if block.cut == Cut::Words { " --split words" } else { " --split chars" };
    }
    let mut other_flag = "--header".to_owned();
    if !choice.contains("--lines") {
        other_flag = all_as_one(survey).unwrap_or_else(|| "--lines".to_owned());
    }
    let message = format!(
        "a grid of {} that starts here fits about as well as what was read; \
         {choice}, or settle it with {other_flag}",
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
         if a row is missing or spare, mend it, or else {}",
        size(block),
        settling(survey, reading)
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
