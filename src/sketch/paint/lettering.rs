//! The cells' icons and text as layers, each in a colour that shows on what lies under it.

use rustc_hash::FxHashMap;

use super::cells::{CellContents, TextOverride, Underlay};
use super::icons::Seat;
use crate::diagram::{CellText, Layer, TextPlace};
use crate::input::number;
use crate::model::{ByCell, Colour, SideName};
use crate::sketch::syntax::IconPicture;

/// Text in a corner steps back by having this many hundredths of its ground.
const CORNER_FADE: u32 = 22;

/// Cells with equal keys have the same icon.
#[derive(PartialEq, Eq, Hash)]
struct IconKey {
    style: u32,
    ground: Colour,
    seat: Seat,
}

/// Cells with equal keys have the same text.
#[derive(PartialEq, Eq, Hash)]
struct TextKey {
    written: u32,
    own_content: Option<usize>,
    underlay: Underlay,
    icon: u32,
}

impl CellContents<'_> {
    /// The icons, the characters that serve as icons, and the text, from the bottom.
    pub(super) fn lettering_layers(&self) -> Vec<Layer> {
        let mut shapes = ByCell::empty(self.area);
        let mut characters = ByCell::empty(self.area);
        let mut texts = ByCell::empty(self.area);
        let mut known_icons = FxHashMap::default();
        let mut known_texts = FxHashMap::default();
        for (index, cell) in self.area.cells().enumerate() {
            let icon = self.icons.get(cell);
            let written = self.texts.get(cell);
            let own = if self.request.legible.text { self.own_text(cell) } else { None };
            let text = own.or(written.and_then(|written| written.text.as_deref())).unwrap_or("");
            if icon.is_none() && text.is_empty() {
                continue;
            }
            let mut underlay = self.underlay(cell);
            let mut place = TextPlace::Middle;
            if let Some(style) = icon {
                let seat = Seat::of(text, style, self.request.cell);
                let key = IconKey { style: self.icons.keys[index], ground: underlay.colour, seat };
                let known = known_icons.entry(key);
                match &style.picture {
                    IconPicture::Character(character) => {
                        let add = || {
                            characters.add(self.character_icon(character, style, seat, underlay))
                        };
                        characters.keys[index] = *known.or_insert_with(add);
                    }
                    &IconPicture::Shape(shape) => {
                        let add = || shapes.add(self.seated_icon(shape, style, seat, underlay));
                        shapes.keys[index] = *known.or_insert_with(add);
                    }
                }
                place = self.text_place(text, style, seat);
                underlay = self.over_icon(style, seat, underlay);
            }
            if !text.is_empty() {
                let key = TextKey {
                    written: self.texts.keys[index],
                    own_content: own.map(|_| self.terrain.content_of(cell)),
                    underlay,
                    icon: self.icons.keys[index],
                };
                texts.keys[index] = *known_texts.entry(key).or_insert_with(|| {
                    let mut made = self.cell_text(text, written, place, underlay);
                    made.is_entry |= own.is_some() || number(text).is_some();
                    texts.add(made)
                });
            }
        }
        let mut layers = Vec::new();
        if !shapes.is_empty() {
            layers.push(Layer::Icons(shapes));
        }
        for layer in [characters, texts] {
            if !layer.is_empty() {
                layers.push(Layer::Texts(layer));
            }
        }
        layers
    }

    /// A layer for each corner that has text.
    pub(super) fn corner_layers(&self) -> Vec<Layer> {
        let mut layers = Vec::new();
        for (index, corner) in SideName::CORNERS.into_iter().enumerate() {
            let Some(all) = &self.corner_texts[index] else { continue };
            // In reading order, the corners of one side are neighbours.
            let beside = self.corner_texts[index ^ 1].as_ref();
            let mut texts = ByCell::empty(self.area);
            let mut known = FxHashMap::default();
            for (cell, &key) in self.area.cells().zip(&all.keys) {
                let Some(written) = all.get(cell) else { continue };
                let is_paired = beside.is_some_and(|beside| beside.get(cell).is_some());
                let colour = self.ground_colour(cell);
                let key = *known.entry((key, is_paired, colour)).or_insert_with(|| {
                    let text = written.text.as_deref().unwrap_or_default();
                    let place = TextPlace::Corner { corner, is_paired };
                    let underlay = Underlay { colour, is_busy: false };
                    let mut made = self.cell_text(text, Some(written), place, underlay);
                    if written.style.ink.is_none() {
                        made.colour = made.colour.mixed(colour, CORNER_FADE);
                    }
                    texts.add(made)
                });
                texts.set(cell, key);
            }
            layers.push(Layer::Texts(texts));
        }
        layers
    }

    fn cell_text(
        &self,
        text: &str,
        written: Option<&TextOverride>,
        place: TextPlace,
        underlay: Underlay,
    ) -> CellText {
        let style = written.map(|written| written.style).unwrap_or_default();
        CellText {
            text: text.into(),
            colour: self.theme.legible(style.ink.map(|ink| ink.line(self.theme)), underlay.colour),
            size: style.size,
            place,
            backing: underlay.backing(),
            edge: None,
            is_entry: written.is_some_and(|written| written.is_entry),
        }
    }
}
