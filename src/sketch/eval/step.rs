//! One step of a sketch on one case: its ground, and what each line draws there.
//!
//! New contents come first, then solid cells and walls, so that every line sees the step whole. Each
//! of those stages is kept, and a later step does again only those that its own lines can change.

use std::sync::Arc;

use super::editing::{Time, edit};
use super::evaluator::CaseContext;
use super::ground::Ground;
use super::grounds::Grounds;
use super::lines::{Evaluated, StepLine};
use super::shown::{ShownLine, ShownLines, groups_of};
use crate::model::Result;
use crate::sketch::records::Moment;
use crate::sketch::syntax::{Action, ParsedSketch, Template};

#[derive(Clone)]
pub(crate) struct StepState {
    pub step: usize,
    /// The ground after the lasting `cells` lines of earlier steps.
    settled: Ground,
    /// This step's `cells` lines, and the ground after them.
    writes: Vec<Arc<Evaluated>>,
    written: Ground,
    /// The other edits that show, and the ground after them.
    edits: ShownLines,
    pub ground: Ground,
    /// The lines that show and are no edits.
    drawn: ShownLines,
    /// What this step has made anew.
    renewal: Renewal,
}

/// Each takes in the ones before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Renewal {
    /// Only the new lines are evaluated.
    OwnLines,
    /// New edits are added to the ground, and all lines that draw see it anew.
    Ground,
    /// The contents are others, or an edit has gone. So every edit is made again.
    Edits,
}

fn action_of(line: StepLine, sketch: &ParsedSketch) -> &Action {
    &sketch.statements[line.statement].action
}

fn is_once(line: StepLine, sketch: &ParsedSketch) -> bool {
    sketch.statements[line.statement].is_once
}

/// Whether a line of this or an earlier step still shows.
fn shows(line: StepLine, step: usize, sketch: &ParsedSketch) -> bool {
    line.step == step || !is_once(line, sketch)
}

fn is_edit(line: StepLine, sketch: &ParsedSketch) -> bool {
    action_of(line, sketch).edit().is_some()
}

/// Whether a search may find something else with it than without.
fn is_searched_edge(line: StepLine, sketch: &ParsedSketch) -> bool {
    sketch.has_search && matches!(action_of(line, sketch), Action::Edge { .. })
}

