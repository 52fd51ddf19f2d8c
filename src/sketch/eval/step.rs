//! One step of a sketch on one case: its ground, and what each line draws there.

use std::sync::Arc;

use super::evaluator::CaseContext;
use super::ground::Ground;
use super::grounds::Grounds;
use super::lines::{Evaluated, StepLine, Target, evaluate_line};
use super::tables::KnownContents;
use super::terrain::Terrain;
use super::turns::edit_in_turn;
use crate::model::Result;
use crate::sketch::records::Moment;
use crate::sketch::syntax::{Action, ParsedSketch, Template};

#[derive(Clone)]
pub(crate) struct StepState {
    pub step: usize,
    pub ground: Ground,
    /// Those that show in this step, in the order of their groups and lines.
    pub lines: Vec<Arc<Evaluated>>,
}

/// Whether a line of this or an earlier step still shows.
fn shows(line: StepLine, step: usize, sketch: &ParsedSketch) -> bool {
    line.step == step || !sketch.statements[line.statement].is_once
}

fn is_edit(line: StepLine, sketch: &ParsedSketch) -> bool {
    sketch.statements[line.statement].action.edit().is_some()
}

/// Whether the other lines of a step may find something else with it than without.
fn changes_ground(line: StepLine, sketch: &ParsedSketch) -> bool {
    let is_edge = matches!(sketch.statements[line.statement].action, Action::Edge { .. });
    is_edit(line, sketch) || (is_edge && sketch.has_search)
}

impl StepState {
    /// Evaluates every line that shows in a step, with all its records. `lines` are those of all
    /// the steps.
    pub fn new(
        context: &mut CaseContext<'_>,
        grounds: &Grounds,
        lines: &[StepLine],
        step: usize,
    ) -> Result<Self> {
        let so_far = lines.iter().copied().take_while(|line| line.step <= step);
        let shown: Vec<StepLine> =
            so_far.filter(|&line| shows(line, step, context.sketch())).collect();
        Self::of_shown(context, grounds, &shown, step, None)
    }

    /// The step after this one. What this one found is kept where the ground stays the same.
    pub fn next(
        &self,
        context: &mut CaseContext<'_>,
        grounds: &Grounds,
        lines: &[StepLine],
    ) -> Result<Self> {
        let sketch = context.sketch();
        let step = self.step + 1;
        let start = lines.partition_point(|line| line.step < step);
        let end = lines.partition_point(|line| line.step <= step);
        let new = &lines[start..end];

        let mut ground_changes =
            step <= grounds.last_step || new.iter().any(|&line| changes_ground(line, sketch));
        let mut kept = Vec::new();
        for evaluated in &self.lines {
            if shows(evaluated.line, step, sketch) {
                kept.push(Arc::clone(evaluated));
            } else {
                ground_changes |= changes_ground(evaluated.line, sketch);
            }
        }
        if ground_changes {
            let mut shown: Vec<StepLine> = kept.iter().map(|evaluated| evaluated.line).collect();
            shown.extend(new);
            return Self::of_shown(context, grounds, &shown, step, None);
        }
        // A line that is kept still has to be painted, so it counts again.
        for evaluated in &kept {
            context.evaluator(evaluated.line.statement).charge(evaluated.cost)?;
        }
        for &line in new {
            kept.push(evaluate_line(context, line, Target::Seeing(&self.ground), None)?);
        }
        Ok(Self { step, ground: self.ground.clone(), lines: kept })
    }

    /// This step while its records are still coming. Most lines only have fewer parts to paint
    /// then. But a growing edit changes the terrain, and a line of one shape changes that shape.
    pub fn at_moment(
        &self,
        context: &mut CaseContext<'_>,
        grounds: &Grounds,
        moment: &[u32],
    ) -> Result<Self> {
        let sketch = context.sketch();
        if self.growing_lines(sketch).any(|line| is_edit(line, sketch)) {
            let shown: Vec<StepLine> = self.lines.iter().map(|evaluated| evaluated.line).collect();
            return Self::of_shown(context, grounds, &shown, self.step, Some(moment));
        }
        let mut state = self.clone();
        for evaluated in state.lines.iter_mut().filter(|evaluated| evaluated.line.step == self.step)
        {
            let line = evaluated.line;
            if line.growing(sketch).is_some_and(Template::grows_within_statement) {
                *evaluated =
                    evaluate_line(context, line, Target::Seeing(&self.ground), Some(moment))?;
            }
        }
        Ok(state)
    }

    /// New contents come first, then solid cells and walls, so that every line sees the step whole.
    fn of_shown(
        context: &mut CaseContext<'_>,
        grounds: &Grounds,
        shown: &[StepLine],
        step: usize,
        moment: Option<&[u32]>,
    ) -> Result<Self> {
        let sketch = context.sketch();
        let moment_of = |line: StepLine| moment.filter(|_| line.step == step);
        let mut edits: Vec<StepLine> =
            shown.iter().copied().filter(|&line| is_edit(line, sketch)).collect();
        edits.sort_by_key(|line| !sketch.statements[line.statement].action.writes_cells());

        let mut lines = Vec::new();
        let mut ground = grounds.at(step);
        if let Some(terrain) = ground.terrain().filter(|_| !edits.is_empty()) {
            let mut edited =
                Terrain::new(&terrain.grid, Arc::clone(&terrain.table), terrain.solid_content);
            context.evaluator(shown[0].statement).charge_scan(edited.cell_count())?;
            let mut known = KnownContents::default();
            for group in edits.chunk_by(|a, b| a.group == b.group) {
                for &line in group {
                    let target = Target::Editing(&mut edited, &mut known);
                    lines.push(evaluate_line(context, line, target, moment_of(line))?);
                }
                if group[0].growing(sketch).is_some() {
                    let evaluated = &lines[lines.len() - group.len()..];
                    edit_in_turn(
                        evaluated.iter().map(|line| &line.parts[..]).collect(),
                        &mut edited,
                    );
                }
            }
            ground = Ground::Grid(Arc::new(edited));
        }
        for &line in shown.iter().filter(|&&line| !is_edit(line, sketch)) {
            lines.push(evaluate_line(context, line, Target::Seeing(&ground), moment_of(line))?);
        }
        lines.sort_by_key(|evaluated| (evaluated.line.group, evaluated.line.statement));
        Ok(Self { step, ground, lines })
    }

    /// The lines that come in this step.
    pub fn new_lines(&self) -> impl Iterator<Item = &Arc<Evaluated>> {
        self.lines.iter().filter(|evaluated| evaluated.line.step == self.step)
    }

    /// The lines that grow by records in this step.
    pub(super) fn growing_lines(&self, sketch: &ParsedSketch) -> impl Iterator<Item = StepLine> {
        self.new_lines()
            .map(|evaluated| evaluated.line)
            .filter(|line| line.growing(sketch).is_some())
    }

    /// When the records of this step come. An outer record comes with the first of its inner ones.
    pub(super) fn moments(&self) -> Vec<Moment> {
        let mut all: Vec<&Moment> =
            self.new_lines().flat_map(|evaluated| &evaluated.moments).collect();
        all.sort();
        let mut moments: Vec<Moment> = Vec::new();
        for moment in all {
            moments.pop_if(|last| moment.starts_with(last));
            moments.push(moment.clone());
        }
        moments
    }

    /// How many steps `grow` adds to this one for moves and waves.
    pub fn growth(&self) -> usize {
        self.new_lines().map(|evaluated| evaluated.growth).sum()
    }
}
