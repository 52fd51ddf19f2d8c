//! Reads any problem's grid, from a file or from memory.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;

use super::Input;
use super::case::Grids;
use super::text::text_of;
use crate::host::read_file;
use crate::input::plain::{self, Guide, Split};
use crate::input::{MAX_SIDE, Table};
use crate::model::{Error, Ranges, Result, RowShift, Setting, Tiling, grouped, message};
use crate::surface::GridShape;

/// How to read any problem's grid. The default finds the grids by their shape and their headers.
///
/// ```
/// let input = gridfig::GridReader::new().parse("2 3 7\nS.#\n..G\nRDR\n")?;
/// assert_eq!((input.case(1)?.rows(), input.case(1)?.columns()), (2, 3));
/// # Ok::<(), gridfig::Error>(())
/// ```
#[derive(Clone, Debug, Default, serde::Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = "Reading any grid"))]
#[serde(default)]
pub struct GridReader {
    /// These lines are the grids, such as 3-7,9-
    #[cfg_attr(feature = "cli", arg(long, value_name = "LIST"))]
    pub(crate) lines: Option<Ranges>,
    /// Each grid follows these words: R rows, C columns, N both, _ anything
    #[cfg_attr(feature = "cli", arg(long, value_name = "WORDS"))]
    pub(crate) header: Option<String>,
    /// How a line divides into cells [default: whichever fits]
    #[cfg_attr(feature = "cli", arg(long))]
    pub(crate) split: Option<Split>,
    /// How the cells lie against each other [default: square]
    #[cfg_attr(feature = "cli", arg(long))]
    pub(crate) tiling: Option<Tiling>,
}

impl GridReader {
    /// A reader with the default settings.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes each range of lines, counting from 1, as a grid. Short rows end in empty cells.
    #[must_use]
    pub fn lines(self, grids: impl IntoIterator<Item = RangeInclusive<usize>>) -> Self {
        Self { lines: Some(Ranges(grids.into_iter().collect())), ..self }
    }

    /// Says which words stand above each grid: `R` rows, `C` columns, `N` both, `_` anything.
    #[must_use]
    pub fn header(self, words: impl Into<String>) -> Self {
        Self { header: Some(words.into()), ..self }
    }

    /// Says how a line divides into cells.
    #[must_use]
    pub fn split(self, split: Split) -> Self {
        Self { split: Some(split), ..self }
    }

    /// Says how the cells lie against each other.
    #[must_use]
    pub fn tiling(self, tiling: Tiling) -> Self {
        Self { tiling: Some(tiling), ..self }
    }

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

    pub(crate) fn guide(&self) -> Result<Guide> {
        if self.lines.is_some() && self.header.is_some() {
            let cause = message!(Setting::Header, " cannot go with ", Setting::Lines);
            let help = "each says where the grids are; keep one";
            return Err(Error::option(Setting::Header, cause).with_help(help));
        }
        let lines = self.lines.clone().map(|ranges| ranges.0);
        let is_bad = |range: &RangeInclusive<usize>| range.is_empty() || *range.start() == 0;
        if lines.as_ref().is_some_and(|ranges| ranges.is_empty() || ranges.iter().any(is_bad)) {
            let cause = message!(Setting::Lines, " needs line numbers from 1");
            return Err(Error::option(Setting::Lines, cause));
        }
        let bad_header =
            |cause: String| Error::option(Setting::Header, message!(Setting::Header, ": ", cause));
        let header = self.header.as_deref().map(str::parse).transpose().map_err(bad_header)?;
        Ok(Guide { lines, header, split: self.split, tiling: self.tiling.unwrap_or_default() })
    }

    pub(crate) fn parse_bytes(&self, bytes: Cow<'_, [u8]>) -> Result<Input> {
        let guide = self.guide()?;
        let text = text_of(bytes)?;
        let (located, warnings) = plain::find(&text, &guide)?;
        Ok(Input::new(text, Grids::Found { tiling: guide.tiling, located }, warnings))
    }
}
