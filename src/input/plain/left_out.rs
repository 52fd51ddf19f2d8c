//! Finds lines that look like a grid's rows, but that a reading leaves out.

use std::ops::Range;

use super::alphabet::Alphabet;
use super::cut::Cut;
use super::form::{Extra, Form};
use super::grid_span::GridSpan;
use super::reading::{Account, Reading};
use super::survey::Survey;

/// A query has at most this many numbers.
pub(super) const MAX_QUERY: usize = 5;

/// The first line that looks like a grid's row but that the reading leaves out.
pub(super) fn left_out_row(survey: &Survey<'_>, reading: &Reading) -> Option<usize> {
    let alphabet = reading.alphabet(survey);
    let is_of_numbers = reading.is_of_numbers(survey);
    let is_of_pairs = is_of_numbers && reading.form.is_some_and(|form| form.header.words <= 2);
    for aside in &reading.asides {
        let after = reading.grids.partition_point(|grid| grid.rows.start < aside.lines.start);
        let near = &reading.grids[after.saturating_sub(1)..reading.grids.len().min(after + 1)];
        for line in aside.lines.clone() {
            let is_counted = aside.account == Account::Counted;
            let is_query =
                is_counted && survey.lines[line].is_list() && near[0].columns <= MAX_QUERY;
            let is_inside = aside.account != Account::Preamble;
            if shares_symbols(survey, line, alphabet)
                || (is_inside && is_drawing(survey, line))
                || (!is_of_pairs && starts_case(survey, reading, line, alphabet))
                || (!is_query && near.iter().any(|grid| continues(survey, grid, line, alphabet)))
                || starts_other_grid(
                    survey,
                    line..aside.lines.end,
                    &near[0],
                    is_counted,
                    is_of_numbers,
                )
            {
                return Some(line);
            }
        }
    }
    None
}

fn is_drawing(survey: &Survey<'_>, index: usize) -> bool {
    let line = &survey.lines[index];
    let is_one_word = line.width(Cut::Words) == 1 && line.width(Cut::Trimmed) > 2;
    is_one_word && !line.is_moves && line.alphabet == line.alphabet.symbols()
}

/// Whether a line is a header like the others, with a grid like the others under it.
fn starts_case(survey: &Survey<'_>, reading: &Reading, line: usize, alphabet: Alphabet) -> bool {
    let Some(form) = reading.form else { return false };
    let fit =
        form.fit(survey, line).or_else(|| Form { lead: Extra::Nothing, ..form }.fit(survey, line));
    let Some(grid) = fit.map(|fit| fit.grid) else { return false };
    let next = reading.grids.partition_point(|other| other.rows.start < line);
    let is_apart = reading.grids.get(next).is_none_or(|next| grid.rows.end <= next.opening);
    let [first, other] = [&reading.grids[0], &grid].map(|it| &survey.lines[it.rows.start]);
    let is_moves = other.is_moves && !other.alphabet.is_within(alphabet);
    is_apart && first.is_numbers == other.is_numbers && !is_moves
}

/// Whether some lines start with a grid that is more like a grid than like a list of queries,
/// words or moves.
fn starts_other_grid(
    survey: &Survey<'_>,
    lines: Range<usize>,
    grid: &GridSpan,
    is_counted: bool,
    is_of_numbers: bool,
) -> bool {
    let line = &survey.lines[lines.start];
    let is_drawn = !line.has_number && !line.alphabet.symbols().is_empty();
    let cut = if line.width(Cut::Words) > 1 && !is_drawn { Cut::Words } else { Cut::Trimmed };
    let (rows, width) =
        (survey.unbroken_end(lines.start, cut).min(lines.end) - lines.start, line.width(cut));
    if rows < 2 || width < 2 || (line.is_moves && survey.lines[lines.start + 1].is_moves) {
        return false;
    }
    let is_larger = rows * width >= grid.rows.len() * grid.columns;
    match cut {
        Cut::Words if !line.has_number => !is_counted || is_larger,
        Cut::Words if is_of_numbers && !is_counted => width > 2,
        Cut::Words => width > MAX_QUERY && (!is_counted || (is_of_numbers && is_larger)),
        _ if line.is_numbers => width > 2 && (!is_counted || is_larger),
        _ => is_drawn || !is_counted || is_of_numbers,
    }
}

/// Whether a line touches a grid, has its width and is made of its characters.
fn continues(survey: &Survey<'_>, grid: &GridSpan, index: usize, alphabet: Alphabet) -> bool {
    let touching = if index == grid.rows.end {
        index - 1
    } else if index + 1 == grid.rows.start {
        index
    } else {
        return false;
    };
    let (line, row) = (&survey.lines[index], &survey.lines[grid.rows.start]);
    let is_same_stuff = match (line.is_numbers, row.is_numbers) {
        (true, true) => grid.cut == Cut::Words || line.alphabet.meets(alphabet),
        _ if line.is_moves => line.alphabet.is_within(alphabet),
        _ => line.alphabet.meets(alphabet),
    };
    let is_header_sized = line.is_numbers && grid.columns == 1;
    is_same_stuff && !is_header_sized && survey.unbroken_end(touching, grid.cut) > touching + 1
}

/// Whether a line is one word with some of the grids' symbols, such as `#` or `.`.
fn shares_symbols(survey: &Survey<'_>, index: usize, alphabet: Alphabet) -> bool {
    let line = &survey.lines[index];
    !line.has_number
        && !line.is_moves
        && line.alphabet.symbols().meets(alphabet)
        && (line.alphabet.is_within(alphabet) || line.alphabet == line.alphabet.symbols())
}
