//! What is at hand while one frame of a plane or a graph is drawn, and the pins that both have.

use super::inking::Inking;
use super::scenery::Scenery;
use crate::diagram::{Picture, Pin, PinText};
use crate::figure::labels::draw_patch;
use crate::figure::layers::{MIN_TEXT_SIZE, Omissions};
use crate::model::Anchor;
use crate::model::geometry::{Bounds, Point};
use crate::scene::Canvas;
use crate::surface::Chart;
use crate::text::Text;

/// A patch reaches this many ems past its text.
const PATCH_PADDING: f64 = 0.15;

/// `plane_marks.rs` and `graph_marks.rs` each add the methods for their surface.
pub(super) struct Painter<'a, 's, 'c> {
    pub canvas: &'a mut Canvas<'c>,
    pub chart: &'s Chart,
    pub scenery: Scenery<'s>,
    pub inking: Inking,
    pub omissions: &'a mut Omissions,
}

/// Where each of a pin's places has its picture, if it is shown.
fn centres<'p>(pin: &'p Pin, chart: &'p Chart) -> impl Iterator<Item = (Anchor, Point)> + 'p {
    pin.at
        .iter()
        .filter_map(|&place| Some((place, chart.point(place)? + pin.offset * chart.cell())))
}

fn text_size(text: &Text) -> Point {
    Point::new(text.width, text.cap_height()) + Point::new(2.0, 2.0) * (PATCH_PADDING * text.size)
}

impl Painter<'_, '_, '_> {
    /// Tells the scenery of a pin, so that heads and labels keep off it.
    pub fn note_pin(&mut self, pin: &Pin) {
        let cell = self.chart.cell();
        let size = match &pin.picture {
            Picture::Icon(icon) => Point::new(2.0, 2.0) * (icon.size * icon.shape.reach() * cell),
            Picture::Text(text) => text_size(&self.canvas.fonts.line(&text.text, text.size * cell)),
        };
        for (place, centre) in centres(pin, self.chart) {
            self.scenery.add_body(place, Bounds::around(centre, size.x, size.y));
        }
    }

    pub fn draw_pin(&mut self, pin: &Pin) {
        let icon = match &pin.picture {
            Picture::Icon(icon) => icon,
            Picture::Text(text) => return self.draw_text(pin, text),
        };
        let symbol = self.canvas.define(icon.symbol(self.chart.cell()));
        for (_, centre) in centres(pin, self.chart) {
            self.canvas.place(symbol, centre);
        }
    }

    fn draw_text(&mut self, pin: &Pin, written: &PinText) {
        let Some(text) = self.legible(&written.text, written.size * self.chart.cell()) else {
            return;
        };
        for (_, centre) in centres(pin, self.chart) {
            let mut colour = written.colour;
            let patch = Bounds::on_pixels(centre, text_size(&text).snapped(1.0));
            if written.is_backed
                && let Some(ground) = self.scenery.ground_under(patch)
            {
                draw_patch(self.canvas, patch, text.size, ground);
                colour = self.canvas.theme.legible(Some(colour), ground);
            }
            self.canvas.text(&text, centre, colour);
        }
    }

    /// A text with its glyphs laid out, unless it would be too small to read.
    pub fn legible(&mut self, text: &str, em: f64) -> Option<Text> {
        if em < MIN_TEXT_SIZE {
            if !text.is_empty() {
                self.omissions.omitted_text.get_or_insert_with(|| text.to_owned());
            }
            return None;
        }
        self.omissions.missing.extend(self.canvas.fonts.missing(text));
        Some(self.canvas.fonts.line(text, (em * 2.0).floor() / 2.0))
    }
}
