//! The verbs that change what cells show: their fill, their text and their icon.

use std::sync::Arc;

use super::cells::{CellContents, MAX_NAMED_CONTENTS, SOLID_KEY, TextOverride};
use super::painting::{LineToPaint, Painting};
use super::ramp::{RAMP_LEVELS, ramp_colour, ramp_entry, ramp_level};
use super::value_colours::inks_for;
use crate::diagram::{IconShape, LegendEntry, ListedWhen, Shading, Swatch};
use crate::model::{ByCell, Cell, SideName};
use crate::sketch::eval::{UNREACHED, ValueRange, Values};
use crate::sketch::syntax::{Filling, IconPicture, IconStyle, Ink, TextStyle, ValuesStyle};
use crate::theme::colour;

/// An icon has this size in a legend.
const SWATCH_ICON_SIZE: f64 = 0.8;
const SWATCH_DOT_SIZE: f64 = 0.45;

impl Painting<'_> {
    pub(super) fn fill(&mut self, line: LineToPaint<'_>, cells: &[Cell], filling: Filling) {
        match filling {
            Filling::Plain(ink) => self.fill_plainly(line, cells, ink.unwrap_or(Ink::YELLOW)),
            Filling::Checker(ink) => self.fill_checkered(line, cells, ink.unwrap_or(Ink::Grey)),
            Filling::Auto => self.fill_by_content(line, cells),
            Filling::Heat => self.fill_by_number(line, cells),
        }
    }

    fn fill_plainly(&mut self, line: LineToPaint<'_>, cells: &[Cell], ink: Ink) {
        let shading = ink.fill(self.cells.theme);
        let key = self.cells.fill_key(shading);
        // Fills are drawn in the order of their keys, so a plain one takes as many as a checker.
        self.middle_shade_key(shading);
        self.cells.fills.set_all(cells, key);
        self.list(line, Swatch::Patch { fill: Some(shading), edge: None });
    }

    /// The third colour of a checker, which hexagons need.
    fn middle_shade_key(&mut self, tint: Shading) -> u32 {
        let middle = tint.colour.mixed(self.cells.theme[colour::FLOOR], 55);
        self.cells.fill_key(middle.into())
    }

    fn fill_checkered(&mut self, line: LineToPaint<'_>, cells: &[Cell], ink: Ink) {
        let grid = &self.cells.terrain.grid;
        let shading = ink.fill(self.cells.theme);
        let tinted = self.cells.fill_key(shading);
        let middle = self.middle_shade_key(shading);
        // The first colour is the dark one, which on a dark floor may be the floor itself.
        let theme = self.cells.theme;
        let is_light = theme.is_dark() && shading.colour.is_lighter_than(theme[colour::FLOOR]);
        for &cell in cells {
            match grid.tiling.shape().checker_colour(cell.row, grid.halves(cell), grid.rows as i32)
            {
                2 => self.cells.fills.set(cell, middle),
                colour if (colour == 1) == is_light => self.cells.fills.set(cell, tinted),
                _ => {}
            }
        }
        self.list(line, Swatch::Patch { fill: Some(shading), edge: None });
    }

    fn fill_by_content(&mut self, line: LineToPaint<'_>, cells: &[Cell]) {
        let terrain = self.cells.terrain;
        let Some(texts) = self.summary.contents.get(&line.statement) else { return };
        let mut keys = vec![0; terrain.table.contents.len()];
        let texts: Vec<&str> = texts.iter().map(|text| &**text).collect();
        for (rank, (text, ink)) in texts.iter().zip(inks_for(&texts, line.colouring)).enumerate() {
            let shading = ink.fill(self.cells.theme);
            for &content in terrain.contents_spelled(text) {
                keys[content as usize] = self.cells.fill_key(shading);
            }
            if rank < MAX_NAMED_CONTENTS {
                let name = format!("{} {text}", line.label.unwrap_or(""));
                let swatch = Swatch::Patch { fill: Some(shading), edge: None };
                self.legend.push(LegendEntry::new(line.rank + rank, name.trim(), swatch));
            }
        }
        for &cell in cells.iter().filter(|&&cell| terrain.grid.contains(cell)) {
            let key = keys[terrain.content_of(cell)];
            if key != 0 {
                self.cells.fills.set(cell, key);
            }
        }
    }

    fn fill_by_number(&mut self, line: LineToPaint<'_>, cells: &[Cell]) {
        let range = self.range(line);
        let keys = self.add_ramp(line, ListedWhen::Always);
        for &cell in cells {
            if let Some(number) = self.cells.terrain.number_of(cell) {
                self.cells.fills.set(cell, keys[ramp_level(number, range)]);
            }
        }
    }

    fn range(&self, line: LineToPaint<'_>) -> ValueRange {
        self.summary.ranges.get(&line.statement).copied().unwrap_or(ValueRange::EMPTY)
    }

    /// Lists a line's ramp in the legend, and returns the fill of each level.
    fn add_ramp(&mut self, line: LineToPaint<'_>, listed_when: ListedWhen) -> [u32; RAMP_LEVELS] {
        let theme = self.cells.theme;
        let range = self.range(line);
        if !range.is_empty() {
            let entry = ramp_entry(line.rank, line.label.unwrap_or(""), range, theme);
            self.legend.push(LegendEntry { listed_when, ..entry });
        }
        self.has_ramp = true;
        std::array::from_fn(|level| self.cells.fill_key(ramp_colour(level, theme).into()))
    }

    pub(super) fn block(&mut self, line: LineToPaint<'_>, cells: &[Cell]) {
        let terrain = self.cells.terrain;
        // A later `open` may have opened some of them again.
        for &cell in cells.iter().filter(|&&cell| terrain.has_solid(cell)) {
            self.cells.fills.set(cell, SOLID_KEY);
        }
        let wall = self.cells.theme[colour::WALL];
        self.list(line, Swatch::Patch { fill: Some(wall.into()), edge: None });
    }

    fn list_text(&mut self, line: LineToPaint<'_>, text: &str, ink: Option<Ink>) {
        let theme = self.cells.theme;
        let colour = ink.map_or(theme[colour::TEXT], |ink| ink.edge(theme));
        self.list(line, Swatch::Letter { letter: text.chars().next().unwrap_or(' '), colour });
    }

    pub(super) fn text(
        &mut self,
        line: LineToPaint<'_>,
        cells: &[Cell],
        text: Option<&Arc<str>>,
        style: TextStyle,
    ) {
        let terrain = self.cells.terrain;
        let key =
            self.cells.texts.add(TextOverride { text: text.cloned(), style, is_entry: false });
        self.cells.texts.set_all(cells, key);
        let first_inside = cells.iter().find(|&&cell| terrain.grid.contains(cell));
        let own = first_inside.map_or("", |&cell| terrain.text_of(cell));
        self.list_text(line, text.map_or(own, |text| text), style.ink);
    }

    pub(super) fn corner_text(
        &mut self,
        line: LineToPaint<'_>,
        cells: &[Cell],
        text: &Arc<str>,
        corner: SideName,
        style: TextStyle,
    ) {
        let area = self.cells.area;
        let index = SideName::CORNERS.iter().position(|&known| known == corner).unwrap_or(0);
        let texts = self.cells.corner_texts[index].get_or_insert_with(|| ByCell::empty(area));
        let key = texts.add(TextOverride { text: Some(Arc::clone(text)), style, is_entry: false });
        texts.set_all(cells, if text.is_empty() { 0 } else { key });
        self.list_text(line, text, style.ink);
    }

    pub(super) fn icon(&mut self, line: LineToPaint<'_>, cells: &[Cell], style: &IconStyle) {
        let key = self.cells.icons.add(style.clone());
        self.cells.icons.set_all(cells, key);
        if line.label.is_none() {
            return;
        }
        match style.picture {
            IconPicture::Character(ref character) => self.list_text(line, character, style.ink),
            IconPicture::Shape(shape) => {
                let paper = self.cells.theme[colour::PAPER];
                let size = if shape == IconShape::Dot { SWATCH_DOT_SIZE } else { SWATCH_ICON_SIZE };
                let icon = self.cells.shape_icon(shape, style, size, paper);
                self.list(line, Swatch::Icon(icon));
            }
        }
    }

    /// Numbers that are too small to read become a ramp, as with `heat`.
    pub(super) fn values(&mut self, line: LineToPaint<'_>, values: &Values, style: ValuesStyle) {
        let CellContents { terrain, request, .. } = self.cells;
        let range = self.range(line);
        let is_legible = request.legible.text || style.text.size.is_some();
        let mut ramp = None;
        if style.is_heat {
            ramp = Some(self.add_ramp(line, ListedWhen::Always));
        } else {
            if !is_legible {
                ramp = Some(self.add_ramp(line, ListedWhen::TextIsIllegible));
            }
            self.list_text(line, "1", style.text.ink);
        }
        let written =
            |text: Arc<str>| TextOverride { text: Some(text), style: style.text, is_entry: true };
        let hidden_key = self.cells.texts.add(written("".into()));
        let mut keys_by_entry = Vec::new();
        for cell in request.window.cells() {
            let entry = values.entries[terrain.index_of(cell)];
            if entry == UNREACHED || entry as usize > line.progress {
                continue;
            }
            let number = values.number(entry);
            if let (Some(ramp), Some(number)) = (&ramp, number)
                && (style.is_heat || !self.cells.is_filled(cell))
            {
                self.cells.fills.set(cell, ramp[ramp_level(number, range)]);
            }
            if !is_legible && number.is_some() {
                self.cells.texts.set(cell, hidden_key);
                continue;
            }
            keys_by_entry.resize(keys_by_entry.len().max(entry as usize + 1), None);
            let key = keys_by_entry[entry as usize]
                .get_or_insert_with(|| self.cells.texts.add(written(values.text(entry).into())));
            self.cells.texts.set(cell, *key);
        }
    }
}
