//! Notes the things that have a size with which they may reach past the edge of the grid.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::evaluation::Evaluation;
use super::search::UNREACHED;
use super::terrain::Terrain;
use crate::diagram::{Bulge, Bulk, Cells, Course};
use crate::model::{Cell, SideName, Window};
use crate::sketch::syntax::{
    IconPicture, IconStyle, LineStyle, MAX_OUTLINE_INSET, PIECE_INSET, PathStyle,
};

/// No character is wider than this many ems, nor any icon than this many times its size.
const WIDEST_CHARACTER: f64 = 1.2;
const WIDEST_ICON: f64 = 1.2;

#[derive(Default)]
pub(crate) struct Bulges(FxHashMap<Bulk, Window>);

impl Bulges {
    /// They are in no order, as only the box round them all matters.
    pub fn to_vec(&self) -> Vec<Bulge> {
        self.0.iter().map(|(bulk, &cells)| Bulge { bulk: bulk.clone(), cells }).collect()
    }

    pub(super) fn add_evaluation(
        &mut self,
        evaluation: &Evaluation,
        terrain: &Terrain,
        grows: bool,
    ) {
        match evaluation {
            Evaluation::Text { cells, text: Some(text), style } => {
                self.add_text(text, style.size, None, cells.iter());
            }
            Evaluation::Text { cells, text: None, style } if style.size.is_some() => {
                for cell in cells.iter().filter(|&cell| terrain.grid.contains(cell)) {
                    self.add_text(terrain.text_of(cell), style.size, None, [cell]);
                }
            }
            Evaluation::CornerText { cells, text, corner, style } => {
                self.add_text(text, style.size, Some(*corner), cells.iter());
            }
            Evaluation::Values { values, style } if style.text.size.is_some() => {
                for (cell, &entry) in terrain.grid.whole().cells().zip(&values.entries) {
                    if entry != UNREACHED {
                        self.add_text(&values.text(entry), style.text.size, None, [cell]);
                    }
                }
            }
            Evaluation::Icon { cells, style } => self.add_icon(style, cells.iter()),
            Evaluation::Path { stops, style, .. } => self.add_path(*style, stops, grows),
            Evaluation::Band { stops: cells, style }
            | Evaluation::Area { corners: cells, style } => {
                self.add_line(*style, cells.iter().copied());
            }
            Evaluation::Outline { cells, style } => {
                self.add_rim(*style, MAX_OUTLINE_INSET, cells.iter())
            }
            Evaluation::Piece { cells, style } => self.add_rim(*style, PIECE_INSET, cells.iter()),
            Evaluation::Walls { cells, style, .. } => self.add_rim(*style, 0.0, cells.iter()),
            Evaluation::Regions { groups, style } => {
                for group in groups {
                    self.add_rim(style.line, PIECE_INSET, group.cells.iter());
                }
            }
            // Labels and headings get their own room, and the others stay within their cells.
            Evaluation::Nothing
            | Evaluation::OnPlane(_)
            | Evaluation::OnGraph(_)
            | Evaluation::NoRoute
            | Evaluation::Caption(_)
            | Evaluation::Fill { .. }
            | Evaluation::Block { .. }
            | Evaluation::Open { .. }
            | Evaluation::Written { .. }
            | Evaluation::Text { .. }
            | Evaluation::Labels { .. }
            | Evaluation::Headings { .. }
            | Evaluation::Values { .. }
            | Evaluation::Beam { .. } => {}
        }
    }

    fn add(&mut self, bulk: Bulk, cells: impl IntoIterator<Item = Cell>) {
        let Some(window) = Window::around(cells) else { return };
        let known = self.0.entry(bulk).or_insert(window);
        *known = known.union(window);
    }

    fn add_text(
        &mut self,
        text: &str,
        size: Option<f64>,
        corner: Option<SideName>,
        cells: impl IntoIterator<Item = Cell>,
    ) {
        let Some(size) = size else { return };
        if text.chars().count() as f64 * WIDEST_CHARACTER * size > 1.0 {
            self.add(Bulk::Text { text: Arc::from(text), size: Cells::new(size), corner }, cells);
        }
    }

    fn add_icon(&mut self, style: &IconStyle, cells: impl IntoIterator<Item = Cell>) {
        match (&style.picture, style.size) {
            (IconPicture::Character(character), size) => {
                self.add_text(character, size, None, cells)
            }
            (IconPicture::Shape(shape), Some(size)) if size * WIDEST_ICON > 1.0 => {
                self.add(Bulk::Round(Cells::new(size * shape.reach())), cells);
            }
            (IconPicture::Shape(_), _) => {}
        }
    }

    fn add_line(&mut self, style: LineStyle, cells: impl IntoIterator<Item = Cell>) {
        if let Some(width) = style.width {
            self.add(Bulk::Round(Cells::new(width / 2.0)), cells);
        }
    }

    /// The middle of the line lies `inset` cells inside the sides of its cells.
    fn add_rim(&mut self, style: LineStyle, inset: f64, cells: impl IntoIterator<Item = Cell>) {
        if let Some(width) = style.width {
            self.add(Bulk::Rim(Cells::new(width / 2.0 - inset)), cells);
        }
    }

    fn add_path(&mut self, style: PathStyle, stops: &[Cell], grows: bool) {
        self.add_line(style.line, stops.iter().copied());
        if !style.has_head {
            return;
        }
        let head = Bulk::Head(style.line.width.map(Cells::new));
        if grows || style.course == Course::Curved {
            return self.add(head, stops.iter().copied());
        }
        // The dot at its start is nearly as wide.
        self.add(head, [stops[0], stops[stops.len() - 1]]);
    }
}
