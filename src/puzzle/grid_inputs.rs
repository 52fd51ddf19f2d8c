//! Makes an input of plain grids, from a file or from memory.

use std::borrow::Cow;
use std::fmt::Display;
use std::path::Path;
use std::sync::Arc;

use super::case::{Grids, Input};
use super::grid_reader::GridReader;
use super::text::text_of;
use crate::host::read_file;
use crate::input::plain::{self, Split};
use crate::input::{MAX_SIDE, Table};
use crate::model::{Error, Result, RowShift, Tiling, grouped};
use crate::surface::GridShape;

impl GridReader {
    /// Finds the grids in a file's contents. [`Input::warnings`] has any doubt about them.
    pub fn parse(&self, contents: impl AsRef<[u8]>) -> Result<Input> {
        self.parse_bytes(contents.as_ref().into())
    }

    /// Reads a file and finds its grids. Errors name it.
    pub fn read(&self, path: impl AsRef<Path>) -> Result<Input> {
        let path = path.as_ref();
        let input = self.parse_bytes(read_file(path)?.into());
        Ok(input.map_err(|error| error.in_file(path))?.read_from(path))
    }

    /// One grid from its rows of cells, such as `[[1, 2], [3, 4]]` or
    /// `["S.", ".G"].map(str::chars)`.
    pub fn rows<Row>(&self, rows: impl IntoIterator<Item = Row>) -> Result<Input>
    where
        Row: IntoIterator<Item: Display>,
    {
        // One row or cell past the limit is enough to refuse the grid.
        let spelled =
            |row: Row| row.into_iter().take(MAX_SIDE + 1).map(|cell| cell.to_string()).collect();
        let rows: Vec<Vec<String>> = rows.into_iter().take(MAX_SIDE + 1).map(spelled).collect();
        let shape = self.shape(rows.iter().map(|row| row.len() as u32).collect())?;
        let mut table = Table::builder(shape.rows, shape.columns);
        for row in &rows {
            for cell in row {
                table.push(cell);
            }
            table.end_row();
        }
        let has_words = rows.iter().flatten().any(|cell| cell.chars().count() > 1);
        let split = self.split.unwrap_or(if has_words { Split::Words } else { Split::Chars });
        let table = Arc::new(table.finish(split));
        Ok(Input::new(String::new(), Grids::Given { shape, table }, Vec::new()))
    }

    /// One grid of empty cells. Centred hexagons make a hexagon, or a triangle if the sizes are
    /// equal and even.
    pub fn blank(&self, rows: usize, columns: usize) -> Result<Input> {
        self.blank_beside(rows, columns, Vec::new())
    }

    /// An empty grid, with a file that only a sketch reads.
    pub(crate) fn blank_beside(&self, rows: usize, columns: usize, file: Vec<u8>) -> Result<Input> {
        let rows = rows.min(MAX_SIDE + 1);
        let columns = columns.min(MAX_SIDE + 1);
        let mut lengths = vec![columns as u32; rows];
        if self.tiling.unwrap_or_default().row_shift() == RowShift::Centred {
            let widest = if rows == columns && rows.is_multiple_of(2) {
                rows.saturating_sub(1)
            } else {
                rows / 2
            };
            for (row, length) in lengths.iter_mut().enumerate() {
                *length = length.saturating_sub(row.abs_diff(widest) as u32);
            }
        }
        let shape = self.shape(lengths)?;
        let mut table = Table::builder(rows, columns);
        for _ in 0..rows {
            for _ in 0..columns {
                table.push(".");
            }
            table.end_row();
        }
        let table = Arc::new(table.finish(self.split.unwrap_or(Split::Chars)));
        Ok(Input::new(text_of(file.into())?, Grids::Given { shape, table }, Vec::new()))
    }

    fn shape(&self, lengths: Vec<u32>) -> Result<GridShape> {
        let tiling = self.tiling.unwrap_or_default();
        if tiling.row_shift() == RowShift::Centred && Tiling::first_uncentred(&lengths).is_some() {
            return Err(plain::uncentred());
        }
        let shape = GridShape::ragged(tiling, lengths);
        if shape.columns == 0 {
            return Err(Error::input("a grid needs at least one cell"));
        }
        if shape.rows.max(shape.columns) > MAX_SIDE {
            let cause = format!("this grid is past the limit of {} a side", grouped(MAX_SIDE));
            return Err(Error::limit(cause));
        }
        Ok(shape)
    }

    pub(crate) fn parse_bytes(&self, bytes: Cow<'_, [u8]>) -> Result<Input> {
        let guide = self.guide()?;
        let text = text_of(bytes)?;
        let (located, warnings) = plain::find(&text, &guide)?;
        Ok(Input::new(text, Grids::Found { tiling: guide.tiling, located }, warnings))
    }
}
