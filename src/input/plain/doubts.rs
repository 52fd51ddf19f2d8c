//! What could be wrong with the best reading, and the option that would settle it.

use super::advice::{READ_ADVICE, all_as_one, confirmation, on_line, settling, size};
use super::cut::Cut;
use super::form::{Extra, header_at};
use super::grid_span::{GridSpan, ragged_lengths};
use super::left_out::left_out_row;
use super::reading::Reading;
use super::score::{is_counted, sliced, touching};
use super::survey::Survey;
use super::widths::MAX_POINT;
use super::{abreast, lists, printed};
use crate::model::{Hint, Setting, Warning, counted, message};

/// Where a header confirms the rows, a lone row must be this long to be doubted as moves.
const MIN_DOUBTED_MOVES: usize = 4;
/// With this many rows, a grid that is wider than it is tall may be a square that was cut short.
const MIN_CUT_SQUARE_ROWS: usize = 4;
/// A number further up may have been meant to count the rows of a grid that has this many.
const MIN_COUNTED_ROWS: usize = 3;
/// A number this close to a grid's width may have been meant as the width.
const MAX_WIDTH_SLIP: usize = 2;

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
        .or_else(|| rival.map(|rival| other_reading(survey, reading, rival)))
        .or_else(|| lists::doubt(survey, reading))
        .or_else(|| slice(survey, reading))
        .or_else(|| stacked(survey, reading))
        .or_else(|| moves(survey, reading))
        .map(
            |doubt| {
                if may_be_list(survey, reading) { doubt.with_aside(READ_ADVICE) } else { doubt }
            },
        )
}

/// Whether the rows could be records of a few numbers each.
fn may_be_list(survey: &Survey<'_>, reading: &Reading) -> bool {
    let grid = &reading.grids[0];
    let row = grid.first_row(survey);
    let is_like_record =
        grid.cut == Cut::Words || grid.columns <= MAX_POINT || grid.rows.len() == 1;
    row.has_number && !row.is_printed() && is_like_record
}

/// Warns of cells that NumPy has left out.
fn elision(survey: &Survey<'_>) -> Option<Warning> {
    let row = survey
        .lines
        .iter()
        .position(|line| line.is_printed() && printed::is_elided(survey.line(line).text))?;
    let message = message!(
        "`...` stands for cells that were not printed; print them all, as NumPy does with \
         threshold=sys.maxsize, or name the lines to draw with ",
        Setting::Lines
    );
    Some(on_line(survey, row, message))
}

/// Warns of a row of the wrong length.
fn misfit(survey: &Survey<'_>, reading: &Reading) -> Option<Warning> {
    let is_damaged = |grid: &&GridSpan| grid.misfit.is_some() && !grid.is_walled_map(survey);
    let grid = reading.grids.iter().find(is_damaged)?;
    let row = grid.misfit?;
    let mut lengths = ragged_lengths(survey, grid.opening..grid.rows.end, grid.cut);
    let found = counted(lengths.nth(row - grid.opening)?, "cell");
    let message = message!(
        format!(
            "this row has {found}, unlike others of its grid, so short rows end in empty cells; \
             mend it, or "
        ),
        settling(survey, reading)
    );
    Some(on_line(survey, row, message))
}

/// Warns of a grid that may be several.
fn side_by_side(survey: &Survey<'_>, reading: &Reading) -> Option<Warning> {
    let grid = &reading.grids[0];
    let is_confirmed = reading.header().gives_each() || survey.guide.header.is_some();
    if is_confirmed || !abreast::is_several_grids(survey, grid) {
        return None;
    }
    let message = message!(
        "these lines were read as one grid of ",
        size(grid),
        ", but may be several side by side; put them under each other, or name their lines \
         with ",
        Setting::Lines,
        ", and say what a cell is with ",
        Setting::Split
    );
    Some(on_line(survey, grid.rows.start, message))
}

/// Warns of grids of different widths that touch.
fn stacked(survey: &Survey<'_>, reading: &Reading) -> Option<Warning> {
    let grid = touching(survey, reading)?;
    let message = message!(
        "the rows change their length here, so they were read as another grid; name the lines \
         of each grid with ",
        Setting::Lines
    );
    Some(on_line(survey, grid.rows.start, message))
}

/// Warns of a row that is in no grid.
fn left_out(survey: &Survey<'_>, reading: &Reading) -> Option<Warning> {
    let row = left_out_row(survey, reading)?;
    let message = message!(
        "this looks like a grid's row, but is not part of any grid that was read; name the \
         grids with ",
        Setting::Lines,
        ", or their header with ",
        Setting::Header
    );
    Some(on_line(survey, row, message))
}

/// Warns of rows that were cut into several grids.
fn slice(survey: &Survey<'_>, reading: &Reading) -> Option<Warning> {
    let grid = sliced(survey, reading)?;
    let message = message!(
        "the rows go on past the size that the header gives, so they were read as another \
         grid; confirm the grids with ",
        Setting::Lines
    );
    Some(on_line(survey, grid.rows.start, message))
}

