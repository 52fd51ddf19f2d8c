//! A text as rows. Mostly a row is a line, but spreadsheets and Python have their own ways.

use std::borrow::Cow;
use std::vec;

use super::fields::{self, Dialect};
use super::printed;
use super::split::for_each_word;
use super::spreadsheet::Spreadsheet;
use crate::input::{Comma, Line, Lines};

/// How a row sets its words apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Notation {
    /// By spaces, tabs or commas.
    Plain,
    /// As the fields of a spreadsheet's file.
    Fields(Dialect),
    /// As a list in brackets.
    Printed,
}

impl Notation {
    /// What a comma means among cells that were written in this way.
    pub fn comma(self, contents: &[Box<str>]) -> Comma {
        match self {
            Self::Fields(dialect) => Comma::in_spreadsheet(dialect.delimiter, contents),
            Self::Plain | Self::Printed => Comma::Text,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    /// Its text, which may be part of a line or several, and the number of the line it starts on.
    pub line: Line<'a>,
    pub notation: Notation,
    /// Whether brackets set it apart from the rows above, as a blank line would.
    pub opens_table: bool,
}

impl<'a> Row<'a> {
    pub fn plain(line: Line<'a>) -> Self {
        Self { line, notation: Notation::Plain, opens_table: false }
    }

    /// A spreadsheet's row of empty fields is not blank, though it may hold only tabs.
    pub fn is_blank(&self) -> bool {
        self.notation == Notation::Plain && self.line.trimmed().is_empty()
    }

    pub fn for_each_word(&self, mut each: impl FnMut(Cow<'a, str>)) {
        match self.notation {
            Notation::Plain => for_each_word(self.line.text, |word| each(word.into())),
            Notation::Fields(dialect) => dialect.for_each_cell(self.line.text, each),
            Notation::Printed => printed::for_each_cell(self.line.text, each),
        }
    }
}

/// The rows of a text, blank ones included.
pub(crate) struct Rows<'a> {
    text: &'a str,
    lines: Lines<'a>,
    /// How many lines of its file stand above the text.
    lines_above: usize,
    /// Whether each line is a row of characters, whatever it looks like.
    is_literal: bool,
    spreadsheet: Option<Spreadsheet>,
    /// The further rows of a printed table.
    waiting: vec::IntoIter<Row<'a>>,
    /// Where the rows found so far end.
    taken: usize,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, lines_above: usize) -> Self {
        Self {
            is_literal: false,
            spreadsheet: Spreadsheet::of(text),
            ..Self::literal(text, lines_above)
        }
    }

    /// Each line as it stands.
    pub fn literal(text: &'a str, lines_above: usize) -> Self {
        Self {
            text,
            lines: Lines::new(text),
            lines_above,
            is_literal: true,
            spreadsheet: None,
            waiting: Vec::new().into_iter(),
            taken: 0,
        }
    }

    /// The next row on the lines that no row has taken yet.
    fn read_on(&mut self) -> Option<Row<'a>> {
        loop {
            let line = self.lines.next()?;
            if line.offset_in(self.text) >= self.taken
                && let Some(row) = self.read(line)
            {
                return Some(row);
            }
        }
    }

    /// The first row that starts on a line, unless the line only pads a spreadsheet.
    fn read(&mut self, line: Line<'a>) -> Option<Row<'a>> {
        if self.is_literal {
            return Some(Row::plain(line));
        }
        let start = line.offset_in(self.text);
        let rest = &self.text[start..];
        if let Some(table) = printed::parse(line.text, rest) {
            self.taken = start + table.end;
            self.waiting = numbered(table.rows, Line { text: rest, ..line }).into_iter();
            return self.waiting.next();
        }
        let Some(spreadsheet) = self.spreadsheet else { return Some(Row::plain(line)) };
        let whole = Line { text: fields::whole_row(rest, spreadsheet.dialect.delimiter), ..line };
        if !spreadsheet.dialect.divides(whole.text) {
            return Some(Row::plain(line));
        }
        self.taken = start + whole.text.len();
        if spreadsheet.is_padding(whole) {
            return None;
        }
        Some(Row { notation: Notation::Fields(spreadsheet.dialect), ..Row::plain(whole) })
    }
}

/// Gives the rows of a printed table their lines. `from` runs from its first line on.
fn numbered<'a>(printed: Vec<printed::PrintedRow<'a>>, from: Line<'a>) -> Vec<Row<'a>> {
    let mut rows = Vec::new();
    let mut lines = Lines::new(from.text);
    let mut lines_passed = 0;
    for row in printed {
        let mut line = Line { text: row.text, ..from };
        while from.text.len() - lines.remaining() <= line.offset_in(from.text) {
            lines.next();
            lines_passed += 1;
        }
        line.number += lines_passed - 1;
        let notation = if row.is_list { Notation::Printed } else { Notation::Plain };
        rows.push(Row { line, notation, opens_table: row.opens_table });
    }
    rows
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        let mut row = match self.waiting.next() {
            Some(row) => row,
            None => self.read_on()?,
        };
        row.line.number += self.lines_above;
        Some(row)
    }
}
