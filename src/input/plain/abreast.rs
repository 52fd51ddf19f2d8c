//! Whether what was read as one grid is several that stand side by side.

use super::cut::Cut;
use super::grid_span::GridSpan;
use super::rows::Notation;
use super::survey::Survey;
use crate::input::number;

/// Aligned numbers and a Sudoku's boxes have two spaces between them, so a gap takes more.
const WIDE_GAP: &str = "   ";
/// Smaller squares of letters are more likely words than boards.
const MIN_BOARD_SIDE: usize = 3;
/// Shorter runs of digits that start with 0 are more likely padded numbers, such as `07`.
const MIN_DIGIT_ROW: usize = 3;

pub(super) fn is_several_grids(survey: &Survey<'_>, grid: &GridSpan) -> bool {
    let measured = &survey.lines[grid.rows.clone()];
    if measured.len() <= 1 || measured[0].span.notation != Notation::Plain {
        return false;
    }
    let rows: Vec<&str> = measured.iter().map(|row| survey.line(row).trimmed()).collect();
    are_pictures(&rows) || (grid.cut == Cut::Words && are_tables(&rows))
}

/// Whether spaces cut every row into pieces of the same widths, which look like rows themselves.
fn are_pictures(rows: &[&str]) -> bool {
    let widths = |row: &str| -> Vec<usize> {
        row.split_whitespace().map(|piece| piece.chars().count()).collect()
    };
    let first = widths(rows[0]);
    if first.len() <= 1 || first.contains(&1) || rows.iter().any(|row| widths(row) != first) {
        return false;
    }
    let is_square = rows.len() >= MIN_BOARD_SIDE && first.iter().all(|&width| width == rows.len());
    rows.iter().flat_map(|row| row.split_whitespace()).any(|piece| {
        if piece.bytes().all(|byte| byte.is_ascii_digit()) {
            return piece.starts_with('0') && piece.len() >= MIN_DIGIT_ROW;
        }
        let is_drawn = piece.contains(['#', '.', '*', '_']);
        let is_board = is_square && piece.chars().all(char::is_alphanumeric);
        number(piece).is_none() && !piece.contains(',') && (is_drawn || is_board)
    })
}

/// Whether wide gaps or bars cut every row into the same groups of several words.
fn are_tables(rows: &[&str]) -> bool {
    let groups = |row: &str| -> Vec<usize> {
        let parts = row.split(WIDE_GAP).flat_map(|part| part.split(" | "));
        parts.map(|part| part.split_whitespace().count()).filter(|&words| words > 0).collect()
    };
    let first = groups(rows[0]);
    first.len() > 1 && !first.contains(&1) && rows.iter().all(|row| groups(row) == first)
}
