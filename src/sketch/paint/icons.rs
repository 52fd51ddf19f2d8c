//! The size and the colours of an icon, and how it shares its cell with a text.

use super::cells::{CellContents, Underlay};
use crate::diagram::{CellText, Icon, IconShape, ShapeIcon, TextPlace};
use crate::model::{Colour, GridLines};
use crate::sketch::syntax::{IconPicture, IconStyle, Ink};
use crate::theme::{Role, colour};

/// An icon with less contrast than this gets an edge.
pub(super) const MIN_ICON_CONTRAST: f64 = 2.0;

/// The sizes that icons have if none is given, in cells.
const USUAL_SIZE: f64 = 0.6;
const DOT_SIZE: f64 = 0.25;
const SIZE_UNDER_TEXT: f64 = 0.8;
const STONE_SIZE: f64 = 0.9;
const MIRROR_SIZE: f64 = 1.0;
const LETTER_SIZE: f64 = 0.62;
const SIGN_SIZE: f64 = 0.8;
/// An icon over a text has this share of its size.
const RAISED_SHARE: f64 = 0.72;
/// A smaller icon cannot hold a text.
const MIN_HOLDING_SIZE: f64 = 0.5;
/// In a cell of fewer pixels, a text under an icon could not be read.
const MIN_STACKED_CELL: f64 = 20.0;

/// Where a cell's text goes, if the cell has an icon.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Seat {
    NoText,
    OnIcon,
    UnderIcon,
}

impl Seat {
    /// `cell` is the cell size in pixels.
    pub fn of(text: &str, style: &IconStyle, cell: f64) -> Self {
        if text.is_empty() {
            return Self::NoText;
        }
        let has_room = match style.picture {
            IconPicture::Shape(IconShape::Disc | IconShape::Ring | IconShape::Square) => true,
            IconPicture::Shape(IconShape::Diamond) => text.chars().count() == 1,
            // It has to stay where the beam turns.
            IconPicture::Shape(shape) => shape.is_mirror(),
            IconPicture::Character(_) => false,
        };
        let is_large = style.size.is_none_or(|size| size >= MIN_HOLDING_SIZE);
        if (has_room && is_large) || cell < MIN_STACKED_CELL {
            Self::OnIcon
        } else {
            Self::UnderIcon
        }
    }

    fn scale(self) -> f64 {
        if self == Self::UnderIcon { RAISED_SHARE } else { 1.0 }
    }
}

impl CellContents<'_> {
    pub(super) fn text_place(&self, text: &str, style: &IconStyle, seat: Seat) -> TextPlace {
        if seat == Seat::UnderIcon {
            return TextPlace::UnderIcon;
        }
        let IconPicture::Shape(shape) = style.picture else { return TextPlace::Middle };
        // Two digits fit any icon that holds text. More would run over its edge.
        let share = match shape {
            _ if text.chars().count() <= 2 => return TextPlace::Middle,
            IconShape::Disc | IconShape::Square => 0.84,
            IconShape::Ring => 0.68,
            _ => return TextPlace::Middle,
        };
        TextPlace::Within(share * self.icon_size(shape, style, seat))
    }

    /// What lies under the text of a cell that has an icon.
    pub(super) fn over_icon(&self, style: &IconStyle, seat: Seat, underlay: Underlay) -> Underlay {
        if seat == Seat::UnderIcon {
            return underlay;
        }
        let ground = underlay.colour;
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
            None if usual == colour::TEXT || self.theme.is_typeset() => self.theme.ink_on(ground),
            None => self.theme[usual],
        }
    }

    fn edge_for(&self, fill: Colour, ground: Colour) -> Option<Colour> {
        (fill.contrast(ground) < MIN_ICON_CONTRAST).then(|| self.theme.ink_on(ground))
    }

    fn icon_size(&self, shape: IconShape, style: &IconStyle, seat: Seat) -> f64 {
        let is_stone = self.terrain.grid.tiling.lines() == GridLines::Through
            && shape == IconShape::Disc
            && matches!(style.ink, Some(Ink::Black | Ink::White));
        let usual = match shape {
            IconShape::Mirror(_) => MIRROR_SIZE,
            IconShape::Dot => DOT_SIZE,
            _ if is_stone => STONE_SIZE,
            _ if seat == Seat::OnIcon => SIZE_UNDER_TEXT,
            _ => USUAL_SIZE,
        };
        let size = style.size.unwrap_or(usual);
        // One that is small already has room above its text.
        (size * seat.scale()).max(size.min(USUAL_SIZE * RAISED_SHARE))
    }

    pub(super) fn seated_icon(
        &self,
        shape: IconShape,
        style: &IconStyle,
        seat: Seat,
        underlay: Underlay,
    ) -> Icon {
        let size = self.icon_size(shape, style, seat);
        let icon = self.shape_icon(shape, style, size, underlay.colour);
        let cell = self.request.cell;
        if seat == Seat::UnderIcon { icon.raised(cell) } else { icon.on_cell(cell) }
    }

    pub(super) fn shape_icon(
        &self,
        shape: IconShape,
        style: &IconStyle,
        size: f64,
        ground: Colour,
    ) -> ShapeIcon {
        let fill = self.icon_colour(style.ink, shape.usual_role(), ground);
        let edge = if shape.is_mirror() && (self.theme.is_print() || self.theme.is_typeset()) {
            // The beam is as dark as the mirror.
            Some(self.theme[colour::PAPER])
        } else {
            self.edge_for(fill, ground)
        };
        ShapeIcon {
            shape,
            size,
            stroke: style.stroke,
            fill,
            edge,
            is_rounded: !self.theme.is_typeset(),
        }
    }

    pub(super) fn character_icon(
        &self,
        character: &str,
        style: &IconStyle,
        seat: Seat,
        underlay: Underlay,
    ) -> CellText {
        let is_letter =
            character.starts_with(|first: char| first.is_ascii() || first.is_alphanumeric());
        let size = style.size.unwrap_or(if is_letter { LETTER_SIZE } else { SIGN_SIZE });
        let colour = self.icon_colour(style.ink, colour::TEXT, underlay.colour);
        CellText {
            text: character.into(),
            colour,
            size: Some(size * seat.scale()),
            place: if seat == Seat::UnderIcon { TextPlace::Raised } else { TextPlace::Middle },
            backing: underlay.backing(),
            edge: self.edge_for(colour, underlay.colour),
            is_entry: false,
        }
    }
}
