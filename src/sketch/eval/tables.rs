//! The rows that `values` and `cells` take.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::resolve::Resolver;
use super::search::UNREACHED;
use super::terrain::Terrain;
use crate::input::plain::{Notation, Row, Rows, Split, for_each_character};
use crate::input::{Comma, ExactNumber, Line, MAX_SIDE, is_blank};
use crate::model::{Cell, Error, Result, counted};

/// A text for some of the grid's cells.
pub(crate) struct Values {
    /// For each cell in reading order, its entry or [`UNREACHED`].
    pub entries: Vec<u32>,
    /// The text of each entry. Without these, an entry is its own number.
    pub texts: Option<Vec<Box<str>>>,
    pub comma: Comma,
}

impl Values {
    /// Values whose entries are their own numbers.
    pub fn counted(entries: Vec<u32>) -> Self {
        Self { entries, texts: None, comma: Comma::Text }
    }

    pub fn number(&self, entry: u32) -> Option<ExactNumber> {
        match &self.texts {
            Some(texts) => self.comma.number(&texts[entry as usize]),
            None => Some(ExactNumber::new(entry.into())),
        }
    }

    pub fn text(&self, entry: u32) -> Box<str> {
        self.texts
            .as_ref()
            .map_or_else(|| entry.to_string().into(), |texts| texts[entry as usize].clone())
    }

    /// Like any word for many cells, a table leaves the solid ones alone.
    pub fn sparing_solids(mut self, terrain: &Terrain) -> Self {
        for (entry, &is_solid) in self.entries.iter_mut().zip(&terrain.is_solid) {
            if is_solid {
                *entry = UNREACHED;
            }
        }
        self
    }
}

/// One row, from the statement or from its source.
struct TableRow<'a> {
    row: Row<'a>,
    /// The byte of the statement that gives it.
    offset: usize,
}

/// No row of a grid is as long.
const MAX_ROW_BYTES: usize = 1 << 20;

impl<'a> TableRow<'a> {
    fn new(mut row: Row<'a>, offset: usize) -> Self {
        row.line.text = &row.line.text[..row.line.text.floor_char_boundary(MAX_ROW_BYTES)];
        Self { row, offset }
    }

    fn words(&self, notation: Notation) -> Vec<Cow<'a, str>> {
        let mut words = Vec::new();
        Row { notation, ..self.row }.for_each_word(|word| words.push(word));
        words
    }

    fn characters(&self) -> Vec<Cow<'a, str>> {
        let mut characters = Vec::new();
        for_each_character(self.row.line.text, |character| characters.push(character.into()));
        characters
    }

    /// The cells as a grid of words or of characters takes them. A printed list has only one way.
    fn split(&self, split: Split) -> Vec<Cow<'a, str>> {
        if split == Split::Words || self.row.notation == Notation::Printed {
            return self.words(self.row.notation);
        }
        self.characters()
    }

    /// The cells in whichever way gives `length` of them, or else in the likeliest.
    fn fitted(&self, length: usize) -> Vec<Cow<'a, str>> {
        let words = self.words(self.row.notation);
        if words.len() == length || self.row.notation == Notation::Printed {
            return words;
        }
        let plain_words = self.words(Notation::Plain);
        if plain_words.len() == length {
            return plain_words;
        }
        let characters = self.characters();
        if words.len() < 2 || characters.len() == length { characters } else { words }
    }
}

