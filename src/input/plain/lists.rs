//! Doubts about grids that may as well be lists of points, edges or parameters.

use super::advice::{on_line, settling, size};
use super::cut::Cut;
use super::form::Extra;
use super::grid_span::GridSpan;
use super::reading::{Account, Reading};
use super::rows::Notation;
use super::score::header_may_be_row;
use super::survey::Survey;
use super::widths::{MAX_POINT, MAX_QUERY, PAIR};
use crate::model::{Setting, Warning, message};

/// The first doubt of this kind. A header that the user describes leaves none.
pub(super) fn doubt(survey: &Survey<'_>, reading: &Reading) -> Option<Warning> {
    if survey.guide.header.is_some() {
        return None;
    }
    if reading.grids[0].cut != Cut::Words {
        return picked_from_list(survey, reading);
    }
    uneven_separators(survey, reading)
        .or_else(|| unconfirmed(survey, reading))
        .or_else(|| first_row_may_count(survey, reading))
        .or_else(|| narrow(survey, reading))
        .or_else(|| picked_from_list(survey, reading))
}

/// Warns of single lines among others, and of short numbers read digit by digit, which a count
/// above them easily fits.
fn picked_from_list(survey: &Survey<'_>, reading: &Reading) -> Option<Warning> {
    let form = reading.form?;
    let grid = &reading.grids[0];
    if form.header.starts_with_sizes() && form.lead == Extra::Nothing {
        return None;
    }
    let others: usize = reading.asides.iter().map(|aside| aside.lines.len()).sum();
    let is_picked = others > 1 && reading.has_only_single_rows();
    let is_short_numbers = grid.cut != Cut::Words
        && form.header.columns.is_none()
        && grid.columns <= MAX_POINT
        && reading.is_of_numbers(survey);
    if !is_picked && !is_short_numbers {
        return None;
    }
    let message = message!(
        format!("this was read as a grid of {}, but may be part of a list; ", size(grid)),
        settling(survey, reading)
    );
    Some(on_line(survey, grid.rows.start, message))
}

/// Whether numbers stand outside the grids and their headers. One line of title may have some.
fn has_other_numbers(survey: &Survey<'_>, reading: &Reading) -> bool {
    reading.asides.iter().any(|aside| {
        let lines = &survey.lines[aside.lines.clone()];
        match aside.account {
            Account::Preamble => lines.len() > 1 && lines.iter().any(|line| line.is_numbers),
            Account::Counted | Account::Usual | Account::Unexplained => {
                lines.iter().any(|line| line.has_number)
            }
        }
    })
}

/// Warns of words among other lines whose size no numbers confirm, and of a lone line.
fn unconfirmed(survey: &Survey<'_>, reading: &Reading) -> Option<Warning> {
    let header = reading.header();
    let grid = &reading.grids[0];
    if header.gives_both() {
        return None;
    }
    let is_alone = reading.form.is_none() && grid.rows.len() == 1;
    let is_array =
        header.columns.is_some() && reading.is_of_numbers(survey) && reading.has_only_single_rows();
    // Rows of different lengths have no width to confirm.
    let has_width = !survey.guide.tiling.has_ragged_rows();
    let is_under_numbers = survey.lines[..grid.rows.start].iter().any(|line| line.is_numbers);
    let is_half_confirmed = is_under_numbers && has_width && !is_array;
    if !(is_alone || is_half_confirmed || has_other_numbers(survey, reading)) {
        return None;
    }
    let message = message!(
        format!(
            "no header confirms the grid of {} that starts here, so it may be a list of points, \
             edges or other data; ",
            size(grid)
        ),
        settling(survey, reading)
    );
    Some(on_line(survey, grid.rows.start, message))
}

/// Warns of a table with no header whose first row could be one.
fn first_row_may_count(survey: &Survey<'_>, reading: &Reading) -> Option<Warning> {
    if reading.form.is_some() {
        return None;
    }
    let grid = reading.grids.iter().find(|grid| may_count_the_rest(survey, grid))?;
    let message = message!(
        format!(
            "this line was read as the first row of a grid of {}, but may count the lines below \
             it; ",
            size(grid)
        ),
        settling(survey, reading),
        ", or describe it with ",
        Setting::Header,
        ", as in 'R C _'"
    );
    Some(on_line(survey, grid.rows.start, message))
}

