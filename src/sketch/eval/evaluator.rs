//! What is at hand while one statement is evaluated for one case: its errors and its budget.

use std::collections::BTreeMap;

use super::sources::Sources;
use crate::model::{Coordinates, Error, Message, Result, Window, grouped};
use crate::sketch::syntax::{ParsedSketch, Statement};

/// All the lines and steps of a sketch may name this many cells of a case.
const MAX_NAMED_CELLS: u64 = 1 << 28;

/// How a case is read, and what working through its sketch has cost and found.
pub(crate) struct CaseContext<'a> {
    pub(super) sources: &'a Sources,
    /// It counts from 1.
    pub(super) case: usize,
    pub(super) coordinates: Coordinates,
    pub(super) named_cells: u64,
    /// The part of the grid that the figure shows, if that is not all.
    pub(super) crop: Option<Window>,
    /// How many sides of cells the lines of the current step draw so far.
    pub(super) drawn_length: u64,
    budget: Budget,
    /// By statement, how many lines it was last written out as.
    line_counts: BTreeMap<usize, u64>,
    /// The first thing that is wrong with a team's output.
    pub note: Option<String>,
}

/// What writing lines out has cost on one case.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub case: usize,
    pub tried_records: u64,
    pub line_count: u64,
}

/// Evaluates one statement. The other files of this folder each add the methods for their job.
pub(super) struct Evaluator<'a, 'c> {
    pub context: &'a mut CaseContext<'c>,
    pub statement: &'a Statement,
    /// The index in the sketch of the statement, or of the line that it was written out from.
    pub index: usize,
}

impl<'c> CaseContext<'c> {
    pub fn new(sources: &'c Sources, case: usize, coordinates: Coordinates) -> Self {
        Self {
            sources,
            case,
            coordinates,
            named_cells: 0,
            crop: None,
            drawn_length: 0,
            budget: Budget { case, tried_records: 0, line_count: 0 },
            line_counts: BTreeMap::new(),
            note: sources.note_of_lack(case),
        }
    }

    pub fn cropped(self, crop: Option<Window>) -> Self {
        Self { crop, ..self }
    }

    pub(super) fn sketch(&self) -> &'c ParsedSketch {
        self.sources.sketch()
    }

    pub(super) fn evaluator(&mut self, index: usize) -> Evaluator<'_, 'c> {
        Evaluator { statement: &self.sketch().statements[index], context: self, index }
    }

    /// Counts cells towards the limit, unless they would pass it.
    pub(super) fn try_charge(&mut self, cells: u64) -> bool {
        let has_room = self.named_cells + cells <= MAX_NAMED_CELLS;
        if has_room {
            self.named_cells += cells;
        }
        has_room
    }

    /// A line counts once, however often it is written out again.
    pub(super) fn budget_for(&mut self, statement: usize) -> Budget {
        self.budget.line_count -= self.line_counts.remove(&statement).unwrap_or(0);
        self.budget
    }

    pub(super) fn spend(&mut self, statement: usize, after: Budget) {
        if after.line_count > self.budget.line_count {
            self.line_counts.insert(statement, after.line_count - self.budget.line_count);
        }
        self.budget = after;
    }

    pub(super) fn take_note_of(&mut self, error: &Error) {
        self.note.get_or_insert_with(|| error.message().to_owned());
    }
}

impl Evaluator<'_, '_> {
    /// Points an error at a byte of the statement.
    pub fn place(&self, error: Error, offset: usize) -> Error {
        self.context.sketch().place(error, self.statement.address, offset)
    }

    pub fn error(
        &self,
        offset: usize,
        cause: impl Into<Message>,
        help: impl Into<Message>,
    ) -> Error {
        self.place(Error::input(cause).with_help(help), offset)
    }

    /// Counts cells towards the limit.
    pub fn charge(&mut self, cells: u64) -> Result<()> {
        self.context.named_cells = self.context.named_cells.saturating_add(cells);
        if self.context.named_cells <= MAX_NAMED_CELLS {
            return Ok(());
        }
        let cause = format!(
            "with this line the sketch is past the limit of 2^{} ({}) cells named by all lines \
             and steps",
            MAX_NAMED_CELLS.ilog2(),
            grouped(MAX_NAMED_CELLS)
        );
        let help = "name fewer cells, or add `once` to lines that need not stay";
        Err(self.place(Error::limit(cause).with_help(help), self.statement.offset))
    }

    /// Counts a quick pass over some items, which costs less than naming as many cells.
    pub fn charge_scan(&mut self, items: usize) -> Result<()> {
        const ITEMS_PER_CELL: u64 = 16;
        self.charge(items as u64 / ITEMS_PER_CELL)
    }
}
