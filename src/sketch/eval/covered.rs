//! Finds the records that later ones paint over, so that a frame of a trace costs what it shows.

use rustc_hash::{FxHashMap, FxHashSet};

use super::evaluation::Evaluation;
use super::lines::Part;
use crate::model::Cell;
use crate::sketch::syntax::Filling;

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
    let (Evaluation::Fill { cells, filling: Filling::Plain(_) }
    | Evaluation::Text { cells, .. }
    | Evaluation::Icon { cells, .. }) = evaluation
    else {
        return None;
    };
    (cells.len() == 1).then(|| cells[0])
}
