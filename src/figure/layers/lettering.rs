//! The size and the place of a text in its cell.

use crate::diagram::{CellText, RAISED_LIFT, TextPlace};
use crate::model::Colour;
use crate::model::geometry::{Bounds, Point};
use crate::surface::Lattice;
use crate::text::{Fonts, Text};

/// Smaller text cannot be read.
pub(crate) const MIN_SIZE: f64 = 6.5;
/// The share of a cell's width that text may take.
const MAX_WIDTH: f64 = 0.8;
/// By default a cell grows until its text has this size.
const COMFORTABLE_SIZE: f64 = 14.0;
/// Text under an icon and in a corner has these ems, in cells, but no fewer pixels than this.
const UNDER_ICON_SIZE: f64 = 0.3;
const MAX_UNDER_ICON_SIZE: f64 = 0.42;
const CORNER_SIZE: f64 = 0.22;
const MIN_SMALL_SIZE: f64 = 8.0;
/// The middle of a text under an icon lies this many cells below the centre.
const UNDER_ICON_DROP: f64 = 0.28;
/// A text that is cut short has this size, if its neighbours do.
const SHORTENED_SIZE: f64 = 10.0;

/// The cell that suits text of some width in ems.
pub(crate) fn comfortable_cell(ems: f64) -> u32 {
    (ems * COMFORTABLE_SIZE / MAX_WIDTH).ceil() as u32
}

/// The size of text some ems wide in a cell, unless that is too small to read.
pub(crate) fn cell_text_size(cell: f64, ems: f64) -> Option<f64> {
    fitted_size(usual_size(cell), cell * MAX_WIDTH, ems)
}

/// In a small cell, text takes a larger share to stay legible.
fn usual_size(cell: f64) -> f64 {
    (cell * 0.43).max((cell * 0.7).min(11.0))
}

fn fitted_size(usual: f64, room: f64, ems: f64) -> Option<f64> {
    let size = (usual.min(room / ems.max(0.1)) * 2.0).floor() / 2.0;
    (size >= MIN_SIZE).then_some(size)
}

/// A cell's text with its glyphs laid out.
pub(super) struct Lettering {
    pub colour: Colour,
    pub backing: Option<Colour>,
    pub edge: Option<Colour>,
    pub text: Text,
    pub is_shortened: bool,
    /// From the cell's centre to the middle of the text, and to the start of its baseline.
    centre: Point,
    pub start: Point,
}

impl Lettering {
    /// `None` if it is too small to read. `shared` is the size of the grid's own text.
    pub fn new(
        written: &CellText,
        lattice: &Lattice,
        shared: Option<f64>,
        fonts: &Fonts,
    ) -> Option<Self> {
        let size = size_of(written, lattice, shared, fonts);
        let text = match size {
            Some(size) => fonts.line(&written.text, size),
            None if written.is_entry => {
                let room = room_for(written.place, lattice);
                shortened(&written.text, shared?.min(SHORTENED_SIZE), room, fonts)
            }
            None => return None,
        };
        let centre = centre_of(written.place, &text, lattice);
        let mut start = Point::new(-text.width, text.cap_height()) * 0.5;
        if is_lone_sign(&written.text) {
            start.y = -fonts.ink(&text).centre().y;
        }
        start = start + centre;
        // A baseline on a pixel edge keeps small text sharp.
        start.y = (lattice.origin.y + start.y).round() - lattice.origin.y;
        let CellText { colour, backing, edge, .. } = *written;
        Some(Self { colour, backing, edge, text, is_shortened: size.is_none(), centre, start })
    }

    /// The box round the text, from the cell's centre.
    pub fn bounds(&self) -> Bounds {
        Bounds::around(self.centre, self.text.width, self.text.cap_height())
    }
}

fn size_of(
    written: &CellText,
    lattice: &Lattice,
    shared: Option<f64>,
    fonts: &Fonts,
) -> Option<f64> {
    let cell = lattice.cell;
    if let Some(cells) = written.size {
        let most = if written.place == TextPlace::UnderIcon { MAX_UNDER_ICON_SIZE } else { cells };
        return Some(cells.min(most) * cell);
    }
    let small = |cells: f64| (cell * cells).max(MIN_SMALL_SIZE.min(cell / 3.0));
    let usual = match written.place {
        TextPlace::Middle | TextPlace::Within(_) | TextPlace::Raised => usual_size(cell),
        TextPlace::UnderIcon => small(UNDER_ICON_SIZE),
        TextPlace::Corner { .. } => small(CORNER_SIZE),
    };
    let ems = fonts.line(&written.text, 1.0).width;
    let fitting = fitted_size(usual, room_for(written.place, lattice), ems)?;
    Some(shared.map_or(fitting, |shared| shared.min(fitting)))
}

/// The width that a text may take.
fn room_for(place: TextPlace, lattice: &Lattice) -> f64 {
    let cells = match place {
        TextPlace::Middle | TextPlace::Raised => MAX_WIDTH,
        TextPlace::Within(cells) => cells.min(MAX_WIDTH),
        TextPlace::UnderIcon => 2.0 * inner_corner(lattice).x,
        TextPlace::Corner { is_paired: false, .. } => 2.0 * inner_corner(lattice).x,
        TextPlace::Corner { is_paired: true, .. } => 0.92 * inner_corner(lattice).x,
    };
    lattice.cell * cells
}

/// The corner of the box that small text stays within, in cells from the centre.
fn inner_corner(lattice: &Lattice) -> Point {
    if lattice.shape().is_upright() { Point::new(0.42, 0.42) } else { Point::new(0.28, 0.39) }
}

fn centre_of(place: TextPlace, text: &Text, lattice: &Lattice) -> Point {
    match place {
        TextPlace::Middle | TextPlace::Within(_) => Point::ORIGIN,
        TextPlace::Raised => Point::new(0.0, -RAISED_LIFT * lattice.cell),
        TextPlace::UnderIcon => Point::new(0.0, UNDER_ICON_DROP * lattice.cell),
        TextPlace::Corner { corner, .. } => {
            let half = Point::new(text.width, text.cap_height()) * 0.5;
            (inner_corner(lattice) * lattice.cell - half).times(corner.outward())
        }
    }
}

/// As much of a text's start as fits some room with an ellipsis.
fn shortened(text: &str, size: f64, room: f64, fonts: &Fonts) -> Text {
    let mut fitting = fonts.line("…", size);
    for (end, _) in text.char_indices().skip(1) {
        let longer = fonts.line(&format!("{}…", &text[..end]), size);
        if longer.width > room {
            break;
        }
        fitting = longer;
    }
    fitting
}

/// Whether a text is one sign such as `*`, which would look off centre on the baseline.
fn is_lone_sign(text: &str) -> bool {
    let mut characters = text.chars();
    let Some(sign) = characters.next() else { return false };
    let is_box_drawing = ('\u{2500}'..='\u{259F}').contains(&sign);
    let is_known_by_its_place = is_box_drawing || ",'`\"".contains(sign);
    characters.next().is_none() && !sign.is_alphanumeric() && !is_known_by_its_place
}
