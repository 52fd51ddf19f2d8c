//! The cells' icons and text as layers, each in a colour that shows on what lies under it.

use rustc_hash::FxHashMap;

use super::cells::{Backdrop, CellContents};
use crate::diagram::{CellText, IconShape, Layer, ShapeIcon};
use crate::model::{ByCell, Cell, Colour, GridLines};
use crate::sketch::syntax::{IconPicture, IconStyle, Ink, TextStyle};
use crate::theme::{Role, colour};

/// An icon with less contrast than this gets an edge.
const MIN_ICON_CONTRAST: f64 = 2.0;
/// Text needs more contrast than this to keep the colour that it was given.
const MIN_TEXT_CONTRAST: f64 = 1.6;

/// The sizes that icons have if none is given, in cells.
const USUAL_SIZE: f64 = 0.6;
const SIZE_UNDER_TEXT: f64 = 0.8;
const STONE_SIZE: f64 = 0.9;
const MIRROR_SIZE: f64 = 1.0;
const LETTER_SIZE: f64 = 0.62;
const SIGN_SIZE: f64 = 0.8;

/// What lies under an icon or a text.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Underlay {
    colour: Colour,
    /// Whether lines run through it, so that text needs a patch behind it.
    is_busy: bool,
}

/// Cells with equal keys have the same icon.
#[derive(PartialEq, Eq, Hash)]
struct IconKey {
    style: u32,
    ground: Colour,
    has_text: bool,
}

/// Cells with equal keys have the same text.
#[derive(PartialEq, Eq, Hash)]
struct TextKey {
    written: u32,
    own_content: Option<usize>,
    underlay: Underlay,
}

impl Underlay {
    fn backing(self) -> Option<Colour> {
        self.is_busy.then_some(self.colour)
    }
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
            if let Some(style) = icon {
                let key = IconKey {
                    style: self.icons.keys[index],
                    ground: underlay.colour,
                    has_text: !text.is_empty(),
                };
                let known = known_icons.entry(key);
                match &style.picture {
                    IconPicture::Character(character) => {
                        let add =
                            || characters.add(self.character_icon(character, style, underlay));
                        characters.keys[index] = *known.or_insert_with(add);
                    }
                    &IconPicture::Shape(shape) => {
                        shapes.keys[index] = *known.or_insert_with(|| {
                            let size =
                                style.size.unwrap_or(self.usual_size(shape, style.ink, text));
                            let icon = self.shape_icon(shape, style.ink, size, underlay.colour);
                            shapes.add(icon.on_cell(self.request.cell))
                        });
                    }
                }
                underlay = self.over_icon(style, underlay.colour);
            }
            if !text.is_empty() {
                let own_content = own.map(|_| self.terrain.content_of(cell));
                let key = TextKey { written: self.texts.keys[index], own_content, underlay };
                texts.keys[index] = *known_texts.entry(key).or_insert_with(|| {
                    let style = written.map(|written| written.style).unwrap_or_default();
                    texts.add(self.cell_text(text, style, underlay))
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

    fn underlay(&self, cell: Cell) -> Underlay {
        let terrain = self.terrain;
        let cover = self.covers.get(cell).copied();
        let is_open = terrain.grid.contains(cell) && !terrain.has_solid(cell);
        let is_on_lines = terrain.grid.tiling.lines() == GridLines::Through && cover.is_none();
        Underlay {
            colour: self.ground_colour(cell),
            // A puzzle's own marks run through the centres too.
            is_busy: is_open && (is_on_lines || self.backdrop == Backdrop::Puzzle),
        }
    }

    /// What lies under a text that stands on an icon.
    fn over_icon(&self, style: &IconStyle, ground: Colour) -> Underlay {
        let IconPicture::Shape(shape) = style.picture else {
            return Underlay { colour: ground, is_busy: true };
        };
        if shape.is_filled() {
            let colour = self.icon_colour(style.ink, shape.usual_role(), ground);
            return Underlay { colour, is_busy: false };
        }
        Underlay { colour: ground, is_busy: shape != IconShape::Ring }
    }

    fn icon_colour(&self, ink: Option<Ink>, usual: Role, ground: Colour) -> Colour {
        match ink {
            Some(ink) => ink.line(self.theme),
            None if usual == colour::TEXT => self.theme.ink_on(ground),
            None => self.theme[usual],
        }
    }

    /// `text` is what stands on the icon, and may be empty.
    fn usual_size(&self, shape: IconShape, ink: Option<Ink>, text: &str) -> f64 {
        let is_stone = self.terrain.grid.tiling.lines() == GridLines::Through
            && shape == IconShape::Disc
            && matches!(ink, Some(Ink::Black | Ink::White));
        if shape.is_mirror() {
            MIRROR_SIZE
        } else if is_stone {
            STONE_SIZE
        } else if text.is_empty() {
            USUAL_SIZE
        } else {
            SIZE_UNDER_TEXT
        }
    }

    pub(super) fn shape_icon(
        &self,
        shape: IconShape,
        ink: Option<Ink>,
        size: f64,
        ground: Colour,
    ) -> ShapeIcon {
        let fill = self.icon_colour(ink, shape.usual_role(), ground);
        let edge = if shape.is_mirror() && self.theme.is_print() {
            // The beam is as dark as the mirror.
            Some(self.theme[colour::PAPER])
        } else {
            (fill.contrast(ground) < MIN_ICON_CONTRAST).then(|| self.theme.ink_on(ground))
        };
        ShapeIcon { shape, size, fill, edge }
    }

    fn character_icon(&self, character: &str, style: &IconStyle, underlay: Underlay) -> CellText {
        let is_letter =
            character.starts_with(|first: char| first.is_ascii() || first.is_alphanumeric());
        CellText {
            text: character.into(),
            colour: self.icon_colour(style.ink, colour::TEXT, underlay.colour),
            size: Some(style.size.unwrap_or(if is_letter { LETTER_SIZE } else { SIGN_SIZE })),
            backing: underlay.backing(),
        }
    }

    fn cell_text(&self, text: &str, style: TextStyle, underlay: Underlay) -> CellText {
        let colour = match style.ink.map(|ink| ink.line(self.theme)) {
            Some(chosen) if chosen.contrast(underlay.colour) > MIN_TEXT_CONTRAST => chosen,
            _ => self.theme.ink_on(underlay.colour),
        };
        CellText { text: text.into(), colour, size: style.size, backing: underlay.backing() }
    }
}
