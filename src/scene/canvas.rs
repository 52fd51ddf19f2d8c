//! Builds a scene from back to front.

use rustc_hash::FxHashMap;

use super::pen::Pen;
use super::symbol::Symbol;
use super::{Item, Scene, Stamps, SymbolId, Trace};
use crate::model::geometry::Point;
use crate::model::{ByCell, Colour};
use crate::surface::Lattice;
use crate::text::{Fonts, Glyph, Paragraph, Text};
use crate::theme::Theme;

pub(crate) struct Canvas<'a> {
    pub theme: &'a Theme,
    pub fonts: &'a Fonts,
    items: Vec<Item>,
    symbols: FxHashMap<Symbol, SymbolId>,
    /// By glyph, size and colour. A space has no symbol.
    glyphs: FxHashMap<(Glyph, u64, Colour), Option<SymbolId>>,
}

impl<'a> Canvas<'a> {
    pub fn new(theme: &'a Theme, fonts: &'a Fonts) -> Self {
        let (symbols, glyphs) = Default::default();
        Self { theme, fonts, items: Vec::new(), symbols, glyphs }
    }

    pub fn finish(self, width: u32, height: u32, background: Option<Colour>) -> Scene {
        let mut symbols: Vec<(Symbol, SymbolId)> = self.symbols.into_iter().collect();
        symbols.sort_unstable_by_key(|&(_, id)| id);
        let symbols = symbols.into_iter().map(|(symbol, _)| symbol).collect();
        Scene { width, height, background, symbols, items: self.items }
    }

    pub fn push(&mut self, item: Item) {
        self.items.push(item);
    }

    /// Equal symbols are stored once.
    pub fn define(&mut self, symbol: Symbol) -> SymbolId {
        let next = self.symbols.len();
        *self.symbols.entry(symbol).or_insert(next)
    }

    pub fn place(&mut self, symbol: SymbolId, at: Point) {
        self.push(Item::Stamp(symbol, at.snapped(4.0)));
    }

    pub fn stamp(&mut self, symbol: Symbol, at: Point) {
        let symbol = self.define(symbol);
        self.place(symbol, at);
    }

    /// Places a symbol on each cell that has a value.
    pub fn stamp_cells<T>(
        &mut self,
        lattice: &Lattice,
        cells: ByCell<T>,
        draw: impl Fn(T) -> Symbol,
    ) {
        let symbols = cells.convert(|value| {
            let symbol = draw(value);
            (!symbol.shapes.is_empty()).then(|| self.define(symbol))
        });
        if !symbols.is_empty() {
            let lattice = lattice.over(symbols.window);
            self.push(Item::Stamps(Box::new(Stamps { lattice, symbols })));
        }
    }

    /// Fills some contours, or with a width draws them as lines.
    pub fn trace(
        &mut self,
        lattice: &Lattice,
        contours: Vec<Vec<Point>>,
        width: Option<f64>,
        colour: Colour,
    ) {
        if !contours.is_empty() {
            self.push(Item::Trace(Box::new(Trace::new(lattice, contours, width, colour))));
        }
    }

    /// Writes a line with the middle of its capitals at `centre`.
    pub fn text(&mut self, text: &Text, centre: Point, colour: Colour) {
        let start = centre + Point::new(-text.width, text.cap_height()) * 0.5;
        // A baseline on a pixel edge keeps small text sharp.
        let start = Point::new(start.x, start.y.round());
        for &(glyph, offset) in &text.glyphs {
            let key = (glyph, text.size.to_bits(), colour);
            let symbol = self.glyphs.get(&key).copied().unwrap_or_else(|| {
                let path = self.fonts.outline(glyph, text.size);
                let inked = !path.0.is_empty();
                let symbol = inked.then(|| self.define(Pen::new(1.0).fill(path, colour).finish()));
                self.glyphs.insert(key, symbol);
                symbol
            });
            if let Some(symbol) = symbol {
                self.place(symbol, start + offset);
            }
        }
    }

    /// Writes lines centred under the point `top`.
    pub fn paragraph(&mut self, paragraph: &Paragraph, top: Point, colour: Colour) {
        let mut y = top.y;
        for line in &paragraph.lines {
            self.text(line, Point::new(top.x, y + line.line_height() / 2.0), colour);
            y += line.line_height();
        }
    }
}
