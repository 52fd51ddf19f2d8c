//! How well a reading explains a file, in the points that `weights` lists.

use super::cut::Cut;
use super::form::{Extra, Form};
use super::grid_span::GridSpan;
use super::guess::prior;
use super::header::SIZE_WORDS;
use super::left_out::left_out_row;
use super::measure::Measured;
use super::reading::{Account, Aside, Reading, is_stranger, is_terminator};
use super::survey::Survey;
use super::weights;
use super::widths::PAIR;

/// Fewer letters than this spell moves too easily by chance.
const MIN_MOVES: usize = 3;
/// The line that ends a file, such as `0 0 0`, is at most this wide.
const MAX_TERMINATOR_WIDTH: usize = 3;
/// A plain header has the sizes and at most one other word.
const MAX_PLAIN_HEADER_WORDS: usize = SIZE_WORDS + 1;
/// The number of cases starts one of this many lines above the first case.
const COUNT_LINES: usize = 2;
/// The line with that number has at most this many words.
const MAX_COUNT_WORDS: usize = 2;

pub(super) fn score(survey: &Survey<'_>, reading: &Reading) -> f64 {
    let mut points = match &reading.form {
        Some(form) => prior(survey, form),
        None => weights::NO_HEADER,
    };
    points += weights::ALL_EXPLAINED * explained_share(survey, reading);
    let oddness = |grid| shape_oddness(survey, grid) + spacing_oddness(survey, reading, grid);
    points -= reading.grids.iter().map(oddness).fold(0.0, f64::max);
    points -= header_oddness(survey, reading);
    if is_counted(survey, reading) {
        points += if reading.grids.len() > 1 {
            weights::COUNTED_GRIDS
        } else {
            weights::COUNTED_ONE_GRID
        };
    }
    if sliced(survey, reading).is_some() {
        points -= weights::SLICED_COST;
    }
    if touching(survey, reading).is_some() {
        points -= weights::TOUCHING_COST;
    }
    if reading.has_only_single_rows() {
        points -= weights::ONLY_SINGLE_ROWS_COST;
    }
    if reading.resumed > 0 && reading.is_of_numbers(survey) {
        points -= weights::RESUMED_NUMBERS_COST;
    }
    if let Some(line) = left_out_row(survey, reading) {
        points -= if line < reading.grids[0].rows.start {
            weights::ROW_LEFT_OUT_ABOVE_COST
        } else {
            weights::ROW_LEFT_OUT_BELOW_COST
        };
    }
    points
}

/// How much of the file a reading explains, from 0 to 1.
fn explained_share(survey: &Survey<'_>, reading: &Reading) -> f64 {
    let stray_loss = if reading.is_of_numbers(survey) {
        weights::STRAY_LINE_BY_NUMBERS_LOSS
    } else {
        weights::STRAY_LINE_LOSS
    };
    let mut lost = 0.0;
    for aside in &reading.asides {
        let loss = match aside.account {
            Account::Counted => weights::COUNTED_LINE_LOSS,
            Account::Preamble | Account::Usual => weights::EXPECTED_LINE_LOSS,
            Account::Unexplained => stray_loss,
        };
        lost += loss * aside.lines.len() as f64;
    }
    1.0 - lost / reading.end as f64
}

/// How unlike a grid some lines are.
fn shape_oddness(survey: &Survey<'_>, grid: &GridSpan) -> f64 {
    let rows = grid.rows.clone();
    let last = rows.end - 1;
    let mut points = 0.0;
    if grid.misfit.is_some() {
        points += if grid.is_walled_map(survey) {
            weights::RAGGED_MAP_COST
        } else {
            weights::RAGGED_COST
        };
    }
    if survey.has_gap(rows.clone()) {
        points += weights::GAP_COST;
    }
    if rows.len() == 1 && grid.first_row(survey).is_moves && grid.columns >= MIN_MOVES {
        points += weights::LONE_MOVES_COST;
    }
    if is_stranger(survey, rows.clone(), rows.start) || is_stranger(survey, rows.clone(), last) {
        points += weights::STRANGER_COST;
    }
    let may_end_in_terminator =
        rows.end == survey.lines.len() && rows.len() > 1 && grid.columns <= MAX_TERMINATOR_WIDTH;
    if may_end_in_terminator && is_terminator(survey, last) && grid.opening > 0 {
        points += weights::TERMINATOR_ROW_COST;
    }
    points
}

/// How unlikely it is that some lines divide into cells as the reading has it.
fn spacing_oddness(survey: &Survey<'_>, reading: &Reading, grid: &GridSpan) -> f64 {
    let lines = &survey.lines[grid.rows.clone()];
    let is_evenly_spaced = lines[0].width(Cut::Words) > 1
        && survey.run_end(grid.rows.start, Cut::Words) >= grid.rows.end;
    let is_staggered = lines.iter().any(|line| line.indent != lines[0].indent);
    match grid.cut {
        Cut::Words if grid.columns == 1 => weights::ONE_WORD_ROWS_COST,
        Cut::Words => 0.0,
        Cut::Trimmed | Cut::Spaced
            if is_evenly_spaced && !may_have_commas_as_cells(survey, reading, lines) =>
        {
            weights::WORDS_AS_CHARACTERS_COST
        }
        Cut::Trimmed if is_staggered && !survey.guide.tiling.is_staggered() => {
            weights::LOST_INDENTS_COST
        }
        Cut::Trimmed => 0.0,
        Cut::Spaced => weights::OUTER_SPACES_COST,
    }
}

