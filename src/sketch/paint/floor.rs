//! The cells' fills and the lines between them, as layers.

use super::cells::{Backdrop, CellContents, FLOOR_KEY};
use crate::diagram::{Layer, Mark, Patch, PatchForm};
use crate::model::{ByCell, Cell, Colour, GridLines, PackedCell, Window};
use crate::scene::Tint;
use crate::theme::colour;

impl CellContents<'_> {
    /// The layers that lie under everything else, from the bottom.
    pub(super) fn floor_layers(&self) -> Vec<Layer> {
        let mut layers = Vec::new();
        if self.backdrop == Backdrop::Puzzle || self.area != self.request.window {
            layers.push(Layer::Floor(self.tints(self.area, |cell| self.extra_fill_key(cell))));
        }
        if self.backdrop == Backdrop::PlainGrid {
            layers.extend(self.frame());
            layers.push(Layer::Floor(self.grid_tints()));
        }
        layers.push(Layer::Marks(self.hatches()));
        layers
    }

    /// A tint for every cell of the grid that the window shows.
    pub(super) fn grid_tints(&self) -> ByCell<Tint> {
        let grid = &self.terrain.grid;
        let key = |cell| if grid.contains(cell) { self.ground_key(cell) } else { 0 };
        let mut tints = self.tints(self.request.window, key);
        if !self.has_floor
            && let Some(floor) = tints.values.get_mut(FLOOR_KEY as usize)
        {
            *floor = None;
        }
        tints
    }

    /// The key of a fill that the grid's own floor does not show: one outside it, or on a puzzle.
    fn extra_fill_key(&self, cell: Cell) -> u32 {
        let terrain = self.terrain;
        if terrain.grid.contains(cell) {
            if self.backdrop == Backdrop::PlainGrid {
                return 0;
            }
            let was_solid = Some(terrain.text_of(cell)) == terrain.solid_content;
            if terrain.has_solid(cell) != was_solid {
                return self.ground_key(cell);
            }
        }
        self.fills.keys[self.area.index(cell)]
    }

    fn tints(&self, window: Window, key: impl FnMut(Cell) -> u32) -> ByCell<Tint> {
        ByCell::new(window, window.map(key), |key| {
            let fill = self.fill_colour(key);
            Tint { fill, line: self.line_on(fill) }
        })
    }

    /// The colour of the grid lines on a cell of some colour.
    fn line_on(&self, fill: Colour) -> Colour {
        let theme = self.theme;
        if !self.look.shows("lines") {
            return fill;
        }
        let is_wall = fill == theme[colour::WALL];
        match self.terrain.grid.tiling.lines() {
            GridLines::Between if is_wall => theme[colour::WALL_LINE],
            GridLines::Between if theme.is_typeset() || fill == theme[colour::FLOOR] => {
                self.floor_line()
            }
            GridLines::Between => fill.mixed(theme.ink_on(fill), 12),
            GridLines::Through if is_wall => fill,
            GridLines::Through if theme.is_typeset() => theme[colour::RULE],
            GridLines::Through => theme[colour::RULE].mixed(theme[colour::FLOOR], 20),
            GridLines::Outlined => theme[colour::RULE],
        }
    }

    fn floor_line(&self) -> Colour {
        let line = self.theme[colour::FLOOR_LINE];
        // Black lines would pass for walls.
        let steps_back = self.theme.is_typeset() && self.terrain.has_thin_walls();
        if steps_back { line.mixed(self.theme[colour::FLOOR], 78) } else { line }
    }

    fn frame(&self) -> Option<Layer> {
        let grid = &self.terrain.grid;
        let has_frame = self.look.shows("frame");
        if grid.tiling.lines() != GridLines::Between {
            return None;
        }
        // A frame would close the openings in a thin wall round the grid.
        let is_bold = self.request.window == grid.whole() && !self.terrain.has_walled_border();
        if self.theme.is_typeset() && self.look.shows("lines") && !self.terrain.has_thin_walls() {
            return Some(Layer::Border { is_bold: has_frame && is_bold });
        }
        let colour = if is_bold { self.theme[colour::FRAME] } else { self.floor_line() };
        let width = (self.request.cell / 40.0).round().max(1.0);
        has_frame.then_some(Layer::Plate { inset: -width, colour })
    }

    fn hatches(&self) -> Vec<Mark> {
        let mut marks = Vec::new();
        if self.fills.values.iter().flatten().all(|fill| fill.hatch.is_none()) {
            return marks;
        }
        let mut cells_by_key = vec![Vec::new(); self.fills.values.len()];
        for (cell, &key) in self.area.cells().zip(&self.fills.keys) {
            cells_by_key[key as usize].push(PackedCell::from(cell));
        }
        for (cells, fill) in cells_by_key.into_iter().zip(&self.fills.values) {
            let Some(hatch) = fill.and_then(|fill| fill.hatch) else { continue };
            let form = PatchForm::Groups { groups: vec![cells.into()], inset: 0.02, rounding: 0.0 };
            marks.push(Mark::Patch(Patch { hatch: Some(hatch), ..Patch::unseen(form) }));
        }
        marks
    }
}
