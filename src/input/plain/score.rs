//! How well a reading explains a file, in points. A header that gives both sizes earns about 7.

use super::cut::Cut;
use super::form::Extra;
use super::grid_span::GridSpan;
use super::guess::prior;
use super::left_out::left_out_row;
use super::measure::Measured;
use super::reading::{Account, Reading, alphabet_of, is_stranger, is_terminator};
use super::survey::Survey;

/// What a reading earns with no header, and for explaining every line.
const BARE: f64 = 2.0;
const ALL_EXPLAINED: f64 = 6.0;
const COUNTED: f64 = 1.5;
/// What a reading loses for rows of different lengths, in a walled map and elsewhere.
const RAGGED_MAP: f64 = 1.6;
const RAGGED: f64 = 3.0;
/// It is more than `RAGGED`, as grids that touch are more likely one with rows of different
/// lengths.
const TOUCHING: f64 = 3.5;
/// No reading earns more than this over its form's prior.
pub(super) const MOST_EARNED: f64 = ALL_EXPLAINED + COUNTED;

pub(super) fn score(survey: &Survey<'_>, reading: &Reading) -> f64 {
    let mut points = reading.form.map_or(BARE, |form| prior(survey, &form));
    points += ALL_EXPLAINED * explained_share(survey, reading);
    let oddness = |grid| oddness(survey, grid) + spacing_oddness(survey, reading, grid);
    points -= reading.grids.iter().map(oddness).fold(0.0, f64::max);
    points -= header_oddness(survey, reading);
    if is_counted(survey, reading) {
        points += if reading.grids.len() > 1 { COUNTED } else { 0.2 };
    }
    if sliced(survey, reading).is_some() {
        points -= 2.5;
    }
    if touching(survey, reading).is_some() {
        points -= TOUCHING;
    }
    if reading.grids.iter().all(|grid| grid.rows.len() == 1) {
        points -= 1.0;
    }
    if reading.resumed > 0 && reading.is_of_numbers(survey) {
        points -= 2.0;
    }
    if let Some(line) = left_out_row(survey, reading) {
        points -= if line < reading.grids[0].rows.start { 5.0 } else { 3.5 };
    }
    points
}

fn explained_share(survey: &Survey<'_>, reading: &Reading) -> f64 {
    // Numbers beside a grid of characters are harmless, but beside a table they may be part of it.
    let unaccounted = if reading.is_of_numbers(survey) { 0.8 } else { 0.4 };
    let mut lost = 0.0;
    for aside in &reading.asides {
        let loss = match aside.account {
            Account::Counted => 0.15,
            Account::Preamble | Account::Usual => 0.3,
            Account::Unexplained => unaccounted,
        };
        lost += loss * aside.lines.len() as f64;
    }
    1.0 - lost / reading.end as f64
}

/// How unlike a grid some lines are.
fn oddness(survey: &Survey<'_>, grid: &GridSpan) -> f64 {
    let (rows, lines) = (grid.rows.clone(), &survey.lines[grid.rows.clone()]);
    let mut points = 0.0;
    if grid.misfit.is_some() {
        points += if grid.is_walled_map(survey) { RAGGED_MAP } else { RAGGED };
    }
    if survey.has_gap(rows.clone()) {
        points += 2.5;
    }
    if rows.len() == 1 && lines[0].is_moves && grid.columns > 2 {
        points += 2.0;
    }
    if [rows.start, rows.end - 1].into_iter().any(|row| is_stranger(survey, rows.clone(), row)) {
        points += 3.0;
    }
    let ends_file = rows.end == survey.lines.len() && rows.len() > 1 && grid.columns <= 3;
    if ends_file && is_terminator(survey, rows.end - 1) && grid.opening > 0 {
        points += 1.0;
    }
    points
}

