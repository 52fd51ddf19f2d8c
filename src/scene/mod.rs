//! A figure as plain data, and the parts that any grid's figure is made of.
//!
//! A scene has a few vector symbols, and items that place them or describe one long shape. The
//! rasterizer and every exporter read the same scene; none of them knows a puzzle.

mod badge;
mod board;
mod canvas;
pub(crate) mod highlight;
mod lattice;
mod legend;
pub(crate) mod neighbours;
mod route;
mod rulers;
pub(crate) mod tags;

pub(crate) use badge::{Badge, MIN_NUMBERED_CELL, Obstacles};
pub(crate) use board::Board;
pub(crate) use canvas::Canvas;
pub(crate) use lattice::Lattice;
pub(crate) use legend::Legend;
pub(crate) use route::{Route, Run};
pub(crate) use rulers::Rulers;

use crate::diagram::Symbol;
use crate::geometry::{Path, Point};
use crate::theme::Colour;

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
    Layer(Box<Layer>),
    Slab(Box<Slab>),
    Board(Box<Board>),
    Route(Box<Route>),
}

/// At most one symbol on each cell of a lattice.
pub(crate) struct Layer {
    pub lattice: Lattice,
    /// One for each cell in reading order; 0 places nothing.
    pub keys: Vec<u8>,
    /// Indexed by key.
    pub symbols: Vec<Option<SymbolId>>,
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
        let at = |x: f64, y: f64| Point::new(x + self.lattice.drift(y), y);
        let Self { top, bottom, left, right, .. } = *self;
        Path::polygon([at(left, top), at(right, top), at(right, bottom), at(left, bottom)])
    }
}

/// Makes something for each key that occurs, and lists the results by key.
pub(crate) fn for_used_keys<T>(keys: &[u8], mut make: impl FnMut(u8) -> T) -> Vec<Option<T>> {
    let mut used = [false; 256];
    for &key in keys {
        used[usize::from(key)] = true;
    }
    let count = used.iter().rposition(|&used| used).map_or(0, |last| last + 1);
    (0..count).map(|key| (key > 0 && used[key]).then(|| make(key as u8))).collect()
}
