//! What the cases of one file share, and how one case is read under it.

use std::ops::Range;

use super::cut::Cut;
use super::grid_span::{GridSpan, ragged_lengths};
use super::header::{Header, HeaderWords};
use super::survey::Survey;
use crate::input::MAX_SIDE;

/// Each case is a header, a lead, a grid and a tail.
#[derive(Clone, Copy)]
pub(super) struct Form {
    /// The index of the line on which the first case starts.
    pub start: usize,
    pub header: Header,
    pub lead: Extra,
    pub cut: Cut,
    /// Whether some rows may be too short or too long.
    pub is_loose: bool,
    pub tail: Extra,
}

/// Lines that belong to a case but not to its grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extra {
    Nothing,
    Lines(usize),
    /// As many lines as this word of the header says.
    Counted(usize),
    /// A line with one number, and then that many lines.
    OwnCount,
    /// All the lines of numbers up to a grid that has none.
    Numbers,
    /// Further grids of the same size.
    Grids,
    /// Everything up to the end of the file.
    Rest,
}

/// One case that fits a form.
pub(super) struct Fit {
    pub words: HeaderWords,
    pub lead: Range<usize>,
    pub grid: GridSpan,
}

/// The words of a header that starts on a line, and the index of the line after it.
pub(super) fn header_at(
    survey: &Survey<'_>,
    start: usize,
    count: usize,
) -> Option<(HeaderWords, usize)> {
    let (mut words, mut next) = (HeaderWords::default(), start);
    while words.count < count {
        let line = survey.lines.get(next)?;
        // This spares splitting most lines. A spreadsheet's row may be padded, and so look too
        // long.
        if words.count + line.width(Cut::Words) > count && !line.is_fields() {
            return None;
        }
        survey.add_words(next, &mut words);
        next += 1;
    }
    (words.count == count).then_some((words, next))
}

impl Extra {
    /// The index just past these lines, if the file has them at `start`.
    pub fn end(self, survey: &Survey<'_>, start: usize, words: &HeaderWords) -> Option<usize> {
        let end = match self {
            Self::Nothing | Self::Grids => start,
            Self::Lines(count) => start + count,
            Self::Counted(index) => start + words.get(index)?,
            Self::OwnCount => start + 1 + header_at(survey, start, 1)?.0.get(0)?,
            Self::Numbers => {
                let mut lines = survey.lines[start..].iter().take(MAX_SIDE);
                start + lines.position(|line| !line.has_number)?
            }
            Self::Rest => survey.lines.len(),
        };
        (end <= survey.lines.len()).then_some(end)
    }
}

impl Form {
    pub fn fit(&self, survey: &Survey<'_>, opening: usize) -> Option<Fit> {
        let (words, after) = header_at(survey, opening, self.header.words)?;
        self.fit_under(survey, opening..after, words)
    }

    /// The case under a header that has been read already.
    pub fn fit_under(
        &self,
        survey: &Survey<'_>,
        header: Range<usize>,
        words: HeaderWords,
    ) -> Option<Fit> {
        let (opening, after) = (header.start, header.end);
        let size = |index: Option<usize>| match index {
            Some(index) => words.get(index).filter(|&size| size > 0).map(Some),
            None => Some(None),
        };
        let (rows, columns) = (size(self.header.rows)?, size(self.header.columns)?);
        let first = self.lead.end(survey, after, &words)?;
        let mut grid = exact(survey, opening, first, rows, columns, self.cut);
        if grid.is_none() && self.is_loose {
            grid = loose(survey, opening, first..first + rows?, columns?, self.cut);
        }
        Some(Fit { words, lead: after..first, grid: grid? })
    }
}

/// The grid at `first`, if it has the rows and the columns that are given.
pub(super) fn exact(
    survey: &Survey<'_>,
    opening: usize,
    first: usize,
    rows: Option<usize>,
    columns: Option<usize>,
    cut: Cut,
) -> Option<GridSpan> {
    if !survey.can_be_row(first, cut) {
        return None;
    }
    let end = rows.map_or_else(|| survey.unbroken_end(first, cut), |rows| first + rows);
    if end > survey.run_end(first, cut) {
        return None;
    }
    let grid = GridSpan::of_run(survey, opening, first..end, cut);
    let first_width = survey.lines[first].width(cut);
    // Any lines are one column of words, so that takes numbers, and a header that gives both sizes.
    let is_trivial = cut == Cut::Words && grid.columns == 1;
    let is_cell = survey.lines[first].is_numbers || survey.lines[first].width(Cut::Trimmed) == 1;
    if is_trivial && !(is_cell && rows.and(columns).is_some()) {
        return None;
    }
    columns.is_none_or(|columns| columns == grid.columns || columns == first_width).then_some(grid)
}

/// The lines as a damaged grid, if enough of them have the length that the header gives.
fn loose(
    survey: &Survey<'_>,
    opening: usize,
    rows: Range<usize>,
    columns: usize,
    cut: Cut,
) -> Option<GridSpan> {
    if rows.len() > MAX_SIDE || !rows.clone().all(|row| survey.can_be_row(row, cut)) {
        return None;
    }
    let grid = GridSpan::of_ragged(survey, opening, rows.clone(), columns, cut);
    let fitting = ragged_lengths(survey, rows.clone(), cut).filter(|&length| length == columns);
    let has_lost_spaces = cut != Cut::Words && grid.columns == columns;
    (columns > 1 && (has_lost_spaces || 2 * fitting.count() >= rows.len())).then_some(grid)
}