/// Warns of a first or last row that may be a line of moves, where no number confirms the rows.
fn moves(survey: &Survey<'_>, reading: &Reading) -> Option<Warning> {
    let header = reading.header();
    let is_square_among_others = header.rows == header.columns && header.words > 1;
    let gives_rows = header.rows.is_some() && !is_square_among_others;
    for grid in &reading.grids {
        if gives_rows && (grid.rows.len() > 1 || grid.columns < MIN_DOUBTED_MOVES) {
            continue;
        }
        let rows = &survey.lines[grid.rows.clone()];
        let mut ends = [grid.rows.start, grid.rows.end - 1].into_iter();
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

/// Warns of the first place where a rival differs.
fn other_reading(survey: &Survey<'_>, reading: &Reading, rival: &Reading) -> Warning {
    let pairs = reading.grids.iter().zip(&rival.grids);
    let shared = pairs.take_while(|(ours, theirs)| ours.is_same_grid(theirs)).count();
    let Some(grid) = rival.grids.get(shared) else {
        let message = message!(
            "this may be other data and not a grid; settle it with ",
            Setting::Lines,
            " or ",
            Setting::Header
        );
        return on_line(survey, reading.grids[shared].rows.start, message);
    };
    let mut choice = match confirmation(survey, rival) {
        Some(option) => message!("choose it with ", option),
        None => message!("name its lines with ", Setting::Lines),
    };
    if grid.cut.split() != reading.grids[0].cut.split() {
        let split = if grid.cut == Cut::Words { "words" } else { "chars" };
        choice = message!(choice, " ", Setting::Split.set_to(split));
    }
    let other_way = if choice.mentions(Setting::Lines) {
        Hint::Name(Setting::Header)
    } else {
        all_as_one(survey).unwrap_or(Hint::Name(Setting::Lines))
    };
    let cause =
        format!("a grid of {} that starts here fits about as well as what was read", size(grid));
    let message = message!(cause, "; ", choice, ", or settle it with ", other_way);
    on_line(survey, grid.rows.start, message)
}

/// Warns where a number above a grid is close to a size that nothing confirms.
fn near_miss(survey: &Survey<'_>, reading: &Reading) -> Option<Warning> {
    if survey.guide.header.is_some() || survey.guide.tiling.has_ragged_rows() {
        return None;
    }
    let is_near_miss = |grid: &&GridSpan| match reading.form {
        Some(_) => grid.has_header() && header_nearly_fits(survey, reading, grid),
        None => has_unexplained_numbers(survey, reading, grid),
    };
    let grid = reading.grids.iter().find(is_near_miss)?;
    let message = message!(
        format!(
            "these numbers do not give the size of the grid below, {}; \
             if a row is missing or spare, mend it, or else ",
            size(grid)
        ),
        settling(survey, reading)
    );
    Some(on_line(survey, grid.opening.min(grid.rows.start - 1), message))
}

/// Whether a header that leaves a size open seems meant to give it.
fn header_nearly_fits(survey: &Survey<'_>, reading: &Reading, grid: &GridSpan) -> bool {
    let Some(form) = reading.form else { return false };
    let header = form.header;
    let rows = grid.rows.len();
    let Some((words, _)) = header_at(survey, grid.opening, header.words) else { return false };
    let is_spare = |index: usize| {
        !header.is_size(index) && ![form.lead, form.tail].contains(&Extra::Counted(index))
    };
    let mut spare = words.numbers().filter(|&(index, _)| is_spare(index));
    match (header.rows, header.columns) {
        (None, _) => {
            let is_nearly_square = rows.abs_diff(grid.columns) == 1
                || (MIN_CUT_SQUARE_ROWS..grid.columns).contains(&rows);
            let may_be_counted = grid.opening > 0 && reading.cases == 1 && rows >= MIN_COUNTED_ROWS;
            is_nearly_square || header.words > 1 || may_be_counted
        }
        (Some(_), None) => spare.any(|(_, number)| number.abs_diff(grid.columns) <= MAX_WIDTH_SLIP),
        // The number before the side of a square may be the rows of a grid that is no square.
        (Some(side), Some(other)) if side == other => {
            spare.any(|(index, number)| index + 1 == side && number + 1 >= rows)
        }
        (Some(_), Some(_)) => false,
    }
}

/// Whether numbers that say nothing of it stand right above a grid with no header.
fn has_unexplained_numbers(survey: &Survey<'_>, reading: &Reading, grid: &GridSpan) -> bool {
    let Some(above) = grid.rows.start.checked_sub(1) else { return false };
    let is_first = grid.rows.start == reading.grids[0].rows.start;
    let is_row =
        reading.grids.binary_search_by_key(&grid.rows.start, |other| other.rows.end).is_ok();
    if !survey.lines[above].is_numbers || is_row || (is_first && is_counted(survey, reading)) {
        return false;
    }
    // A maze drawn with its walls has a line between every two rows.
    let gives_rows = |(_, number): (usize, usize)| 2 * number + 1 == grid.rows.len();
    !survey.words(above).numbers().any(gives_rows)
}
