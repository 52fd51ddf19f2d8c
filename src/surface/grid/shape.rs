//! Which cells a grid has, and which of them touch.

use crate::model::{Cell, Tiling, Window};

/// A tiling with a size. Its geometry goes on past its own cells in every direction.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GridShape {
    pub tiling: Tiling,
    pub rows: usize,
    /// The length of the longest row.
    pub columns: usize,
    /// Each row's length, if they differ.
    pub lengths: Option<std::sync::Arc<[u32]>>,
    /// Whether the cells stand on a plate that reaches past them.
    pub has_plate: bool,
}

impl GridShape {
    pub fn new(tiling: Tiling, rows: usize, columns: usize) -> Self {
        Self { tiling, rows, columns, lengths: None, has_plate: false }
    }

    /// A field whose rows have these lengths, where the tiling lets them differ.
    pub fn ragged(tiling: Tiling, lengths: Vec<u32>) -> Self {
        let columns = lengths.iter().copied().max().unwrap_or(0) as usize;
        let field = Self::new(tiling, lengths.len(), columns);
        if tiling.slant().is_some() || lengths.iter().all(|&length| length == lengths[0]) {
            return field;
        }
        Self { lengths: Some(lengths.into()), ..field }
    }

    pub fn whole(&self) -> Window {
        Window { first: Cell::default(), rows: self.rows, columns: self.columns }
    }

    /// The length of a row. One above or below the field is as long as the nearest in it.
    pub fn row_length(&self, row: i32) -> i32 {
        let Some(lengths) = &self.lengths else { return self.columns as i32 };
        lengths[row.clamp(0, self.rows as i32 - 1) as usize] as i32
    }

    /// A window, and the cells just outside the field that touch it.
    pub fn padded(&self, window: Window) -> Window {
        let (first, last, end) = (window.first, window.last(), self.whole().last());
        let before = (-i32::from(first.row == 0), -i32::from(first.column == 0));
        let after = (i32::from(last.row == end.row), i32::from(last.column == end.column));
        Window::between(first.moved(before), last.moved(after))
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.whole().contains(cell) && cell.column < self.row_length(cell.row)
    }

    /// How many half cells right of the left edge a row starts.
    pub fn indent(&self, row: i32) -> i32 {
        match self.tiling {
            Tiling::Square | Tiling::Points => 0,
            Tiling::Hex => row,
            Tiling::HexLeft => -row,
            Tiling::HexOdd => 1 - row.rem_euclid(2),
            Tiling::HexEven => row.rem_euclid(2),
            Tiling::HexCentred => {
                let nearest = row.clamp(0, self.rows as i32 - 1);
                self.columns as i32 - self.row_length(row) + (row - nearest).abs()
            }
        }
    }

    /// How many half cells right of the left edge a cell starts.
    pub fn halves(&self, cell: Cell) -> i32 {
        2 * cell.column + self.indent(cell.row)
    }

    /// The cell across one side, which may lie outside the field.
    pub fn across(&self, cell: Cell, side: usize) -> Cell {
        let (down, right) = self.tiling.side_steps()[side];
        let row = cell.row + down;
        Cell::new(row, (self.halves(cell) + right - self.indent(row)).div_euclid(2))
    }

    /// The cells whose centres lie on the way from one cell to another, the last included.
    pub fn way(&self, from: Cell, to: Cell) -> impl Iterator<Item = Cell> + '_ {
        let (down, right) = (to.row - from.row, self.halves(to) - self.halves(from));
        let (mut parts, mut rest) = (down.abs(), right.abs());
        while rest > 0 {
            (parts, rest) = (rest, parts % rest);
        }
        (1..=parts).filter_map(move |part| {
            let row = from.row + down / parts * part;
            let halves = self.halves(from) + right / parts * part - self.indent(row);
            (halves % 2 == 0).then_some(Cell::new(row, halves / 2))
        })
    }

    /// The field's cells that a cell touches, in reading order.
    pub fn neighbours(&self, cell: Cell) -> Vec<Cell> {
        let around = (0..self.tiling.sides()).map(|side| self.across(cell, side));
        let mut neighbours: Vec<Cell> = around.filter(|&other| self.contains(other)).collect();
        neighbours.sort_unstable();
        neighbours
    }
}
