//! Hands each layer and each mark to the code that draws its kind.

use std::collections::BTreeSet;

use super::clearances::Clearances;
use super::jumps::Landings;
use super::lanes::Lanes;
use super::lettering::Lettering;
use super::{claims, floor, frames, links, numbers, patches, texts, trails, walls};
use crate::diagram::{CellText, Layer, Mark, Numbers};
use crate::figure::labels::Obstacles;
use crate::model::ByCell;
use crate::scene::{Canvas, Item, Route, Slab};
use crate::surface::Lattice;

/// What could not be drawn as asked.
#[derive(Default)]
pub(crate) struct Omissions {
    /// The characters that no font has.
    pub missing: BTreeSet<char>,
    /// The cell size that the numbers left out would need.
    pub needed_cell: Option<u32>,
    /// A text that was too long for its cell.
    pub omitted_text: Option<String>,
    /// One of which only the start is shown.
    pub shortened_text: Option<String>,
    /// A node's text of which only the start is shown.
    pub shortened_name: Option<String>,
    /// A label that lies on other text.
    pub crowded_label: Option<String>,
    /// A heading whose size makes it wider than its column.
    pub wide_heading: Option<String>,
}

/// Paints one panel.
pub(crate) struct Painter<'a, 'c> {
    pub canvas: &'a mut Canvas<'c>,
    pub lattice: &'a Lattice,
    /// The size of the grid's own text, if that can be read.
    pub text_size: Option<f64>,
    pub omissions: &'a mut Omissions,
    /// The badges drawn so far.
    pub badges: Obstacles,
}

impl Painter<'_, '_> {
    /// Trails keep clear of the icons and the text among these layers.
    pub fn draw_layers(&mut self, layers: Vec<Layer>) {
        let mut clearances = Clearances::default();
        if layers.iter().any(has_trail) {
            clearances = Clearances::new(&layers, self.lattice, self.text_size, self.canvas.fonts);
        }
        for layer in layers {
            self.draw_layer(layer, &clearances);
        }
    }

    fn draw_layer(&mut self, layer: Layer, clearances: &Clearances) {
        let lattice = self.lattice;
        match layer {
            Layer::Plate { inset, colour } => {
                let slab = Slab { lattice: lattice.clone(), plate: lattice.plate(inset), colour };
                self.canvas.push(Item::Slab(Box::new(slab)));
            }
            Layer::Border { is_bold } => floor::draw_border(self.canvas, lattice, is_bold),
            Layer::Floor(tints) => floor::draw_floor(self.canvas, lattice, tints),
            Layer::Lines(tints) => floor::draw_lines(self.canvas, lattice, tints),
            Layer::Icons(icons) => self.canvas.stamp_cells(lattice, icons, |icon| icon.symbol),
            Layer::Texts(texts) => self.draw_texts(texts),
            Layer::Track(track) => {
                self.canvas.push(Item::Route(Box::new(Route { lattice: lattice.clone(), track })));
            }
            Layer::WrongCells(cells) => frames::draw_wrong(self.canvas, lattice, cells),
            Layer::Claims(claims) => claims::draw(self.canvas, lattice, &claims, &mut self.badges),
            Layer::Marks(marks) => self.draw_marks(marks, clearances),
        }
    }

    fn draw_marks(&mut self, marks: Vec<Mark>, clearances: &Clearances) {
        let lattice = self.lattice;
        let mut lanes = Lanes::new(&marks, lattice);
        let landings = Landings::new(&marks);
        let mut too_small = Numbers::default();
        for mark in marks {
            match mark {
                Mark::Patch(patch) => patches::draw(self.canvas, lattice, &patch),
                Mark::Walls(walls) => walls::draw(self.canvas, lattice, &walls),
                Mark::Trail(trail) => {
                    trails::draw(self.canvas, lattice, &trail, &mut lanes, &landings, clearances)
                }
                // Its label is placed with the layout, as it can make the figure larger.
                Mark::Highlight(highlight) => {
                    frames::draw_highlight(self.canvas, lattice, highlight.at)
                }
                // A grid has layers for what stands on its cells.
                Mark::Pin(_) | Mark::Node(_) | Mark::Edge(_) => {}
                Mark::Links { from, to } => links::draw(self.canvas, lattice, from, &to),
                Mark::Number(number) => match numbers::draw(self.canvas, lattice, &number) {
                    Some(bounds) => self.badges.add(bounds),
                    None => too_small.keep_if_widest(number),
                },
            }
        }
        for number in &too_small.0 {
            let needed = numbers::needed_cell(number, lattice.cell);
            self.omissions.needed_cell = self.omissions.needed_cell.max(needed);
        }
    }

    fn draw_texts(&mut self, texts: ByCell<CellText>) {
        let fonts = self.canvas.fonts;
        let letterings = texts.convert(|text| {
            self.omissions.missing.extend(fonts.missing(&text.text));
            let lettering = Lettering::new(&text, self.lattice, self.text_size, fonts);
            if lettering.is_none() {
                self.omissions.omitted_text.get_or_insert(text.text.into());
            } else if lettering.as_ref().is_some_and(|lettering| lettering.is_shortened) {
                self.omissions.shortened_text.get_or_insert(text.text.into());
            }
            lettering
        });
        texts::draw(self.canvas, self.lattice, &letterings);
    }
}

fn has_trail(layer: &Layer) -> bool {
    let Layer::Marks(marks) = layer else { return false };
    marks.iter().any(|mark| matches!(mark, Mark::Trail(_)))
}
