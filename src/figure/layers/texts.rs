//! Text in cells: its size, and its glyphs.

use rustc_hash::FxHashMap;

use crate::diagram::CellText;
use crate::model::geometry::{Bounds, Path, Point};
use crate::model::{ByCell, Colour};
use crate::scene::{Canvas, Item, Pen, Stamps};
use crate::surface::Lattice;
use crate::text::{Fonts, Text};

/// Smaller text cannot be read.
const MIN_SIZE: f64 = 6.5;
/// The share of a cell's width that text may take.
const MAX_WIDTH: f64 = 0.8;
/// By default a cell grows until its text has this size.
const COMFORTABLE_SIZE: f64 = 14.0;

/// The cell that suits text of some width in ems.
pub(crate) fn comfortable_cell(ems: f64) -> u32 {
    (ems * COMFORTABLE_SIZE / MAX_WIDTH).ceil() as u32
}

/// The size of text some ems wide in a cell, unless that is too small to read.
pub(crate) fn cell_text_size(cell: f64, ems: f64) -> Option<f64> {
    // In a small cell, text takes a larger share to stay legible.
    let usual = (cell * 0.43).max((cell * 0.7).min(11.0));
    let size = (usual.min(cell * MAX_WIDTH / ems.max(0.1)) * 2.0).floor() / 2.0;
    (size >= MIN_SIZE).then_some(size)
}

/// A cell's text with its glyphs laid out.
pub(super) struct Lettering {
    colour: Colour,
    backing: Option<Colour>,
    text: Text,
    /// From the cell's centre to the start of the baseline.
    start: Point,
}

impl Lettering {
    /// `None` if it is too small to read. `shared` is the size of the grid's own text.
    pub fn new(
        written: &CellText,
        lattice: &Lattice,
        shared: Option<f64>,
        fonts: &Fonts,
    ) -> Option<Self> {
        let size = match written.size {
            Some(cells) => cells * lattice.cell,
            None => {
                let fitting = cell_text_size(lattice.cell, fonts.line(&written.text, 1.0).width)?;
                shared.map_or(fitting, |shared| shared.min(fitting))
            }
        };
        let text = fonts.line(&written.text, size);
        let mut start = Point::new(-text.width, text.cap_height()) * 0.5;
        if is_lone_sign(&written.text) {
            start.y = -fonts.ink(&text).centre().y;
        }
        // A baseline on a pixel edge keeps small text sharp.
        start.y = (lattice.origin.y + start.y).round() - lattice.origin.y;
        Some(Self { colour: written.colour, backing: written.backing, text, start })
    }

    /// The box round the text, from the cell's centre.
    pub fn bounds(&self) -> Bounds {
        Bounds::around(Point::ORIGIN, self.text.width, self.text.cap_height())
    }
}

/// Whether a text is one sign such as `*`, which would look off centre on the baseline.
fn is_lone_sign(text: &str) -> bool {
    let mut characters = text.chars();
    let Some(sign) = characters.next() else { return false };
    let is_box_drawing = ('\u{2500}'..='\u{259F}').contains(&sign);
    let is_known_by_its_place = is_box_drawing || ",'`\"".contains(sign);
    characters.next().is_none() && !sign.is_alphanumeric() && !is_known_by_its_place
}

pub(super) fn draw(canvas: &mut Canvas<'_>, lattice: &Lattice, letterings: &ByCell<Lettering>) {
    let backings = letterings.map(|lettering| {
        let colour = lettering.backing?;
        let pad = lettering.text.size * 0.3;
        let pill = lettering.bounds().grown(pad);
        let radius = pill.height().min(pill.width()) / 2.0;
        Some(Pen::new(1.0).fill(Path::rounded(pill, radius), colour).finish())
    });
    canvas.stamp_cells(lattice, backings, |symbol| symbol);

    // A layer for each place in the texts needs few symbols, however many texts there are.
    let all = letterings.values.iter().flatten();
    let longest = all.map(|lettering| lettering.text.glyphs.len()).max().unwrap_or(0);
    let mut known = FxHashMap::default();
    for place in 0..longest {
        let symbols = letterings.map(|Lettering { colour, text, start, .. }| {
            let &(glyph, offset) = text.glyphs.get(place)?;
            let at = (*start + offset).snapped(4.0);
            *known.entry((glyph, at, text.size.to_bits(), *colour)).or_insert_with(|| {
                let path = canvas.fonts.outline(glyph, text.size).mapped(|point| point + at);
                canvas.define_unless_empty(path, *colour)
            })
        });
        let lattice = lattice.over(symbols.window);
        canvas.push(Item::Stamps(Box::new(Stamps { lattice, symbols })));
    }
}
