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
    let mut words = HeaderWords::default();
    let mut next = start;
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
            Self::OwnCount => {
                let (count, _) = header_at(survey, start, 1)?;
                start + 1 + count.get(0)?
            }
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
    /// The case that opens on a line, if it has this form.
    pub fn fit(&self, survey: &Survey<'_>, opening: usize) -> Option<Fit> {
        // Most lines are rows, and every form is tried on each.
        if self.header.is_size(0) && survey.lines.get(opening)?.lacks_sizes() {
            return None;
        }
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
        let opening = header.start;
        let rows = match self.header.rows {
            Some(index) => Some(words.size(index)?),
            None => None,
        };
        let columns = match self.header.columns {
            Some(index) => Some(words.size(index)?),
            None => None,
        };
        let first = self.lead.end(survey, header.end, &words)?;
        let grid = match exact(survey, opening, first, rows, columns, self.cut) {
            Some(grid) => grid,
            None if self.is_loose => {
                loose(survey, opening, first..first + rows?, columns?, self.cut)?
            }
            None => return None,
        };
        Some(Fit { words, lead: header.end..first, grid })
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
    let end = match rows {
        Some(rows) => first + rows,
        None => survey.unbroken_end(first, cut),
    };
    if end > survey.run_end(first, cut) {
        return None;
    }
    let grid = GridSpan::of_run(survey, opening, first..end, cut);
    let first_row = &survey.lines[first];
    // Any lines are one column of words, so that takes numbers, and a header that gives both sizes.
    let is_trivial = cut == Cut::Words && grid.columns == 1;
    let is_cell = first_row.is_numbers || first_row.width(Cut::Trimmed) == 1;
    if is_trivial && !(is_cell && rows.is_some() && columns.is_some()) {
        return None;
    }
    // Where rows differ in length, a header may give the longest or the first.
    let has_width =
        columns.is_none_or(|columns| columns == grid.columns || columns == first_row.width(cut));
    has_width.then_some(grid)
}

/// The lines as a damaged grid, if half of them have the length that the header gives, or if the
/// others may only have lost the spaces at their ends.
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
    let is_grid = columns > 1 && (has_lost_spaces || 2 * fitting.count() >= rows.len());
    is_grid.then_some(grid)
}
