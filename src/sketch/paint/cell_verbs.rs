//! The verbs that change what cells show: their text, their icon and whether they are solid.

use std::sync::Arc;

use super::cells::{CellContents, SOLID_KEY, TextOverride};
use super::line::{LineToPaint, text_swatch};
use super::painting::Painting;
use super::ramp::ramp_level;
use crate::diagram::{IconShape, ListedWhen, Swatch};
use crate::model::{ByCell, CellList, SideName};
use crate::sketch::eval::{UNREACHED, Values};
use crate::sketch::syntax::{IconPicture, IconStyle, Ink, TextStyle, ValuesStyle};
use crate::theme::colour;

/// An icon has this size in a legend.
const SWATCH_ICON_SIZE: f64 = 0.8;
const SWATCH_DOT_SIZE: f64 = 0.45;

impl Painting<'_> {
    pub(super) fn block(&mut self, line: LineToPaint<'_>, cells: &CellList) {
        let terrain = self.cells.terrain;
        // A later `open` may have opened some of them again.
        for cell in cells.iter().filter(|&cell| terrain.has_solid(cell)) {
            self.cells.fills.set(cell, SOLID_KEY);
        }
        let wall = self.cells.theme[colour::WALL];
        self.list(line, Swatch::Patch { fill: Some(wall.into()), edge: None });
    }

    pub(super) fn list_text(&mut self, line: LineToPaint<'_>, text: &str, ink: Option<Ink>) {
        self.list(line, text_swatch(text, ink, self.cells.theme));
    }

    pub(super) fn text(
        &mut self,
        line: LineToPaint<'_>,
        cells: &CellList,
        text: Option<&Arc<str>>,
        style: TextStyle,
    ) {
        let terrain = self.cells.terrain;
        let key =
            self.cells.texts.add(TextOverride { text: text.cloned(), style, is_entry: false });
        self.cells.texts.set_all(cells, key);
        let first_inside = cells.iter().find(|&cell| terrain.grid.contains(cell));
        let own = first_inside.map_or("", |cell| terrain.text_of(cell));
        self.list_text(line, text.map_or(own, |text| text), style.ink);
    }

    pub(super) fn corner_text(
        &mut self,
        line: LineToPaint<'_>,
        cells: &CellList,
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

    pub(super) fn icon(&mut self, line: LineToPaint<'_>, cells: &CellList, style: &IconStyle) {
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
        let ends = self.ramp(line, style.is_heat);
        let is_legible = request.legible.text || style.text.size.is_some();
        let mut ramp = None;
        if style.is_heat {
            ramp = Some(self.add_ramp(line, ends, ListedWhen::Always));
        } else {
            if !is_legible {
                ramp = Some(self.add_ramp(line, ends, ListedWhen::TextIsIllegible));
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
                self.cells.fills.set(cell, ramp[ramp_level(number, ends.range)]);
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
