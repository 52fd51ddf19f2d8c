//! A diagram's layers as scene items, at the size and place that a lattice gives.

mod floor;
mod labels;

use std::collections::BTreeSet;

use labels::Lettering;
pub(crate) use labels::{comfortable_cell, text_ems, text_size};

use crate::diagram::{ByCell, Label, Layer, Track};
use crate::scene::{Canvas, Item, Lattice, Route};

/// What could not be drawn as asked.
#[derive(Default)]
pub(super) struct Shortfall {
    /// The characters that no font has.
    pub missing: BTreeSet<char>,
    /// The cell size that the numbers left out would need.
    pub needed_cell: Option<u32>,
    /// A text that was too long for its cell.
    pub omitted_text: Option<String>,
}

pub(super) struct Painter<'a, 'c> {
    pub canvas: &'a mut Canvas<'c>,
    pub lattice: &'a Lattice,
    /// The size of the grid's own text, if that can be read.
    pub text_size: Option<f64>,
    pub shortfall: &'a mut Shortfall,
}

impl Painter<'_, '_> {
    pub fn draw(&mut self, layer: Layer) {
        let (lattice, theme, cell) = (self.lattice, self.canvas.theme, self.lattice.cell);
        match layer {
            Layer::Plate { inset, colour } => {
                self.canvas.push(Item::Slab(Box::new(lattice.ground(inset(cell), colour))));
            }
            Layer::Floor(tints) => floor::draw_floor(self.canvas, lattice, tints),
            Layer::Lines(tints) => floor::draw_lines(self.canvas, lattice, tints),
            Layer::Icons(icons) => {
                self.canvas.stamp_cells(lattice, icons, |icon| icon.symbol(cell, theme));
            }
            Layer::Labels(labels) => {
                let letterings = self.set(labels);
                labels::draw(self.canvas, lattice, &letterings);
            }
            Layer::Track(Track { colour, width, chamfer, stretches }) => {
                let (lattice, width, chamfer) = (lattice.clone(), width(cell), chamfer(cell));
                let route = Route { lattice, colour, width, chamfer, stretches };
                self.canvas.push(Item::Route(Box::new(route)));
            }
        }
    }

    fn set(&mut self, labels: ByCell<Label>) -> ByCell<Lettering> {
        let fonts = self.canvas.fonts;
        labels.convert(|label| {
            self.shortfall.missing.extend(fonts.missing(&label.text));
            let text = label.text.clone();
            let lettering = Lettering::new(label, self.lattice, self.text_size, fonts);
            if lettering.is_none() {
                self.shortfall.omitted_text.get_or_insert(text.into());
            }
            lettering
        })
    }
}
