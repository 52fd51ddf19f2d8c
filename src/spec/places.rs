//! The cells that flags name, and the part of a grid that they leave.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, de};

use super::Options;
use crate::model::{
    Cell, Coordinates, Error, Result, Setting, Window, letters, split_letters, whole_number,
};
use crate::surface::GridShape;

/// A cell as the user gave it, counting from 1 or from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WrittenPlace {
    first: usize,
    second: usize,
    /// Whether `first` was written in letters, which always count from `a`.
    is_lettered: bool,
}

impl From<(usize, usize)> for WrittenPlace {
    fn from((first, second): (usize, usize)) -> Self {
        Self { first, second, is_lettered: false }
    }
}

impl FromStr for WrittenPlace {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if let Some((first, rest)) = split_letters(text.trim())
            && let Some(second) = whole_number(rest)
        {
            return Ok(Self { first, second, is_lettered: true });
        }
        let (first, second) = text.split_once(',').unwrap_or((text, ""));
        let place = whole_number(first).zip(whole_number(second)).map(Self::from);
        place.ok_or_else(|| "expected a row and a column, such as 2,3".to_owned())
    }
}

impl fmt::Display for WrittenPlace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_lettered {
            return write!(f, "{}{}", letters(self.first), self.second);
        }
        write!(f, "{},{}", self.first, self.second)
    }
}

/// `R,C` or `R,C:LABEL`. An empty label is none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MarkedPlace {
    pub place: WrittenPlace,
    pub label: String,
}

impl FromStr for MarkedPlace {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (place, label) = text.split_once(':').unwrap_or((text, ""));
        Ok(Self { place: place.parse()?, label: label.to_owned() })
    }
}

impl fmt::Display for MarkedPlace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.label.as_str() {
            "" => write!(f, "{}", self.place),
            label => write!(f, "{}:{label}", self.place),
        }
    }
}

/// `R1,C1:R2,C2`: two opposite corners, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Crop {
    pub corners: [WrittenPlace; 2],
}

impl FromStr for Crop {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (corner, opposite) = text.split_once(':').unwrap_or((text, ""));
        match (corner.parse(), opposite.parse()) {
            (Ok(corner), Ok(opposite)) => Ok(Self { corners: [corner, opposite] }),
            _ => Err("expected two corners, such as 2,3:8,10".to_owned()),
        }
    }
}

impl fmt::Display for Crop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.corners[0], self.corners[1])
    }
}

impl<'de> Deserialize<'de> for Crop {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

impl Options {
    pub(crate) fn coordinates(&self, grid: &GridShape) -> Coordinates {
        let base = i32::from(!self.zero_based);
        Coordinates { axes: self.axes.unwrap_or_default(), base, rows: grid.rows as i32 }
    }

    /// The cell that a place names, which may lie outside the grid.
    pub(crate) fn cell_at(&self, place: WrittenPlace, grid: &GridShape) -> Cell {
        let coordinates = self.coordinates(grid);
        let [first, second] = [place.first, place.second].map(|number| number.min(1 << 24) as i32);
        coordinates.cell(first + if place.is_lettered { coordinates.base } else { 0 }, second)
    }

    fn marked_places(&self) -> impl Iterator<Item = (Setting, WrittenPlace)> {
        let marks = self.mark.iter().map(|mark| (Setting::Mark, mark.place));
        marks.chain(self.neighbours.iter().map(|&place| (Setting::Neighbours, place)))
    }

    pub(super) fn check_letters(&self) -> Result<()> {
        let corners = self.crop.iter().flat_map(|crop| crop.corners).map(|at| (Setting::Crop, at));
        for (flag, place) in corners.chain(self.marked_places()) {
            if place.is_lettered && !self.axes.unwrap_or_default().has_letters() {
                return Err(Error::option(
                    flag,
                    format!("--{} {place} needs lettered axes", flag.key()),
                )
                .with_help("add --axes a1 or --axes chess, or write two numbers, such as 2,3"));
            }
        }
        Ok(())
    }

    /// The part of a grid to show.
    pub(crate) fn window(&self, grid: &GridShape) -> Result<Window> {
        let mut window = grid.whole();
        if let Some(crop) = self.crop {
            let [corner, opposite] = crop.corners.map(|place| self.cell_at(place, grid));
            for cell in [corner, opposite] {
                if !window.contains(cell) {
                    return Err(self.outside(Setting::Crop, &crop, cell, grid, window));
                }
            }
            window = Window::between(corner, opposite);
        }
        Ok(window)
    }

    /// Checks that every marked cell is shown.
    pub(crate) fn check_marks(&self, grid: &GridShape, window: Window) -> Result<()> {
        for (flag, place) in self.marked_places() {
            let cell = self.cell_at(place, grid);
            if !window.contains(cell) || !grid.contains(cell) {
                return Err(self.outside(flag, &place, cell, grid, window));
            }
        }
        Ok(())
    }

    fn outside(
        &self,
        flag: Setting,
        spelled: &dyn fmt::Display,
        cell: Cell,
        grid: &GridShape,
        window: Window,
    ) -> Error {
        let coordinates = self.coordinates(grid);
        if window.contains(cell) {
            let length = grid.row_length(cell.row);
            let cause = format!(
                "--{} {spelled} lies past the end of its row, which has {length}",
                flag.key()
            );
            return Error::option(flag, cause);
        }
        let area = if window == grid.whole() { "grid" } else { "crop" };
        let extent = coordinates.extent(window.first, window.last());
        Error::option(flag, format!("--{} {spelled} lies outside the {area}: {extent}", flag.key()))
            .with_help(coordinates.advice(cell))
    }
}