/// Whether a grid's first row has a number that could count the other rows.
fn may_count_the_rest(survey: &Survey<'_>, grid: &GridSpan) -> bool {
    let first = grid.first_row(survey);
    if !first.is_numbers {
        return false;
    }
    let rest = grid.rows.len() - 1;
    let numbers: Vec<usize> =
        survey.words(grid.rows.start).numbers().map(|(_, number)| number).collect();
    match first.span.notation {
        Notation::Printed => false,
        Notation::Fields(_) if numbers.len() != first.filled_width as usize => false,
        // A spreadsheet's first row is a row, unless it gives the very size.
        Notation::Fields(_) => {
            numbers.starts_with(&[rest, grid.columns])
                || numbers.starts_with(&[grid.columns, rest])
                || (numbers == [rest] && rest > 1)
        }
        Notation::Plain => {
            // A tree has one edge fewer than it has nodes.
            let is_tree = grid.columns <= MAX_POINT && numbers.first() == Some(&(rest + 1));
            let is_two_lists = matches!(numbers[..], [one, other, ..] if one + other == rest);
            grid.columns <= MAX_QUERY && (numbers.contains(&rest) || is_tree || is_two_lists)
        }
    }
}

/// Warns of a table so narrow that its header may fit by chance.
fn narrow(survey: &Survey<'_>, reading: &Reading) -> Option<Warning> {
    if !reading.is_of_numbers(survey) {
        return None;
    }
    let header = reading.header();
    let first = &reading.grids[0];
    let is_one_number = header.rows == header.columns || header.words == 1;
    let has_others = has_other_numbers(survey, reading);
    let is_narrow = |grid: &GridSpan| match grid.columns {
        1 => grid.rows.len() > 1 && grid.first_row(survey).width(Cut::Trimmed) > 1,
        PAIR => has_others || (is_one_number && grid.rows.len() > PAIR),
        _ => false,
    };
    let is_two_like_lines = reading.form.is_some()
        && survey.lines.len() == 2
        && first.columns > 1
        && survey.run_end(0, Cut::Words) == 2;
    let has_late_sizes = header.gives_both() && !header.is_size(0) && first.columns <= MAX_POINT;
    let grid = if is_two_like_lines || has_late_sizes || header_may_be_row(survey, reading) {
        first
    } else {
        reading.grids.iter().find(|grid| is_narrow(grid) && !is_marked_as_table(survey, grid))?
    };
    let message = message!(
        format!("these numbers were read as a grid of {}, but may be other data; ", size(grid)),
        settling(survey, reading)
    );
    Some(on_line(survey, grid.rows.start, message))
}

/// Whether the rows have brackets, quotes, empty fields or decimal commas, as a list of points has
/// not.
fn is_marked_as_table(survey: &Survey<'_>, grid: &GridSpan) -> bool {
    survey.lines[grid.rows.clone()].iter().any(|row| {
        let text = survey.line(row).text;
        match row.span.notation {
            Notation::Plain => false,
            Notation::Printed => text.starts_with('['),
            Notation::Fields(dialect) => {
                let has_comma_in_cell = dialect.delimiter != b',' && text.contains(',');
                dialect.has_holes || has_comma_in_cell || text.contains('"')
            }
        }
    })
}

/// Warns of rows that look like a spreadsheet's, but whose separators make no table.
fn uneven_separators(survey: &Survey<'_>, reading: &Reading) -> Option<Warning> {
    if reading.header().gives_each() {
        return None;
    }
    let rows = reading.grids[0].rows.clone();
    let text = |row: usize| survey.line(&survey.lines[row]).text.trim_end();
    let tabs = |row: usize| text(row).matches('\t').count();
    let first_tabs = tabs(rows.start);
    for row in rows.filter(|&row| survey.lines[row].span.notation == Notation::Plain) {
        let words: Vec<&str> = text(row).split_whitespace().collect();
        let has_comma_in_word = words.iter().any(|word| word.trim_end_matches(',').contains(','));
        let has_digit = text(row).contains(|next: char| next.is_ascii_digit());
        let cause = if has_comma_in_word && has_digit && words.len() > 1 {
            "both commas and spaces were taken to part these cells; for decimal commas or pairs, \
             put tabs or semicolons between the cells"
        } else if has_digit && first_tabs > 0 && tabs(row) != first_tabs {
            "the rows have different numbers of tabs, so none was read as an empty cell; for \
             empty cells, give each row as many"
        } else {
            continue;
        };
        return Some(on_line(survey, row, message!(cause, ", or ", settling(survey, reading))));
    }
    None
}