/// How unlikely it is that some lines divide into cells as a grid has it.
fn spacing_oddness(survey: &Survey<'_>, reading: &Reading, grid: &GridSpan) -> f64 {
    let lines = &survey.lines[grid.rows.clone()];
    let is_evenly_spaced = lines[0].width(Cut::Words) > 1
        && survey.run_end(grid.rows.start, Cut::Words) >= grid.rows.end;
    let is_staggered = lines.iter().any(|line| line.indent != lines[0].indent);
    match grid.cut {
        Cut::Words if grid.columns == 1 => 2.0,
        Cut::Words => 0.0,
        _ if is_evenly_spaced && !may_have_commas_as_cells(survey, reading, lines) => 4.0,
        Cut::Trimmed if is_staggered && !survey.guide.tiling.is_staggered() => 1.5,
        Cut::Trimmed => 0.0,
        Cut::Spaced => 0.2,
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
        points += 1.0;
    }
    if header_may_be_row(survey, reading) && reading.grids[0].columns > 2 {
        // Where rows may differ in length, any of them fits a header more easily.
        points += if !survey.guide.tiling.has_ragged_rows() { 3.5 } else { 6.0 };
    }
    points
}

/// Whether the first header is as wide as the table under it, and does not start with both sizes.
pub(super) fn header_may_be_row(survey: &Survey<'_>, reading: &Reading) -> bool {
    let (Some(form), first) = (reading.form, &reading.grids[0]) else { return false };
    let is_usual =
        matches!((form.header.rows, form.header.columns), (Some(0), Some(1)) | (Some(1), Some(0)));
    let last_line = first.rows.start - 1;
    let is_in_run =
        survey.lines[last_line].is_list() && survey.run_end(last_line, form.cut) > first.rows.start;
    let is_ragged = survey.guide.tiling.has_ragged_rows() && form.header.words > 2;
    let is_first = form.start == 0 || (form.start == 1 && survey.words(0).count == 1);
    let is_plain = form.header.words <= 3
        && form.lead == Extra::Nothing
        && reading.resumed == 0
        && reading
            .asides
            .iter()
            .all(|aside| matches!(aside.account, Account::Preamble | Account::Counted));
    form.cut == Cut::Words && is_in_run && !(is_usual && is_first && is_plain && !is_ragged)
}

/// Whether a number above the first grid is the number of cases or of grids.
pub(super) fn is_counted(survey: &Survey<'_>, reading: &Reading) -> bool {
    let first = &reading.grids[0];
    let is_above = |line: usize| {
        let words = survey.words(line);
        words.count <= 2 && words.get(0) == Some(reading.cases)
    };
    counts_layers(survey, reading) || (first.opening.saturating_sub(2)..first.opening).any(is_above)
}

/// Whether the first header has the number of grids under it, as one of a maze in layers does.
fn counts_layers(survey: &Survey<'_>, reading: &Reading) -> bool {
    let Some(form) = reading.form else { return false };
    let further = reading.grids[1..].iter().take_while(|it| it.opening == it.rows.start);
    let (layers, sizes) = (1 + further.count(), [form.header.rows, form.header.columns]);
    let is_count = |(index, number)| number == layers && !sizes.contains(&Some(index));
    layers > 1 && sizes[0] != sizes[1] && survey.words(form.start).numbers().any(is_count)
}

/// A grid that has no header of its own and only goes on where the one before it ends.
pub(super) fn sliced<'a>(survey: &Survey<'_>, reading: &'a Reading) -> Option<&'a GridSpan> {
    if reading.form.is_none_or(|form| form.tail != Extra::Grids) || counts_layers(survey, reading) {
        return None;
    }
    let goes_on = |pair: &&[GridSpan]| {
        let [above, below] = [&pair[0], &pair[1]].map(|it| alphabet_of(survey, it.rows.clone()));
        let first = pair[1].rows.start;
        pair[0].rows.end == first
            && survey.unbroken_end(first - 1, pair[0].cut) > first
            && above.meets(below)
    };
    reading.grids.windows(2).find(goes_on).map(|pair| &pair[1])
}

/// A grid with no header that starts right under one of another width.
pub(super) fn touching<'a>(survey: &Survey<'_>, reading: &'a Reading) -> Option<&'a GridSpan> {
    if reading.form.is_some() {
        return None;
    }
    let touches = |pair: &&[GridSpan]| {
        let first = pair[1].rows.start;
        pair[0].rows.end == first
            && pair[0].columns != pair[1].columns
            && !survey.has_gap(first - 1..first + 1)
    };
    reading.grids.windows(2).find(touches).map(|pair| &pair[1])
}
