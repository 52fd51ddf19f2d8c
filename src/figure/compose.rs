//! Puts a figure's content into a scene, where its layout says.

use super::content::{Content, Frame};
use super::labels::Obstacles;
use super::laid_out::Figure;
use super::layers::{Omissions, Painter};
use super::layout::{Layout, Slot};
use super::panel::Panel;
use super::{highlight, neighbours, numbers};
use crate::diagram::{Diagram, DiagramRequest, Layer};
use crate::model::geometry::Bounds;
use crate::model::{Cell, Window};
use crate::scene::{Canvas, Scene};
use crate::surface::Lattice;
use crate::theme::colour;

/// The scene, and what could not be drawn as asked.
pub(super) fn compose(figure: &Figure, frame: Frame) -> (Scene, Omissions) {
    let Figure { content, layout, .. } = figure;
    let (spec, theme) = (&content.spec, content.spec.theme());
    let mut canvas = Canvas::new(theme, &spec.fonts);
    let mut omissions = Omissions::default();
    for (panel, slot) in content.panels.iter().zip(&layout.slots) {
        let request = panel.request(layout.plots[slot.plot].legible);
        let diagram = panel.subject.diagram(DiagramRequest {
            step: frame.step.or(request.step),
            turn: frame.turn,
            ..request
        });
        draw_panel(&mut canvas, content, layout, panel, slot, diagram, &mut omissions);
        if let Some(text) = panel.subcaption(frame.step) {
            omissions.missing.extend(spec.fonts.missing(text));
            let lines = spec.fonts.wrap(text, layout.caption_size, slot.caption_room);
            canvas.paragraph(
                &lines,
                slot.subcaption.top,
                theme[if panel.is_wrong { colour::WRONG } else { colour::TEXT }],
            );
        }
    }
    canvas.paragraph(&layout.title.item, layout.title.top, theme[colour::TEXT]);
    canvas.paragraph(&layout.notes.item, layout.notes.top, theme[colour::CAPTION]);
    layout.legend.item.draw(&mut canvas, layout.legend.top, layout.cell());

    let background = (!spec.is_transparent).then(|| theme[colour::PAPER]);
    let scene = canvas.finish(layout.width as u32, layout.height as u32, background);
    (scene.scaled(spec.scale), omissions)
}

fn draw_panel(
    canvas: &mut Canvas<'_>,
    content: &Content,
    layout: &Layout,
    panel: &Panel,
    slot: &Slot,
    diagram: Diagram,
    omissions: &mut Omissions,
) {
    let (theme, spec) = (canvas.theme, &content.spec);
    let (plot, lattice, grid) = (&layout.plots[slot.plot], layout.lattice(slot), panel.grid());
    let labelled = content.spec.labels(grid).into_iter().map(|(cell, _)| cell);
    let details = details_near(labelled, &diagram, &lattice);
    let centres = Vec::from_iter(spec.neighbours.iter().map(|&at| at.cell(spec.coordinates(grid))));
    let Diagram { mut ground, mut layers, numbers, claims, .. } = diagram;
    for &centre in &centres {
        ground.extend(neighbours::ground(centre, &lattice, theme));
        layers.extend(neighbours::outlines(centre, &lattice, theme));
    }
    let mut painter = Painter { canvas, lattice: &lattice, text_size: plot.text_size, omissions };
    painter.draw_all(ground);
    painter.draw_all(layers);
    plot.rulers.draw(canvas, slot.offset);
    highlight::draw_wrong_frames(canvas, &lattice, &claims);
    for centre in centres {
        neighbours::draw_links(canvas, &lattice, centre);
    }
    for mark in &spec.marks {
        let symbol = highlight::frame(grid.tiling, lattice.cell, theme);
        canvas.stamp(symbol, lattice.centre(mark.place.cell(spec.coordinates(grid))));
    }

    let mut badges = Obstacles::new(lattice.cell);
    let needed_cell = numbers::draw(canvas, numbers, &lattice, &mut badges);
    omissions.needed_cell = omissions.needed_cell.max(needed_cell);
    highlight::draw_claims(canvas, &lattice, &claims, &mut badges);
    plot.tags.draw(canvas, slot.offset, plot.bounds.moved(slot.offset), [&badges, &details]);
    let role = if panel.is_wrong { colour::WRONG } else { colour::CAPTION };
    canvas.paragraph(&slot.caption.item, slot.caption.top, theme[role]);
}

/// The boxes round what a cell shows, in cells from its centre.
fn details_of(cell: Cell, diagram: &Diagram) -> Vec<Bounds> {
    let mut details = Vec::new();
    for layer in &diagram.layers {
        if let Layer::Texts(labels) = layer
            && labels.get(cell).is_some()
        {
            details.push(Bounds::default().grown(0.22));
        }
        if let Layer::Icons(icons) = layer
            && let Some(icon) = icons.get(cell)
        {
            details.extend(&icon.details);
        }
    }
    details
}

/// What the grid shows within a label's reach of some cells.
fn details_near(
    cells: impl Iterator<Item = Cell>,
    diagram: &Diagram,
    lattice: &Lattice,
) -> Obstacles {
    let mut details = Obstacles::new(lattice.cell);
    for labelled in cells {
        for cell in Window::between(labelled.moved((-1, -3)), labelled.moved((1, 3))).cells() {
            for detail in details_of(cell, diagram) {
                details.add(detail.scaled(lattice.cell).moved(lattice.centre(cell)));
            }
        }
    }
    details
}
