//! A grid whose cells hold any text.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::number::Comma;
use crate::model::{Error, Result, grouped};

/// The most rows, and the most columns, of any grid.
pub(crate) const MAX_SIDE: usize = 4096;
/// What a cell holds where its field is empty or its row stops short.
pub(super) const EMPTY: &str = " ";
const ASCII_CHARACTERS: usize = 128;

/// How a line divides into cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize)]
#[cfg_attr(feature = "settings", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Split {
    /// Each character is a cell
    Chars,
    /// Cells stand between spaces, tabs or commas
    Words,
    /// The file draws a maze with +--+ and |, which become thin walls
    Walls,
}

#[derive(Clone)]
pub(crate) struct Table {
    pub rows: usize,
    pub columns: usize,
    /// Each distinct text, once.
    pub contents: Vec<Box<str>>,
    /// For each cell in reading order, an index into `contents`.
    pub cells: Vec<u32>,
    /// Into characters or into words.
    pub split: Split,
    pub comma: Comma,
    /// For each cell, a bit for each side that has a thin wall. Empty if none has.
    pub walls: Vec<u8>,
}

/// Fills a table in reading order.
pub(crate) struct TableBuilder<'a> {
    table: Table,
    ended_rows: usize,
    known: FxHashMap<Cow<'a, str>, u32>,
    /// Most cells are one ASCII character, and looking those up here is much faster.
    known_bytes: [Option<u32>; ASCII_CHARACTERS],
}

impl Table {
    pub fn builder<'a>(rows: usize, columns: usize) -> TableBuilder<'a> {
        let cells = Vec::with_capacity(rows * columns);
        let table = Self {
            rows,
            columns,
            contents: Vec::new(),
            cells,
            split: Split::Chars,
            comma: Comma::Text,
            walls: Vec::new(),
        };
        TableBuilder {
            table,
            ended_rows: 0,
            known: FxHashMap::default(),
            known_bytes: [None; ASCII_CHARACTERS],
        }
    }

    /// A table of empty cells.
    pub fn of_dots(rows: usize, columns: usize, split: Split) -> Self {
        let cells = vec![0; rows * columns];
        Self { rows, contents: vec![".".into()], cells, ..Self::builder(0, columns).finish(split) }
    }

    /// The same table with empty cells to its right and under it.
    pub fn padded(&self, rows: usize, columns: usize) -> Self {
        let mut builder = Self::builder(rows, columns);
        for row in self.cells.chunks(self.columns) {
            for &content in row {
                builder.push(&*self.contents[content as usize]);
            }
            builder.end_row();
        }
        let mut walls = Vec::new();
        for (index, row) in self.walls.chunks(self.columns).enumerate() {
            walls.resize(rows * columns, 0);
            walls[index * columns..][..row.len()].copy_from_slice(row);
        }
        Self { comma: self.comma, walls, ..builder.finish(self.split) }
    }

    /// How many cells each row has, without the empty ones that pad it.
    pub fn row_lengths(&self) -> Vec<u32> {
        let is_held = |&content: &u32| &*self.contents[content as usize] != EMPTY;
        let length = |row: &[u32]| row.iter().rposition(is_held).map_or(row.len(), |last| last + 1);
        self.cells.chunks(self.columns).map(|row| length(row) as u32).collect()
    }

    /// A table of one ASCII character for each cell.
    pub fn of_bytes(cells: &[u8], columns: usize) -> Self {
        let text = String::from_utf8_lossy(cells);
        let mut table = Self::builder(cells.len() / columns, columns);
        for row_start in (0..cells.len()).step_by(columns) {
            for index in row_start..row_start + columns {
                table.push(&text[index..=index]);
            }
            table.end_row();
        }
        table.finish(Split::Chars)
    }
}

impl<'a> TableBuilder<'a> {
    pub fn push(&mut self, content: impl Into<Cow<'a, str>>) {
        let content = content.into();
        let contents = &mut self.table.contents;
        let mut add = |content: &str| {
            contents.push(content.into());
            contents.len() as u32 - 1
        };
        let index = match *content.as_bytes() {
            [byte] => *self.known_bytes[usize::from(byte)].get_or_insert_with(|| add(&content)),
            _ => *self.known.entry(content).or_insert_with_key(|content| add(content)),
        };
        self.table.cells.push(index);
    }

    /// Pads or cuts the row to the table's width.
    pub fn end_row(&mut self) {
        self.ended_rows += 1;
        let length = self.ended_rows * self.table.columns;
        while self.table.cells.len() < length {
            self.push(EMPTY);
        }
        self.table.cells.truncate(length);
    }

    /// Rows that were not given are empty.
    pub fn finish(mut self, split: Split) -> Table {
        while self.ended_rows < self.table.rows {
            self.end_row();
        }
        Table { split, ..self.table }
    }
}

/// Refuses a grid with no cell, or with too many.
pub(crate) fn check_size(rows: usize, columns: usize) -> Result<()> {
    if rows == 0 || columns == 0 {
        return Err(Error::input("a grid needs at least one cell"));
    }
    if rows.max(columns) > MAX_SIDE {
        let cause = format!("this grid is past the limit of {} a side", grouped(MAX_SIDE));
        return Err(Error::limit(cause));
    }
    Ok(())
}
