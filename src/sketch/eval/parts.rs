//! The parts of a line, one for each statement that it is written out as, and which of them show.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::evaluation::Evaluation;
use crate::diagram::ValueRange;
use crate::model::{Cell, Opacity};
use crate::sketch::records::Moment;
use crate::sketch::syntax::{Filling, Statement};

/// What one statement came to.
pub(crate) struct Part {
    pub evaluation: Evaluation,
    pub label: Option<Arc<str>>,
    /// The value that chooses its colour.
    pub by: Option<Arc<str>>,
    /// The ends of its ramp, if they are stated.
    pub range: Option<Arc<ValueRange>>,
    /// It is empty unless the line grows by records.
    pub(super) moment: Moment,
    /// The index of a later part of the line that paints over all of this one.
    pub(super) covered_by: Option<u32>,
}

impl Part {
    pub(super) fn new(statement: &Statement, evaluation: Evaluation, moment: &[u32]) -> Self {
        let extras = statement.extras();
        Self {
            evaluation,
            label: extras.label.clone(),
            by: extras.by.clone(),
            range: extras.range.clone(),
            moment: moment.into(),
            covered_by: None,
        }
    }
}

/// Finds the parts that later ones paint over, so that a frame of a trace costs what it shows.
/// `parts` are those of one line, in the order in which they are painted.
pub(super) fn mark_covered(parts: &mut [Part]) {
    let mut colours = FxHashSet::default();
    let mut latest_on: FxHashMap<Cell, usize> = FxHashMap::default();
    for index in 0..parts.len() {
        let part = &parts[index];
        // The first of a colour sets its order among the fills, and a label adds to the legend.
        if colours.insert(part.by.clone()) || part.label.is_some() {
            continue;
        }
        if let Some(cell) = only_cell(&part.evaluation)
            && let Some(earlier) = latest_on.insert(cell, index)
        {
            parts[earlier].covered_by = Some(index as u32);
        }
    }
}

/// Those of a line's first parts that still show when all of them are painted.
pub(super) fn uncovered(parts: &[Part]) -> impl Iterator<Item = &Part> {
    parts.iter().filter(|part| part.covered_by.is_none_or(|later| later as usize >= parts.len()))
}

/// The cell whose fill, text or icon an evaluation replaces, if it does nothing else.
fn only_cell(evaluation: &Evaluation) -> Option<Cell> {
    let (Evaluation::Fill { cells, filling: Filling::Plain(_), opacity: Opacity::FULL }
    | Evaluation::Text { cells, .. }
    | Evaluation::Icon { cells, .. }) = evaluation
    else {
        return None;
    };
    cells.first().filter(|_| cells.len() == 1)
}
