//! The rows that `values` and `cells` take.

use rustc_hash::FxHashMap;

use super::resolve::Resolver;
use super::search::UNREACHED;
use super::terrain::Terrain;
use crate::error::{Error, Result};
use crate::grid::Cell;
use crate::input::plain::{Split, for_each_character, for_each_word};
use crate::input::{ExactNumber, Line, MAX_SIDE, is_blank, number};
use crate::phrase::counted;

/// A text for some of the grid's cells.
pub(super) struct Values {
    /// For each cell in reading order, its entry or [`UNREACHED`].
    pub entries: Vec<u32>,
    /// The text of each entry. Without these, an entry is its own number.
    pub texts: Option<Vec<Box<str>>>,
}

impl Values {
    pub fn number(&self, entry: u32) -> Option<ExactNumber> {
        match &self.texts {
            Some(texts) => number(&texts[entry as usize]),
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

/// One row, from the statement or from a line of its source.
struct Row<'a> {
    text: &'a str,
    line: Option<Line<'a>>,
    offset: usize,
}

fn split(text: &str, split: Split) -> Vec<&str> {
    let mut cells = Vec::new();
    let text = &text[..text.floor_char_boundary(1 << 20)];
    match split {
        Split::Words => for_each_word(text, |word| cells.push(word)),
        Split::Chars => for_each_character(text, |character| cells.push(character)),
    }
    cells
}

impl<'a, 'c: 'a> Resolver<'a, 'c> {
    fn rows(&mut self) -> Result<Vec<Row<'a>>> {
        let Some(excerpt) = &self.statement.source else {
            let texts = self.statement.texts.iter();
            return Ok(texts
                .map(|it| Row { text: &it.value, line: None, offset: it.offset })
                .collect());
        };
        let (source, numbers) = self.open(&excerpt.value, excerpt.offset)?;
        let lines = source.lines(numbers).filter(|line| !line.trimmed().is_empty());
        let row = |line: Line<'a>| Row {
            text: line.text.trim_end_matches(is_blank),
            line: Some(line),
            offset: excerpt.offset,
        };
        Ok(lines.take(MAX_SIDE + 1).map(row).collect())
    }

    /// Fails at a row, or at the statement, unless the rows are a team's.
    fn refuse_row(&mut self, row: Option<&Row<'_>>, error: Error) -> Result<()> {
        let (script, statement) = (&self.context.library.script, self.statement);
        let placed = |error| {
            script.place(error, statement.origin, row.map_or(statement.offset, |it| it.offset))
        };
        let Some(excerpt) = &statement.source else { return Err(placed(error)) };
        let error = match row.and_then(|row| row.line) {
            Some(line) => {
                let (source, _) = self.open(&excerpt.value, excerpt.offset)?;
                self.fault(error, source, line, 0)
            }
            None => placed(error),
        };
        self.tolerate(&excerpt.value, error)
    }

    pub fn values(&mut self, terrain: &Terrain) -> Result<Values> {
        let (field, rows) = (&terrain.field, self.rows()?);
        self.charge(terrain.is_solid.len() as u64)?;
        if rows.len() != field.rows {
            let cause = format!(
                "the table has {}, but the grid has {}",
                counted(rows.len(), "row"),
                field.rows
            );
            let help = "give each row in quotes, or name a source's lines, such as {answer}:2-";
            self.refuse_row(rows.get(field.rows), Error::input(cause).with_help(help))?;
        }
        let (mut entries, mut texts) = (vec![UNREACHED; terrain.is_solid.len()], Vec::new());
        let mut known = FxHashMap::default();
        for (number, row) in (0..field.rows as i32).zip(&rows) {
            let length = field.row_length(number) as usize;
            let mut cells = split(row.text, Split::Words);
            if cells.len() != length
                && (cells.len() < 2 || split(row.text, Split::Chars).len() == length)
            {
                cells = split(row.text, Split::Chars);
            }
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
            for (column, text) in (0..length as i32).zip(cells).filter(|&(_, text)| text != ".") {
                entries[terrain.index_of(Cell::new(number, column))] =
                    *known.entry(text).or_insert_with(|| {
                        texts.push(text.trim().into());
                        texts.len() as u32 - 1
                    });
            }
        }
        Ok(Values { entries, texts: Some(texts) }.sparing_solids(terrain))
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
            let cells = split(row.text, terrain.table.split);
            self.charge(cells.len() as u64)?;
            for (right, text) in (0..).zip(cells) {
                let cell = start.moved((down, right));
                if !terrain.field.contains(cell) {
                    let cause = format!("row {} of the new cells runs off the grid", down + 1);
                    let help =
                        "rows split as the grid's do; for words on a blank grid, add --split words";
                    self.refuse_row(Some(&row), Error::input(cause).with_help(help))?;
                    break;
                }
                terrain.write(cell, text, known);
            }
        }
        Ok(())
    }
}
