//! The steps of a sketch on one case. Working them out checks every line, so painting cannot fail.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::evaluation::Evaluation;
use super::evaluator::CaseContext;
use super::grounds::Grounds;
use super::lines::StepLine;
use super::places::window_between;
use super::step::StepState;
use super::summary::Summary;
use super::terrain::Terrain;
use super::turns::group_growing_lines;
use crate::diagram::Reveal;
use crate::model::Result;
use crate::puzzle::Puzzle;
use crate::sketch::records::Moment;
use crate::sketch::syntax::{Action, ParsedSketch, Places, SourceName, Template};

/// A `step` line starts a step, and `grow` gives a step several frames: one for each of its
/// records, and then one for each move or wave.
#[derive(Default)]
pub(crate) struct Timeline {
    /// The statements that draw on the case, in order.
    pub lines: Vec<StepLine>,
    /// For each step, the number of its last frame.
    pub last_frames: Vec<usize>,
    /// By step, when its records come.
    moments: BTreeMap<usize, Vec<Moment>>,
    /// By the frame from which each shows. `None` ends the one before.
    pub captions: BTreeMap<usize, Option<Arc<str>>>,
    pub summary: Summary,
}

/// How far a frame has come.
#[derive(Clone, Copy)]
pub(crate) struct Progress<'a> {
    pub step: usize,
    /// That of its newest record, if the step grows by records.
    pub moment: Option<&'a [u32]>,
    /// How many moves or waves it shows.
    pub moves: usize,
}

impl Timeline {
    /// Returns the last step's state too, as that is the one most often drawn.
    pub fn new(
        context: &mut CaseContext<'_>,
        grounds: &Grounds,
        reveal: Reveal,
    ) -> Result<(Self, StepState)> {
        let sketch = context.sketch();
        let mut timeline = Self::default();
        let mut last_step = 0;
        for (index, statement) in sketch.statements.iter().enumerate() {
            if !statement.serves(context.case)
                || (reveal == Reveal::Puzzle && gives_away(index, sketch))
            {
                continue;
            }
            if let Action::Step = statement.action {
                last_step += 1;
            } else {
                timeline.lines.push(StepLine { statement: index, step: last_step, group: index });
            }
        }
        group_growing_lines(&mut timeline.lines, sketch);
        last_step = last_step.max(grounds.last_step);
        if let Some(terrain) = grounds.last.terrain() {
            forecast_cost(context, terrain, &timeline.lines, last_step)?;
        }

        let mut state = StepState::new(context, grounds, &timeline.lines, 0)?;
        timeline.add_step(context, grounds, &state)?;
        for step in 1..=last_step {
            state.move_to(context, grounds, &timeline.lines, step)?;
            timeline.add_step(context, grounds, &state)?;
        }
        Ok((timeline, state))
    }

    fn add_step(
        &mut self,
        context: &mut CaseContext<'_>,
        grounds: &Grounds,
        state: &StepState,
    ) -> Result<()> {
        let sketch = context.sketch();
        let first_frame = self.last_frames.last().map_or(0, |last| last + 1);
        let moments = state.moments();
        if moments.is_empty() || !differs_at_each_moment(state, sketch) {
            self.summarise(state, grounds, sketch)?;
        } else {
            self.summarise_each_moment(context, grounds, state, &moments)?;
        }
        self.summary.wordings.add_step(state, &moments, sketch)?;
        let mut moves = state.growth();
        if let Some(last) = moments.last().filter(|_| moves > 0) {
            moves = state.at_moment(context, last)?.growth();
        }
        self.last_frames.push(first_frame + moments.len().saturating_sub(1) + moves);
        self.add_caption(first_frame, state, &[]);
        for (index, moment) in moments.iter().enumerate() {
            self.add_caption(first_frame + index, state, moment);
        }
        if !moments.is_empty() {
            self.moments.insert(state.step, moments);
        }
        Ok(())
    }

    fn summarise(
        &mut self,
        state: &StepState,
        grounds: &Grounds,
        sketch: &ParsedSketch,
    ) -> Result<()> {
        for shown in state.renewed_lines() {
            let index = shown.line().statement;
            shown.with_parts(sketch, |parts| {
                self.summary.add_line(index, parts, &state.ground, sketch)
            })?;
        }
        // A puzzle draws its cells itself.
        if let Some(terrain) = state.ground.terrain()
            && state.has_new_ground()
            && grounds.case().puzzle() == Puzzle::Grid
        {
            self.summary.add_own_texts(state, terrain, sketch);
        }
        Ok(())
    }

