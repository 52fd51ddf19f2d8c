//! A parsed file and its cases.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use super::Puzzle;
use super::given::{CaseLines, GivenCells, GivenGrid};
use super::grid::Grid;
use super::grid_reader::GridReader;
use super::rules::Rules;
use crate::input::Table;
use crate::input::contest::CaseSpan;
use crate::input::plain::Located;
use crate::model::{Error, Result, Setting, Tiling, Warning, counted};
use crate::surface::GridShape;

/// The cases of one file, all valid and all of one puzzle. Cloning is cheap.
#[derive(Clone)]
pub struct Input {
    parsed: Arc<Parsed>,
    /// The file that it was read from.
    path: Option<Arc<Path>>,
}

pub(super) struct Parsed {
    pub text: Arc<String>,
    pub grids: Grids,
    pub warnings: Vec<Warning>,
    /// The settings that plain grids were read with.
    pub reader: GridReader,
    /// Where the one case is a series of grids, an input that has a case for each.
    pub frames: Option<Input>,
    /// Where a sketch gave the cases, the input as it was before.
    pub before_sketch: Option<Input>,
}

impl Parsed {
    pub fn new(text: impl Into<Arc<String>>, grids: Grids, reader: &GridReader) -> Self {
        Self {
            text: text.into(),
            grids,
            warnings: Vec::new(),
            reader: reader.clone(),
            frames: None,
            before_sketch: None,
        }
    }
}

pub(super) enum Grids {
    /// The rules are unknown only if there is no case.
    Contest { rules: Option<&'static Rules>, cells: Arc<Vec<u8>>, spans: Vec<CaseSpan> },
    /// Plain grids in the text. Their cells are read when they are drawn.
    Found { tiling: Tiling, located: Vec<Located> },
    /// A sketch may leave some cases without a grid. The others keep their numbers.
    Given(Vec<Option<GivenGrid>>),
}

impl Input {
    pub(super) fn new(parsed: Parsed) -> Self {
        Self { parsed: Arc::new(parsed), path: None }
    }

    /// The same file with other cases.
    pub(crate) fn with_grids(&self, grids: Vec<Option<GivenGrid>>, warnings: Vec<Warning>) -> Self {
        let parsed = Parsed::new(self.shared_text(), Grids::Given(grids), self.reader());
        Self {
            parsed: Arc::new(Parsed { warnings, before_sketch: Some(self.clone()), ..parsed }),
            path: self.path.clone(),
        }
    }

    /// The input without any cases that a sketch gave it.
    pub(crate) fn as_read(&self) -> &Self {
        self.parsed.before_sketch.as_ref().unwrap_or(self)
    }

    pub(super) fn shared_text(&self) -> Arc<String> {
        Arc::clone(&self.parsed.text)
    }

    pub(crate) fn reader(&self) -> &GridReader {
        &self.parsed.reader
    }

    pub(crate) fn frames(&self) -> Option<&Self> {
        self.parsed.frames.as_ref()
    }

    pub(crate) fn read_from(self, path: Option<&Path>) -> Self {
        Self { path: path.map(Arc::from), ..self }
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub(crate) fn text(&self) -> &str {
        &self.parsed.text
    }

    /// The file's puzzle, or `None` if it has no case to tell by.
    pub fn puzzle(&self) -> Option<Puzzle> {
        match &self.parsed.grids {
            Grids::Contest { rules, .. } => rules.map(|rules| rules.puzzle),
            Grids::Found { .. } | Grids::Given(_) => Some(Puzzle::Grid),
        }
    }

    pub(super) fn rules(&self) -> Option<&'static Rules> {
        if let Grids::Contest { rules, .. } = self.parsed.grids { rules } else { None }
    }

    /// The cases in order.
    pub fn cases(&self) -> impl ExactSizeIterator<Item = Case> + Clone + '_ {
        let numbers: Vec<usize> = (1..=self.case_count()).filter(|&n| self.has_grid(n)).collect();
        numbers.into_iter().map(|number| Case { input: self.clone(), index: number - 1 })
    }

    /// One case, counting from 1.
    pub fn case(&self, number: usize) -> Result<Case> {
        self.check_case_number(number)?;
        if !self.has_grid(number) {
            let cause = format!("case {number} lacks a field that its grid needs");
            return Err(Error::option(Setting::Case, cause));
        }
        Ok(Case { input: self.clone(), index: number - 1 })
    }

    pub(crate) fn check_case_number(&self, number: usize) -> Result<()> {
        if (1..=self.case_count()).contains(&number) {
            return Ok(());
        }
        let held = counted(self.case_count(), "case");
        let cause = format!("there is no case {number}: the file has {held}");
        Err(Error::option(Setting::Case, cause))
    }

    /// Whether one of the file's cases can be drawn.
    pub(crate) fn has_grid(&self, number: usize) -> bool {
        match &self.parsed.grids {
            Grids::Contest { .. } | Grids::Found { .. } => true,
            Grids::Given(grids) => grids[number - 1].is_some(),
        }
    }

    /// What was skipped or repaired in reading, or could have been read another way.
    pub fn warnings(&self) -> &[Warning] {
        &self.parsed.warnings
    }

