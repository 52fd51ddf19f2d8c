//! Puts a figure's content into a scene, where its layout says.

use super::annotations::annotated_diagram;
use super::content::Frame;
use super::laid_out::Figure;
use super::layers::Omissions;
use crate::diagram::DiagramRequest;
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
            cell: plot.chart.cell(),
            legible: plot.legible,
            turn: frame.turn,
        };
        let diagram = annotated_diagram(panel, content, request);
        plot.draw(&mut canvas, diagram, spec, slot.offset, &mut omissions);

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
