//! What SVG and PDF share: a scene as fills, strokes and uses of symbols.

use std::io;

use crate::geometry::{Bounds, Path, Point};
use crate::grid::Cell;
use crate::scene::{Item, Scene, SymbolId};
use crate::theme::Colour;

pub(super) enum Mark<'a> {
    Fill(&'a Path, Colour),
    /// An open line of some width, with flat ends and round joints.
    Stroke(&'a Path, f64, Colour),
    Use(SymbolId, Point),
}

/// Every number in a vector file is rounded here, to a hundredth of a pixel.
pub(super) fn rounded(value: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (value * 100.0).round() / 100.0 + 0.0
}

/// Calls `each` from back to front.
pub(super) fn for_each_mark(
    scene: &Scene,
    mut each: impl FnMut(Mark<'_>) -> io::Result<()>,
) -> io::Result<()> {
    if let Some(colour) = scene.background {
        let page = Bounds::new(0.0, 0.0, scene.width.into(), scene.height.into());
        each(Mark::Fill(&Path::polygon(page.corners()), colour))?;
    }
    for item in &scene.items {
        match item {
            Item::Stamp(symbol, at) => each(Mark::Use(*symbol, *at))?,
            Item::Slab(slab) => each(Mark::Fill(&slab.outline(), slab.colour))?,
            Item::Route(route) => {
                each(Mark::Stroke(&route.centre_line(), route.width, route.colour))?
            }
            Item::Board(board) => {
                board
                    .shapes()
                    .iter()
                    .try_for_each(|shape| each(Mark::Fill(&shape.path, shape.colour)))?;
            }
            Item::Layer(layer) => {
                let window = layer.lattice.window;
                for (row, keys) in window.row_range().zip(layer.keys.chunks(window.columns)) {
                    for (column, &key) in window.column_range().zip(keys) {
                        if let Some(symbol) = layer.symbols[usize::from(key)] {
                            each(Mark::Use(symbol, layer.lattice.centre(Cell::new(row, column))))?;
                        }
                    }
                }
            }
        }
    }
    Ok(())
}
