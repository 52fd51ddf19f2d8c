//! One step of a sketch on one case: its terrain, and what each line draws there.

use std::sync::Arc;

use super::evaluation::Evaluation;
use super::evaluator::{CaseContext, Evaluator};
use super::sources::{AnswerFaults, Sources};
use super::tables::KnownContents;
use super::terrain::Terrain;
use crate::model::Result;
use crate::sketch::syntax::{Edit, ParsedSketch, SourceName, Statement};

/// A statement that serves a case, and the step in which it comes.
#[derive(Clone, Copy)]
pub(crate) struct StepLine {
    /// An index into the sketch's statements.
    pub statement: usize,
    pub step: usize,
}

pub(crate) struct Evaluated {
    pub line: StepLine,
    pub evaluation: Evaluation,
    /// How many steps `grow` adds for it.
    pub growth: usize,
    /// How many cells it named.
    cost: u64,
}

pub(crate) struct StepState {
    pub step: usize,
    pub terrain: Arc<Terrain>,
    /// Those that show in this step, in the order of their lines.
    pub lines: Vec<Arc<Evaluated>>,
}

/// Whether a line of this or an earlier step still shows.
fn shows(line: StepLine, step: usize, sketch: &ParsedSketch) -> bool {
    line.step == step || !sketch.statements[line.statement].is_once
}

impl StepState {
    /// Evaluates every line that shows in a step. `ground` is the case as it was read, and `lines`
    /// are those of all the steps.
    pub fn new(
        context: &mut CaseContext<'_>,
        ground: &Arc<Terrain>,
        lines: &[StepLine],
        step: usize,
    ) -> Result<Self> {
        let so_far = lines.iter().copied().take_while(|line| line.step <= step);
        let shown: Vec<StepLine> =
            so_far.filter(|&line| shows(line, step, context.sketch())).collect();
        Self::of_shown(context, ground, &shown, step)
    }

    /// The step after this one. What this one found is kept where the terrain stays the same.
    pub fn next(
        &self,
        context: &mut CaseContext<'_>,
        ground: &Arc<Terrain>,
        lines: &[StepLine],
    ) -> Result<Self> {
        let sketch = context.sketch();
        let step = self.step + 1;
        let start = lines.partition_point(|line| line.step < step);
        let end = lines.partition_point(|line| line.step <= step);
        let new = &lines[start..end];
        let is_edit = |line: StepLine| sketch.statements[line.statement].action.edit().is_some();

        let mut terrain_changes = new.iter().copied().any(is_edit);
        let mut kept = Vec::new();
        for evaluated in &self.lines {
            if shows(evaluated.line, step, sketch) {
                kept.push(Arc::clone(evaluated));
            } else {
                terrain_changes |= is_edit(evaluated.line);
            }
        }
        if terrain_changes {
            let mut shown: Vec<StepLine> = kept.iter().map(|evaluated| evaluated.line).collect();
            shown.extend(new);
            return Self::of_shown(context, ground, &shown, step);
        }
        // A line that is kept still has to be painted, so it counts again.
        for evaluated in &kept {
            context.evaluator(evaluated.line.statement).charge(evaluated.cost)?;
        }
        for &line in new {
            kept.push(evaluate_line(context, line, |evaluator| evaluator.evaluate(&self.terrain))?);
        }
        Ok(Self { step, terrain: Arc::clone(&self.terrain), lines: kept })
    }

    /// New contents come first, then solid cells and walls, so that every line sees the step whole.
    fn of_shown(
        context: &mut CaseContext<'_>,
        ground: &Arc<Terrain>,
        shown: &[StepLine],
        step: usize,
    ) -> Result<Self> {
        let sketch = context.sketch();
        let action = |line: StepLine| &sketch.statements[line.statement].action;
        let mut edits: Vec<(StepLine, &Edit)> =
            shown.iter().filter_map(|&line| Some((line, action(line).edit()?))).collect();
        edits.sort_by_key(|&(line, _)| !action(line).writes_cells());

        let mut lines = Vec::new();
        let mut terrain = Arc::clone(ground);
        if !edits.is_empty() {
            let mut edited =
                Terrain::new(&ground.grid, Arc::clone(&ground.table), ground.solid_content);
            context.evaluator(shown[0].statement).charge_scan(edited.cell_count())?;
            let mut known = KnownContents::default();
            for (line, edit) in edits {
                lines.push(evaluate_line(context, line, |evaluator| {
                    evaluator.edit(edit, &mut edited, &mut known)
                })?);
            }
            terrain = Arc::new(edited);
        }
        for &line in shown.iter().filter(|&&line| action(line).edit().is_none()) {
            lines.push(evaluate_line(context, line, |evaluator| evaluator.evaluate(&terrain))?);
        }
        lines.sort_by_key(|evaluated| evaluated.line.statement);
        Ok(Self { step, terrain, lines })
    }

    /// The lines that come in this step.
    pub fn new_lines(&self) -> impl Iterator<Item = &Arc<Evaluated>> {
        self.lines.iter().filter(|evaluated| evaluated.line.step == self.step)
    }

    /// How many steps `grow` adds to this one.
    pub fn growth(&self) -> usize {
        self.new_lines().map(|evaluated| evaluated.growth).sum()
    }
}

fn evaluate_line<'c>(
    context: &mut CaseContext<'c>,
    line: StepLine,
    evaluate: impl FnOnce(&mut Evaluator<'_, 'c>) -> Result<Evaluation>,
) -> Result<Arc<Evaluated>> {
    let named_before = context.named_cells;
    let mut evaluator = context.evaluator(line.statement);
    let statement = evaluator.statement;
    let evaluation = match evaluator.charge(1).and_then(|()| evaluate(&mut evaluator)) {
        Ok(evaluation) => evaluation,
        Err(error) if depends_on_team(statement, context.sources) => {
            context.take_note_of(&error);
            Evaluation::Nothing
        }
        Err(error) => return Err(error),
    };
    let growth = if statement.grows { evaluation.move_count() } else { 0 };
    Ok(Arc::new(Evaluated { line, evaluation, growth, cost: context.named_cells - named_before }))
}

/// Whether a team's output can spoil a line: by being read there, or through cells that it fills.
fn depends_on_team(statement: &Statement, sources: &Sources) -> bool {
    if sources.answer_faults == AnswerFaults::Refused {
        return false;
    }
    let fills_cells =
        |other: &Statement| other.action.writes_cells() && other.reads(&SourceName::Answer);
    statement.reads(&SourceName::Answer) || sources.sketch().statements.iter().any(fills_cells)
}
