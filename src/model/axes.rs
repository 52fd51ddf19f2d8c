//! How people name a grid's cells.

use std::fmt;

use super::cell::Cell;
use super::phrase::kebab_case;

/// How places are written, and how rulers count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Axes {
    /// row,column from the top left
    #[default]
    Rc,
    /// x,y from the bottom left
    Xy,
    /// c4: a column's letter, and a row from the top
    A1,
    /// c4: a column's letter, and a row from the bottom
    Chess,
}

impl Axes {
    pub(crate) fn has_letters(self) -> bool {
        matches!(self, Self::A1 | Self::Chess)
    }

    pub(crate) fn counts_upwards(self) -> bool {
        matches!(self, Self::Xy | Self::Chess)
    }
}

impl fmt::Display for Axes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&kebab_case(self))
    }
}

/// Some axes on one grid.
#[derive(Clone, Copy)]
pub(crate) struct Coordinates {
    pub axes: Axes,
    /// The number of the first row and column.
    pub base: i32,
    pub rows: i32,
}

impl Coordinates {
    /// The cell that two numbers name, in the order in which they are written.
    pub fn cell(self, first: i32, second: i32) -> Cell {
        let (row, column) = if self.axes == Axes::Rc { (first, second) } else { (second, first) };
        Cell::new(self.row_of(row), column - self.base)
    }

    pub fn row_of(self, number: i32) -> i32 {
        let index = number - self.base;
        if self.axes.counts_upwards() { self.rows - 1 - index } else { index }
    }

    pub fn row_number(self, row: i32) -> i32 {
        self.base + if self.axes.counts_upwards() { self.rows - 1 - row } else { row }
    }

    pub fn column_name(self, column: i32) -> String {
        if self.axes.has_letters() && column >= 0 {
            return letters(column as usize);
        }
        (column + self.base).to_string()
    }

    /// `rows 1 to 4, columns a to f`
    pub fn extent(self, first: Cell, last: Cell) -> String {
        let (top, bottom) = (self.row_number(first.row), self.row_number(last.row));
        let rows = format!("{} to {}", top.min(bottom), top.max(bottom));
        let columns =
            format!("{} to {}", self.column_name(first.column), self.column_name(last.column));
        match self.axes {
            Axes::Rc => format!("rows {rows}, columns {columns}"),
            Axes::Xy => format!("x {columns}, y {rows}"),
            Axes::A1 | Axes::Chess => format!("columns {columns}, rows {rows}"),
        }
    }

    /// The likely mend for a place that names this cell outside the grid.
    pub fn advice(self, cell: Cell) -> &'static str {
        let is_before_first = self.row_number(cell.row) < self.base || cell.column < 0;
        match self.axes {
            _ if is_before_first && self.base == 1 => {
                "rows and columns count from 1, unless you add --zero-based"
            }
            Axes::Rc => "give the row first; --case picks the cases to draw",
            _ => "give the column first; --case picks the cases to draw",
        }
    }
}

/// `a` to `z`, then `aa`.
pub(crate) fn letters(index: usize) -> String {
    let last = char::from(b'a' + (index % 26) as u8);
    if index < 26 { last.to_string() } else { format!("{}{last}", letters(index / 26 - 1)) }
}

/// The index that some letters stand for, and the text after them.
pub(crate) fn split_letters(text: &str) -> Option<(usize, &str)> {
    let count = text.bytes().take_while(u8::is_ascii_alphabetic).count();
    if !(1..=3).contains(&count) {
        return None;
    }
    let mut number = 0;
    for letter in text[..count].bytes() {
        number = number * 26 + usize::from(letter.to_ascii_lowercase() - b'a') + 1;
    }
    Some((number - 1, &text[count..]))
}
