//! What could be wrong with the best reading, and the option that would settle it.

use super::advice::{all_as_one, confirmation, on_line, settling, size};
use super::form::{Block, Extra, header_at, ragged_lengths};
use super::reading::Reading;
use super::score::{is_counted, left_out_row, sliced, touching};
use super::survey::{Cut, Survey};
use super::{abreast, lists, printed};
use crate::model::{Hint, Setting, Warning, counted, message};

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
    let message = message!(
        "`...` stands for cells that were not printed; print them all, as NumPy does with threshold=sys.maxsize, or name the lines to draw with ",
        Setting::Lines
    );
    Some(on_line(survey, row, message))
}

fn misfit(survey: &Survey<'_>, reading: &Reading) -> Option<Warning> {
    let is_damaged = |block: &&Block| block.misfit.is_some() && !block.is_walled_map(survey);
    let block = reading.blocks.iter().find(is_damaged)?;
    let row = block.misfit?;
    let mut lengths = ragged_lengths(survey, block.opening..block.rows.end, block.cut);
    let found = counted(lengths.nth(row - block.opening)?, "cell");
    let message = message!(
        format!(
            "this row has {found}, unlike others of its grid, so short rows end in empty cells; \
         mend it, or "
        ),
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
    let size = size(block);
    let message = message!(
        "these lines were read as one grid of ",
        size,
        ", but may be several side by side; put them under each other, or name their lines with ",
        Setting::Lines,
        ", and say what a cell is with ",
        Setting::Split
    );
    Some(on_line(survey, block.rows.start, message))
}

fn stacked(survey: &Survey<'_>, reading: &Reading) -> Option<Warning> {
    let message = message!(
        "the rows change their length here, so they were read as another grid; name the lines of each grid with ",
        Setting::Lines
    );
    Some(on_line(survey, touching(survey, reading)?.rows.start, message))
}

fn left_out(survey: &Survey<'_>, reading: &Reading) -> Option<Warning> {
    let message = message!(
        "this looks like a grid's row, but is not part of any grid that was read; name the grids with ",
        Setting::Lines,
        ", or their header with ",
        Setting::Header
    );
    Some(on_line(survey, left_out_row(survey, reading)?, message))
}

fn slice(survey: &Survey<'_>, reading: &Reading) -> Option<Warning> {
    let message = message!(
        "the rows go on past the size that the header gives, so they were read as another grid; confirm the grids with ",
        Setting::Lines
    );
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
            let message = message!(
                "this was read as a row, but may be a line of moves; settle it with ",
                Setting::Lines
            );
            return Some(on_line(survey, row, message));
        }
    }
    None
}

fn other_reading(survey: &Survey<'_>, reading: &Reading, rival: &Reading) -> Warning {
    let pairs = reading.blocks.iter().zip(&rival.blocks);
    let shared = pairs.take_while(|(ours, theirs)| ours.is_same_grid(theirs)).count();
    let Some(block) = rival.blocks.get(shared) else {
        let message = message!(
            "this may be other data and not a grid; settle it with ",
            Setting::Lines,
            " or ",
            Setting::Header
        );
        return on_line(survey, reading.blocks[shared].rows.start, message);
    };
    let mut choice = match confirmation(survey, rival) {
        Some(option) => message!("choose it with ", option),
        None => message!("name its lines with ", Setting::Lines),
    };
    if block.cut.split() != reading.blocks[0].cut.split() {
        let split = if block.cut == Cut::Words { "words" } else { "chars" };
        choice = message!(choice, " ", Setting::Split.set_to(split));
    }
    let other_way = if choice.mentions(Setting::Lines) {
        Hint::Name(Setting::Header)
    } else {
        all_as_one(survey).unwrap_or(Hint::Name(Setting::Lines))
    };
    let cause =
        format!("a grid of {} that starts here fits about as well as what was read", size(block));
    let message = message!(cause, "; ", choice, ", or settle it with ", other_way);
    on_line(survey, block.rows.start, message)
}

/// Warns where a number above a grid is close to a size that nothing confirms.
fn near_miss(survey: &Survey<'_>, reading: &Reading) -> Option<Warning> {
    if survey.guide.header.is_some() || survey.guide.tiling.has_ragged_rows() {
        return None;
    }
    let is_near_miss = |block: &&Block| match reading.form {
        Some(_) if block.opening == block.rows.start => false,
        Some(_) => header_nearly_fits(survey, reading, block),
        None => has_unexplained_numbers(survey, reading, block),
    };
    let block = reading.blocks.iter().find(is_near_miss)?;
    let message = message!(
        format!(
            "these numbers do not give the size of the grid below, {}; \
         if a row is missing or spare, mend it, or else ",
            size(block)
        ),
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
