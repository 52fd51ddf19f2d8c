//! What each cell of a window shows, while the lines of a sketch are painted onto it.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::diagram::{DiagramRequest, Look, Shading};
use crate::model::{ByCell, Cell, Colour, GridLines, Opacity, Window};
use crate::sketch::eval::Terrain;
use crate::sketch::syntax::{IconStyle, TextStyle};
use crate::theme::{Theme, colour};

/// What the `hide` option can leave out of a plain grid.
pub(crate) const PLAIN_PARTS: &[&str] = &["lines", "frame", "text", "beam", "lit"];
/// A legend names this many contents.
pub(super) const MAX_NAMED_CONTENTS: usize = 24;
/// The keys of the two fills that are always there.
pub(super) const FLOOR_KEY: u32 = 1;
pub(super) const SOLID_KEY: u32 = 2;

/// What a sketch is drawn on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Backdrop {
    /// Its floor and its cells' own text are drawn here too.
    PlainGrid,
    /// It draws its cells itself.
    Puzzle,
}

/// What a line writes on a cell.
pub(super) struct TextOverride {
    /// `None` is the cell's own text, and an empty text hides that.
    pub text: Option<Arc<str>>,
    pub style: TextStyle,
    /// Whether it comes from a table.
    pub is_entry: bool,
}

/// What lies under an icon or a text.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Underlay {
    pub colour: Colour,
    /// Whether lines run through it, so that text needs a patch behind it.
    pub is_busy: bool,
}

impl Underlay {
    pub fn backing(self) -> Option<Colour> {
        self.is_busy.then_some(self.colour)
    }
}

pub(crate) struct CellContents<'a> {
    pub(super) terrain: &'a Terrain,
    pub(super) look: &'a Look,
    pub(super) theme: &'a Theme,
    pub(super) request: DiagramRequest,
    pub(super) backdrop: Backdrop,
    /// Whether empty cells have a colour, and are not just the paper.
    pub(super) has_floor: bool,
    /// The window, and the cells outside the grid that may be drawn on.
    pub(super) area: Window,
    pub(super) fills: ByCell<Shading>,
    /// The colours of pieces, bands and areas, which lie between a fill and text.
    pub(super) covers: ByCell<Colour>,
    pub(super) texts: ByCell<TextOverride>,
    /// For each corner that has any, in reading order.
    pub(super) corner_texts: [Option<ByCell<TextOverride>>; 4],
    pub(super) icons: ByCell<IconStyle>,
    fill_keys: FxHashMap<Shading, u32>,
}

/// Whether no line shows where a rectangle of cells ends, so that its floor would be a faint patch.
fn is_unbounded(terrain: &Terrain, look: &Look) -> bool {
    let lacks_frame = match terrain.grid.tiling.lines() {
        GridLines::Between => !look.shows("frame"),
        GridLines::Through => true,
        GridLines::Outlined => false,
    };
    lacks_frame && !look.shows("lines")
}

impl<'a> CellContents<'a> {
    pub fn new(
        terrain: &'a Terrain,
        look: &'a Look,
        request: DiagramRequest,
        backdrop: Backdrop,
        area: Window,
    ) -> Self {
        let theme = &look.theme;
        let mut fills = ByCell::empty(area);
        let has_floor = backdrop == Backdrop::Puzzle || !is_unbounded(terrain, look);
        fills.add(theme[if has_floor { colour::FLOOR } else { colour::PAPER }].into());
        fills.add(theme[colour::WALL].into());
        Self {
            terrain,
            look,
            theme,
            request,
            backdrop,
            has_floor,
            area,
            fills,
            covers: ByCell::empty(area),
            texts: ByCell::empty(area),
            corner_texts: Default::default(),
            icons: ByCell::empty(area),
            fill_keys: FxHashMap::default(),
        }
    }

    pub(super) fn fill_key(&mut self, shading: Shading) -> u32 {
        *self.fill_keys.entry(shading).or_insert_with(|| self.fills.add(shading))
    }

    /// Fills a cell, and lets what it had show through.
    pub(super) fn fill(&mut self, cell: Cell, key: u32, opacity: Opacity) {
        if opacity == Opacity::FULL {
            return self.fills.set(cell, key);
        }
        if opacity == Opacity(0) || !self.area.contains(cell) {
            return;
        }
        let Some(over) = self.fills.values[key as usize] else { return };
        let under = self.fills.values[self.ground_key(cell) as usize].unwrap_or(over);
        let colour = opacity.blend(over.colour, under.colour);
        let blended = self.fill_key(Shading { colour, hatch: over.hatch.or(under.hatch) });
        self.fills.set(cell, blended);
    }

    /// How a fill looks on an empty cell.
    pub(super) fn on_floor(&self, shading: Shading, opacity: Opacity) -> Shading {
        Shading { colour: opacity.blend(shading.colour, self.fill_colour(FLOOR_KEY)), ..shading }
    }

    pub(super) fn is_filled(&self, cell: Cell) -> bool {
        self.fills.get(cell).is_some()
    }

    /// The key of a cell's fill, or of the ground that it has with none.
    pub(super) fn ground_key(&self, cell: Cell) -> u32 {
        match self.fills.keys[self.area.index(cell)] {
            0 if self.terrain.has_solid(cell) => SOLID_KEY,
            0 => FLOOR_KEY,
            key => key,
        }
    }

    pub(super) fn fill_colour(&self, key: u32) -> Colour {
        self.fills.values[key as usize].map(|fill| fill.colour).unwrap_or_default()
    }

    /// The colour under a cell's icon and text.
    pub(super) fn ground_colour(&self, cell: Cell) -> Colour {
        if !self.area.contains(cell) {
            return self.fill_colour(FLOOR_KEY);
        }
        self.covers.get(cell).copied().unwrap_or_else(|| self.fill_colour(self.ground_key(cell)))
    }

    pub(super) fn underlay(&self, cell: Cell) -> Underlay {
        let terrain = self.terrain;
        let is_open = terrain.grid.contains(cell) && !terrain.has_solid(cell);
        let is_on_lines =
            terrain.grid.tiling.lines() == GridLines::Through && self.covers.get(cell).is_none();
        Underlay {
            colour: self.ground_colour(cell),
            // A puzzle's own marks run through the centres too.
            is_busy: is_open && (is_on_lines || self.backdrop == Backdrop::Puzzle),
        }
    }

    /// The text that a cell holds, where that is what it shows.
    pub(super) fn own_text(&self, cell: Cell) -> Option<&'a str> {
        let terrain = self.terrain;
        if self.backdrop == Backdrop::Puzzle
            || !terrain.grid.contains(cell)
            || !self.look.shows("text")
        {
            return None;
        }
        let is_replaced = match self.texts.get(cell) {
            Some(written) => written.text.is_some(),
            None => self.icons.get(cell).is_some() || terrain.has_solid(cell),
        };
        let text = terrain.text_of(cell);
        (!is_replaced && terrain.is_written(text)).then_some(text)
    }
}
