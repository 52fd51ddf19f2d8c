//! How a sketch has its input read: for the grids in it, or only as a source.

use std::borrow::Cow;

use super::syntax::{At, GridLine, ParsedSketch};
use crate::input::is_blank;
use crate::model::{Error, Hint, Result, Setting, message};
use crate::puzzle::{GridReader, Input, Puzzle};

impl ParsedSketch {
    /// The error for an option that says otherwise than the word at `offset` of the `grid` line.
    pub fn contradiction(
        &self,
        grid: &GridLine,
        offset: usize,
        setting: Setting,
        given: Hint,
    ) -> Error {
        let error = Error::option(setting, message!("this contradicts ", given));
        self.place(error.with_help("keep one of them"), grid.address, offset)
    }

    /// Refuses an option that needs cells, if the sketch draws on a plane or a graph.
    pub fn require_grid(&self, setting: Setting, help: &str) -> Result<()> {
        let Some(line) = &self.gridless else { return Ok(()) };
        let cause = message!(setting, " has no meaning on a ", line.surface().noun());
        Err(self.place(Error::option(setting, cause).with_help(help), line.address, line.offset))
    }

    /// A reader with the tiling of the `grid` line.
    pub fn reader_for(&self, reader: &GridReader) -> Result<GridReader> {
        if reader.tiling.is_some() {
            self.require_grid(Setting::Tiling, "leave it out")?;
        }
        let Some(grid @ GridLine { tiling: Some(At { offset, value }), .. }) = &self.grid else {
            return Ok(reader.clone());
        };
        if let Some(other) = reader.tiling.filter(|other| other != value) {
            return Err(self.contradiction(
                grid,
                *offset,
                Setting::Tiling,
                Setting::Tiling.set_to(other),
            ));
        }
        Ok(reader.clone().tiling(*value))
    }

    /// Finds the grids in a file, unless the sketch has no use for them.
    pub fn parse_input(&self, reader: &GridReader, bytes: Cow<'_, [u8]>) -> Result<Input> {
        let reader = self.reader_for(reader)?;
        if !self.finds_grid() {
            let help = "no grid is looked for; to follow one that is, write `read {input}:+1- …`";
            reader.refuse_finding("a sketch that reads the input or makes its own grid", help)?;
            return reader.unread(bytes);
        }
        let may_fit = self.grid.is_some() && self.source_after_grid().is_none();
        if may_fit && String::from_utf8_lossy(&bytes).chars().all(is_blank) {
            return reader.unread(bytes);
        }
        reader.parse_bytes(bytes)
    }

    /// An input that a program has read without the sketch, as the sketch would have had it read.
    pub fn suited(&self, input: &Input) -> Result<Input> {
        let input = if self.makes_plain_grid() { input.as_read() } else { input };
        let reader = self.reader_for(input.reader())?;
        let has_other_tiling =
            reader.tiling.unwrap_or_default() != input.reader().tiling.unwrap_or_default();
        let is_puzzle = input.puzzle() != Some(Puzzle::Grid);
        if !has_other_tiling && (!is_puzzle || self.draws_found_grid()) {
            return Ok(input.clone());
        }
        let suited = match input.case(1) {
            Ok(given) if given.line().is_none() => reader.retiled(&given)?,
            _ => self.parse_input(&reader, input.text().as_bytes().into())?,
        };
        Ok(suited.read_from(input.path()))
    }
}
