//! Writes a template out as plain statements, one at a time.

use super::rounds::{Cutoff, Moment, Rounds};
use super::scope::{Halt, Scope, unless_lacking};
use super::shapes::Shapes;
use crate::model::{Error, Result, grouped};
use crate::sketch::syntax::{Arguments, Join, JoinKind, Statement, Template, Term};

/// A sketch may have this many lines once it is written out, and a line this many places.
const MAX_LINES: u64 = 2_000_000;
/// A batch is handed over once it has this many places.
const BATCH_PLACES: usize = 1024;

/// What the statements are handed to.
pub(crate) trait LineSink {
    /// Checks a place before it joins others, while its record can still be blamed.
    fn check(&mut self, term: &Term) -> Result<()>;

    fn take(&mut self, statement: &Statement, moment: &[u32]) -> Result<()>;
}

/// One template on its way into a sink.
pub(crate) struct Expansion<'s> {
    sink: &'s mut dyn LineSink,
    /// How many lines the sketch has written out so far.
    pub line_count: u64,
    /// When each record comes, if the line grows by records and there is no cutoff.
    pub moments: Vec<Moment>,
    /// Whether the fault on its way out already names its record.
    is_explained: bool,
}

impl<'s> Expansion<'s> {
    pub fn new(sink: &'s mut dyn LineSink, line_count: u64) -> Self {
        Self { sink, line_count, moments: Vec::new(), is_explained: false }
    }

    /// At a fault, the sink has all that came before it.
    pub fn run<'a>(
        &mut self,
        template: &'a Template,
        scope: Scope<'a, '_>,
        cutoff: Option<Cutoff<'a>>,
    ) -> Result<()> {
        let mut rounds = Rounds::new(scope, template, cutoff);
        let Err(error) = unless_lacking(self.write_lines(&mut rounds)) else { return Ok(()) };
        Err(if self.is_explained { error } else { rounds.explain(error, 0) })
    }

    fn write_lines(&mut self, rounds: &mut Rounds<'_, '_>) -> Result<(), Halt> {
        let template = rounds.template;
        let loops = &template.repetition.line;
        if !rounds.scope.passes(&loops.conditions)? {
            return Ok(());
        }
        rounds.forecast(&loops.nest)?;
        let outer_loops = &loops.nest[..template.loops_round_line()];
        rounds.go_round(outer_loops, &mut |rounds| {
            if let Some(join) = &template.join {
                return self.write_shapes(rounds, join);
            }
            let line = rounds.scope.fill_line(template, |_| true)?;
            self.write(rounds, line)
        })
    }

    fn note_moment(&mut self, rounds: &Rounds<'_, '_>) {
        if rounds.cutoff.is_some() || !rounds.template.grows_by_records() {
            return;
        }
        let moment = rounds.moment();
        if !moment.is_empty() && self.moments.last().is_none_or(|last| **last != *moment) {
            self.moments.push(moment.into());
        }
    }

    fn write(&mut self, rounds: &mut Rounds<'_, '_>, mut line: Arguments) -> Result<(), Halt> {
        self.gather(rounds, &mut line)?;
        self.count_line(rounds)?;
        self.hand_over(rounds, line)?;
        self.note_moment(rounds);
        Ok(())
    }

    fn count_line(&mut self, rounds: &Rounds<'_, '_>) -> Result<(), Halt> {
        self.line_count += 1;
        check_count(rounds, self.line_count, "lines once the sketch is written out")
    }

    fn hand_over(&mut self, rounds: &Rounds<'_, '_>, line: Arguments) -> Result<(), Halt> {
        // Filling blanks in takes nothing away that the verb needs.
        let Some(statement) = rounds.template.statement(line) else { return Ok(()) };
        Ok(self.sink.take(&statement, rounds.moment())?)
    }

    /// Adds the places of `except=` and `avoid=` that name fields.
    fn gather(&mut self, rounds: &mut Rounds<'_, '_>, line: &mut Arguments) -> Result<(), Halt> {
        let template = rounds.template;
        for (blank, loops) in template.blanks.gathered.iter().zip(&template.repetition.gathered) {
            let terms = line.gathered(blank.param);
            // Its lists may take the levels of the line's own.
            let levels = rounds.scope.position.levels;
            let cutoff = rounds.cutoff.take_if(|_| template.join.is_some());
            let outcome = unless_lacking(rounds.go_through(loops, &mut |rounds| {
                let places = rounds.scope.places(&blank.place)?;
                let term = blank.place.term(places);
                self.sink.check(&term)?;
                terms.push(term);
                if template.repetition.line.nest.is_empty() {
                    self.note_moment(rounds);
                }
                check_count(rounds, terms.len() as u64, "places in one line")
            }))?;
            rounds.scope.position.levels = levels;
            rounds.cutoff = rounds.cutoff.or(cutoff);
            outcome.ok_or(Halt::Lacks)?;
        }
        Ok(())
    }

    fn write_shapes(&mut self, rounds: &mut Rounds<'_, '_>, join: &Join) -> Result<(), Halt> {
        let template = rounds.template;
        let depth = template.loops_round_line();
        let mut shapes = Shapes::new(join);
        let outcome = rounds.go_round(&template.repetition.line.nest[depth..], &mut |rounds| {
            let place_count = shapes
                .add_record(&mut rounds.scope, template, &mut |term| self.sink.check(term))?;
            check_count(rounds, place_count as u64, "places in one line")?;
            self.note_moment(rounds);
            if join.kind != JoinKind::Batch {
                return Ok(());
            }
            self.count_line(rounds)?;
            if place_count < BATCH_PLACES {
                return Ok(());
            }
            shapes.take().into_iter().try_for_each(|line| self.hand_over(rounds, line))
        });
        let fault = match outcome {
            Ok(()) => None,
            Err(Halt::Lacks) => return Err(Halt::Lacks),
            Err(Halt::Fault(error)) => Some(rounds.explain(error, depth)),
        };
        if fault.is_none() {
            shapes.add_fixed_places(&mut rounds.scope, template)?;
        }
        let written = shapes.take().into_iter().try_for_each(|line| match join.kind {
            JoinKind::Batch => self.hand_over(rounds, line),
            JoinKind::Places | JoinKind::Moves | JoinKind::Headings => self.write(rounds, line),
        });
        let Some(fault) = fault else { return written };
        self.is_explained = true;
        Err(fault.into())
    }
}

fn check_count(rounds: &Rounds<'_, '_>, count: u64, things: &str) -> Result<(), Halt> {
    if count <= MAX_LINES {
        return Ok(());
    }
    let cause = format!("this is past the limit of {} {things}", grouped(MAX_LINES));
    let error = Error::limit(cause).with_help("name rectangles, or pick fewer records with `if`");
    Err(rounds.scope.place(error, rounds.template.offset).into())
}
