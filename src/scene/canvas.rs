//! Builds a scene from back to front.

use rustc_hash::FxHashMap;

use super::items::{Item, Scatter, Scene, Stamps, SymbolId};
use super::pen::Pen;
use super::symbol::Symbol;
use super::trace::Trace;
use crate::model::geometry::{Path, Point};
use crate::model::{ByCell, Colour, Opacity};
use crate::surface::Lattice;
use crate::text::{Fonts, Glyph, Paragraph, Text};
use crate::theme::Theme;

/// Larger cells are cut into smaller tiles.
const MAX_TILE: f64 = 128.0;

pub(crate) struct Canvas<'a> {
    pub theme: &'a Theme,
    pub fonts: &'a Fonts,
    /// One of the tiles into which long shapes are cut.
    tile_corner: Point,
    tile_size: Point,
    items: Vec<Item>,
    /// The stamps so far, while a scatter is being drawn.
    scattered: Option<Vec<(SymbolId, Point)>>,
    symbols: FxHashMap<Symbol, SymbolId>,
    /// By glyph, size and colour. A space has no symbol.
    glyphs: FxHashMap<(Glyph, u64, Colour), Option<SymbolId>>,
}

impl<'a> Canvas<'a> {
    pub fn new(theme: &'a Theme, fonts: &'a Fonts) -> Self {
        Self {
            theme,
            fonts,
            tile_corner: Point::ORIGIN,
            tile_size: Point::new(MAX_TILE, MAX_TILE),
            items: Vec::new(),
            scattered: None,
            symbols: FxHashMap::default(),
            glyphs: FxHashMap::default(),
        }
    }

    /// Cuts the long shapes that follow along a grid's cells, so that equal cells are painted once.
    pub fn align_tiles(&mut self, lattice: &Lattice) {
        let cell = Point::new(lattice.cell, lattice.rise);
        self.tile_corner = lattice.origin - cell * 0.5;
        self.tile_size = Point::new(cell.x.min(MAX_TILE), cell.y.min(MAX_TILE));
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
        let at = at.snapped(4.0);
        match &mut self.scattered {
            Some(stamps) => stamps.push((symbol, at)),
            None => self.push(Item::Stamp(symbol, at)),
        }
    }

    /// Gathers the stamps and the text that `draw` makes into one [`Scatter`].
    pub fn scatter(&mut self, draw: impl FnOnce(&mut Self)) {
        self.begin_scatter();
        draw(self);
        self.end_scatter();
    }

    pub fn begin_scatter(&mut self) {
        self.scattered = Some(Vec::new());
    }

    /// The stamps since the scatter began lie over any other items since then.
    pub fn end_scatter(&mut self) {
        if let Some(stamps) = self.scattered.take() {
            self.push_scatter(stamps);
        }
    }

    pub fn push_scatter(&mut self, stamps: Vec<(SymbolId, Point)>) {
        if !stamps.is_empty() {
            let scatter = Scatter { stamps, corner: self.tile_corner, tile: self.tile_size };
            self.push(Item::Scatter(Box::new(scatter)));
        }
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

    pub fn fill_contours(&mut self, contours: Vec<Vec<Point>>, colour: Colour) {
        self.tint_contours(contours, colour, Opacity::FULL);
    }

    /// Fills contours so that what lies under them may show.
    pub fn tint_contours(&mut self, contours: Vec<Vec<Point>>, colour: Colour, opacity: Opacity) {
        self.trace(contours, None, colour, opacity);
    }

    /// Draws lines with a round pen. A line of one point is a dot.
    pub fn stroke_lines(&mut self, lines: Vec<Vec<Point>>, width: f64, colour: Colour) {
        self.trace(lines, Some(width), colour, Opacity::FULL);
    }

    fn trace(
        &mut self,
        mut contours: Vec<Vec<Point>>,
        width: Option<f64>,
        colour: Colour,
        opacity: Opacity,
    ) {
        if contours.is_empty() || opacity == Opacity(0) {
            return;
        }
        // A scene may have millions of traces.
        contours.shrink_to_fit();
        let trace = Trace {
            contours,
            width,
            colour,
            opacity,
            corner: self.tile_corner,
            tile: self.tile_size,
        };
        self.push(Item::Trace(Box::new(trace)));
    }

    /// Writes a line with the middle of its capitals at `centre`.
    pub fn text(&mut self, text: &Text, centre: Point, colour: Colour) {
        let start = centre + Point::new(-text.width, text.cap_height()) * 0.5;
        // A baseline on a pixel edge keeps small text sharp.
        let start = Point::new(start.x, start.y.round());
        for &(glyph, offset) in &text.glyphs {
            if let Some(symbol) = self.glyph_symbol(glyph, text.size, colour) {
                self.place(symbol, start + offset);
            }
        }
    }

    fn glyph_symbol(&mut self, glyph: Glyph, size: f64, colour: Colour) -> Option<SymbolId> {
        let key = (glyph, size.to_bits(), colour);
        if let Some(&known) = self.glyphs.get(&key) {
            return known;
        }
        let symbol = self.define_unless_empty(self.fonts.outline(glyph, size), colour);
        self.glyphs.insert(key, symbol);
        symbol
    }

    /// Defines a symbol of one shape.
    pub fn define_unless_empty(&mut self, path: Path, colour: Colour) -> Option<SymbolId> {
        if path.0.is_empty() {
            return None;
        }
        Some(self.define(Pen::new(1.0).fill(path, colour).finish()))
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