/// Whether rows with no spaces are confirmed as characters, by their header or by their looks.
fn may_have_commas_as_cells(survey: &Survey<'_>, reading: &Reading, rows: &[Measured]) -> bool {
    (reading.header().gives_each() || rows.iter().any(|row| row.has_drawing))
        && !rows.iter().any(|row| survey.line(row).trimmed().contains(char::is_whitespace))
}

/// How likely it is that the first header fits only by chance.
fn header_oddness(survey: &Survey<'_>, reading: &Reading) -> f64 {
    let Some(form) = reading.form else { return 0.0 };
    if survey.guide.header.is_some() {
        return 0.0;
    }
    let mut points = 0.0;
    if !form.header.gives_both() && form.cut == Cut::Words && reading.is_of_numbers(survey) {
        points += weights::HALF_SIZED_TABLE_COST;
    }
    if header_may_be_row(survey, reading) && reading.grids[0].columns > PAIR {
        points += if survey.guide.tiling.has_ragged_rows() {
            weights::HEADER_LIKE_RAGGED_ROW_COST
        } else {
            weights::HEADER_LIKE_ROW_COST
        };
    }
    points
}

/// Whether the first header is as wide as the table under it, and does not start with both sizes.
pub(super) fn header_may_be_row(survey: &Survey<'_>, reading: &Reading) -> bool {
    let Some(form) = &reading.form else { return false };
    let first_row = reading.grids[0].rows.start;
    let above = first_row - 1;
    let is_like_rows = survey.lines[above].is_list() && survey.run_end(above, form.cut) > first_row;
    form.cut == Cut::Words && is_like_rows && !has_usual_header(survey, reading, form)
}

/// Whether a file is laid out in so usual a way that its header is trusted, however wide it is.
fn has_usual_header(survey: &Survey<'_>, reading: &Reading, form: &Form) -> bool {
    let most_words =
        if survey.guide.tiling.has_ragged_rows() { SIZE_WORDS } else { MAX_PLAIN_HEADER_WORDS };
    let opens_file = form.start == 0 || (form.start == 1 && survey.words(0).count == 1);
    let is_expected = |aside: &Aside| matches!(aside.account, Account::Preamble | Account::Counted);
    form.header.starts_with_sizes()
        && form.header.words <= most_words
        && opens_file
        && form.lead == Extra::Nothing
        && reading.resumed == 0
        && reading.asides.iter().all(is_expected)
}

/// Whether a number above the first grid is the number of cases or of grids.
pub(super) fn is_counted(survey: &Survey<'_>, reading: &Reading) -> bool {
    let opening = reading.grids[0].opening;
    let mut lines_above = opening.saturating_sub(COUNT_LINES)..opening;
    let counts_cases = |line: usize| {
        let words = survey.words(line);
        words.count <= MAX_COUNT_WORDS && words.get(0) == Some(reading.cases)
    };
    counts_layers(survey, reading) || lines_above.any(counts_cases)
}

/// Whether the first header has the number of grids under it, as one of a maze in layers does.
fn counts_layers(survey: &Survey<'_>, reading: &Reading) -> bool {
    let Some(form) = reading.form else { return false };
    let header = form.header;
    let further = reading.grids[1..].iter().take_while(|grid| !grid.has_header());
    let layers = 1 + further.count();
    let is_count = |(index, number)| number == layers && !header.is_size(index);
    layers > 1 && header.rows != header.columns && survey.words(form.start).numbers().any(is_count)
}

/// A grid that has no header of its own and only goes on where the one before it ends.
pub(super) fn sliced<'a>(survey: &Survey<'_>, reading: &'a Reading) -> Option<&'a GridSpan> {
    if reading.form.is_none_or(|form| form.tail != Extra::Grids) || counts_layers(survey, reading) {
        return None;
    }
    for [above, below] in reading.grids.array_windows() {
        let first = below.rows.start;
        let goes_on = above.rows.end == first && survey.unbroken_end(first - 1, above.cut) > first;
        if goes_on && survey.alphabet(above.rows.clone()).meets(survey.alphabet(below.rows.clone()))
        {
            return Some(below);
        }
    }
    None
}

/// A grid with no header that starts right under one of another width.
pub(super) fn touching<'a>(survey: &Survey<'_>, reading: &'a Reading) -> Option<&'a GridSpan> {
    if reading.form.is_some() {
        return None;
    }
    for [above, below] in reading.grids.array_windows() {
        let first = below.rows.start;
        if above.rows.end == first && above.columns != below.columns && !survey.has_gap_above(first)
        {
            return Some(below);
        }
    }
    None
}
