//! The rows that `values` and `cells` take.

use std::borrow::Cow;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::evaluator::Evaluator;
use super::search::UNREACHED;
use super::terrain::Terrain;
use super::values::Values;
use crate::input::plain::{Notation, Row, Rows, Split, for_each_character, is_one_character};
use crate::input::{Comma, Line, MAX_SIDE, is_blank};
use crate::model::{Cell, Error, Result, Setting, counted, message};
use crate::sketch::syntax::TableRows;

/// One row, from the statement or from its source.
struct TableRow<'a> {
    row: Row<'a>,
    /// Its cells, where a list gave them, so that there is nothing to split.
    items: Option<&'a [Arc<str>]>,
    /// The byte of the statement that gives it.
    offset: usize,
}

/// No row of a grid is as long.
const MAX_ROW_BYTES: usize = 1 << 20;

impl<'a> TableRow<'a> {
    fn new(mut row: Row<'a>, offset: usize) -> Self {
        row.line.text = &row.line.text[..row.line.text.floor_char_boundary(MAX_ROW_BYTES)];
        Self { row, items: None, offset }
    }

    fn of_items(items: &'a [Arc<str>], offset: usize) -> Self {
        Self { row: Row::plain(Line { number: 1, text: "" }), items: Some(items), offset }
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
        if let Some(items) = self.items {
            return items.iter().map(|item| Cow::Borrowed(&**item)).collect();
        }
        if split == Split::Words || self.row.notation == Notation::Printed {
            return self.words(self.row.notation);
        }
        self.characters()
    }

    /// The cells in whichever way gives `length` of them, or else in the likeliest.
    fn fitted(&self, length: usize) -> Vec<Cow<'a, str>> {
        if self.items.is_some() {
            return self.split(Split::Words);
        }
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

/// Finds a content by its text. It is kept from one `cells` line to the next.
pub(super) type KnownContents = FxHashMap<Box<str>, u32>;

impl<'c> Evaluator<'_, 'c> {
    fn rows<'t>(&mut self, table: &'t TableRows) -> Result<Vec<TableRow<'t>>>
    where
        'c: 't,
    {
        let mut rows = Vec::new();
        match table {
            TableRows::Written(texts) => {
                for text in texts {
                    let line = Line { number: self.statement.address.line(), text: &text.value };
                    rows.push(TableRow::new(Row::plain(line), text.offset));
                }
            }
            TableRows::Items(items) => {
                rows.extend(items.value.iter().map(|row| TableRow::of_items(row, items.offset)));
            }
            TableRows::Read(named) => {
                let (source, numbers) = self.open(&named.value, named.offset)?;
                let lines_above = numbers.start() - 1;
                let found =
                    Rows::new(source.part(numbers), lines_above).filter(|row| !row.is_blank());
                for mut row in found.take(MAX_SIDE + 1) {
                    if row.notation == Notation::Plain {
                        row.line.text = row.line.text.trim_end_matches(is_blank);
                    }
                    rows.push(TableRow::new(row, named.offset));
                }
            }
        }
        Ok(rows)
    }

    /// Fails at a row, or without one at the statement, unless the table is a team's.
    fn refuse_row(
        &mut self,
        table: &TableRows,
        row: Option<&TableRow<'_>>,
        error: Error,
    ) -> Result<()> {
        let TableRows::Read(named) = table else {
            return Err(self.place(error, row.map_or(self.statement.offset, |row| row.offset)));
        };
        let error = match row {
            Some(row) => {
                let (source, _) = self.open(&named.value, named.offset)?;
                self.fault(error, source, row.row.line, 0)
            }
            None => self.place(error, self.statement.offset),
        };
        self.tolerate(&named.value, error)
    }

    pub fn values(&mut self, table: &TableRows, terrain: &Terrain) -> Result<Values> {
        let grid = &terrain.grid;
        let rows = self.rows(table)?;
        self.charge(terrain.cell_count() as u64)?;
        if rows.len() != grid.rows {
            let found = counted(rows.len(), "row");
            let cause = format!("the table has {found}, but the grid has {}", grid.rows);
            let help = match table {
                TableRows::Items(_) => "read it with the grid's rows and columns, as in t[R][C]",
                _ => "give each row in quotes, or name a source's lines, such as {answer}:2-",
            };
            self.refuse_row(table, rows.get(grid.rows), Error::input(cause).with_help(help))?;
        }
        let mut entries = vec![UNREACHED; terrain.cell_count()];
        let mut texts = Vec::new();
        let mut known = FxHashMap::default();
        // Like the grid's own, a list's rows may stop short, as those of a triangle do.
        let may_stop_short =
            rows.iter().any(|row| row.items.is_some_and(|items| items.len() == grid.columns));
        for (index, row) in (0..grid.rows as i32).zip(&rows) {
            let length = grid.row_length(index) as usize;
            let cells = row.fitted(length);
            if cells.len() > length || (cells.len() < length && !may_stop_short) {
                let found = counted(cells.len(), "cell");
                let number = index + 1;
                let cause =
                    format!("row {number} of the table has {found}, but the grid's has {length}");
                let error = Error::input(cause).with_help("write . for a cell with no value");
                self.refuse_row(table, Some(row), error)?;
            }
            for (column, text) in (0..length as i32).zip(cells).filter(|(_, text)| text != ".") {
                let entry = known.entry(text).or_insert_with_key(|text| {
                    texts.push(text.trim().into());
                    texts.len() as u32 - 1
                });
                entries[terrain.index_of(Cell::new(index, column))] = *entry;
            }
        }
        let comma = rows.first().map_or(Comma::Text, |first| first.row.notation.comma(&texts));
        Ok(Values { entries, texts: Some(texts), comma }.sparing_solids(terrain))
    }

    /// How many rows a table has, and how many cells its longest.
    pub fn table_size(&mut self, table: &TableRows, split: Split) -> Result<(usize, usize)> {
        let rows = self.rows(table)?;
        Ok((rows.len(), rows.iter().map(|row| row.split(split).len()).max().unwrap_or(0)))
    }

    /// Gives the cells from `start` the contents of a table. Returns them if the line grows.
    pub fn write_cells(
        &mut self,
        table: &TableRows,
        start: Cell,
        terrain: &mut Terrain,
        known: &mut KnownContents,
    ) -> Result<Vec<(Cell, u32)>> {
        let mut written = Vec::new();
        for (down, row) in (0..).zip(self.rows(table)?) {
            let cells = row.split(terrain.table.split);
            self.charge(cells.len() as u64)?;
            for (right, text) in (0..).zip(cells) {
                let cell = start.moved((down, right));
                if !terrain.grid.contains(cell) {
                    let cause = format!("row {} of the new cells runs off the grid", down + 1);
                    let advice = "rows split as the grid's do; for words on a blank grid, add ";
                    let help = message!(advice, Setting::Split.set_to("words"));
                    self.refuse_row(table, Some(&row), Error::input(cause).with_help(help))?;
                    break;
                }
                terrain.write(cell, &text, known);
                if self.statement.grows {
                    written.push((cell, terrain.content_of(cell) as u32));
                }
                // `@12` has to find an item that is more than one character.
                if row.items.is_some() && !is_one_character(&text) {
                    Arc::make_mut(&mut terrain.table).split = Split::Words;
                }
            }
        }
        Ok(written)
    }
}
