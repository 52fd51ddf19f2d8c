//! Which values and combinations of options have a meaning.

use std::ops::RangeInclusive;

use super::{Crop, Options, Place, View};
use crate::error::{Error, Result};
use crate::grid::{Cell, Window};
use crate::phrase::{counted, grouped};

pub(crate) const MIN_CELL: u32 = 4;
pub(crate) const MAX_CELL: u32 = 512;
const MAX_TEXT_CHARACTERS: usize = 5000;
const MAX_MARKS: usize = 1000;

fn within(name: &'static str, value: Option<u32>, range: RangeInclusive<u32>) -> Result<()> {
    match value.filter(|value| !range.contains(value)) {
        None => Ok(()),
        Some(value) => {
            let (least, most) = (grouped(range.start()), grouped(range.end()));
            Err(Error::option(
                name,
                format!("--{name} must be from {least} to {most}, not {value}"),
            ))
        }
    }
}

impl Options {
    /// Checks what can be checked without an input.
    pub(crate) fn validate(&self) -> Result<()> {
        within("cell", self.cell, MIN_CELL..=MAX_CELL)?;
        within("width", self.width, 1..=1_000_000)?;
        within("columns", self.columns, 1..=1_000_000)?;
        within("dpi", self.dpi, 1..=10_000)?;
        within("delay", self.delay, 10..=60_000)?;

        let (puzzle, gif) = (self.view == Some(View::Puzzle), self.is_animated());
        let give_away = "the puzzle view shows nothing of the solution; leave one of them out";
        let conflicts = [
            (
                puzzle && self.answer.is_some(),
                "answer",
                "--view puzzle cannot go with --answer",
                give_away,
            ),
            (puzzle && self.steps, "steps", "--view puzzle cannot go with --steps", give_away),
            (puzzle && gif, "view", "--view puzzle cannot go with an animation", give_away),
            (
                self.width.is_some() && self.cell.is_some(),
                "width",
                "--width cannot go with --cell",
                "each sets the size; keep one",
            ),
            (
                gif && self.sheet,
                "sheet",
                "--sheet cannot go with an animation",
                "for a filmstrip, use --steps --sheet and another format",
            ),
            (
                self.columns.is_some() && !self.sheet,
                "columns",
                "--columns needs --sheet",
                "add --sheet",
            ),
            (
                self.delay.is_some() && !gif,
                "delay",
                "--delay needs an animation",
                "add --format gif",
            ),
            (
                self.case.as_ref().is_some_and(|cases| cases.0.is_empty() || cases.contains(0)),
                "case",
                "--case needs numbers from 1",
                "cases count from 1",
            ),
        ];
        if let Some(&(_, name, cause, help)) = conflicts.iter().find(|conflict| conflict.0) {
            return Err(Error::option(name, cause).with_help(help));
        }

        let labels = self.mark.iter().map(|mark| ("mark", &mark.label));
        for (name, text) in self.title.iter().map(|title| ("title", title)).chain(labels) {
            if text.chars().count() > MAX_TEXT_CHARACTERS {
                let limit = counted(MAX_TEXT_CHARACTERS, "character");
                return Err(Error::limit(format!(
                    "the text of --{name} is past the limit of {limit}"
                ))
                .blaming(name));
            }
        }
        if self.mark.len() + self.neighbours.len() > MAX_MARKS {
            let cause = format!(
                "--mark and --neighbours are past the limit of {}",
                counted(MAX_MARKS, "cell")
            );
            return Err(Error::limit(cause).blaming("mark"));
        }
        Ok(())
    }

    /// The cell that a place names. Before the first row or column, it is a cell of no grid.
    pub(crate) fn cell_at(&self, Place(row, column): Place) -> Cell {
        Cell::new(row.wrapping_sub(self.base()), column.wrapping_sub(self.base()))
    }

    /// The part of a grid to show, after checking that every place named lies in it.
    pub(crate) fn window(&self, whole: Window) -> Result<Window> {
        let check = |name: &'static str, spelled: String, place: Place, window: Window| {
            if window.contains(self.cell_at(place)) {
                return Ok(());
            }
            let span = |range: std::ops::Range<usize>| {
                format!("{} to {}", range.start + self.base(), range.end - 1 + self.base())
            };
            let (rows, columns) = (span(window.row_range()), span(window.column_range()));
            let area = if window == whole { "grid" } else { "crop" };
            let help = if place.0.min(place.1) < self.base() {
                "rows and columns count from 1, unless you add --zero-based"
            } else {
                "give the row first; --case picks the cases to draw"
            };
            let cause = format!(
                "--{name} {spelled} lies outside the {area}: rows {rows}, columns {columns}"
            );
            Err(Error::option(name, cause).with_help(help))
        };
        let mut window = whole;
        if let Some(crop @ Crop(a, b)) = self.crop {
            [a, b]
                .into_iter()
                .try_for_each(|corner| check("crop", crop.to_string(), corner, whole))?;
            let first = self.cell_at(Place(a.0.min(b.0), a.1.min(b.1)));
            window = Window { first, rows: a.0.abs_diff(b.0) + 1, columns: a.1.abs_diff(b.1) + 1 };
        }
        let marks = self.mark.iter().map(|mark| ("mark", mark.place));
        for (name, place) in marks.chain(self.neighbours.iter().map(|&place| ("neighbours", place)))
        {
            check(name, place.to_string(), place, window)?;
        }
        Ok(window)
    }
}
