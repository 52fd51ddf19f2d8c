//! Makes an input of plain grids, from a file or from memory.

use std::borrow::Cow;
use std::fmt::Display;
use std::path::Path;
use std::sync::Arc;

use super::case::{Case, Grids, Input, Parsed};
use super::given::{CaseLines, GivenCells, GivenGrid};
use super::grid_reader::GridReader;
use super::text::text_of;
use crate::host::read_file;
use crate::input::maze::{self, Maze};
use crate::input::plain::{self, Guide, Split};
use crate::input::{MAX_SIDE, Table, check_size, refuse_binary};
use crate::model::{Result, RowShift, Tiling};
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
        Ok(input.map_err(|error| error.in_file(path))?.read_from(Some(path)))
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
        let has_words = rows.iter().flatten().any(|cell| cell.chars().count() > 1);
        let split = if has_words { Split::Words } else { Split::Chars };
        Ok(self.of_one_grid(String::new(), self.grid_of_rows(&rows, split)?))
    }

    /// One grid of empty cells. Centred hexagons make a hexagon, or a triangle if the sizes are
    /// equal and even.
    pub fn blank(&self, rows: usize, columns: usize) -> Result<Input> {
        self.blank_beside(rows, columns, Vec::new())
    }

    /// An empty grid, with a file that only a sketch reads.
    pub(crate) fn blank_beside(&self, rows: usize, columns: usize, file: Vec<u8>) -> Result<Input> {
        let grid = self.empty_grid(rows, columns)?;
        Ok(self.of_one_grid(text_of(file.into())?, grid))
    }

    /// A file with no case yet, for a sketch to read.
    pub(crate) fn unread(&self, bytes: Cow<'_, [u8]>) -> Result<Input> {
        let text = text_of(bytes)?;
        refuse_binary(&text)?;
        Ok(Input::new(Parsed::new(text, Grids::Given(Vec::new()), self)))
    }

    /// A grid that no file holds, on this reader's tiling.
    pub(crate) fn retiled(&self, case: &Case) -> Result<Input> {
        let given = case.to_given();
        let grid = match given.cells {
            GivenCells::Empty(_) => self.empty_grid(case.rows(), case.columns())?,
            GivenCells::Held(_) => {
                let mut shape = self.shape(case.table().row_lengths())?;
                shape.columns = case.columns();
                GivenGrid { shape, ..given }
            }
        };
        Ok(self.of_one_grid(case.input().text().to_owned(), grid))
    }

    fn of_one_grid(&self, text: String, grid: GivenGrid) -> Input {
        Input::new(Parsed::new(text, Grids::Given(vec![Some(grid)]), self))
    }

    /// How a grid that no file holds splits the rows that are written on it, if that is set.
    fn given_split(&self) -> Option<Split> {
        self.split.filter(|&split| split != Split::Walls)
    }

    /// `split` is how the rows were split, unless the reader says otherwise.
    pub(crate) fn grid_of_rows(
        &self,
        rows: &[Vec<impl AsRef<str>>],
        split: Split,
    ) -> Result<GivenGrid> {
        let shape = self.shape(rows.iter().map(|row| row.len() as u32).collect())?;
        let mut builder = Table::builder(shape.rows, shape.columns);
        for row in rows {
            for cell in row {
                builder.push(cell.as_ref());
            }
            builder.end_row();
        }
        let table = builder.finish(self.given_split().unwrap_or(split));
        Ok(GivenGrid { shape, cells: GivenCells::Held(Arc::new(table)), lines: None })
    }

    pub(crate) fn empty_grid(&self, rows: usize, columns: usize) -> Result<GivenGrid> {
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
        let cells = GivenCells::Empty(self.given_split().unwrap_or(Split::Chars));
        Ok(GivenGrid { shape: self.shape(lengths)?, cells, lines: None })
    }

    fn shape(&self, lengths: Vec<u32>) -> Result<GridShape> {
        let tiling = self.tiling.unwrap_or_default();
        if tiling.row_shift() == RowShift::Centred && Tiling::first_uncentred(&lengths).is_some() {
            return Err(plain::uncentred());
        }
        let shape = GridShape::ragged(tiling, lengths);
        check_size(shape.rows, shape.columns)?;
        Ok(shape)
    }

    pub(crate) fn parse_bytes(&self, bytes: Cow<'_, [u8]>) -> Result<Input> {
        let guide = self.guide()?;
        let text = text_of(bytes)?;
        let (grids, warnings) = if self.split == Some(Split::Walls) {
            (mazes(&text, &guide)?, Vec::new())
        } else {
            let (located, warnings) = plain::find(&text, &guide)?;
            (Grids::Found { tiling: guide.tiling, located }, warnings)
        };
        let input = Input::new(Parsed { warnings, ..Parsed::new(text, grids, self) });
        Ok(if self.frames { input.into_frames() } else { input })
    }
}

fn mazes(text: &str, guide: &Guide) -> Result<Grids> {
    let mut grids = Vec::new();
    for Maze { table, lines } in maze::find(text, guide.lines.as_deref())? {
        let (first_row, last_row) = lines.into_inner();
        grids.push(Some(GivenGrid {
            shape: GridShape::new(guide.tiling, table.rows, table.columns),
            cells: GivenCells::Held(Arc::new(table)),
            lines: Some(CaseLines { opening: first_row, first_row, last_row }),
        }));
    }
    Ok(Grids::Given(grids))
}
