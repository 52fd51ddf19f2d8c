//! Puts a figure's content into a scene, where its layout says.

use super::annotations::annotated_diagram;
use super::content::Frame;
use super::labels::{Crowding, Obstacles, details_near};
use super::laid_out::Figure;
use super::layers::{Omissions, Painter};
use super::plot::Plot;
use super::words::FrameWords;
use crate::diagram::{Diagram, DiagramRequest, Highlight};
use crate::model::geometry::Point;
use crate::scene::{Canvas, Scene};
use crate::theme::{Role, colour};

/// The scene of one frame, and what could not be drawn as asked.
pub(super) fn compose(figure: &Figure, frame: Frame) -> (Scene, Omissions) {
    let Figure { content, layout, .. } = figure;
    let spec = &content.spec;
    let theme = spec.theme();
    let mut canvas = Canvas::new(theme, &spec.fonts);
    let mut omissions = Omissions::default();
    for (panel, slot) in content.panels.iter().zip(&layout.slots) {
        let plot = &layout.plots[slot.plot];
        let request = DiagramRequest {
            window: panel.window,
            reveal: panel.reveal,
            step: frame.step.or(panel.step),
            cell: plot.lattice.cell,
            legible: plot.legible,
            turn: frame.turn,
        };
        let diagram = annotated_diagram(panel, content, request);
        let highlights = spec.highlights(panel.grid());
        draw_diagram(&mut canvas, diagram, &highlights, plot, slot.offset, &mut omissions);

        let ink = |usual: Role| theme[if panel.is_wrong { colour::WRONG } else { usual }];
        canvas.paragraph(&slot.caption.item, slot.caption.top, ink(colour::CAPTION));
        if let Some(text) = panel.subcaption(frame.step) {
            omissions.missing.extend(spec.fonts.missing(text));
            let lines = spec.fonts.wrap(text, layout.caption_size, slot.caption_room);
            canvas.paragraph(&lines, slot.subcaption.top, ink(colour::TEXT));
        }
    }
    canvas.paragraph(&layout.title.item, layout.title.top, theme[colour::TEXT]);
    canvas.paragraph(&layout.notes.item, layout.notes.top, theme[colour::CAPTION]);
    layout.legend.item.draw(&mut canvas, layout.legend.top, layout.cell());

    let background = (!spec.is_transparent).then(|| theme[colour::PAPER]);
    let scene = canvas.finish(layout.width as u32, layout.height as u32, background);
    (scene.scaled(spec.scale), omissions)
}

/// Draws a diagram with its plot's rulers and labels. `offset` moves the plot onto the canvas.
fn draw_diagram(
    canvas: &mut Canvas<'_>,
    mut diagram: Diagram,
    highlights: &[Highlight],
    plot: &Plot,
    offset: Point,
    omissions: &mut Omissions,
) {
    let lattice = &plot.lattice.moved(offset);
    let details = details_near(highlights, &diagram.objects, lattice);
    let words = FrameWords::take(&mut diagram, lattice, plot.text_size, canvas.fonts);
    canvas.align_tiles(lattice);
    let badges = Obstacles::new(lattice.cell);
    let mut painter = Painter { canvas, lattice, text_size: plot.text_size, omissions, badges };
    painter.draw_layers(diagram.ground);
    painter.draw_layers(diagram.objects);
    plot.rulers.draw(painter.canvas, offset);
    painter.draw_layers(diagram.highlights);
    painter.draw_layers(diagram.badges);
    let crowding = Crowding { badges: &painter.badges, details: &details };
    let bounds = plot.bounds.moved(offset);
    let mut other_text = plot.tags.draw(painter.canvas, offset, bounds, crowding);
    let Some(words) = words else { return };
    other_text.extend(plot.rulers.boxes().into_iter().map(|ruler| ruler.moved(offset)));
    words.draw(canvas, lattice, &plot.word_room.moved(offset), bounds, other_text, omissions);
}
