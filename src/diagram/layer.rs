//! The layers of a diagram. They name cells, and give lengths in cells.

use std::sync::Arc;

use super::{Patch, Symbol, Trail, Walls};
use crate::geometry::Bounds;
use crate::grid::{Cell, Heading, Window};
use crate::theme::{Colour, Theme};

pub(crate) enum Layer {
    /// The ground under all the cells, made smaller by `inset`.
    Plate {
        inset: Length,
        colour: Colour,
    },
    Floor(ByCell<Tint>),
    /// The grid lines alone.
    Lines(ByCell<Tint>),
    Icons(ByCell<Icon>),
    Labels(ByCell<Label>),
    Track(Track),
    Patch(Patch),
    Walls(Walls),
    /// They share lanes, so they are drawn together.
    Trails(Vec<Trail>),
}

/// A length in pixels for a cell of some size, so that thin things stay sharp and visible.
pub(crate) type Length = fn(f64) -> f64;

/// At most one value on each cell of a window.
#[derive(Clone)]
pub(crate) struct ByCell<T> {
    pub window: Window,
    /// One for each cell in reading order; 0 stands for nothing.
    pub keys: Vec<u32>,
    /// Indexed by key. A key that no cell has needs no value.
    pub values: Vec<Option<T>>,
}

impl<T> ByCell<T> {
    /// Makes a value for each key that occurs.
    pub fn new(window: Window, keys: Vec<u32>, mut make: impl FnMut(u32) -> T) -> Self {
        let highest = keys.iter().copied().max().unwrap_or(0);
        let mut is_used = vec![false; highest as usize + 1];
        for &key in &keys {
            is_used[key as usize] = key > 0;
        }
        let values = (0..=highest).map(|key| is_used[key as usize].then(|| make(key))).collect();
        Self { window, keys, values }
    }

    pub fn empty(window: Window) -> Self {
        Self { window, keys: vec![0; window.cell_count()], values: vec![None] }
    }

    /// Returns the key of a new value.
    pub fn add(&mut self, value: T) -> u32 {
        self.values.push(Some(value));
        self.values.len() as u32 - 1
    }

    /// Does nothing for a cell outside the window.
    pub fn set(&mut self, cell: Cell, key: u32) {
        if self.window.contains(cell) {
            self.keys[self.window.index(cell)] = key;
        }
    }

    pub fn get(&self, cell: Cell) -> Option<&T> {
        if !self.window.contains(cell) {
            return None;
        }
        self.values[self.keys[self.window.index(cell)] as usize].as_ref()
    }

    pub fn is_empty(&self) -> bool {
        self.values.iter().all(Option::is_none)
    }

    /// A copy of the cells with other values. `None` leaves a key's cells empty.
    pub fn map<U>(&self, mut map: impl FnMut(&T) -> Option<U>) -> ByCell<U> {
        let values: Vec<Option<U>> = self.values.iter().map(|value| map(value.as_ref()?)).collect();
        ByCell { window: self.window, keys: self.keys.clone(), values }
    }

    /// The same cells with other values. `None` leaves a key's cells empty.
    pub fn convert<U>(self, mut convert: impl FnMut(T) -> Option<U>) -> ByCell<U> {
        let values = self.values.into_iter().map(|value| convert(value?)).collect();
        ByCell { window: self.window, keys: self.keys, values }
    }
}

/// The colours of a cell and of its share of the grid lines.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Tint {
    pub fill: Colour,
    pub line: Colour,
}

/// Draws a symbol for a cell of some size in pixels. A smaller one may have less detail.
type Draw = dyn Fn(f64, &Theme) -> Symbol + Send + Sync;

/// Something that stands on a cell.
#[derive(Clone)]
pub(crate) struct Icon {
    draw: Arc<Draw>,
    /// The boxes that a label should not cover, from the cell's centre.
    pub details: Vec<Bounds>,
    /// How far from the centre a trail stays.
    pub clearance: f64,
}

impl Icon {
    pub fn new(draw: impl Fn(f64, &Theme) -> Symbol + Send + Sync + 'static) -> Self {
        Self { draw: Arc::new(draw), details: Vec::new(), clearance: 0.0 }
    }

    pub fn with_clearance(self, clearance: f64) -> Self {
        Self { clearance, ..self }
    }

    pub fn with_details(self, details: impl IntoIterator<Item = Bounds>) -> Self {
        Self { details: details.into_iter().collect(), ..self }
    }

    pub fn symbol(&self, cell: f64, theme: &Theme) -> Symbol {
        (self.draw)(cell, theme)
    }
}

/// Text in a cell.
#[derive(Clone, PartialEq)]
pub(crate) struct Label {
    pub text: Box<str>,
    pub colour: Colour,
    /// The em. Without one, the text has the size of the grid's other text, or less if it needs to.
    pub size: Option<f64>,
    /// A patch behind the text, where lines or an icon would run through it.
    pub backing: Option<Colour>,
}

/// A long line from side to side of square cells, with its corners cut.
pub(crate) struct Track {
    pub colour: Colour,
    pub width: Length,
    /// How far before a cell's centre a turn begins.
    pub chamfer: Length,
    pub stretches: Vec<Stretch>,
}

/// An unbroken part of a track, from the edge of its first cell to the edge of its last.
pub(crate) struct Stretch {
    pub first: Cell,
    /// The way into the first cell, then the way out of each cell.
    pub headings: Vec<Heading>,
}

/// A passage through one cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pass {
    pub cell: Cell,
    pub arriving: Heading,
    pub leaving: Heading,
}

impl Pass {
    pub fn is_turn(self) -> bool {
        self.arriving != self.leaving
    }
}

impl Stretch {
    pub fn passes(&self) -> impl Iterator<Item = Pass> + '_ {
        self.headings.windows(2).scan(self.first, |next, pair| {
            let cell = std::mem::replace(next, next.moved(pair[1].step()));
            Some(Pass { cell, arriving: pair[0], leaving: pair[1] })
        })
    }
}
