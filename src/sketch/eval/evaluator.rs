//! What is at hand while one statement is evaluated for one case: its errors and its budget.

use super::sources::Sources;
use crate::model::{Coordinates, Error, Message, Result, grouped};
use crate::puzzle::Case;
use crate::sketch::syntax::{ParsedSketch, Statement};

/// All the lines and steps of a sketch may name this many cells of a case.
const MAX_NAMED_CELLS: u64 = 1 << 28;

/// How a case is read, and what working through its sketch has cost and found.
pub(crate) struct CaseContext<'a> {
    pub(super) sources: &'a Sources,
    pub(super) case: &'a Case,
    pub(super) coordinates: Coordinates,
    pub(super) named_cells: u64,
    /// The first thing that is wrong with a team's output.
    pub note: Option<String>,
}

/// Evaluates one statement. The other files of this folder each add the methods for their job.
pub(super) struct Evaluator<'a, 'c> {
    pub context: &'a mut CaseContext<'c>,
    pub statement: &'c Statement,
    /// The statement's index in the sketch.
    pub index: usize,
}

impl<'c> CaseContext<'c> {
    pub fn new(sources: &'c Sources, case: &'c Case, coordinates: Coordinates) -> Self {
        Self { sources, case, coordinates, named_cells: 0, note: None }
    }

    pub(super) fn sketch(&self) -> &'c ParsedSketch {
        self.sources.sketch()
    }

    pub(super) fn evaluator(&mut self, index: usize) -> Evaluator<'_, 'c> {
        Evaluator { statement: &self.sketch().statements[index], context: self, index }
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
