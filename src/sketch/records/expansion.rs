//! Writes a template out as plain statements, one at a time.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::rounds::{Cutoff, Moment, Rounds};
use super::scope::{Halt, Scope, unless_lacking};
use crate::model::{Error, Result, grouped};
use crate::sketch::syntax::{Arguments, At, Join, Moves, Statement, Template, Term};

/// A sketch may have this many lines once it is written out, and a line this many places.
const MAX_LINES: u64 = 2_000_000;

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

/// The shapes that one run of a joining line makes: one for each value of `by=`.
#[derive(Default)]
struct Shapes {
    lines: Vec<Arguments>,
    by_value: FxHashMap<Option<Arc<str>>, usize>,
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
        rounds.go_round(&loops.nest[..template.loops_round_line()], &mut |rounds| match &template
            .join
        {
            Some(join) => self.write_shapes(rounds, join),
            None => {
                let line = filled(rounds, |_| true)?;
                self.write(rounds, line)
            }
        })
    }

    fn note_moment(&mut self, rounds: &Rounds<'_, '_>) {
        let moment = rounds.moment();
        let is_new = !moment.is_empty() && self.moments.last().is_none_or(|last| **last != *moment);
        if is_new && rounds.cutoff.is_none() && rounds.template.grows_by_records() {
            self.moments.push(moment.into());
        }
    }

    fn write(&mut self, rounds: &mut Rounds<'_, '_>, mut line: Arguments) -> Result<(), Halt> {
        let template = rounds.template;
        self.gather(rounds, &mut line)?;
        self.line_count += 1;
        check_count(rounds, self.line_count, "lines once the sketch is written out")?;
        let statement = template.statement(line).ok_or(Halt::Lacks)?;
        self.sink.take(&statement, rounds.moment())?;
        self.note_moment(rounds);
        Ok(())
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
                let places = rounds.scope.places(&blank.corners)?;
                let term = Term { offset: blank.corners.offset, places, moves: None };
                self.sink.check(&term)?;
                terms.push(term);
                if template.join.is_none() {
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
        let mut shapes = Shapes::default();
        let outcome = rounds.go_round(&template.repetition.line.nest[depth..], &mut |rounds| {
            let line = filled(rounds, |_| true)?;
            if !join.is_of_moves {
                line.places[join.places.clone()]
                    .iter()
                    .try_for_each(|term| self.sink.check(term))?;
            }
            shapes.add(rounds, line, join)?;
            self.note_moment(rounds);
            Ok(())
        });
        let fault = match outcome {
            Ok(()) => None,
            Err(Halt::Lacks) => return Err(Halt::Lacks),
            Err(Halt::Fault(error)) => Some(rounds.explain(error, depth)),
        };
        if shapes.lines.is_empty() && join.stands_alone && fault.is_none() {
            let mut line = filled(rounds, |index| !join.places.contains(&index))?;
            line.places.drain(join.places.clone());
            shapes.lines.push(line);
        }
        let written = shapes.lines.into_iter().try_for_each(|line| self.write(rounds, line));
        let Some(fault) = fault else { return written };
        self.is_explained = true;
        Err(fault.into())
    }
}

/// The line at the current record, with those of its places filled in whose index is wanted.
fn filled(
    rounds: &mut Rounds<'_, '_>,
    is_wanted: impl Fn(usize) -> bool,
) -> Result<Arguments, Halt> {
    let template = rounds.template;
    let mut line = template.arguments.clone();
    for blank in template.blanks.places.iter().filter(|blank| is_wanted(blank.index)) {
        rounds.scope.fill_place(blank, &mut line.places[blank.index])?;
    }
    rounds.scope.fill_look(template, &mut line)?;
    Ok(line)
}

fn check_count(rounds: &Rounds<'_, '_>, count: u64, things: &str) -> Result<(), Halt> {
    if count <= MAX_LINES {
        return Ok(());
    }
    let cause = format!("this is past the limit of {} {things}", grouped(MAX_LINES));
    let error = Error::limit(cause).with_help("name rectangles, or pick fewer records with `if`");
    Err(rounds.scope.place(error, rounds.template.offset).into())
}

impl Shapes {
    fn add(
        &mut self,
        rounds: &Rounds<'_, '_>,
        mut line: Arguments,
        join: &Join,
    ) -> Result<(), Halt> {
        let index = *self.by_value.entry(line.by.clone()).or_insert(self.lines.len());
        let Some(shape) = self.lines.get_mut(index) else {
            self.lines.push(line);
            return Ok(());
        };
        if shape.size != line.size || shape.label != line.label {
            let cause =
                "a joined shape has one width and one label, but its records differ in them";
            let help = "by= makes a shape for each value, and r,c:r,c one for each record";
            return Err(rounds.scope.fault(rounds.template.offset, cause, help));
        }
        if join.is_of_moves {
            let start = join.places.start;
            if let (Some(so_far), Some(more)) =
                (filled_moves(&mut shape.places[start]), filled_moves(&mut line.places[start]))
            {
                so_far.push(' ');
                so_far.push_str(more);
            }
            return Ok(());
        }
        let end = shape.places.len() - (line.places.len() - join.places.end);
        shape.places.splice(end..end, line.places.drain(join.places.clone()));
        check_count(rounds, shape.places.len() as u64, "places in one line")
    }
}

fn filled_moves(term: &mut Term) -> Option<&mut String> {
    match term.moves.as_deref_mut()? {
        At { value: Moves::Filled(moves), .. } => Some(moves),
        _ => None,
    }
}
