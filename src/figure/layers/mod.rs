//! A diagram's layers as scene items, at the size and place that a lattice gives.

mod floor;
mod labels;
mod lanes;
mod patches;
mod trails;

use std::collections::BTreeSet;

use crate::diagram::{CellText, Layer, Track};
use crate::model::ByCell;
use crate::model::geometry::Point;
use crate::scene::{Canvas, Item, Route, Slab};
use crate::surface::Lattice;
use labels::Lettering;
pub(crate) use labels::{comfortable_cell, text_size};
use trails::Clearances;

/// What could not be drawn as asked.
#[derive(Default)]
pub(super) struct Omissions {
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
    pub omissions: &'a mut Omissions,
}

impl Painter<'_, '_> {
    pub fn draw_all(&mut self, layers: Vec<Layer>) {
        let mut clearances = Clearances::default();
        if layers.iter().any(|layer| matches!(layer, Layer::Trails(_))) {
            clearances.0.extend(layers.iter().filter_map(|layer| self.clearances(layer)));
        }
        for layer in layers {
            self.draw(layer, &clearances);
        }
    }

    fn clearances(&self, layer: &Layer) -> Option<ByCell<Point>> {
        let cell = self.lattice.cell;
        let radii = match layer {
            Layer::Icons(icons) => icons.map(|icon| {
                (icon.clearance > 0.0).then(|| Point::new(cell, cell) * icon.clearance)
            }),
            Layer::Texts(labels) => labels.map(|label| {
                let fonts = self.canvas.fonts;
                let ink =
                    Lettering::new(label.clone(), self.lattice, self.text_size, fonts)?.bounds();
                Some(ink.max * 1.12 + Point::new(0.05, 0.07) * cell)
            }),
            _ => return None,
        };
        (!radii.is_empty()).then_some(radii)
    }

    fn draw(&mut self, layer: Layer, clearances: &Clearances) {
        let (lattice, theme, cell) = (self.lattice, self.canvas.theme, self.lattice.cell);
        match layer {
            Layer::Plate { inset, colour } => {
                self.canvas.push(Item::Slab(Box::new(Slab {
                    lattice: lattice.clone(),
                    plate: lattice.plate(inset(cell)),
                    colour,
                })));
            }
            Layer::Floor(tints) => floor::draw_floor(self.canvas, lattice, tints),
            Layer::Lines(tints) => floor::draw_lines(self.canvas, lattice, tints),
            Layer::Icons(icons) => {
                self.canvas.stamp_cells(lattice, icons, |icon| icon.symbol(cell, theme));
            }
            Layer::Patch(patch) => patches::draw(self.canvas, lattice, &patch),
            Layer::Walls(walls) => patches::draw_walls(self.canvas, lattice, &walls),
            Layer::Trails(trails) => trails::draw(self.canvas, lattice, &trails, clearances),
            Layer::Texts(labels) => {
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

    fn set(&mut self, labels: ByCell<CellText>) -> ByCell<Lettering> {
        let fonts = self.canvas.fonts;
        labels.convert(|label| {
            self.omissions.missing.extend(fonts.missing(&label.text));
            let text = label.text.clone();
            let lettering = Lettering::new(label, self.lattice, self.text_size, fonts);
            if lettering.is_none() {
                self.omissions.omitted_text.get_or_insert(text.into());
            }
            lettering
        })
    }
}
