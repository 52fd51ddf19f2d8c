//! Makes the edits of some lines to a copy of a terrain.

use std::sync::Arc;

use super::evaluator::CaseContext;
use super::ground::Ground;
use super::lines::{Evaluated, StepLine, Target, evaluate_line};
use super::tables::KnownContents;
use super::turns::edit_in_turn;
use crate::model::Result;

/// A step, and how far its records have come unless they all have.
#[derive(Clone, Copy)]
pub(super) struct Time<'a> {
    pub step: usize,
    pub moment: Option<&'a [u32]>,
}

impl<'a> Time<'a> {
    /// The lines of earlier steps have all their records.
    pub fn moment_of(self, line: StepLine) -> Option<&'a [u32]> {
        self.moment.filter(|_| line.step == self.step)
    }
}

/// Changes a ground by some edits, and returns what they came to.
pub(super) fn edit(
    context: &mut CaseContext<'_>,
    ground: &mut Ground,
    edits: &[StepLine],
    time: Time<'_>,
) -> Result<Vec<Arc<Evaluated>>> {
    let Some(terrain) = ground.terrain().filter(|_| !edits.is_empty()) else {
        return Ok(Vec::new());
    };
    let mut edited = terrain.to_edit();
    let mut known = KnownContents::default();
    let mut lines = Vec::new();
    for group in edits.chunk_by(|a, b| a.group == b.group) {
        for &line in group {
            let target = Target::Editing(&mut edited, &mut known);
            lines.push(evaluate_line(context, line, target, time.moment_of(line))?);
        }
        if group[0].growing(context.sketch()).is_some() {
            let evaluated = &lines[lines.len() - group.len()..];
            edit_in_turn(evaluated.iter().map(|line| &line.parts[..]).collect(), &mut edited);
        }
    }
    *ground = Ground::Grid(Arc::new(edited));
    Ok(lines)
}
