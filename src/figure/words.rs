//! The headings and labels of a plot: the room that all its steps need, and those of one frame.

use super::headings::Headings;
use super::labels::{GridSites, LabelSizes, Lines, Surroundings, draw_labels, place_labels};
use super::layers::{Omissions, content_boxes};
use crate::diagram::{Diagram, Label, Wording};
use crate::model::ByCell;
use crate::model::geometry::{Bounds, Point};
use crate::scene::Canvas;
use crate::surface::Lattice;
use crate::text::Fonts;

/// What a plot keeps for setting the words of any frame.
#[derive(Clone)]
pub(super) struct WordRoom {
    /// The box round the grid and what its cells show.
    pub inked: Bounds,
    /// The box round the headings of all steps and the rulers, if there are any.
    pub margin_text: Option<Bounds>,
    pub sizes: LabelSizes,
}

impl WordRoom {
    /// The box round the labels of one step. Finding what the cells show would take painting them,
    /// so each frame places its labels again, within the room that this finds.
    pub fn label_bounds(
        &self,
        wording: &Wording,
        lattice: &Lattice,
        mut other_text: Vec<Bounds>,
        fonts: &Fonts,
    ) -> Option<Bounds> {
        if wording.labels.is_empty() {
            return None;
        }
        other_text.extend(Headings::new(&wording.headings, lattice, self.inked, fonts).boxes());
        let surroundings = Surroundings {
            sites: &GridSites { lattice, margin_text: self.margin_text, contents: &[] },
            lines: &Lines::none(),
            other_text,
            room: None,
            fonts,
            sizes: self.sizes,
        };
        box_round_labels(&wording.labels, &surroundings)
    }

    pub fn moved(&self, by: Point) -> Self {
        Self {
            inked: self.inked.moved(by),
            margin_text: self.margin_text.map(|bounds| bounds.moved(by)),
            sizes: self.sizes,
        }
    }
}

/// The words of one frame, and what of its diagram they should not cover.
pub(super) struct FrameWords {
    wording: Wording,
    contents: Vec<ByCell<Bounds>>,
    lines: Lines,
}

impl FrameWords {
    /// Takes the wording out of a diagram, if it has any. `text_size` is that of the grid's own text.
    pub fn take(
        diagram: &mut Diagram,
        lattice: &Lattice,
        text_size: Option<f64>,
        fonts: &Fonts,
    ) -> Option<Self> {
        let wording = std::mem::take(&mut diagram.wording);
        if wording.is_empty() {
            return None;
        }
        if wording.labels.is_empty() {
            return Some(Self { wording, contents: Vec::new(), lines: Lines::none() });
        }
        Some(Self {
            wording,
            contents: content_boxes(&diagram.objects, lattice, text_size, fonts),
            lines: Lines::of(diagram.ground.iter().chain(&diagram.objects), lattice),
        })
    }

    /// The labels stay inside `bounds`, and off the boxes of `other_text`.
    pub fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        lattice: &Lattice,
        room: &WordRoom,
        bounds: Bounds,
        mut other_text: Vec<Bounds>,
        omissions: &mut Omissions,
    ) {
        let fonts = canvas.fonts;
        let Wording { labels, headings: strips } = &self.wording;
        let headings = Headings::new(strips, lattice, room.inked, fonts);
        headings.draw(canvas);
        other_text.extend(headings.boxes());
        let surroundings = Surroundings {
            sites: &GridSites { lattice, margin_text: room.margin_text, contents: &self.contents },
            lines: &self.lines,
            other_text,
            room: Some(bounds),
            fonts,
            sizes: room.sizes,
        };
        set_labels(canvas, labels, &surroundings, omissions);

        if let Some(word) = headings.omitted {
            omissions.omitted_text.get_or_insert(word.to_string());
        }
        if let Some(word) = headings.too_wide {
            omissions.wide_heading.get_or_insert(word.to_string());
        }
        for word in strips.iter().flat_map(|strip| strip.stacks.iter().flatten()) {
            omissions.missing.extend(fonts.missing(word));
        }
    }
}

/// `None` if no label is shown.
pub(super) fn box_round_labels(
    labels: &[Label],
    surroundings: &Surroundings<'_>,
) -> Option<Bounds> {
    place_labels(labels, surroundings).iter().map(|label| label.bounds()).reduce(Bounds::union)
}

/// Places some labels and draws them.
pub(super) fn set_labels(
    canvas: &mut Canvas<'_>,
    labels: &[Label],
    surroundings: &Surroundings<'_>,
    omissions: &mut Omissions,
) {
    let placed = place_labels(labels, surroundings);
    draw_labels(canvas, &placed, surroundings.sites);
    if let Some(crowded) = placed.iter().find(|label| label.is_crowded) {
        omissions.crowded_label.get_or_insert(crowded.label.text.to_string());
    }
    for text in placed.iter().flat_map(|placed| &placed.texts) {
        omissions.missing.extend(canvas.fonts.missing(text));
    }
}
