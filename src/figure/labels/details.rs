//! What the cells show that a label should not cover.

use super::obstacles::Obstacles;
use crate::diagram::{Highlight, Layer};
use crate::model::geometry::Bounds;
use crate::model::{Cell, Window};
use crate::surface::Lattice;

/// A label reaches this many rows and columns from its cell.
const REACH: (i32, i32) = (1, 3);
/// A cell's text is taken to reach this far from its centre, in cells.
const TEXT_REACH: f64 = 0.22;

/// The boxes round what some layers show within reach of the labels.
pub(crate) fn details_near(
    highlights: &[Highlight],
    layers: &[Layer],
    lattice: &Lattice,
) -> Obstacles {
    let (rows, columns) = REACH;
    let mut details = Obstacles::new(lattice.cell);
    for highlight in highlights.iter().filter(|highlight| highlight.label.is_some()) {
        let labelled = highlight.at.cell();
        let near = Window::between(labelled.moved((-rows, -columns)), labelled.moved(REACH));
        for cell in near.cells() {
            for detail in layers.iter().flat_map(|layer| details_of(cell, layer)) {
                details.add(detail.scaled(lattice.cell).moved(lattice.centre(cell)));
            }
        }
    }
    details
}

/// The boxes round what a layer shows on a cell, in cells from its centre.
fn details_of(cell: Cell, layer: &Layer) -> Vec<Bounds> {
    let details = match layer {
        Layer::Texts(texts) => texts.get(cell).map(|_| vec![Bounds::default().grown(TEXT_REACH)]),
        Layer::Icons(icons) => icons.get(cell).map(|icon| icon.details.clone()),
        Layer::Plate { .. }
        | Layer::Border { .. }
        | Layer::Floor(_)
        | Layer::Lines(_)
        | Layer::Track(_)
        | Layer::WrongCells(_)
        | Layer::Claims(_)
        | Layer::Marks(_) => None,
    };
    details.unwrap_or_default()
}
