//! The display list: a few vector symbols, and items that place them or describe one long shape.

use super::board::Board;
use super::route::Route;
use super::symbol::Symbol;
use super::trace::Trace;
use crate::model::geometry::{Path, Point};
use crate::model::{ByCell, Colour};
use crate::surface::{Lattice, Plate};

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
    Scatter(Box<Scatter>),
    Stamps(Box<Stamps>),
    Slab(Box<Slab>),
    Board(Box<Board>),
    Route(Box<Route>),
    Trace(Box<Trace>),
}

/// Many stamps in no pattern. If each cut the canvas at its own edges, the tiles would be specks.
pub(crate) struct Scatter {
    /// From back to front.
    pub stamps: Vec<(SymbolId, Point)>,
    /// The corner and the size of one tile. They change no pixel.
    pub corner: Point,
    pub tile: Point,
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
