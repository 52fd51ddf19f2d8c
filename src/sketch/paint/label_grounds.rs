//! Tells each label what it lies on.

use super::cells::CellContents;
use crate::diagram::{Label, Target};
use crate::model::Cell;

/// Every line has been painted by now.
pub(super) fn add_grounds(labels: &mut [Label], cells: &CellContents<'_>) {
    for label in labels {
        if let Some(middle) = middle_of(&label.target)
            && cells.terrain.grid.contains(middle)
        {
            label.ground = Some(cells.ground_colour(middle));
        }
    }
}

fn middle_of(target: &Target) -> Option<Cell> {
    let [from, to] = match target {
        Target::Place(place) => [*place; 2],
        Target::Span(corners) => *corners,
        Target::Line { stops, .. } => [stops[(stops.len() - 1) / 2], stops[stops.len() / 2]],
        Target::Edge(_) | Target::Walk { .. } => return None,
    };
    let from = from.cell();
    let to = to.cell();
    Some(Cell::new(from.row.midpoint(to.row), from.column.midpoint(to.column)))
}
