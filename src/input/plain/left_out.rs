//! Finds lines that look like a grid's rows, but that a reading leaves out.

use super::alphabet::Alphabet;
use super::cut::Cut;
use super::form::{Extra, Fit, Form};
use super::grid_span::GridSpan;
use super::header::SIZE_WORDS;
use super::reading::{Account, Aside, Reading};
use super::survey::Survey;
use super::widths::{MAX_QUERY, PAIR};

/// Fewer symbols than this may be an operator, and not a part of a picture.
const MIN_DRAWING_WIDTH: usize = 3;

/// The first line that looks like a grid's row but that the reading leaves out.
pub(super) fn left_out_row(survey: &Survey<'_>, reading: &Reading) -> Option<usize> {
    let alphabet = reading.alphabet(survey);
    let is_of_numbers = reading.is_of_numbers(survey);
    let check = AsideCheck { survey, reading, alphabet, is_of_numbers };
    reading.asides.iter().find_map(|aside| check.first_row_in(aside))
}

/// A reading whose asides are searched, with what is known of its grids.
struct AsideCheck<'a> {
    survey: &'a Survey<'a>,
    reading: &'a Reading,
    /// The characters in the grids.
    alphabet: Alphabet,
    /// Whether the grids are tables of numbers.
    is_of_numbers: bool,
}

impl AsideCheck<'_> {
    fn first_row_in(&self, aside: &Aside) -> Option<usize> {
        let Self { survey, reading, alphabet, is_of_numbers } = *self;
        // Among numbers, any pair could pass for a header of two words.
        let has_weak_header =
            is_of_numbers && reading.form.is_some_and(|form| form.header.words <= SIZE_WORDS);
        let neighbours = grids_around(reading, aside);
        let may_be_queries =
            aside.account == Account::Counted && neighbours[0].columns <= MAX_QUERY;
        let is_inside = aside.account != Account::Preamble;
        aside.lines.clone().find(|&line| {
            let is_query = may_be_queries && survey.lines[line].is_list();
            shares_symbols(survey, line, alphabet)
                || (is_inside && is_drawing(survey, line))
                || (!has_weak_header && starts_case(survey, reading, line, alphabet))
                || (!is_query
                    && neighbours.iter().any(|grid| continues(survey, grid, line, alphabet)))
                || self.starts_other_grid(aside, line, &neighbours[0])
        })
    }

    /// Whether a line of an aside starts a block that is more like a grid than like a list of
    /// queries, words or moves. `grid` is the one that was read next to it.
    fn starts_other_grid(&self, aside: &Aside, index: usize, grid: &GridSpan) -> bool {
        let Self { survey, is_of_numbers, .. } = *self;
        let line = &survey.lines[index];
        let is_drawn = !line.has_number && line.alphabet.has_symbols();
        let cut = if line.width(Cut::Words) > 1 && !is_drawn { Cut::Words } else { Cut::Trimmed };
        let rows = survey.unbroken_end(index, cut).min(aside.lines.end) - index;
        let width = line.width(cut);
        if rows <= 1 || width <= 1 || (line.is_moves && survey.lines[index + 1].is_moves) {
            return false;
        }
        let is_counted = aside.account == Account::Counted;
        let is_larger = rows * width >= grid.rows.len() * grid.columns;
        match cut {
            Cut::Words if !line.has_number => !is_counted || is_larger,
            Cut::Words if is_of_numbers && !is_counted => width > PAIR,
            Cut::Words => width > MAX_QUERY && (!is_counted || (is_of_numbers && is_larger)),
            Cut::Trimmed | Cut::Spaced if line.is_numbers => {
                width > PAIR && (!is_counted || is_larger)
            }
            Cut::Trimmed | Cut::Spaced => is_drawn || !is_counted || is_of_numbers,
        }
    }
}

/// The grid before an aside and the one after it. There is at least one of them.
fn grids_around<'a>(reading: &'a Reading, aside: &Aside) -> &'a [GridSpan] {
    let after = reading.grids.partition_point(|grid| grid.rows.start < aside.lines.start);
    &reading.grids[after.saturating_sub(1)..reading.grids.len().min(after + 1)]
}

/// Whether a line is one word of symbols alone.
fn is_drawing(survey: &Survey<'_>, index: usize) -> bool {
    let line = &survey.lines[index];
    let is_one_word = line.width(Cut::Words) == 1 && line.width(Cut::Trimmed) >= MIN_DRAWING_WIDTH;
    is_one_word && !line.is_moves && line.alphabet.is_all_symbols()
}

/// Whether a line is a header like the others, with a grid like the others under it.
fn starts_case(survey: &Survey<'_>, reading: &Reading, line: usize, alphabet: Alphabet) -> bool {
    let Some(form) = reading.form else { return false };
    let fit =
        form.fit(survey, line).or_else(|| Form { lead: Extra::Nothing, ..form }.fit(survey, line));
    let Some(Fit { grid, .. }) = fit else { return false };
    let next = reading.grids.partition_point(|other| other.rows.start < line);
    let is_apart = reading.grids.get(next).is_none_or(|next| grid.rows.end <= next.opening);
    let first = reading.grids[0].first_row(survey);
    let other = grid.first_row(survey);
    let is_moves = other.is_moves && !other.alphabet.is_within(alphabet);
    is_apart && first.is_numbers == other.is_numbers && !is_moves
}

/// Whether a line touches a grid, has its width and is made of its characters.
fn continues(survey: &Survey<'_>, grid: &GridSpan, index: usize, alphabet: Alphabet) -> bool {
    // This is the upper of the two lines that touch.
    let upper = if index == grid.rows.end {
        index - 1
    } else if index + 1 == grid.rows.start {
        index
    } else {
        return false;
    };
    let line = &survey.lines[index];
    let row = grid.first_row(survey);
    let is_same_stuff = if line.is_numbers && row.is_numbers {
        grid.cut == Cut::Words || line.alphabet.meets(alphabet)
    } else if line.is_moves {
        line.alphabet.is_within(alphabet)
    } else {
        line.alphabet.meets(alphabet)
    };
    let is_header_sized = line.is_numbers && grid.columns == 1;
    is_same_stuff && !is_header_sized && survey.unbroken_end(upper, grid.cut) > upper + 1
}

/// Whether a line is one word with some of the grids' symbols, such as `#` or `.`.
fn shares_symbols(survey: &Survey<'_>, index: usize, alphabet: Alphabet) -> bool {
    let line = &survey.lines[index];
    !line.has_number
        && !line.is_moves
        && line.alphabet.symbols().meets(alphabet)
        && (line.alphabet.is_within(alphabet) || line.alphabet.is_all_symbols())
}
