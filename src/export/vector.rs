//! What SVG and PDF share: a scene as fills, strokes and uses of symbols.

use std::io;

use crate::model::geometry::{Bounds, Path, Point};
use crate::model::{Colour, Opacity};
use crate::scene::{Item, Scene, SymbolId};

pub(super) enum Element<'a> {
    Fill(&'a Path, Colour),
    /// A fill through which what is under it shows.
    Tint(&'a Path, Colour, Opacity),
    /// An open line with flat ends and round joints.
    Stroke {
        path: &'a Path,
        width: f64,
        colour: Colour,
    },
    /// The same with round ends.
    RoundStroke {
        path: &'a Path,
        width: f64,
        colour: Colour,
    },
    Use(SymbolId, Point),
}

/// Every number in a vector file is rounded here, to a hundredth of a pixel.
pub(super) fn rounded(value: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (value * 100.0).round() / 100.0 + 0.0
}

/// Calls `each` from back to front.
pub(super) fn for_each_element(
    scene: &Scene,
    mut each: impl FnMut(Element<'_>) -> io::Result<()>,
) -> io::Result<()> {
    if let Some(colour) = scene.background {
        let page = Bounds::new(0.0, 0.0, scene.width.into(), scene.height.into());
        each(Element::Fill(&Path::polygon(page.corners()), colour))?;
    }
    for item in &scene.items {
        match item {
            Item::Stamp(symbol, at) => each(Element::Use(*symbol, *at))?,
            Item::Scatter(scatter) => {
                for (symbol, at) in &scatter.stamps {
                    each(Element::Use(*symbol, *at))?;
                }
            }
            Item::Slab(slab) => each(Element::Fill(&slab.outline(), slab.colour))?,
            Item::Route(route) => each(Element::Stroke {
                path: &route.centre_line(),
                width: route.track.width,
                colour: route.track.colour,
            })?,
            Item::Trace(trace) => match trace.width {
                Some(width) => {
                    each(Element::RoundStroke { path: &trace.path(), width, colour: trace.colour })?
                }
                None if trace.opacity != Opacity::FULL => {
                    each(Element::Tint(&trace.path(), trace.colour, trace.opacity))?
                }
                None => each(Element::Fill(&trace.path(), trace.colour))?,
            },
            Item::Board(board) => {
                for shape in board.shapes() {
                    each(Element::Fill(&shape.path, shape.colour))?;
                }
            }
            Item::Stamps(stamps) => {
                for cell in stamps.symbols.window.cells() {
                    if let Some(&symbol) = stamps.symbols.get(cell) {
                        each(Element::Use(symbol, stamps.lattice.centre(cell)))?;
                    }
                }
            }
        }
    }
    Ok(())
}