/// Those of all the steps' lines that come from one step to another, both included.
fn lines_between(lines: &[StepLine], first_step: usize, last_step: usize) -> &[StepLine] {
    let start = lines.partition_point(|line| line.step < first_step);
    &lines[start..lines.partition_point(|line| line.step <= last_step)]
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
        let ground = grounds.at(step);
        let mut state = Self {
            step,
            settled: ground.clone(),
            writes: Vec::new(),
            written: ground.clone(),
            edits: ShownLines::default(),
            ground,
            drawn: ShownLines::default(),
            renewal: Renewal::Edits,
        };
        state.add_lines(context, lines_between(lines, 0, step), None)?;
        Ok(state)
    }

    /// Goes on to a later step.
    pub fn move_to(
        &mut self,
        context: &mut CaseContext<'_>,
        grounds: &Grounds,
        lines: &[StepLine],
        step: usize,
    ) -> Result<()> {
        let sketch = context.sketch();
        let own = lines_between(lines, self.step, self.step);
        let new = lines_between(lines, self.step + 1, step);
        let passing = || own.iter().copied().filter(|&line| is_once(line, sketch));
        let changing = || passing().chain(new.iter().copied());
        if self.step < grounds.last_step || changing().any(|line| is_searched_edge(line, sketch)) {
            *self = Self::new(context, grounds, lines, step)?;
            return Ok(());
        }
        let writes_cells = |line: StepLine| action_of(line, sketch).writes_cells();
        let loses_edit = passing().any(|line| is_edit(line, sketch));
        self.renewal = if loses_edit || new.iter().copied().any(writes_cells) {
            Renewal::Edits
        } else if new.iter().any(|&line| is_edit(line, sketch)) {
            Renewal::Ground
        } else {
            Renewal::OwnLines
        };

        if passing().any(writes_cells) {
            let mut lasting = own.to_vec();
            lasting.retain(|&line| writes_cells(line) && !is_once(line, sketch));
            edit(context, &mut self.settled, &lasting, Time { step, moment: None })?;
        } else {
            self.settled = self.written.clone();
        }
        self.writes.clear();
        self.edits.end_step(self.step, sketch);
        self.drawn.end_step(self.step, sketch);
        self.step = step;
        self.add_lines(context, new, None)
    }

    /// This step while its records are still coming. Most lines only have fewer parts to paint
    /// then. But a growing edit changes the terrain, and a line of one shape changes that shape.
    pub fn at_moment(&self, context: &mut CaseContext<'_>, moment: &[u32]) -> Result<Self> {
        let sketch = context.sketch();
        let mut state = self.clone();
        if self.growing_lines(sketch).any(|line| is_edit(line, sketch)) {
            let writes: Vec<StepLine> =
                self.writes.iter().map(|evaluated| evaluated.line).collect();
            state.renewal = Renewal::Edits;
            state.add_lines(context, &writes, Some(moment))?;
            return Ok(state);
        }
        context.drawn_length = 0;
        for mut shown in state.drawn.take_since(self.step) {
            if shown.line().growing(sketch).is_some_and(Template::grows_within_statement) {
                shown = ShownLine::new(context, shown.line(), &self.ground, Some(moment))?;
            }
            state.drawn.push(shown);
        }
        Ok(state)
    }

    /// Evaluates those of some lines that show, and as many of the kept ones as are to be renewed.
    fn add_lines(
        &mut self,
        context: &mut CaseContext<'_>,
        lines: &[StepLine],
        moment: Option<&[u32]>,
    ) -> Result<()> {
        let sketch = context.sketch();
        let time = Time { step: self.step, moment };
        let showing = lines.iter().copied().filter(|&line| shows(line, time.step, sketch));
        context.drawn_length = 0;
        let edits = showing.clone().filter(|&line| is_edit(line, sketch));
        self.add_edits(context, edits.collect(), time)?;

        let renewed = if self.has_new_ground() { self.drawn.take_since(0) } else { Vec::new() };
        self.drawn.charge_again(context)?;
        let new = showing.filter(|&line| !is_edit(line, sketch));
        for line in renewed.iter().map(ShownLine::line).chain(new) {
            self.drawn.push(ShownLine::new(context, line, &self.ground, time.moment_of(line))?);
        }
        Ok(())
    }

    fn add_edits(
        &mut self,
        context: &mut CaseContext<'_>,
        new: Vec<StepLine>,
        time: Time<'_>,
    ) -> Result<()> {
        let sketch = context.sketch();
        let (writes, mut edits): (Vec<StepLine>, Vec<StepLine>) =
            new.iter().partition(|&&line| action_of(line, sketch).writes_cells());
        if self.renewal == Renewal::Edits {
            edits.splice(0..0, self.edits.take_since(0).iter().map(ShownLine::line));
        }
        // An edit copies the terrain.
        if let (Some(first), Some(terrain)) =
            (writes.first().or(edits.first()), self.ground.terrain())
        {
            context.evaluator(first.statement).charge_scan(terrain.cell_count())?;
        }
        if self.renewal == Renewal::Edits {
            let (earlier, own) =
                writes.split_at(writes.partition_point(|line| line.step < time.step));
            edit(context, &mut self.settled, earlier, time)?;
            self.written = self.settled.clone();
            self.writes = edit(context, &mut self.written, own, time)?;
            self.ground = self.written.clone();
        }
        self.edits.charge_again(context)?;
        for evaluated in edit(context, &mut self.ground, &edits, time)? {
            self.edits.push(ShownLine::Evaluated(evaluated));
        }
        Ok(())
    }

    /// Whether the cells may hold or stop other things than in the step before.
    pub(super) fn has_new_ground(&self) -> bool {
        self.renewal >= Renewal::Ground
    }

    /// The lines that have something to paint, in groups that take turns.
    pub fn groups(&self) -> impl Iterator<Item = &[ShownLine]> {
        groups_of(self.edits.all(), self.drawn.all())
    }

    /// Those of them that may have come to something else than in the step before.
    pub(super) fn renewed_lines(&self) -> impl Iterator<Item = &ShownLine> {
        let first_step = |renewal: Renewal| if self.renewal >= renewal { 0 } else { self.step };
        let edits = self.edits.since(first_step(Renewal::Edits));
        let drawn = self.drawn.since(first_step(Renewal::Ground));
        groups_of(edits, drawn).flatten()
    }

    /// The lines that show and are no edits.
    pub(super) fn drawn_lines(&self) -> &[ShownLine] {
        self.drawn.all()
    }

    /// The lines that come in this step, and are more than a thing on one cell.
    pub(super) fn new_lines(&self) -> impl Iterator<Item = &Evaluated> {
        let shown = self.edits.since(self.step).iter().chain(self.drawn.since(self.step));
        self.writes.iter().map(Arc::as_ref).chain(shown.filter_map(ShownLine::evaluated))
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
