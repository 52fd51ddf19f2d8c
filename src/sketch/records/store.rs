//! What the sources held: a column of words for each field, and the runs of each list.
//!
//! The records of one list are numbered straight through all the cases and outer records. A run
//! says which of them belong to one case or one outer record.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::words::Span;
use crate::model::{Message, Warning};
use crate::sketch::syntax::{Fields, Holder, SourceText};

/// The span of a field that a record lacks.
pub(super) const LACKING: Span = Span { start: u32::MAX, end: 0 };

pub(crate) struct Records {
    /// By field.
    pub(super) columns: Vec<Column>,
    /// By list, a run for each case or outer record.
    pub(super) runs: Vec<Vec<Run>>,
    /// By read.
    pub(super) outcomes: Vec<Outcome>,
    pub case_count: usize,
    /// The number of a list's first record.
    pub(super) base: i64,
    pub warnings: Vec<Warning>,
}

pub(super) struct Column {
    pub source: Arc<SourceText>,
    /// One for each record. Those past its end lack the field.
    pub spans: Vec<Span>,
}

#[derive(Clone, Copy)]
pub(super) struct Run {
    pub start: u32,
    pub end: u32,
    /// Whether the list was read to its end. An empty run that was not is a list that is lacking.
    pub is_whole: bool,
}

/// How far one read got.
#[derive(Default)]
pub(super) struct Outcome {
    /// By case from 0, why it lacks some of its fields.
    pub lacks: BTreeMap<usize, Lack>,
    /// The first case that the read did not reach, and why.
    pub stop: Option<(usize, Lack)>,
    /// What suggests that the format does not fit.
    pub doubt: Option<Message>,
}

/// Why a case lacks some of the answer's fields.
#[derive(Clone)]
pub(crate) enum Lack {
    NoAnswer,
    EmptyAnswer,
    /// The answer has this many.
    FewerCases(usize),
    /// What is wrong with a team's output.
    Fault(String),
}

impl Run {
    pub fn length(self) -> u32 {
        self.end - self.start
    }
}

impl Records {
    pub(super) fn empty(fields: &Fields, read_count: usize, base: i32) -> Self {
        let nothing = Arc::new(SourceText::new(None, "".into()));
        let column = |_| Column { source: Arc::clone(&nothing), spans: Vec::new() };
        Self {
            columns: fields.all.iter().map(column).collect(),
            runs: vec![Vec::new(); fields.lists.len()],
            outcomes: (0..read_count).map(|_| Outcome::default()).collect(),
            case_count: 1,
            base: base.into(),
            warnings: Vec::new(),
        }
    }

    /// The first read that falls short in a case, and why. Cases count from 1.
    pub fn lack(&self, case: usize) -> Option<(usize, &Lack)> {
        self.outcomes.iter().enumerate().find_map(|(read, outcome)| {
            let stop = outcome.stop.as_ref().filter(|(first, _)| *first < case);
            Some((read, outcome.lacks.get(&(case - 1)).or(stop.map(|(_, lack)| lack))?))
        })
    }

    /// How many records a list has so far, in all its runs.
    pub(super) fn record_count(&self, list: usize) -> u32 {
        self.runs[list].last().map_or(0, |run| run.end)
    }

    pub(super) fn begin_run(&mut self, list: usize) {
        let start = self.record_count(list);
        self.runs[list].push(Run { start, end: start, is_whole: false });
    }

    pub(super) fn last_run(&mut self, list: usize) -> &mut Run {
        self.runs[list].last_mut().expect("a run is begun before it is filled")
    }

    /// Marks all that a read has not reached in a case as lacking, so that the next case lines up.
    pub(super) fn close_case(&mut self, fields: &Fields, read: usize, case: usize) {
        let needed = |records: &Self, holder: Holder| match holder.list {
            _ if holder.read != Some(read) => 0,
            Some(list) => records.record_count(list) as usize,
            None if holder.is_per_case => case + 1,
            None => 1,
        };
        for (list, &holder) in fields.lists.iter().enumerate() {
            while self.runs[list].len() < needed(self, holder) {
                self.begin_run(list);
            }
        }
        for (index, field) in fields.all.iter().enumerate() {
            let length = needed(self, field.holder).max(self.columns[index].spans.len());
            self.columns[index].spans.resize(length, LACKING);
        }
    }
}
