//! Adds what the `mark` and `neighbours` options ask for to a diagram, as marks.

use super::content::Content;
use super::panel::Panel;
use crate::diagram::{
    Diagram, DiagramRequest, Highlight, Layer, LegendEntry, Mark, Patch, PatchForm, Stroke,
};
use crate::model::{Anchor, Window};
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
    for place in &spec.neighbours {
        let centre = Anchor::Cell(place.cell(spec.coordinates(panel.grid())));
        add_neighbourhood(&mut diagram, centre, request.window, spec.theme());
    }
    let highlights = spec.highlights(panel.grid()).into_iter().map(Mark::Highlight);
    diagram.highlights.push(Layer::Marks(highlights.collect()));
    diagram
}

/// A line round a cell and those that it touches, and a link to each.
fn add_neighbourhood(diagram: &mut Diagram, centre: Anchor, window: Window, theme: &Theme) {
    let mut neighbours = diagram.surface.neighbours(centre);
    neighbours.retain(|other| window.contains(other.cell()));
    let cells = neighbours.iter().chain([&centre]).map(|anchor| anchor.cell()).collect();
    let has_plate = diagram.surface.grid().has_plate;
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
        Mark::Highlight(Highlight { at: centre, label: None }),
        Mark::Links { from: centre, to: neighbours },
    ]));
    if window.cell_count() > 1 {
        diagram.legend.push(LegendEntry::neighbour(theme));
    }
}
