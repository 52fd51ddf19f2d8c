//! Evaluates one line of a sketch: its statement, or each that it is written out as.

use std::sync::Arc;

use super::evaluator::{CaseContext, Evaluator};
use super::ground::Ground;
use super::parts::{Part, mark_covered};
use super::tables::KnownContents;
use super::terrain::Terrain;
use super::writing::write_out;
use crate::model::Result;
use crate::sketch::records::{Cutoff, LineSink, Moment};
use crate::sketch::syntax::{ParsedSketch, Places, Statement, Template, Term};

/// A statement that serves a case, and the step in which it comes.
#[derive(Clone, Copy)]
pub(crate) struct StepLine {
    /// An index into the sketch's statements.
    pub statement: usize,
    pub step: usize,
    /// The first statement of those that it takes turns with, or else its own.
    pub group: usize,
}

pub(crate) struct Evaluated {
    pub line: StepLine,
    /// In the order of their moments.
    pub parts: Vec<Part>,
    /// How many steps `grow` adds for its moves or waves.
    pub growth: usize,
    /// When each of its records comes, if it grows by them.
    pub(super) moments: Vec<Moment>,
    pub(super) cost: Cost,
}

/// What some lines count towards the limits.
#[derive(Clone, Copy, Default)]
pub(super) struct Cost {
    pub named_cells: u64,
    pub drawn_length: u64,
}

/// What a line is evaluated on.
pub(super) enum Target<'a> {
    Seeing(&'a Ground),
    Editing(&'a mut Terrain, &'a mut KnownContents),
}

/// Gathers the parts of one line.
struct PartSink<'a, 'c> {
    context: &'a mut CaseContext<'c>,
    index: usize,
    target: Target<'a>,
    grows_by_records: bool,
    parts: Vec<Part>,
}

impl StepLine {
    /// Its template, if it grows by records.
    pub(super) fn growing(self, sketch: &ParsedSketch) -> Option<&Template> {
        sketch.templates.get(&self.statement).filter(|template| template.grows_by_records())
    }
}

impl Evaluated {
    /// The parts that have come by a moment, or with `once` those that come at it.
    pub fn parts_at(&self, moment: &[u32], is_once: bool) -> &[Part] {
        let so_far = &self.parts[..self.parts.partition_point(|part| *part.moment <= *moment)];
        if !is_once {
            return so_far;
        }
        &so_far[so_far.partition_point(|part| !moment.starts_with(&part.moment))..]
    }
}

impl LineSink for PartSink<'_, '_> {
    fn check(&mut self, term: &Term) -> Result<()> {
        let evaluator = self.context.evaluator(self.index);
        evaluator.check_moves(term)?;
        let grid = match &self.target {
            Target::Seeing(Ground::Grid(terrain)) => &terrain.grid,
            Target::Editing(terrain, _) => &terrain.grid,
            Target::Seeing(Ground::Plane(_)) => return evaluator.exact_corners(term).map(drop),
            Target::Seeing(Ground::Graph { network, .. }) => {
                return evaluator.check_node(term, &network.names);
            }
        };
        let Places::Between(corners) = term.places else { return Ok(()) };
        if evaluator.lone_cell(term, grid).is_none() {
            evaluator.allowed_window(corners, term.offset, grid)?;
        }
        Ok(())
    }

    fn take(&mut self, statement: &Statement, moment: &[u32]) -> Result<()> {
        let length_before = self.context.drawn_length;
        let mut evaluator = Evaluator { context: self.context, statement, index: self.index };
        evaluator.charge(1)?;
        let evaluation = match (&mut self.target, statement.action.edit()) {
            (Target::Editing(terrain, known), Some(edit)) => {
                evaluator.edit(edit, terrain, known)?
            }
            (Target::Editing(terrain, _), None) => evaluator.evaluate(terrain)?,
            (Target::Seeing(Ground::Grid(terrain)), _) => evaluator.evaluate(terrain)?,
            (Target::Seeing(Ground::Plane(plane)), _) => evaluator.evaluate_on_plane(plane)?,
            (Target::Seeing(Ground::Graph { network, step }), _) => {
                evaluator.evaluate_on_graph(network, *step, self.parts.len())?
            }
        };
        // Such records take turns, so their lengths do not add up.
        if self.grows_by_records && statement.is_once {
            self.context.drawn_length = length_before;
        }
        let moment = if self.grows_by_records { moment } else { &[] };
        // Most lines have one part, and a sketch may have a million lines.
        self.parts.reserve_exact(usize::from(self.parts.is_empty()));
        self.parts.push(Part::new(statement, evaluation, moment));
        Ok(())
    }
}

/// With a `moment`, a line that grows by records has only come so far.
pub(super) fn evaluate_line(
    context: &mut CaseContext<'_>,
    line: StepLine,
    target: Target<'_>,
    moment: Option<&[u32]>,
) -> Result<Arc<Evaluated>> {
    let sources = context.sources;
    let index = line.statement;
    let statement = &sources.sketch().statements[index];
    let grows_by_records = line.growing(sources.sketch()).is_some();
    let named_before = context.named_cells;
    let length_before = context.drawn_length;
    let budget = context.budget_for(index);
    let mut sink = PartSink { context, index, target, grows_by_records, parts: Vec::new() };
    let cutoff = moment.filter(|_| grows_by_records);
    let cutoff = cutoff.map(|moment| Cutoff { moment, shows_only_newest: statement.is_once });
    let written = write_out(sources, index, budget, cutoff, &mut sink);
    let mut parts = sink.parts;
    parts.sort_by(|a, b| a.moment.cmp(&b.moment));
    if grows_by_records && !statement.is_once {
        mark_covered(&mut parts);
    }
    context.spend(index, written.budget);
    match written.outcome {
        Err(error) if sources.depends_on_team(index) => context.take_note_of(&error),
        outcome => outcome?,
    }
    let mut growth = 0;
    if statement.grows && !grows_by_records {
        growth = parts.first().map_or(0, |part| part.evaluation.move_count());
    }
    let cost = Cost {
        named_cells: context.named_cells - named_before,
        drawn_length: context.drawn_length - length_before,
    };
    Ok(Arc::new(Evaluated { line, parts, growth, moments: written.moments, cost }))
}
