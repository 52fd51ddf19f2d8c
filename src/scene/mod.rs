//! A figure as plain data, and the parts that any grid's figure is made of.
//!
//! A scene has a few vector symbols, and items that place them or describe one long shape. The
//! rasterizer and every exporter read the same scene; none of them knows what it shows.

mod board;
mod canvas;
mod pen;
mod route;
mod scale;
mod symbol;
mod trace;

use crate::model::geometry::{Path, Point};
use crate::model::{ByCell, Colour};
use crate::surface::{Lattice, Plate};
pub(crate) use board::{Board, Tint};
pub(crate) use canvas::Canvas;
pub(crate) use pen::Pen;
pub(crate) use route::{Route, Stretch};
pub(crate) use symbol::{Shape, Symbol};
pub(crate) use trace::Trace;

/// Coordinates are pixels from the top left corner.
pub(crate) struct Scene {
    pub width: u32,
    pub height: u32,
    /// `None` is transparent.
    pub background: Option<Colour>,
    pub symbols: Vec<Symbol>,
    /// From back to front.
    pub items: Vec<Item>,
}

/// An index into [`Scene::symbols`].
pub(crate) type SymbolId = usize;

pub(crate) enum Item {
    /// One symbol, placed to a quarter of a pixel.
    Stamp(SymbolId, Point),
    Stamps(Box<Stamps>),
    Slab(Box<Slab>),
    Board(Box<Board>),
    Route(Box<Route>),
    Trace(Box<Trace>),
}

/// At most one symbol on each cell of a lattice.
pub(crate) struct Stamps {
    pub lattice: Lattice,
    pub symbols: ByCell<SymbolId>,
}

/// A plate in one colour.
pub(crate) struct Slab {
    pub lattice: Lattice,
    pub plate: Plate,
    pub colour: Colour,
}

impl Slab {
    pub fn outline(&self) -> Path {
        Path::polygon(self.lattice.plate_corners(self.plate))
    }
}
