//! The lines that a reading takes for one grid.

use std::ops::Range;

use super::cut::Cut;
use super::measure::Measured;
use super::survey::Survey;

/// The lines of one grid, as indices into the survey.
#[derive(Clone)]
pub(super) struct GridSpan {
    /// Where its case begins.
    pub opening: usize,
    pub rows: Range<usize>,
    pub columns: usize,
    pub cut: Cut,
    /// The first row that has the wrong length.
    pub misfit: Option<usize>,
}

impl GridSpan {
    /// The lines as a grid whose rows all have the shape that the tiling allows.
    pub fn of_run(survey: &Survey<'_>, opening: usize, rows: Range<usize>, cut: Cut) -> Self {
        let columns = if survey.guide.tiling.has_ragged_rows() {
            survey.lines[rows.clone()].iter().map(|row| row.width(cut)).max().unwrap_or(0)
        } else {
            survey.lines[rows.start].width(cut)
        };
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
        let misfit = misfit.map(|row| rows.start + row);
        Self { opening, rows, columns: lengths.max().unwrap_or(0), cut, misfit }
    }

    pub fn first_row<'a>(&self, survey: &'a Survey<'_>) -> &'a Measured {
        &survey.lines[self.rows.start]
    }

    pub fn has_header(&self) -> bool {
        self.opening != self.rows.start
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
        !self.has_header()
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

/// Each line's length in cells. Indentation counts, except what all the lines share.
pub(super) fn ragged_lengths<'a>(
    survey: &'a Survey<'_>,
    lines: Range<usize>,
    cut: Cut,
) -> impl Iterator<Item = usize> + Clone + 'a {
    let indent = shared_indent(survey, lines.clone());
    survey.lines[lines].iter().map(move |line| match cut {
        Cut::Words => line.width(cut),
        Cut::Trimmed | Cut::Spaced => line.indent as usize - indent + line.width(Cut::Trimmed),
    })
}
