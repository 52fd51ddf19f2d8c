//! A parsed file and its cases.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use super::{PUZZLES, Puzzle, Rules, Solution};
use crate::diagram::Field;
use crate::error::{Error, Flag, Result, Warning};
use crate::grid::Grid;
use crate::input::contest;
use crate::input::contest::Document;
use crate::{files, phrase};

/// How to read a file. The default recognises the puzzle and forgives untidy text.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = "Reading"))]
pub struct Reader {
    /// Read the files as this puzzle, instead of recognising it from the grid
    #[cfg_attr(feature = "cli", arg(long))]
    pub(crate) puzzle: Option<Puzzle>,
    /// Accept only the contest's exact format and sizes
    #[cfg_attr(feature = "cli", arg(long))]
    pub(crate) strict: bool,
}

impl Reader {
    /// A reader with the default settings.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads every file as this puzzle.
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
        let syntaxes = Vec::from_iter(PUZZLES.iter().map(|rules| &rules.syntax));
        let chosen = PUZZLES.iter().position(|rules| Some(rules.puzzle) == self.puzzle);
        let mut document = contest::read(contents.as_ref(), &syntaxes, chosen, self.strict)?;
        document.cells.shrink_to_fit();
        let cells = Arc::new(std::mem::take(&mut document.cells));
        Ok(Input { cells, document: Arc::new(document) })
    }

    /// Reads and parses a file. Errors name it.
    pub fn read(&self, path: impl AsRef<Path>) -> Result<Input> {
        let path = path.as_ref();
        self.parse(files::read(path)?).map_err(|error| error.in_file(path))
    }
}

/// The cases of one file, all valid and all of one puzzle. Cloning is cheap.
#[derive(Clone)]
pub struct Input {
    cells: Arc<Vec<u8>>,
    document: Arc<Document>,
}

impl Input {
    /// The file's puzzle, or `None` if it has no case to tell by.
    pub fn puzzle(&self) -> Option<Puzzle> {
        self.rules().map(|rules| rules.puzzle)
    }

    pub(super) fn rules(&self) -> Option<&'static Rules> {
        self.document.syntax.map(|index| PUZZLES[index])
    }

    /// The cases in order.
    pub fn cases(&self) -> impl ExactSizeIterator<Item = Case> + Clone + '_ {
        (0..self.case_count()).map(|index| Case { input: self.clone(), index })
    }

    /// One case, counting from 1.
    pub fn case(&self, number: usize) -> Result<Case> {
        match number.checked_sub(1).filter(|&index| index < self.case_count()) {
            Some(index) => Ok(Case { input: self.clone(), index }),
            None => {
                let held = phrase::counted(self.case_count(), "case");
                Err(Error::option(
                    Flag::Case,
                    format!("there is no case {number}: the file has {held}"),
                ))
            }
        }
    }

    /// What was skipped or repaired in reading.
    pub fn warnings(&self) -> &[Warning] {
        &self.document.warnings
    }

    pub(crate) fn case_count(&self) -> usize {
        self.document.spans.len()
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Input({:?}, {} cases)", self.puzzle(), self.case_count())
    }
}

/// One valid room or engine. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Case {
    input: Input,
    index: usize,
}

impl Case {
    /// The case's place in its file, counting from 1.
    pub fn number(&self) -> usize {
        self.index + 1
    }

    /// Which puzzle this is.
    pub fn puzzle(&self) -> Puzzle {
        self.input.puzzle().expect("a file with a case has a puzzle")
    }

    /// The grid's height in cells.
    pub fn rows(&self) -> usize {
        self.input.document.spans[self.index].rows.into()
    }

    /// The grid's width in cells.
    pub fn columns(&self) -> usize {
        self.input.document.spans[self.index].columns.into()
    }

    /// Solves the case, in time linear in its cells.
    pub fn solve(&self) -> Solution {
        Solution::new(self)
    }

    pub(crate) fn input(&self) -> &Input {
        &self.input
    }

    pub(super) fn rules(&self) -> &'static Rules {
        self.input.rules().expect("a file with a case has a puzzle")
    }

    pub(crate) fn field(&self) -> Field {
        let Rules { tiling, has_plate, .. } = *self.rules();
        Field { has_plate, ..Field::new(tiling, self.rows(), self.columns()) }
    }

    pub(crate) fn grid(&self) -> Grid {
        let start = self.input.document.spans[self.index].start as usize;
        Grid::new(self.rows(), self.columns(), Arc::clone(&self.input.cells), start)
    }
}
