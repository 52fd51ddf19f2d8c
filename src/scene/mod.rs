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
use crate::surface::Lattice;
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

/// A parallelogram whose sides follow a lattice's columns. Top and bottom are whole pixels.
pub(crate) struct Slab {
    pub lattice: Lattice,
    pub top: f64,
    pub bottom: f64,
    /// Where the sides cross the centre line of the lattice's first row.
    pub left: f64,
    pub right: f64,
    pub colour: Colour,
}

impl Slab {
    pub fn outline(&self) -> Path {
        Path::polygon(self.corners())
    }

    pub fn corners(&self) -> [Point; 4] {
        let at = |x: f64, y: f64| Point::new(x + self.lattice.drift(y), y);
        let Self { top, bottom, left, right, .. } = *self;
        [at(left, top), at(right, top), at(right, bottom), at(left, bottom)]
    }
}
