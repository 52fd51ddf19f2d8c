//! Goes round the loops of a line, and knows which record it is at.

use std::ops::Range;
use std::sync::Arc;

use super::scope::{Halt, Scope, record_of, unless_lacking};
use crate::model::Error;
use crate::sketch::syntax::{FieldUse, Loop, Loops, Over, Template};

/// An error tells the values of this many fields.
const MAX_TOLD: usize = 8;

/// A record's place in time, as `grow` sees it: its round in each loop that makes steps.
pub(crate) type Moment = Box<[u32]>;

/// The moment up to which a line has grown.
#[derive(Clone, Copy)]
pub(crate) struct Cutoff<'a> {
    pub moment: &'a [u32],
    /// Whether earlier records are left out too.
    pub shows_only_newest: bool,
}

pub(super) struct Rounds<'a, 'p> {
    pub scope: Scope<'a, 'p>,
    pub template: &'a Template,
    pub cutoff: Option<Cutoff<'a>>,
    /// The depths of the loops that make up a moment.
    timed: Range<usize>,
    /// The loops that are being gone round, each with its length. A fault leaves them as they are.
    open: Vec<(&'a Over, u64)>,
    /// The round of each, from 0.
    rounds: Vec<u32>,
}

type Visit<'v, 'a, 'p> = &'v mut dyn FnMut(&mut Rounds<'a, 'p>) -> Result<(), Halt>;

impl<'a, 'p> Rounds<'a, 'p> {
    pub fn new(scope: Scope<'a, 'p>, template: &'a Template, cutoff: Option<Cutoff<'a>>) -> Self {
        let timed = template.timed_loops();
        Self { scope, template, cutoff, timed, open: Vec::new(), rounds: Vec::new() }
    }

    pub fn moment(&self) -> &[u32] {
        self.rounds.get(self.timed.start..self.timed.end.min(self.rounds.len())).unwrap_or_default()
    }

    /// Visits each record that the conditions let through. Those that lack a field are skipped.
    pub fn go_through(&mut self, loops: &'a Loops, visit: Visit<'_, 'a, 'p>) -> Result<(), Halt> {
        if !self.scope.passes(&loops.conditions)? {
            return Ok(());
        }
        self.forecast(&loops.nest)?;
        self.go_round(&loops.nest, visit)
    }

    pub fn go_round(&mut self, nest: &'a [Loop], visit: Visit<'_, 'a, 'p>) -> Result<(), Halt> {
        let Some((Loop { over, conditions }, inner)) = nest.split_first() else {
            return visit(self);
        };
        let (first_value, length, offset) = self.measure(over)?;
        let (start, end) = self.shown_rounds(length);
        self.scope.try_records(end - start, offset)?;
        self.open.push((over, length));
        for round in start as u32..end as u32 {
            match over {
                Over::Lists(level) => self.scope.position.levels[level.number] = round,
                Over::Range(range) => {
                    self.scope.position.values[range.variable] = first_value + i64::from(round);
                }
            }
            self.rounds.push(round);
            if unless_lacking(self.scope.passes(conditions))? == Some(true) {
                unless_lacking(self.go_round(inner, visit))?;
            }
            self.rounds.pop();
        }
        self.open.pop();
        Ok(())
    }

    /// Refuses at once what the first loop and the fixed ranges inside it come to.
    pub fn forecast(&mut self, nest: &[Loop]) -> Result<(), Halt> {
        let Some(first) = nest.first().filter(|_| self.cutoff.is_none()) else { return Ok(()) };
        let (_, mut rounds, offset) = self.measure(&first.over)?;
        for pair in nest.windows(2) {
            let Over::Range(range) = &pair[1].over else { break };
            let is_fixed =
                range.ends.iter().all(|end| end.varies.depth == 0 && end.varies.variables == 0);
            if !is_fixed || !pair[0].conditions.is_empty() || rounds == 0 {
                break;
            }
            rounds = rounds.saturating_mul(self.measure(&pair[1].over)?.1);
            self.scope.try_records(rounds, offset)?;
            self.scope.position.tried -= rounds;
        }
        Ok(())
    }

