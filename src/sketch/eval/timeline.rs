//! The steps of a sketch on one case. Working them out checks every line, so painting cannot fail.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::evaluator::CaseContext;
use super::places::window_between;
use super::step::{StepLine, StepState};
use super::summary::Summary;
use super::terrain::Terrain;
use crate::model::Result;
use crate::puzzle::Puzzle;
use crate::sketch::syntax::{Action, Places};

/// A `step` line starts a step, and `grow` gives a step several frames.
#[derive(Default)]
pub(crate) struct Timeline {
    /// The statements that draw on the case, in order.
    pub lines: Vec<StepLine>,
    /// For each step, the number of its last frame.
    pub last_frames: Vec<usize>,
    /// By step.
    pub captions: BTreeMap<usize, String>,
    pub summary: Summary,
}

impl Timeline {
    /// Returns the last step's state too, as that is the one most often drawn.
    pub fn new(context: &mut CaseContext<'_>, ground: &Arc<Terrain>) -> Result<(Self, StepState)> {
        let mut timeline = Self::default();
        let mut last_step = 0;
        for (index, statement) in context.sketch().statements.iter().enumerate() {
            if !statement.serves(context.case.number()) {
                continue;
            }
            if let Action::Step = statement.action {
                last_step += 1;
            } else if let Action::Caption(text) = &statement.action {
                timeline.captions.insert(last_step, text.clone());
            } else {
                timeline.lines.push(StepLine { statement: index, step: last_step });
            }
        }
        forecast_cost(context, ground, &timeline.lines, last_step)?;

        let mut state = StepState::new(context, ground, &timeline.lines, 0)?;
        timeline.add_step_with_new_terrain(&state, context);
        for _ in 0..last_step {
            let next = state.next(context, ground, &timeline.lines)?;
            if Arc::ptr_eq(&next.terrain, &state.terrain) {
                timeline.add_step_with_same_terrain(&next);
            } else {
                timeline.add_step_with_new_terrain(&next, context);
            }
            state = next;
        }
        Ok((timeline, state))
    }

    /// Every line was evaluated again, and the cells may hold other texts.
    fn add_step_with_new_terrain(&mut self, state: &StepState, context: &CaseContext<'_>) {
        self.add_frames(state);
        for evaluated in &state.lines {
            self.summary.add_line(evaluated, &state.terrain);
        }
        // A puzzle draws its cells itself.
        if context.case.puzzle() == Puzzle::Grid {
            self.summary.add_own_texts(state, context.sketch());
        }
    }

    fn add_step_with_same_terrain(&mut self, state: &StepState) {
        self.add_frames(state);
        for evaluated in state.new_lines() {
            self.summary.add_line(evaluated, &state.terrain);
        }
    }

    fn add_frames(&mut self, state: &StepState) {
        let first_frame = self.last_frames.last().map_or(0, |last| last + 1);
        self.last_frames.push(first_frame + state.growth());
    }

    pub fn last_frame(&self) -> usize {
        self.last_frames[self.last_frames.len() - 1]
    }

    pub fn step_of(&self, frame: usize) -> usize {
        self.last_frames.partition_point(|&last| last < frame)
    }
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
            cells += match term.places {
                Places::All => whole,
                Places::Between(corners) => {
                    window_between(corners, coordinates, &ground.grid).cell_count().min(whole)
                }
                Places::Holding(_) | Places::Listed(_) => 0,
            };
        }
        let steps = if statement.is_once { 1 } else { last_step + 1 - line.step };
        evaluator.charge((cells.max(1) as u64).saturating_mul(steps as u64))?;
    }
    context.named_cells = 0;
    Ok(())
}
