//! Adds what the `mark` and `neighbours` options ask for to a diagram, as marks.

use super::content::Content;
use super::panel::Panel;
use crate::diagram::{
    Diagram, DiagramRequest, Highlight, Layer, LegendEntry, Mark, Patch, PatchForm, Stroke,
};
use crate::model::{Anchor, Cell, Window};
use crate::surface::GridShape;
use crate::theme::{Theme, colour};

/// How many hundredths of the marks' colour a neighbourhood's tint has.
const TINT_PERCENT: u32 = 16;
/// The lengths of the line round a neighbourhood, in cells.
const HALO_WIDTH: f64 = 0.085;
const OUTLINE_WIDTH: f64 = 0.04;
const ROUNDING: f64 = 0.14;
/// On a plate, the line passes outside what stands on the cells.
const PLATE_INSET: f64 = -0.035;

/// A panel's diagram with its annotations.
pub(super) fn annotated_diagram(
    panel: &Panel,
    content: &Content,
    request: DiagramRequest,
) -> Diagram {
    let spec = &content.spec;
    let mut diagram = panel.subject.diagram(request, &content.scales);
    let Some(grid) = panel.grid() else { return diagram };
    for place in &spec.neighbours {
        let centre = place.cell(spec.coordinates(grid));
        add_neighbourhood(&mut diagram, grid, centre, request.window, spec.theme());
    }
    let highlights = spec.highlights(grid).into_iter().map(Mark::Highlight);
    diagram.highlights.push(Layer::Marks(highlights.collect()));
    diagram
}

/// A line round a cell and those that it touches, and a link to each.
fn add_neighbourhood(
    diagram: &mut Diagram,
    grid: &GridShape,
    centre: Cell,
    window: Window,
    theme: &Theme,
) {
    let mut neighbours = grid.neighbours(centre);
    neighbours.retain(|&other| window.contains(other));
    let cells = neighbours.iter().chain([&centre]).copied().collect();
    let has_plate = grid.has_plate;
    let inset = if has_plate { PLATE_INSET } else { 0.0 };
    let form = PatchForm::Groups { groups: vec![cells], inset, rounding: ROUNDING };

    // A tint lies only where it would hide nothing but a plate.
    if has_plate {
        let tint = theme[colour::PAPER].mixed(theme[colour::MARK], TINT_PERCENT);
        let patch = Patch { fill: Some(tint), ..Patch::unseen(form.clone()) };
        diagram.ground.push(Layer::Marks(vec![Mark::Patch(patch)]));
    }
    let halo = Patch::outline(form.clone(), Stroke::solid(theme[colour::HALO], HALO_WIDTH));
    let outline = Patch::outline(form, Stroke::solid(theme[colour::MARK], OUTLINE_WIDTH));
    diagram.objects.push(Layer::Marks(vec![Mark::Patch(halo), Mark::Patch(outline)]));
    diagram.highlights.push(Layer::Marks(vec![
        Mark::Highlight(Highlight { at: Anchor::Cell(centre), label: None }),
        Mark::Links { from: Anchor::Cell(centre), to: Anchor::all_of(&neighbours) },
    ]));
    if window.cell_count() > 1 {
        diagram.legend.push(LegendEntry::neighbour(theme));
    }
}