    /// A loop's first value, its length, and where it stands in the line.
    fn measure(&mut self, over: &Over) -> Result<(i64, u64, usize), Halt> {
        match over {
            Over::Lists(level) => {
                Ok((0, self.scope.length(level)?.into(), level.lists[0].field.offset))
            }
            Over::Range(range) => {
                let first = self.scope.whole(&range.ends[0], "the start of a range")?;
                let last = self.scope.whole(&range.ends[1], "the end of a range")?;
                let length = if last < first { 0 } else { last.abs_diff(first).saturating_add(1) };
                Ok((first, length, range.offset))
            }
        }
    }

    /// The start and the end of the rounds of the next loop that lie within the cutoff.
    fn shown_rounds(&self, length: u64) -> (u64, u64) {
        let Some(Cutoff { moment, shows_only_newest }) = self.cutoff else { return (0, length) };
        let is_timed = self.timed.contains(&self.rounds.len());
        let Some(&[newest, ..]) = moment.strip_prefix(self.moment()).filter(|_| is_timed) else {
            return (0, length);
        };
        let newest = u64::from(newest);
        let start = if shows_only_newest { newest } else { 0 };
        (start.min(length), length.min(newest + 1))
    }

    /// Says in an error which record was being written out, and leaves all loops inside `depth`.
    pub fn explain(&mut self, mut error: Error, depth: usize) -> Error {
        let fields = self.current_fields();
        // A fault in the data already shows its word.
        let values =
            if error.has_other_place() { Vec::new() } else { self.spelled_values(&fields) };
        error = self.scope.with_source_of(error, &fields).and_cause(self.describe(values));
        for &read in &self.template.reads {
            if let Some(doubt) = &self.scope.records.outcomes[read].doubt {
                error = error.with_help(doubt.clone());
            }
        }
        self.open.truncate(depth);
        self.rounds.truncate(depth);
        error
    }

    /// Such as `r=0`, each once.
    fn spelled_values(&mut self, fields: &[Arc<FieldUse>]) -> Vec<String> {
        let mut values = Vec::new();
        for used in fields {
            let Ok(span) = self.scope.span(used) else { continue };
            let name = self.scope.name_of(used);
            let picked = if used.picks.is_empty() { "" } else { "[…]" };
            let value = format!("{name}{picked}={:.20}", self.scope.spelling(used, span));
            if values.len() < MAX_TOLD && !values.contains(&value) {
                values.push(value);
            }
        }
        values
    }

    /// The fields that have a value here: those of the open lists from the innermost, and then
    /// those of none.
    fn current_fields(&self) -> Vec<Arc<FieldUse>> {
        let mut fields: Vec<Arc<FieldUse>> = Vec::new();
        for (over, _) in self.open.iter().rev() {
            let Over::Lists(level) = over else { continue };
            let innermost =
                level.lists.iter().filter(|list| list.index + 1 == list.field.lists.len());
            fields.extend(innermost.map(|list| Arc::clone(&list.field)));
        }
        fields.retain(|used| self.template.fields.iter().any(|named| Arc::ptr_eq(named, used)));
        fields.extend(self.template.fields.iter().filter(|used| used.lists.is_empty()).cloned());
        fields
    }

    /// Such as ` (record 4 of 7: r=0, c=3)`.
    fn describe(&self, mut values: Vec<String>) -> String {
        let mut records = Vec::new();
        for (&(over, length), &round) in self.open.iter().zip(&self.rounds).rev() {
            match over {
                Over::Lists(_) => records.push(record_of(round, length)),
                Over::Range(range) => {
                    let value = self.scope.position.values[range.variable];
                    values
                        .insert(0, format!("{}={value}", self.template.variables[range.variable]));
                }
            }
        }
        let mut parts = vec![records.join(" in "), values.join(", ")];
        parts.retain(|part| !part.is_empty());
        if parts.is_empty() { String::new() } else { format!(" ({})", parts.join(": ")) }
    }
}
