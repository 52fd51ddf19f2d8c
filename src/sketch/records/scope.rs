//! The record that a line is at, and what is at hand there. The other files of this folder each add
//! the methods for their job.

use rustc_hash::FxHashMap;

use super::store::Records;
use crate::model::{Error, Message, grouped};
use crate::sketch::syntax::{FieldUse, LineAddress, MAX_DEPTH, Number, ParsedSketch};

/// All the lines of a sketch may try this many records of a case.
const MAX_TRIED: u64 = 100_000_000;

/// Why there is no value.
pub(crate) enum Halt {
    /// The record lacks a field, and is skipped.
    Lacks,
    Fault(Error),
}

/// Where a line stands among its records.
pub(crate) struct Position {
    /// It counts from 0.
    pub(super) case: usize,
    pub(super) address: LineAddress,
    /// By level, the record's index in its list.
    pub(super) levels: [u32; MAX_DEPTH],
    /// The value of each `for`.
    pub(super) values: [i64; MAX_DEPTH],
    pub tried: u64,
    /// The latest result of each total, by its address. Without these, `v/max(v)` is quadratic.
    pub(super) totals: FxHashMap<usize, RunningTotal>,
}

#[derive(Default)]
pub(super) struct RunningTotal {
    /// The outer positions and the values of `for` that it holds for.
    pub key: Vec<i64>,
    /// How many records it has taken in.
    pub taken: u32,
    pub value: Option<Number>,
}

pub(crate) struct Scope<'a, 'p> {
    pub sketch: &'a ParsedSketch,
    pub records: &'a Records,
    pub position: &'p mut Position,
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Fault(error)
    }
}

/// `None` where a field is lacking.
pub(super) fn unless_lacking<T>(outcome: Result<T, Halt>) -> Result<Option<T>, Error> {
    match outcome {
        Ok(value) => Ok(Some(value)),
        Err(Halt::Lacks) => Ok(None),
        Err(Halt::Fault(error)) => Err(error),
    }
}

/// Names one of a list's records. `index` counts from 0.
pub(super) fn record_of(index: u32, count: u64) -> String {
    format!("record {} of {}", grouped(index + 1), grouped(count))
}

impl Position {
    /// Before the first record of a line. `case` counts from 1.
    pub fn new(case: usize, address: LineAddress, tried: u64) -> Self {
        Self {
            case: case - 1,
            address,
            levels: [0; MAX_DEPTH],
            values: [0; MAX_DEPTH],
            tried,
            totals: FxHashMap::default(),
        }
    }
}

impl<'a> Scope<'a, '_> {
    pub fn fault(
        &self,
        offset: usize,
        cause: impl Into<Message>,
        help: impl Into<Message>,
    ) -> Halt {
        self.place(Error::input(cause).with_help(help), offset).into()
    }

    /// Points an error at a byte of the line.
    pub fn place(&self, error: Error, offset: usize) -> Error {
        self.sketch.place(error, self.position.address, offset)
    }

    pub(super) fn name_of(&self, used: &FieldUse) -> &'a str {
        &self.sketch.fields.all[used.field].name
    }

    /// Counts records towards the limit.
    pub(super) fn try_records(&mut self, count: u64, offset: usize) -> Result<(), Halt> {
        self.position.tried = self.position.tried.saturating_add(count);
        if self.position.tried <= MAX_TRIED {
            return Ok(());
        }
        let cause = format!("this is past the limit of {} records tried", grouped(MAX_TRIED));
        Err(self.place(Error::limit(cause).with_help("go through fewer"), offset).into())
    }
}
