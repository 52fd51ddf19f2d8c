//! How people name a grid's cells.

use std::fmt;

use super::cell::Cell;
use super::message::{Message, message};
use super::place::{Place, letters};
use super::setting::Setting;
use super::window::Window;

/// How places are written, and how rulers count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Deserialize)]
#[cfg_attr(feature = "settings", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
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
    /// x,y from the top left
    XyDown,
}

impl Axes {
    pub(crate) fn has_row_first(self) -> bool {
        self == Self::Rc
    }

    pub(crate) fn row_and_column<T>(self, place: Place<T>) -> [T; 2] {
        if self.has_row_first() { [place.first, place.second] } else { [place.second, place.first] }
    }

    pub(crate) fn has_letters(self) -> bool {
        matches!(self, Self::A1 | Self::Chess)
    }

    pub(crate) fn counts_upwards(self) -> bool {
        matches!(self, Self::Xy | Self::Chess)
    }
}

/// Baselines store these names, so they must never change.
impl fmt::Display for Axes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Rc => "rc",
            Self::Xy => "xy",
            Self::A1 => "a1",
            Self::Chess => "chess",
            Self::XyDown => "xy-down",
        })
    }
}

/// Some axes on one grid.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Coordinates {
    pub axes: Axes,
    pub least: LeastNumbers,
    pub rows: i32,
}

/// The numbers from which a grid's rows and columns count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LeastNumbers {
    pub row: i32,
    pub column: i32,
}

/// How places are written on any grid.
#[derive(Clone, Copy)]
pub(crate) struct Counting {
    pub axes: Axes,
    /// The number of the first row, column and record.
    pub base: i32,
}

impl Counting {
    /// `least` is where a grid starts that has corners of its own.
    pub fn on_grid(self, rows: usize, least: Option<LeastNumbers>) -> Coordinates {
        let usual = LeastNumbers { row: self.base, column: self.base };
        Coordinates { axes: self.axes, least: least.unwrap_or(usual), rows: rows as i32 }
    }
}

impl Coordinates {
    /// The cell that a place names, which may lie outside the grid.
    pub fn cell(self, place: Place<i32>) -> Cell {
        let Place { mut first, second, is_lettered } = place;
        // Letters count from `a`, whatever the numbers do.
        if is_lettered {
            first += self.least.column;
        }
        if self.axes.has_row_first() {
            Cell::new(self.row_of(first), second - self.least.column)
        } else {
            Cell::new(self.row_of(second), first - self.least.column)
        }
    }

    fn row_of(self, number: i32) -> i32 {
        let index = number - self.least.row;
        if self.axes.counts_upwards() { self.rows - 1 - index } else { index }
    }

    pub fn row_number(self, row: i32) -> i32 {
        self.least.row + if self.axes.counts_upwards() { self.rows - 1 - row } else { row }
    }

    pub fn column_name(self, column: i32) -> String {
        if self.axes.has_letters() && column >= 0 {
            return letters(column as usize);
        }
        (column + self.least.column).to_string()
    }

    /// A cell as it is written, such as `2,3` or `c4`.
    pub fn name(self, cell: Cell) -> String {
        let row = self.row_number(cell.row);
        let column = self.column_name(cell.column);
        match self.axes {
            Axes::Rc => format!("{row},{column}"),
            Axes::Xy | Axes::XyDown => format!("{column},{row}"),
            Axes::A1 | Axes::Chess => format!("{column}{row}"),
        }
    }

    /// The numbers of a window's rows, from the least to the greatest, with a word between them.
    pub fn row_span(self, window: Window, to: &str) -> String {
        let top = self.row_number(window.first.row);
        let bottom = self.row_number(window.last().row);
        format!("{}{to}{}", top.min(bottom), top.max(bottom))
    }

    pub fn column_span(self, window: Window, to: &str) -> String {
        let left = self.column_name(window.first.column);
        let right = self.column_name(window.last().column);
        format!("{left}{to}{right}")
    }

    /// Describes a window, as in `rows 1 to 4, columns 1 to 6`.
    pub fn describe(self, window: Window) -> String {
        let rows = self.row_span(window, " to ");
        let columns = self.column_span(window, " to ");
        match self.axes {
            Axes::Rc => format!("rows {rows}, columns {columns}"),
            Axes::Xy | Axes::XyDown => format!("x {columns}, y {rows}"),
            Axes::A1 | Axes::Chess => format!("columns {columns}, rows {rows}"),
        }
    }

    /// Whether a cell lies before a row or a column that has the number 1.
    pub fn may_count_from_zero(self, cell: Cell) -> bool {
        let is_before_first = self.row_number(cell.row) < 1 || cell.column < 0;
        is_before_first && self.least == LeastNumbers { row: 1, column: 1 }
    }

    /// The likely mend for a place that names this cell outside the grid. The place may suit other
    /// cases, and `case_picker` is how to draw only those.
    pub fn advice(self, cell: Cell, case_picker: impl Into<Message>) -> Message {
        if self.may_count_from_zero(cell) {
            return message!("rows and columns count from 1, unless you add ", Setting::ZeroBased);
        }
        let first = if self.axes.has_row_first() { "row" } else { "column" };
        message!("give the ", first, " first; ", case_picker, " picks the cases to draw")
    }
}

/// The mend for a place in letters where the axes have none.
pub(crate) fn lettered_axes_advice() -> Message {
    let a1 = Setting::Axes.set_to(Axes::A1);
    let chess = Setting::Axes.set_to(Axes::Chess);
    message!("add ", a1, " or ", chess, ", or write two numbers")
}
