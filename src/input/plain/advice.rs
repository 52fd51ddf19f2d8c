//! The options that a warning offers. None of them confirms a reading that leaves out lines like
//! those it took.

use std::ops::Range;

use super::cut::Cut;
use super::form::Extra;
use super::grid_span::GridSpan;
use super::header::SIZE_WORDS;
use super::left_out::left_out_row;
use super::reading::{Account, Reading, is_terminator};
use super::survey::Survey;
use crate::model::{Hint, Message, Setting, Warning, counted, message};

/// The lines of more grids than this are too long to type.
const MAX_LISTED: usize = 8;

/// Numbers that are in doubt may be no grid at all.
pub(super) const READ_ADVICE: &str =
    "a sketch can draw a list, with a line such as `read n (x y)[n]`";

/// A warning about the survey's line at an index.
pub(super) fn on_line(survey: &Survey<'_>, index: usize, message: impl Into<Message>) -> Warning {
    Warning::on_line(survey.lines[index].span.line as usize, message)
}

/// A grid's size in words.
pub(super) fn size(grid: &GridSpan) -> String {
    format!("{} × {}", counted(grid.rows.len(), "row"), counted(grid.columns, "column"))
}

/// How to say that a reading is right, or where that would mislead, how to give another.
pub(super) fn settling(survey: &Survey<'_>, reading: &Reading) -> Message {
    let Some(confirmation) = confirmation(survey, reading) else {
        let advice = message!("name the grid's lines with ", Setting::Lines);
        return match all_as_one(survey) {
            Some(example) => message!(advice, ", as in ", example),
            None => advice,
        };
    };
    match &reading.grids[..] {
        [only] if has_header_like_rows(survey, reading) => {
            let lines = line_range(survey, only.rows.start - 1..only.rows.end);
            let as_row = Setting::Lines.set_to(lines);
            message!(
                "take the first line as a row with ",
                as_row,
                ", or as a size with ",
                confirmation
            )
        }
        _ => message!("confirm it with ", confirmation),
    }
}

/// The option that takes every line as a row, if all have equally many words.
pub(super) fn all_as_one(survey: &Survey<'_>) -> Option<Hint> {
    let count = survey.lines.len();
    let is_table = survey.lines[0].width(Cut::Words) > 1 && survey.run_end(0, Cut::Words) == count;
    is_table.then(|| Setting::Lines.set_to(line_range(survey, 0..count)))
}

fn line_range(survey: &Survey<'_>, rows: Range<usize>) -> String {
    format!("{}-{}", survey.lines[rows.start].span.line, survey.last_line(rows.end - 1))
}

/// The option that gives a reading's grids.
pub(super) fn confirmation(survey: &Survey<'_>, reading: &Reading) -> Option<Hint> {
    if leaves_out_like_lines(survey, reading) {
        return None;
    }
    if reading.grids.len() > MAX_LISTED || has_header_like_rows(survey, reading) {
        let form = reading.form.filter(|form| form.lead == Extra::Nothing)?;
        return Some(Setting::Header.set_to(format!("'{}'", form.header)));
    }
    let ranges: Vec<String> =
        reading.grids.iter().map(|grid| line_range(survey, grid.rows.clone())).collect();
    Some(Setting::Lines.set_to(ranges.join(",")))
}

/// Whether the first header has at least as many numbers as the rows under it.
fn has_header_like_rows(survey: &Survey<'_>, reading: &Reading) -> bool {
    let first = &reading.grids[0];
    first.cut == Cut::Words
        && first.has_header()
        && reading.is_of_numbers(survey)
        && survey.lines[first.rows.start - 1].width(Cut::Words) >= first.columns.max(SIZE_WORDS)
}

/// Whether a line that a reading sets aside is of the same kind as the grids' rows.
fn leaves_out_like_lines(survey: &Survey<'_>, reading: &Reading) -> bool {
    let first = &reading.grids[0];
    let row = first.first_row(survey);
    let alphabet = reading.alphabet(survey);
    for aside in &reading.asides {
        for index in aside.lines.clone() {
            let line = &survey.lines[index];
            let is_count = aside.account == Account::Preamble
                && aside.lines.len() == 1
                && line.is_numbers
                && !line.is_list();
            let is_like = match first.cut {
                Cut::Words if row.is_numbers => {
                    line.is_numbers || (line.has_number && line.width(Cut::Words) == first.columns)
                }
                Cut::Words => !line.is_numbers && line.width(Cut::Words) > 1,
                Cut::Trimmed | Cut::Spaced => !line.is_list() && line.alphabet.is_within(alphabet),
            };
            if is_like && !is_count && !is_terminator(survey, index) {
                return true;
            }
        }
    }
    left_out_row(survey, reading).is_some()
}
