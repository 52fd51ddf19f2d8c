//! The place of one panel in a figure.

use super::content::Content;
use super::panel::Panel;
use crate::model::geometry::Point;
use crate::text::Paragraph;

/// Something that hangs centred under a point.
#[derive(Clone)]
pub(super) struct Centred<T> {
    pub item: T,
    pub top: Point,
}

#[derive(Clone)]
pub(super) struct Slot {
    /// An index into the layout's plots.
    pub plot: usize,
    /// Moves the plot onto the canvas, by whole pixels.
    pub offset: Point,
    pub caption: Centred<Paragraph>,
    /// The width and the height to leave for the text under the grid.
    pub subcaption: Centred<Point>,
    /// The width at which captions break.
    pub caption_room: f64,
}

impl Slot {
    /// A slot that has the sizes of its captions, but no place yet.
    pub fn new(content: &Content, panel: &Panel, plot: usize, em: f64, caption_room: f64) -> Self {
        let wrap = |text: &str| content.spec.fonts.wrap(text, em, caption_room);
        let mut under = Point::ORIGIN;
        for text in content.subcaptions(panel) {
            let lines = wrap(text);
            under = Point::new(under.x.max(lines.width()), under.y.max(lines.height()));
        }
        Self {
            plot,
            offset: Point::ORIGIN,
            caption: Centred {
                item: wrap(panel.caption.as_deref().unwrap_or("")),
                top: Point::ORIGIN,
            },
            subcaption: Centred { item: under, top: Point::ORIGIN },
            caption_room,
        }
    }

    pub fn move_by(&mut self, by: Point) {
        self.offset = self.offset + by;
        self.caption.top = self.caption.top + by;
        self.subcaption.top = self.subcaption.top + by;
    }
}
