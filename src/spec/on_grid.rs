//! Finds the places of a spec on one case's grid: the window to show, and the cells to mark.

use std::fmt::Display;

use super::checked::Spec;
use super::places::WrittenPlace;
use crate::diagram::Highlight;
use crate::model::{Anchor, Cell, Error, Result, Setting, Window, message};
use crate::surface::GridShape;

impl Spec {
    /// The part of a grid to show.
    pub fn window(&self, grid: &GridShape) -> Result<Window> {
        let whole = grid.whole();
        let Some(crop) = self.crop else { return Ok(whole) };
        let Some(places) = crop.cells() else {
            let cause = message!(Setting::Crop.set_to(crop), " names no cells");
            return Err(
                Error::option(Setting::Crop, cause).with_help("only a plane takes fractions")
            );
        };
        let corners = places.map(|place| place.cell(self.coordinates(grid)));
        for corner in corners {
            if !whole.contains(corner) {
                return Err(self.outside(Setting::Crop, crop, corner, grid, whole));
            }
        }
        Ok(Window::between(corners[0], corners[1]))
    }

    /// Checks that every marked cell is shown.
    pub fn check_marks(&self, grid: &GridShape, window: Window) -> Result<()> {
        for mark in &self.marks {
            self.check_shown(Setting::Mark, mark.place, grid, window)?;
        }
        for &place in &self.neighbours {
            self.check_shown(Setting::Neighbours, place, grid, window)?;
        }
        Ok(())
    }

    fn check_shown(
        &self,
        setting: Setting,
        place: WrittenPlace,
        grid: &GridShape,
        window: Window,
    ) -> Result<()> {
        let cell = place.cell(self.coordinates(grid));
        if !window.contains(cell) {
            return Err(self.outside(setting, place, cell, grid, window));
        }
        if !grid.contains(cell) {
            let length = grid.row_length(cell.row);
            let cause = message!(
                setting.set_to(place),
                " lies past the end of its row, which has ",
                length
            );
            return Err(Error::option(setting, cause));
        }
        Ok(())
    }

    fn outside(
        &self,
        setting: Setting,
        value: impl Display,
        cell: Cell,
        grid: &GridShape,
        window: Window,
    ) -> Error {
        let coordinates = self.coordinates(grid);
        let area = if window == grid.whole() { "grid" } else { "crop" };
        let place = format!(" lies outside the {area}: {}", coordinates.describe(window));
        Error::option(setting, message!(setting.set_to(value), place))
            .with_help(coordinates.advice(cell, Setting::Case))
    }

    /// The cells that the `mark` option names.
    pub fn highlights(&self, grid: &GridShape) -> Vec<Highlight> {
        let mut highlights = Vec::new();
        for mark in &self.marks {
            let at = Anchor::Cell(mark.place.cell(self.coordinates(grid)));
            let label = mark.label.trim();
            highlights.push(Highlight { at, label: (!label.is_empty()).then(|| label.to_owned()) });
        }
        highlights
    }
}