    /// Where the grids lie in the text, if they had to be found there.
    #[cfg(feature = "cli")]
    pub(super) fn found_grids(&self) -> Option<&[Located]> {
        if let Grids::Found { located, .. } = &self.parsed.grids { Some(located) } else { None }
    }

    pub(crate) fn case_count(&self) -> usize {
        match &self.parsed.grids {
            Grids::Contest { spans, .. } => spans.len(),
            Grids::Found { located, .. } => located.len(),
            Grids::Given(grids) => grids.len(),
        }
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Input({:?}, {} cases)", self.puzzle(), self.case_count())
    }
}

/// One valid room, engine or plain grid. Cloning is cheap.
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

    /// The grid's height in cells. It is 0 for a plane or a graph.
    pub fn rows(&self) -> usize {
        match &self.input.parsed.grids {
            Grids::Contest { spans, .. } => spans[self.index].rows.into(),
            Grids::Found { located, .. } => located[self.index].rows(),
            Grids::Given(grids) => self.among(grids).shape.rows,
        }
    }

    /// The grid's width in cells, which is the length of its longest row. It is 0 for a plane or a
    /// graph.
    pub fn columns(&self) -> usize {
        match &self.input.parsed.grids {
            Grids::Contest { spans, .. } => spans[self.index].columns.into(),
            Grids::Found { located, .. } => located[self.index].columns as usize,
            Grids::Given(grids) => self.among(grids).shape.columns,
        }
    }

    /// The line of the grid's first row, counting from 1, if a file holds the grid.
    pub fn line(&self) -> Option<usize> {
        self.lines().map(|lines| lines.first_row)
    }

    pub(crate) fn input(&self) -> &Input {
        &self.input
    }

    fn among<'a>(&self, grids: &'a [Option<GivenGrid>]) -> &'a GivenGrid {
        grids[self.index].as_ref().expect("only a grid is handed out as a case")
    }

    /// Says that the case is `a_noun` of its size, for readers who cannot see the figure.
    pub(crate) fn introduction(&self, a_noun: &str) -> String {
        let rows = counted(self.rows(), "row");
        let columns = counted(self.columns(), "column");
        format!("Case {} is {a_noun} of {rows} and {columns}.", self.number())
    }

    pub(crate) fn lines(&self) -> Option<CaseLines> {
        let (opening, rows) = match &self.input.parsed.grids {
            Grids::Contest { spans, .. } => {
                let span = &spans[self.index];
                (span.opening, span.first_line..=span.last_line)
            }
            Grids::Found { located, .. } => {
                let grid = &located[self.index];
                (grid.opening, grid.lines.clone())
            }
            Grids::Given(grids) => return self.among(grids).lines,
        };
        Some(CaseLines {
            opening: opening as usize,
            first_row: *rows.start() as usize,
            last_row: *rows.end() as usize,
        })
    }

    pub(crate) fn shape(&self) -> GridShape {
        let sized = |tiling| GridShape::new(tiling, self.rows(), self.columns());
        match &self.input.parsed.grids {
            Grids::Contest { rules, .. } => {
                let rules = rules.expect("a file with a case has a puzzle");
                GridShape { has_plate: rules.has_plate, ..sized(rules.tiling) }
            }
            Grids::Found { tiling, .. } if !tiling.has_ragged_rows() => sized(*tiling),
            Grids::Found { tiling, located } => {
                GridShape::ragged(*tiling, located[self.index].lengths(&self.input.parsed.text))
            }
            Grids::Given(grids) => self.among(grids).shape.clone(),
        }
    }

    pub(crate) fn to_given(&self) -> GivenGrid {
        if let Grids::Given(grids) = &self.input.parsed.grids {
            return self.among(grids).clone();
        }
        GivenGrid {
            shape: self.shape(),
            cells: GivenCells::Held(self.table()),
            lines: self.lines(),
        }
    }

    /// The rules and the cells, unless the case is a plain grid.
    pub(super) fn puzzle_grid(&self) -> Option<(&'static Rules, Grid)> {
        let Grids::Contest { rules, cells, spans } = &self.input.parsed.grids else { return None };
        let start = spans[self.index].start as usize;
        Some(((*rules)?, Grid::new(self.rows(), self.columns(), Arc::clone(cells), start)))
    }

    /// The line above its grid in the judges' output, which may be empty.
    pub(super) fn answer_heading(&self) -> String {
        match self.input.rules().and_then(|rules| rules.syntax.answer_heading) {
            Some(word) => format!("{word} {}", self.number()),
            None => String::new(),
        }
    }

    /// What a solid cell holds, if any does.
    pub(crate) fn solid_content(&self) -> Option<&'static str> {
        self.input.rules().map_or(Some("#"), |rules| rules.solid)
    }

    /// What each cell holds.
    pub(crate) fn table(&self) -> Arc<Table> {
        match &self.input.parsed.grids {
            Grids::Contest { cells, spans, .. } => {
                let cells = &cells[spans[self.index].start as usize..];
                Arc::new(Table::of_bytes(&cells[..self.rows() * self.columns()], self.columns()))
            }
            Grids::Found { located, .. } => {
                Arc::new(located[self.index].table(&self.input.parsed.text))
            }
            Grids::Given(grids) => self.among(grids).table(),
        }
    }
}
