//! A parsed file and its cases.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use super::grid::Grid;
use super::{Puzzle, Rules, Solution};
use crate::input::Table;
use crate::input::contest::CaseSpan;
use crate::input::plain::Located;
use crate::model::{Error, Result, Setting, Tiling, Warning, counted, grouped};
use crate::surface::GridShape;

/// The cases of one file, all valid and all of one puzzle. Cloning is cheap.
#[derive(Clone)]
pub struct Input {
    parsed: Arc<Parsed>,
    /// The file that it was read from.
    path: Option<Arc<Path>>,
}

struct Parsed {
    text: String,
    grids: Grids,
    warnings: Vec<Warning>,
}

pub(super) enum Grids {
    /// The rules are unknown only if there is no case.
    Contest { rules: Option<&'static Rules>, cells: Arc<Vec<u8>>, spans: Vec<CaseSpan> },
    /// Plain grids in the text. Their cells are read when they are drawn.
    Found { tiling: Tiling, located: Vec<Located> },
    /// A plain grid that no text holds.
    Given { shape: GridShape, table: Arc<Table> },
}

/// Where a case stands in its file. Lines count from 1.
#[derive(Clone, Copy)]
pub(crate) struct CaseLines {
    /// The first line of its header.
    pub opening: usize,
    pub first_row: usize,
    pub last_row: usize,
}

impl Input {
    pub(super) fn new(text: String, grids: Grids, warnings: Vec<Warning>) -> Self {
        Self { parsed: Arc::new(Parsed { text, grids, warnings }), path: None }
    }

    pub(crate) fn read_from(self, path: &Path) -> Self {
        Self { path: Some(path.into()), ..self }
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
            _ => Some(Puzzle::Grid),
        }
    }

    pub(super) fn rules(&self) -> Option<&'static Rules> {
        if let Grids::Contest { rules, .. } = self.parsed.grids { rules } else { None }
    }

    /// The cases in order.
    pub fn cases(&self) -> impl ExactSizeIterator<Item = Case> + Clone + '_ {
        (0..self.case_count()).map(|index| Case { input: self.clone(), index })
    }

    /// One case, counting from 1.
    pub fn case(&self, number: usize) -> Result<Case> {
        if !(1..=self.case_count()).contains(&number) {
            let held = counted(self.case_count(), "case");
            let cause = format!("there is no case {number}: the file has {held}");
            return Err(Error::option(Setting::Case, cause));
        }
        Ok(Case { input: self.clone(), index: number - 1 })
    }

    /// What was skipped or repaired in reading, or could have been read another way.
    pub fn warnings(&self) -> &[Warning] {
        &self.parsed.warnings
    }

    pub(crate) fn case_count(&self) -> usize {
        match &self.parsed.grids {
            Grids::Contest { spans, .. } => spans.len(),
            Grids::Found { located, .. } => located.len(),
            Grids::Given { .. } => 1,
        }
    }

    /// What was read, if the grids had to be found.
    #[cfg(feature = "cli")]
    pub(crate) fn summary(&self) -> Option<String> {
        const LISTED: usize = 3;
        let Grids::Found { located, .. } = &self.parsed.grids else { return None };
        let describe = |grid: &Located| {
            let rows = counted(grid.rows(), "row");
            let columns = counted(grid.columns as usize, "column");
            let split = if grid.split() == crate::input::plain::Split::Words {
                "words"
            } else {
                "characters"
            };
            let lines = match (grid.lines.start(), grid.lines.end()) {
                (first, last) if first == last => format!("line {first}"),
                (first, last) => format!("lines {first}-{last}"),
            };
            format!("{rows} × {columns}, {split}, {lines}")
        };
        let mut parts = Vec::from_iter(located.iter().take(LISTED).map(describe));
        if let [_, .., last] = &located[located.len().min(LISTED) - 1..] {
            let more = grouped(located.len() - LISTED);
            parts.push(format!("and {more} more, to line {}", last.lines.end()));
        }
        Some(format!("{} of {}", counted(located.len(), "grid"), parts.join("; ")))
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

    /// The grid's height in cells.
    pub fn rows(&self) -> usize {
        match &self.input.parsed.grids {
            Grids::Contest { spans, .. } => spans[self.index].rows.into(),
            Grids::Found { located, .. } => located[self.index].rows(),
            Grids::Given { shape, .. } => shape.rows,
        }
    }

    /// The grid's width in cells, which is the length of its longest row.
    pub fn columns(&self) -> usize {
        match &self.input.parsed.grids {
            Grids::Contest { spans, .. } => spans[self.index].columns.into(),
            Grids::Found { located, .. } => located[self.index].columns as usize,
            Grids::Given { shape, .. } => shape.columns,
        }
    }

    /// The line of the grid's first row, counting from 1, if a file holds the grid.
    pub fn line(&self) -> Option<usize> {
        self.lines().map(|lines| lines.first_row)
    }

    /// Solves the case, in time linear in its cells.
    ///
    /// A plain grid has nothing to solve, so its solution is empty. [`try_solve`](Self::try_solve)
    /// makes that an error.
    pub fn solve(&self) -> Solution {
        Solution::new(self)
    }

    /// Solves the case, unless it is a plain grid.
    pub fn try_solve(&self) -> Result<Solution> {
        self.puzzle().refuse_unsolvable()?;
        Ok(self.solve())
    }

    pub(crate) fn input(&self) -> &Input {
        &self.input
    }

    /// Says that the case is `a_noun` of its size, for readers who cannot see the figure.
    pub(crate) fn introduction(&self, a_noun: &str) -> String {
        let rows = counted(self.rows(), "row");
        let columns = counted(self.columns(), "column");
        format!("Case {} is {a_noun} of {rows} and {columns}.", self.number())
    }

    pub(crate) fn lines(&self) -> Option<CaseLines> {
        let lines = match &self.input.parsed.grids {
            Grids::Contest { spans, .. } => {
                let CaseSpan { opening, first_line, last_line, .. } = spans[self.index];
                [opening, first_line, last_line]
            }
            Grids::Found { located, .. } => {
                let Located { opening, lines, .. } = &located[self.index];
                [*opening, *lines.start(), *lines.end()]
            }
            Grids::Given { .. } => return None,
        };
        let [opening, first_row, last_row] = lines.map(|line| line as usize);
        Some(CaseLines { opening, first_row, last_row })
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
            Grids::Given { shape, .. } => shape.clone(),
        }
    }

    /// The rules and the cells, unless the case is a plain grid.
    pub(super) fn puzzle_grid(&self) -> Option<(&'static Rules, Grid)> {
        let Grids::Contest { rules, cells, spans } = &self.input.parsed.grids else { return None };
        let start = spans[self.index].start as usize;
        Some(((*rules)?, Grid::new(self.rows(), self.columns(), Arc::clone(cells), start)))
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
            Grids::Given { table, .. } => Arc::clone(table),
        }
    }
}
