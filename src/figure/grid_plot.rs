//! One grid with its rulers and labels.

use super::labels::{Crowding, Notes, Obstacles, Tags, details_near};
use super::layers::{MIN_NUMBERED_CELL, Omissions, Painter, cell_text_size};
use super::margins::Margins;
use super::panel::Panel;
use super::rulers::Rulers;
use super::sizes::Sizes;
use super::words::{FrameWords, WordRoom};
use crate::diagram::{Diagram, Legible};
use crate::model::geometry::{Bounds, Point};
use crate::scene::Canvas;
use crate::spec::Spec;
use crate::surface::Lattice;

#[derive(Clone)]
pub(super) struct GridPlot {
    lattice: Lattice,
    /// The size of the text in cells, if that can be read.
    text_size: Option<f64>,
    rulers: Rulers,
    tags: Tags,
    word_room: WordRoom,
    /// Its edges lie on whole pixels.
    pub bounds: Bounds,
}

impl GridPlot {
    /// `notes` gathers the labels that have no room on the grid.
    pub fn new(
        panel: &Panel,
        lattice: Lattice,
        spec: &Spec,
        sizes: &Sizes,
        notes: &mut Notes,
    ) -> Self {
        let fonts = &spec.fonts;
        let margins = Margins::new(panel, &lattice, spec, sizes.ruler);
        let highlights = spec.highlights(&lattice.grid);
        let tags = Tags::new(&highlights, &lattice, &margins.text_boxes(), fonts, sizes.tag, notes);
        let Margins { inked, rulers, outer, .. } = margins;
        let margin_text = (outer != inked).then_some(outer);
        let word_room = WordRoom { inked, margin_text, sizes: sizes.labels };

        let mut bounds = tags.boxes().fold(outer, Bounds::union);
        for wording in &panel.subject.extent().wordings {
            let other_text = rulers.boxes().into_iter().chain(tags.boxes()).collect();
            if let Some(labels) = word_room.label_bounds(wording, &lattice, other_text, fonts) {
                bounds = bounds.union(labels);
            }
        }
        let text_size = cell_text_size(lattice.cell, panel.text_ems);
        Self { lattice, text_size, rulers, tags, word_room, bounds: bounds.on_whole_pixels() }
    }

    pub fn legible(&self) -> Legible {
        Legible { numbers: self.lattice.cell >= MIN_NUMBERED_CELL, text: self.text_size.is_some() }
    }

    /// Draws a diagram with its rulers and labels. `offset` moves the plot onto the canvas.
    pub fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        mut diagram: Diagram,
        spec: &Spec,

        offset: Point,
        omissions: &mut Omissions,
    ) {
        let lattice = &self.lattice.moved(offset);
        let details = details_near(&spec.highlights(&lattice.grid), &diagram.objects, lattice);
        let words = FrameWords::take(&mut diagram, lattice, self.text_size, canvas.fonts);
        canvas.align_tiles(lattice);
        let badges = Obstacles::new(lattice.cell);
        let mut painter = Painter { canvas, lattice, text_size: self.text_size, omissions, badges };
        painter.draw_layers(diagram.ground);
        painter.draw_layers(diagram.objects);
        self.rulers.draw(painter.canvas, offset);
        painter.draw_layers(diagram.highlights);
        painter.draw_layers(diagram.badges);
        let crowding = Crowding { badges: &painter.badges, details: &details };
        let bounds = self.bounds.moved(offset);
        let mut other_text = self.tags.draw(painter.canvas, offset, bounds, crowding);
        let Some(words) = words else { return };
        other_text.extend(self.rulers.boxes().into_iter().map(|ruler| ruler.moved(offset)));
        words.draw(canvas, lattice, &self.word_room.moved(offset), bounds, other_text, omissions);
    }
}
