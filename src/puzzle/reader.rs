//! How a file is read: as one of the puzzles, or as any grid.

use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;

use super::case::{Grids, Parsed};
use super::registry::PUZZLES;
use super::text::text_of;
use super::{GridReader, Input, Puzzle};
use crate::host::{MAX_FILE_BYTES, read_file};
use crate::input::contest::{self, Strictness, Syntax};
use crate::model::{Error, Result, Setting, message};

/// How to read a file. The default recognises the puzzle and forgives untidy text.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "settings", derive(clap::Args), command(next_help_heading = "Reading"))]
pub struct Reader {
    /// Read the files as this puzzle, instead of recognising it from the grid
    #[cfg_attr(feature = "settings", arg(long))]
    pub(crate) puzzle: Option<Puzzle>,
    /// Accept only the contest's exact format and sizes
    #[cfg_attr(feature = "settings", arg(long))]
    pub(crate) strict: bool,
}

impl Reader {
    /// A reader with the default settings.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads every file as this puzzle. [`GridReader`] has more settings for [`Puzzle::Grid`].
    #[must_use]
    pub fn puzzle(self, puzzle: Puzzle) -> Self {
        Self { puzzle: Some(puzzle), ..self }
    }

    /// Accepts only the contest's exact format and sizes.
    #[must_use]
    pub fn strict(self, strict: bool) -> Self {
        Self { strict, ..self }
    }

    /// Parses a file's contents.
    pub fn parse(&self, contents: impl AsRef<[u8]>) -> Result<Input> {
        self.parse_bytes(contents.as_ref().into())
    }

    /// Reads and parses a file. Errors name it.
    pub fn read(&self, path: impl AsRef<Path>) -> Result<Input> {
        let path = path.as_ref();
        let input = self.parse_bytes(read_file(path)?.into());
        Ok(input.map_err(|error| error.in_file(path))?.read_from(Some(path)))
    }

    pub(crate) fn check(&self) -> Result<()> {
        if self.strict && self.puzzle == Some(Puzzle::Grid) {
            let cause = message!(Setting::Strict, " cannot go with a plain grid");
            let help = "it checks the formats of the two contests; leave it out";
            return Err(Error::option(Setting::Strict, cause).with_help(help));
        }
        Ok(())
    }

    pub(crate) fn parse_bytes(&self, bytes: Cow<'_, [u8]>) -> Result<Input> {
        self.check()?;
        if self.puzzle == Some(Puzzle::Grid) {
            return GridReader::new().parse_bytes(bytes);
        }
        let syntaxes: Vec<&Syntax> = PUZZLES.iter().map(|rules| &rules.syntax).collect();
        if self.strict && bytes.len() <= MAX_FILE_BYTES {
            contest::check_spelling(&bytes, &syntaxes)?;
        }
        let text = text_of(bytes)?;
        let chosen = PUZZLES.iter().position(|rules| Some(rules.puzzle) == self.puzzle);
        let strictness = if self.strict { Strictness::Exact } else { Strictness::Forgiving };
        let mut file = contest::read(&text, &syntaxes, chosen, strictness)?;
        file.cells.shrink_to_fit();
        let grids = Grids::Contest {
            rules: file.syntax.map(|index| PUZZLES[index]),
            cells: Arc::new(file.cells),
            spans: file.spans,
        };
        let parsed = Parsed::new(text, grids, &GridReader::new());
        Ok(Input::new(Parsed { warnings: file.warnings, ..parsed }))
    }
}