    fn summarise_each_moment(
        &mut self,
        context: &mut CaseContext<'_>,
        grounds: &Grounds,
        state: &StepState,
        moments: &[Moment],
    ) -> Result<()> {
        let sketch = context.sketch();
        // Each goes over the whole grid, so too many are refused before the first.
        if let Some(line) = state.growing_lines(sketch).next()
            && let Some(terrain) = state.ground.terrain()
        {
            let cells = (moments.len() as u64).saturating_mul(terrain.cell_count() as u64);
            context.evaluator(line.statement).charge(cells)?;
        }
        for moment in moments {
            self.summarise(&state.at_moment(context, moment)?, grounds, sketch)?;
        }
        Ok(())
    }

    /// The last caption that shows at a moment is the one under its frame.
    fn add_caption(&mut self, frame: usize, state: &StepState, moment: &[u32]) {
        let mut caption = None;
        for evaluated in state.new_lines() {
            if let Some(part) = evaluated.parts_at(moment, true).last()
                && let Evaluation::Caption(text) = &part.evaluation
            {
                caption = Some(Arc::clone(text));
            }
        }
        if caption.as_deref() != self.caption(frame) {
            self.captions.insert(frame, caption);
        }
    }

    pub fn caption(&self, frame: usize) -> Option<&str> {
        self.captions.range(..=frame).next_back()?.1.as_deref()
    }

    pub fn last_frame(&self) -> usize {
        self.last_frames[self.last_frames.len() - 1]
    }

    pub fn progress(&self, frame: usize) -> Progress<'_> {
        let step = self.last_frames.partition_point(|&last| last < frame);
        let first_frame = step.checked_sub(1).map_or(0, |before| self.last_frames[before] + 1);
        let moments = self.moments.get(&step).map_or(&[][..], Vec::as_slice);
        let last_record = moments.len().saturating_sub(1);
        let elapsed = frame - first_frame;
        Progress {
            step,
            moment: moments.get(elapsed.min(last_record)).map(|moment| &**moment),
            moves: elapsed.saturating_sub(last_record),
        }
    }
}

/// Whether a statement shows what a problem's statement should not.
fn gives_away(statement: usize, sketch: &ParsedSketch) -> bool {
    sketch.statements[statement].action.is_search()
        || sketch.statement_needs(statement, &SourceName::Answer)
}

/// Whether the earlier records of a step can show numbers or texts that its end does not.
fn differs_at_each_moment(state: &StepState, sketch: &ParsedSketch) -> bool {
    let action = |line: StepLine| &sketch.statements[line.statement].action;
    let has_search = || state.drawn_lines().iter().any(|shown| action(shown.line()).is_search());
    let is_one_shape =
        |line: StepLine| line.growing(sketch).is_some_and(Template::grows_within_statement);
    state.growing_lines(sketch).any(|line| match action(line) {
        growing if growing.writes_cells() => true,
        Action::Edit(_) => has_search(),
        growing => growing.is_search() && is_one_shape(line),
    })
}

/// Refuses at once what would pass the limit by its rectangles alone.
fn forecast_cost(
    context: &mut CaseContext<'_>,
    ground: &Terrain,
    lines: &[StepLine],
    last_step: usize,
) -> Result<()> {
    let whole = ground.cell_count();
    let coordinates = context.coordinates;
    for line in lines {
        let mut evaluator = context.evaluator(line.statement);
        let statement = evaluator.statement;
        let mut cells = if statement.grammar.covers_grid { whole } else { 0 };
        for term in statement.terms() {
            let named = match term.places {
                Places::All => whole,
                Places::Between(corners) => {
                    window_between(corners, coordinates, &ground.grid).cell_count().min(whole)
                }
                _ => 0,
            };
            cells = cells.saturating_add(named);
        }
        // New contents stay without being written again.
        let steps = if statement.is_once || statement.action.writes_cells() {
            1
        } else {
            last_step + 1 - line.step
        };
        evaluator.charge((cells.max(1) as u64).saturating_mul(steps as u64))?;
    }
    context.named_cells = 0;
    Ok(())
}
