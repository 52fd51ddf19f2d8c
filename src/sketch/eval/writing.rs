//! Writes a line out as the statements that it stands for.

use super::evaluator::Budget;
use super::sources::Sources;
use crate::model::Result;
use crate::sketch::records::{Cutoff, Expansion, LineSink, Moment, Position, Scope};

/// What became of writing a line out.
pub(super) struct Written {
    pub outcome: Result<()>,
    pub budget: Budget,
    pub moments: Vec<Moment>,
}

/// Hands a sink the statements that a line stands for.
pub(super) fn write_out(
    sources: &Sources,
    index: usize,
    budget: Budget,
    cutoff: Option<Cutoff<'_>>,
    sink: &mut dyn LineSink,
) -> Written {
    let sketch = sources.sketch();
    let Some(template) = sketch.templates.get(&index) else {
        return Written {
            outcome: sink.take(&sketch.statements[index], &[]),
            budget,
            moments: Vec::new(),
        };
    };
    let mut position = Position::new(budget.case, template.address, budget.tried_records);
    let scope = Scope { sketch, records: &sources.records, position: &mut position };
    let mut expansion = Expansion::new(sink, budget.line_count);
    let outcome = expansion.run(template, scope, cutoff);
    let budget =
        Budget { tried_records: position.tried, line_count: expansion.line_count, ..budget };
    Written { outcome, budget, moments: expansion.moments }
}
