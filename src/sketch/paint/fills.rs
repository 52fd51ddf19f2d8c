//! The ways to fill cells: in one colour, as a checker, by content and by number.

use super::cells::MAX_NAMED_CONTENTS;
use super::line::LineToPaint;
use super::painting::Painting;
use super::ramp::{RAMP_LEVELS, Ramp, ramp_colour, ramp_entry, ramp_level};
use super::ranks::first_rank;
use super::value_colours::{ValueColour, ValueColours};
use crate::diagram::{LegendEntry, ListedWhen, ScaleKey, Shading, Swatch};
use crate::model::{CellList, Opacity};
use crate::sketch::eval::ramp_key;
use crate::sketch::syntax::{Filling, Ink};
use crate::theme::colour;

impl Painting<'_> {
    pub(super) fn fill(
        &mut self,
        line: LineToPaint<'_>,
        cells: &CellList,
        filling: Filling,
        opacity: Opacity,
    ) {
        let usual = if self.cells.theme.is_typeset() { Ink::Grey } else { Ink::YELLOW };
        match filling {
            Filling::Plain(ink) => self.fill_plainly(line, cells, ink.unwrap_or(usual), opacity),
            Filling::Checker(ink) => {
                self.fill_checkered(line, cells, ink.unwrap_or(Ink::Grey), opacity)
            }
            Filling::Auto => self.fill_by_content(line, cells, opacity),
            Filling::Heat => self.fill_by_number(line, cells, opacity),
        }
    }

    fn fill_plainly(
        &mut self,
        line: LineToPaint<'_>,
        cells: &CellList,
        ink: Ink,
        opacity: Opacity,
    ) {
        let shading = ink.fill(self.cells.theme);
        let key = self.cells.fill_key(shading);
        // Fills are drawn in the order of their keys, so a plain one takes as many as a checker.
        self.middle_shade_key(shading);
        for cell in cells.iter() {
            self.cells.fill(cell, key, opacity);
        }
        self.list(line, self.fill_swatch(shading, opacity));
    }

    fn fill_swatch(&self, shading: Shading, opacity: Opacity) -> Swatch {
        Swatch::Patch { fill: Some(self.cells.on_floor(shading, opacity)), edge: None }
    }

    /// The third colour of a checker, which hexagons need.
    fn middle_shade_key(&mut self, tint: Shading) -> u32 {
        let middle = tint.colour.mixed(self.cells.theme[colour::FLOOR], 55);
        self.cells.fill_key(middle.into())
    }

    fn fill_checkered(
        &mut self,
        line: LineToPaint<'_>,
        cells: &CellList,
        ink: Ink,
        opacity: Opacity,
    ) {
        let grid = &self.cells.terrain.grid;
        let shading = ink.fill(self.cells.theme);
        let tinted = self.cells.fill_key(shading);
        let middle = self.middle_shade_key(shading);
        // The first colour is the dark one, which on a dark floor may be the floor itself.
        let theme = self.cells.theme;
        let is_light = theme.is_dark() && shading.colour.is_lighter_than(theme[colour::FLOOR]);
        for cell in cells.iter() {
            match grid.tiling.shape().checker_colour(cell.row, grid.halves(cell), grid.rows as i32)
            {
                2 => self.cells.fill(cell, middle, opacity),
                colour if (colour == 1) == is_light => self.cells.fill(cell, tinted, opacity),
                _ => {}
            }
        }
        self.list(line, self.fill_swatch(shading, opacity));
    }

    fn fill_by_content(&mut self, line: LineToPaint<'_>, cells: &CellList, opacity: Opacity) {
        let terrain = self.cells.terrain;
        let Some(texts) = self.summary.contents.get(&line.index) else { return };
        let mut keys = vec![0; terrain.table.contents.len()];
        let scale = self.scales.get(&ScaleKey::Contents);
        let rank = if line.label.is_some() { line.rank } else { first_rank(scale.first_line) };
        let colouring = line.statement.extras().colouring.as_deref();
        for text in texts {
            let colours = self.value_colours.entry(line.index);
            let ValueColour { order, ink } =
                colours.or_insert_with(|| ValueColours::new(scale, colouring)).of(text);
            let shading = ink.fill(self.cells.theme);
            for &content in terrain.contents_spelled(text) {
                keys[content as usize] = self.cells.fill_key(shading);
            }
            if order < MAX_NAMED_CONTENTS {
                let name = format!("{} {text}", line.label.unwrap_or(""));
                let swatch = self.fill_swatch(shading, opacity);
                self.legend.push(LegendEntry::new(rank + order, name.trim(), swatch));
            }
        }
        for cell in cells.iter().filter(|&cell| terrain.grid.contains(cell)) {
            let key = keys[terrain.content_of(cell)];
            if key != 0 {
                self.cells.fill(cell, key, opacity);
            }
        }
    }

    fn fill_by_number(&mut self, line: LineToPaint<'_>, cells: &CellList, opacity: Opacity) {
        let ramp = self.ramp(line, true);
        let keys = self.add_ramp(line, ramp, ListedWhen::Always);
        for cell in cells.iter() {
            if let Some(number) = self.cells.terrain.number_of(cell) {
                self.cells.fill(cell, keys[ramp_level(number, ramp.range)], opacity);
            }
        }
    }

    pub(super) fn ramp(&self, line: LineToPaint<'_>, is_heat: bool) -> Ramp {
        Ramp::new(line.range, self.scales.get(&ramp_key(line.statement, is_heat)), line.index)
    }

    /// Lists a line's ramp in the legend, and returns the fill of each level.
    pub(super) fn add_ramp(
        &mut self,
        line: LineToPaint<'_>,
        Ramp { range, rank }: Ramp,
        listed_when: ListedWhen,
    ) -> [u32; RAMP_LEVELS] {
        let theme = self.cells.theme;
        if !range.is_empty() {
            let entry = ramp_entry(rank, line.label.unwrap_or(""), range, theme);
            self.legend.push(LegendEntry { listed_when, ..entry });
        }
        self.has_ramp = true;
        std::array::from_fn(|level| self.cells.fill_key(ramp_colour(level, theme).into()))
    }
}
