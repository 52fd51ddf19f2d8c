//! A diagram's layers as scene items, at the size and place that a lattice gives.

use crate::diagram::{Layer, Track};
use crate::scene::{Board, Canvas, Item, Lattice, Route};

pub(super) fn draw(canvas: &mut Canvas<'_>, lattice: &Lattice, layer: Layer) {
    let (theme, cell) = (canvas.theme, lattice.cell);
    match layer {
        Layer::Plate { inset, colour } => {
            canvas.push(Item::Slab(Box::new(lattice.ground(inset(cell), colour))));
        }
        Layer::Floor(tints) => {
            let (lattice, line_width) = (lattice.clone(), Board::line_width(cell));
            canvas.push(Item::Board(Box::new(Board { lattice, tints, line_width })));
        }
        Layer::Icons(icons) => canvas.stamp_cells(lattice, icons, |icon| icon.symbol(cell, theme)),
        Layer::Track(Track { colour, width, chamfer, stretches }) => {
            let (lattice, width, chamfer) = (lattice.clone(), width(cell), chamfer(cell));
            let route = Route { lattice, colour, width, chamfer, stretches };
            canvas.push(Item::Route(Box::new(route)));
        }
    }
}
