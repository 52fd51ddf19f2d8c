//! A grid that has been found in a text, and whose cells are read when they are needed.

use std::borrow::Cow;
use std::ops::{Range, RangeInclusive};

use rustc_hash::FxHashSet;

use super::cut::Cut;
use super::rows::{Notation, Row};
use super::split::for_each_character;
use crate::input::table::Split;
use crate::input::{Line, Lines, MAX_SIDE, Table};
use crate::model::{Error, Result, RowShift, Setting, Tiling, grouped, message};

/// Each different content of a grid takes some 150 bytes.
const MAX_CONTENTS: usize = 1 << 23;
/// So many are longer than this on average, with what parts them. A shorter grid needs no count.
const MIN_CONTENT_BYTES: usize = 4;

/// Where one grid stands in a text. Lines count from 1.
pub(crate) struct Located {
    /// The first line of its header.
    pub opening: u32,
    pub lines: RangeInclusive<u32>,
    spans: Box<[RowSpan]>,
    pub columns: u32,
    /// How many characters at the start of each row are not cells.
    indent: u32,
    cut: Cut,
}

/// A [`Row`] without the text that it borrows.
#[derive(Clone)]
pub(super) struct RowSpan {
    pub line: u32,
    bytes: Range<u32>,
    pub notation: Notation,
}

/// How the rows of a grid divide into cells.
pub(super) struct RowShape {
    pub cut: Cut,
    pub columns: usize,
    /// How many characters at the start of each row are not cells.
    pub indent: usize,
}

impl RowSpan {
    pub fn new(row: &Row<'_>, text: &str) -> Self {
        let start = row.line.offset_in(text) as u32;
        let bytes = start..start + row.line.text.len() as u32;
        Self { line: row.line.number as u32, bytes, notation: row.notation }
    }

    pub fn in_text<'a>(&self, text: &'a str) -> Row<'a> {
        let text = &text[self.bytes.start as usize..self.bytes.end as usize];
        Row { notation: self.notation, ..Row::plain(Line { number: self.line as usize, text }) }
    }

    /// The number of the line on which the row ends.
    pub fn last_line(&self, text: &str) -> u32 {
        self.line + Lines::new(self.in_text(text).line.text).skip(1).count() as u32
    }
}

impl Located {
    /// There is at least one row.
    pub(super) fn new(text: &str, opening: u32, spans: Box<[RowSpan]>, shape: RowShape) -> Self {
        Self {
            opening,
            lines: spans[0].line..=spans[spans.len() - 1].last_line(text),
            spans,
            columns: shape.columns as u32,
            indent: shape.indent as u32,
            cut: shape.cut,
        }
    }

    pub fn rows(&self) -> usize {
        self.spans.len()
    }

    pub fn split(&self) -> Split {
        self.cut.split()
    }

    fn for_each_cell<'a>(&self, row: Row<'a>, mut each: impl FnMut(Cow<'a, str>)) {
        match self.cut {
            Cut::Words => row.for_each_word(each),
            Cut::Trimmed => for_each_character(row.line.trimmed(), |cell| each(cell.into())),
            Cut::Spaced => {
                let mut column = 0;
                for_each_character(&row.line.text[..row.line.end()], |cell| {
                    column += 1;
                    if column > self.indent {
                        each(cell.into());
                    }
                });
            }
        }
    }

    /// Each row's length.
    pub fn lengths(&self, text: &str) -> Vec<u32> {
        let mut lengths = vec![0; self.rows()];
        for (length, span) in lengths.iter_mut().zip(&self.spans) {
            self.for_each_cell(span.in_text(text), |_| *length += 1);
        }
        lengths
    }

    pub fn table(&self, text: &str) -> Table {
        let mut builder = Table::builder(self.rows(), self.columns as usize);
        for span in &self.spans {
            self.for_each_cell(span.in_text(text), |cell| builder.push(cell));
            builder.end_row();
        }
        let mut table = builder.finish(self.split());
        table.comma = self.spans[0].notation.comma(&table.contents);
        table
    }

    fn has_too_many_contents(&self, text: &str) -> bool {
        let bytes: usize = self.spans.iter().map(|span| span.bytes.len()).sum();
        if self.rows() * self.columns as usize <= MAX_CONTENTS
            || bytes <= MAX_CONTENTS * MIN_CONTENT_BYTES
        {
            return false;
        }
        let mut known = FxHashSet::default();
        for span in &self.spans {
            self.for_each_cell(span.in_text(text), |cell| _ = known.insert(cell));
            if known.len() > MAX_CONTENTS {
                return true;
            }
        }
        false
    }

    /// Refuses a grid that is too large, or does not suit the tiling.
    pub(super) fn check(&self, text: &str, tiling: Tiling) -> Result<()> {
        let at_row = |row: usize, error: Error| {
            let line = self.spans[row].in_text(text).line;
            error.at(line.number, line.text, line.start())
        };
        let past_limit = |limit: usize, what: &str| {
            let cause = format!("this grid is past the limit of {} {what}", grouped(limit));
            let help = message!("name a part of it with ", Setting::Lines);
            at_row(0, Error::limit(cause).with_help(help))
        };
        if self.rows().max(self.columns as usize) > MAX_SIDE {
            return Err(past_limit(MAX_SIDE, "a side"));
        }
        if self.has_too_many_contents(text) {
            return Err(past_limit(MAX_CONTENTS, "different contents"));
        }
        if tiling.row_shift() != RowShift::Centred {
            return Ok(());
        }
        match Tiling::first_uncentred(&self.lengths(text)) {
            Some(row) => Err(at_row(row, uncentred())),
            None => Ok(()),
        }
    }
}

/// The error for rows whose lengths do not suit centred hexagons.
pub(crate) fn uncentred() -> Error {
    Error::input(
        "centred hexagons fit only where each row is one cell longer or shorter than the last",
    )
    .with_help(message!(
        "for rows of one length, use ",
        Setting::Tiling.set_to("hex-odd"),
        " or hex-even"
    ))
}
