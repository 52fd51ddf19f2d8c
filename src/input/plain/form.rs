//! What the cases of one file share, and how one case is read under it.

use std::ops::Range;

use super::survey::{Cut, HeaderWords, Measured, Survey};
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

/// How many words a header has, and which of them give the size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Header {
    pub words: usize,
    pub rows: Option<usize>,
    pub columns: Option<usize>,
}

impl Header {
    /// Whether it gives the rows and the columns, perhaps as one number.
    pub fn gives_both(self) -> bool {
        self.rows.is_some() && self.columns.is_some()
    }

    /// Whether it gives the rows and the columns as a number each, which seldom fits by chance.
    pub fn gives_each(self) -> bool {
        self.gives_both() && self.rows != self.columns
    }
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

/// The lines of one grid, as indices into the survey.
#[derive(Clone)]
pub(super) struct Block {
    /// Where its case begins.
    pub opening: usize,
    pub rows: Range<usize>,
    pub columns: usize,
    pub cut: Cut,
    /// The first row that has the wrong length.
    pub misfit: Option<usize>,
}

impl Block {
    /// The lines as a grid whose rows all have the shape that the tiling allows.
    pub fn of_run(survey: &Survey<'_>, opening: usize, rows: Range<usize>, cut: Cut) -> Self {
        let mut columns = survey.lines[rows.start].width(cut);
        if survey.guide.tiling.has_ragged_rows() {
            columns =
                survey.lines[rows.clone()].iter().fold(0, |most, row| row.width(cut).max(most));
        }
        Self { opening, rows, columns, cut, misfit: None }
    }

    /// The lines as a grid whose rows should each have `columns` cells.
    pub fn of_ragged(
        survey: &Survey<'_>,
        opening: usize,
        rows: Range<usize>,
        columns: usize,
        cut: Cut,
    ) -> Self {
        let cut = if cut == Cut::Words { cut } else { Cut::Spaced };
        let lengths = ragged_lengths(survey, opening..rows.end, cut).skip(rows.start - opening);
        let misfit = lengths.clone().position(|length| length != columns);
        let (misfit, columns) = (misfit.map(|row| rows.start + row), lengths.max().unwrap_or(0));
        Self { opening, rows, columns, cut, misfit }
    }

    /// Whether its rows start at different places and each has a wall at both ends, as in a
    /// Sokoban level. Such rows differ in length on purpose.
    pub fn is_walled_map(&self, survey: &Survey<'_>) -> bool {
        let rows = &survey.lines[self.rows.clone()];
        let Some(wall) = survey.line(&rows[0]).trimmed().chars().next() else { return false };
        let is_walled = |row: &Measured| {
            let text = survey.line(row).trimmed();
            text.starts_with(wall) && text.ends_with(wall)
        };
        self.opening == self.rows.start
            && !wall.is_alphanumeric()
            && rows.iter().all(is_walled)
            && rows.iter().any(|row| row.indent != rows[0].indent)
    }

    pub fn is_same_grid(&self, other: &Self) -> bool {
        self.rows == other.rows && self.columns == other.columns
    }
}

/// The indentation that some lines share is not part of their rows.
pub(super) fn shared_indent(survey: &Survey<'_>, lines: Range<usize>) -> usize {
    survey.lines[lines].iter().map(|line| line.indent as usize).min().unwrap_or(0)
}

pub(super) fn ragged_lengths<'a>(
    survey: &'a Survey<'_>,
    lines: Range<usize>,
    cut: Cut,
) -> impl Iterator<Item = usize> + Clone + 'a {
    let indent = shared_indent(survey, lines.clone());
    survey.lines[lines].iter().map(move |line| match cut {
        Cut::Words => line.width(cut),
        _ => line.indent as usize - indent + line.width(Cut::Trimmed),
    })
}

/// One case that fits a form.
pub(super) struct Fit {
    pub words: HeaderWords,
    pub lead: Range<usize>,
    pub block: Block,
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
        let mut block = exact(survey, opening, first, rows, columns, self.cut);
        if block.is_none() && self.is_loose {
            block = loose(survey, opening, first..first + rows?, columns?, self.cut);
        }
        Some(Fit { words, lead: after..first, block: block? })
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
) -> Option<Block> {
    if !survey.can_be_row(first, cut) {
        return None;
    }
    let end = rows.map_or_else(|| survey.block_end(first, cut), |rows| first + rows);
    if end > survey.run_end(first, cut) {
        return None;
    }
    let block = Block::of_run(survey, opening, first..end, cut);
    let first_width = survey.lines[first].width(cut);
    // Any lines are one column of words, so that takes numbers, and a header that gives both sizes.
    let is_trivial = cut == Cut::Words && block.columns == 1;
    let is_cell = survey.lines[first].is_numbers || survey.lines[first].width(Cut::Trimmed) == 1;
    if is_trivial && !(is_cell && rows.and(columns).is_some()) {
        return None;
    }
    columns
        .is_none_or(|columns| columns == block.columns || columns == first_width)
        .then_some(block)
}

/// The lines as a damaged grid, if enough of them have the length that the header gives.
fn loose(
    survey: &Survey<'_>,
    opening: usize,
    rows: Range<usize>,
    columns: usize,
    cut: Cut,
) -> Option<Block> {
    if rows.len() > MAX_SIDE || !rows.clone().all(|row| survey.can_be_row(row, cut)) {
        return None;
    }
    let block = Block::of_ragged(survey, opening, rows.clone(), columns, cut);
    let fitting = ragged_lengths(survey, rows.clone(), cut).filter(|&length| length == columns);
    let has_lost_spaces = cut != Cut::Words && block.columns == columns;
    (columns > 1 && (has_lost_spaces || 2 * fitting.count() >= rows.len())).then_some(block)
}
