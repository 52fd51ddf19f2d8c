//! Writes every line of a case out once, for a survey.

use crate::model::Result;
use crate::sketch::eval::evaluator::{CaseContext, Evaluator};
use crate::sketch::eval::writing::write_out;
use crate::sketch::records::LineSink;
use crate::sketch::syntax::{Action, Statement, Term};

/// What takes note of the statements.
pub(super) trait Surveyor {
    /// Checks a place while its record can still be blamed.
    fn check(&mut self, evaluator: &mut Evaluator<'_, '_>, term: &Term) -> Result<()>;

    /// Takes the evaluator's statement, which comes at a moment of a step.
    fn take(
        &mut self,
        evaluator: &mut Evaluator<'_, '_>,
        step: usize,
        moment: &[u32],
    ) -> Result<()>;
}

struct Sink<'a, 'c> {
    context: &'a mut CaseContext<'c>,
    surveyor: &'a mut dyn Surveyor,
    index: usize,
    step: usize,
}

impl LineSink for Sink<'_, '_> {
    fn check(&mut self, term: &Term) -> Result<()> {
        self.surveyor.check(&mut self.context.evaluator(self.index), term)
    }

    fn take(&mut self, statement: &Statement, moment: &[u32]) -> Result<()> {
        let mut evaluator = Evaluator { context: self.context, statement, index: self.index };
        self.surveyor.take(&mut evaluator, self.step, moment)
    }
}

/// A fault in a line that a team's output can spoil only ends that line. Without `has_teams`, such
/// lines are left out.
pub(super) fn walk_through(
    context: &mut CaseContext<'_>,
    surveyor: &mut dyn Surveyor,
    has_teams: bool,
) -> Result<()> {
    let sources = context.sources;
    let mut step = 0;
    for (index, statement) in sources.sketch().statements.iter().enumerate() {
        let is_teams = sources.depends_on_team(index);
        if !statement.serves(context.case) || (is_teams && !has_teams) {
            continue;
        }
        step += usize::from(matches!(statement.action, Action::Step));
        if !statement.action.needs_surface() {
            continue;
        }
        let budget = context.budget_for(index);
        let written =
            write_out(sources, index, budget, None, &mut Sink { context, surveyor, index, step });
        context.spend(index, written.budget);
        if !is_teams {
            written.outcome?;
        }
    }
    Ok(())
}