impl<'a, 'c: 'a> Resolver<'a, 'c> {
    fn rows(&mut self) -> Result<Vec<TableRow<'a>>> {
        let mut rows = Vec::new();
        let Some(excerpt) = &self.statement.source else {
            for text in &self.statement.texts {
                let line = Line { number: self.statement.origin.line, text: &text.value };
                rows.push(TableRow::new(Row::plain(line), text.offset));
            }
            return Ok(rows);
        };
        let (source, numbers) = self.open(&excerpt.value, excerpt.offset)?;
        let lines_above = numbers.start() - 1;
        let found = Rows::new(source.part(numbers), lines_above).filter(|row| !row.is_blank());
        for mut row in found.take(MAX_SIDE + 1) {
            if row.notation == Notation::Plain {
                row.line.text = row.line.text.trim_end_matches(is_blank);
            }
            rows.push(TableRow::new(row, excerpt.offset));
        }
        Ok(rows)
    }

    /// Fails at a row, or at the statement, unless the rows are a team's.
    fn refuse_row(&mut self, row: Option<&TableRow<'_>>, error: Error) -> Result<()> {
        let (script, statement) = (&self.context.sources.script, self.statement);
        let placed = |error| {
            script.place(error, statement.origin, row.map_or(statement.offset, |it| it.offset))
        };
        let Some(excerpt) = &statement.source else { return Err(placed(error)) };
        let error = match row.map(|row| row.row.line) {
            Some(line) => {
                let (source, _) = self.open(&excerpt.value, excerpt.offset)?;
                self.fault(error, source, line, 0)
            }
            None => placed(error),
        };
        self.tolerate(&excerpt.value, error)
    }

    pub fn values(&mut self, terrain: &Terrain) -> Result<Values> {
        let (grid, rows) = (&terrain.grid, self.rows()?);
        self.charge(terrain.is_solid.len() as u64)?;
        if rows.len() != grid.rows {
            let cause = format!(
                "the table has {}, but the grid has {}",
                counted(rows.len(), "row"),
                grid.rows
            );
            let help = "give each row in quotes, or name a source's lines, such as {answer}:2-";
            self.refuse_row(rows.get(grid.rows), Error::input(cause).with_help(help))?;
        }
        let (mut entries, mut texts) = (vec![UNREACHED; terrain.is_solid.len()], Vec::new());
        let mut known = FxHashMap::default();
        for (number, row) in (0..grid.rows as i32).zip(&rows) {
            let length = grid.row_length(number) as usize;
            let cells = row.fitted(length);
            if cells.len() != length {
                let found = counted(cells.len(), "cell");
                let cause = format!(
                    "row {} of the table has {found}, but the grid's has {length}",
                    number + 1
                );
                self.refuse_row(
                    Some(row),
                    Error::input(cause).with_help("write . for a cell with no value"),
                )?;
            }
            for (column, text) in (0..length as i32).zip(cells).filter(|(_, text)| text != ".") {
                entries[terrain.index_of(Cell::new(number, column))] =
                    *known.entry(text).or_insert_with_key(|text| {
                        texts.push(text.trim().into());
                        texts.len() as u32 - 1
                    });
            }
        }
        let comma = rows.first().map_or(Comma::Text, |first| first.row.notation.comma(&texts));
        Ok(Values { entries, texts: Some(texts), comma }.sparing_solids(terrain))
    }

    /// `known` finds a content by its text, and is kept from one statement to the next.
    pub fn write_cells(
        &mut self,
        terrain: &mut Terrain,
        known: &mut FxHashMap<Box<str>, u32>,
    ) -> Result<()> {
        let mut start = Cell::default();
        if let [place] = &self.statement.places[..] {
            let cells = self.cells(&self.statement.places, terrain)?;
            let Some(cell) = self.only(&cells, place.offset)? else { return Ok(()) };
            start = cell;
        }
        for (down, row) in (0..).zip(self.rows()?) {
            let cells = row.split(terrain.table.split);
            self.charge(cells.len() as u64)?;
            for (right, text) in (0..).zip(cells) {
                let cell = start.moved((down, right));
                if !terrain.grid.contains(cell) {
                    let cause = format!("row {} of the new cells runs off the grid", down + 1);
                    let help =
                        "rows split as the grid's do; for words on a blank grid, add --split words";
                    self.refuse_row(Some(&row), Error::input(cause).with_help(help))?;
                    break;
                }
                terrain.write(cell, &text, known);
            }
        }
        Ok(())
    }
}
