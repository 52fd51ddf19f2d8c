//! A line that names fields, and so stands for as many statements as it has records.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use super::arguments::Arguments;
use super::at::LineAddress;
use super::blanks::Blanks;
use super::clauses::Clauses;
use super::error::SyntaxError;
use super::expression::{FieldUse, Named};
use super::fields::Fields;
use super::grammar::{BareWords, Param};
use super::join::Join;
use super::loops::{Loop, Over, varies_of};
use super::repetition::Repetition;
use super::statement::Statement;
use super::verbs::Verb;

pub(crate) struct Template {
    verb: &'static Verb,
    pub address: LineAddress,
    /// Where the verb stands in the line.
    pub offset: usize,
    /// They have a stand-in for each blank.
    pub arguments: Arguments,
    pub blanks: Blanks,
    pub repetition: Repetition,
    /// How the line's innermost loop makes one statement, if it does.
    pub join: Option<Join>,
    /// The name of each `for`.
    pub variables: Vec<String>,
    /// The fields whose values an error should tell.
    pub fields: Vec<Arc<FieldUse>>,
    /// The reads whose fields it names.
    pub reads: BTreeSet<usize>,
}

impl Template {
    pub(super) fn new(
        verb: &'static Verb,
        prototype: &Statement,
        arguments: Arguments,
        blanks: Blanks,
        clauses: Clauses,
        fields: &Fields,
    ) -> Result<Self, SyntaxError> {
        let mut repetition = Repetition::new(&blanks, &clauses)?;
        let expressions = || blanks.all().chain(clauses.expressions());
        let innermost = repetition.line.nest.last_mut();
        Ok(Self {
            verb,
            address: prototype.address,
            offset: prototype.offset,
            join: innermost.and_then(|last| Join::new(&verb.grammar, &arguments, &blanks, last)),
            fields: Named::by(expressions()).fields,
            reads: fields.reads_named(expressions()),
            arguments,
            blanks,
            repetition,
            variables: clauses.variables,
        })
    }

    /// Whether it runs over a list or a range.
    pub fn repeats(&self) -> bool {
        let Repetition { line, gathered, .. } = &self.repetition;
        !line.nest.is_empty() || gathered.iter().any(|loops| !loops.nest.is_empty())
    }

    /// Whether its texts are the rows of a table.
    pub fn has_rows(&self) -> bool {
        self.verb.grammar.bare_words.are_rows()
    }

    pub fn has_headings(&self) -> bool {
        self.verb.grammar.bare_words == BareWords::Headings
    }

    pub fn grows_by_records(&self) -> bool {
        self.arguments.has(Param::Grow) && self.repeats()
    }

    /// How many loops lie round each line that is written out.
    pub fn loops_round_line(&self) -> usize {
        self.repetition.line.nest.len() - usize::from(self.join.is_some())
    }

    /// The loops, counted from the outermost, of whose rounds `grow` makes steps.
    pub fn timed_loops(&self) -> Range<usize> {
        let nest = &self.repetition.line.nest;
        let outer_count = self.loops_round_line();
        if nest.is_empty() {
            // It grows by what it gathers.
            return 0..usize::MAX;
        }
        // A `for` that is the same for all records is time, in which they move together.
        let list_count =
            nest.iter().take_while(|around| matches!(around.over, Over::Lists(_))).count();
        let is_shared = |around: &&Loop| matches!(&around.over, Over::Range(range) if varies_of(&range.ends).depth == 0);
        let shared_count = nest[list_count..].iter().take_while(is_shared).count();
        let timed =
            if shared_count > 0 { list_count..list_count + shared_count } else { 0..nest.len() };
        // Shapes come whole, unless nothing else is left to make steps of.
        if timed.start < outer_count { timed.start..timed.end.min(outer_count) } else { timed }
    }

    /// Whether its steps lie within one statement, which then differs in each.
    pub fn grows_within_statement(&self) -> bool {
        self.grows_by_records() && self.timed_loops().end > self.loops_round_line()
    }

    /// The statement that the line makes with its blanks filled in.
    pub fn statement(&self, arguments: Arguments) -> Option<Statement> {
        Statement::new(self.verb, arguments, self.address, self.offset).ok()
    }
}
