//! Measures each row of a text on its own.

use super::alphabet::Alphabet;
use super::cut::Cut;
use super::header::size_pair;
use super::located::RowSpan;
use super::rows::{Notation, Row, Rows};
use super::split::{count_characters, is_drawing, is_surely_number};
use crate::input::Line;
use crate::input::table::EMPTY;
use crate::model::{Error, Result, Setting, grouped, message};

/// Every line is measured and kept, so this bounds the memory.
const MAX_LINES: usize = 1 << 23;
/// The usual ways to spell a line of moves.
const MOVE_ALPHABETS: [&str; 7] = ["UDLR", "NSEW", "FBLR", "udlr", "nsew", "fblr", "^v<>V"];

/// A line that is not blank, or a row of a printed table.
pub(super) struct Measured {
    pub span: RowSpan,
    /// Indexed by [`Cut`].
    widths: [u32; Cut::ALL.len()],
    /// How many words it has without the empty fields that pad it, which are no part of a header.
    pub filled_width: u32,
    pub indent: u32,
    /// How many stretches of blank lines stand above it.
    pub gaps_above: u32,
    pub alphabet: Alphabet,
    /// Whether every word is a number.
    pub is_numbers: bool,
    pub has_number: bool,
    /// Whether all its characters are in one of the [`MOVE_ALPHABETS`].
    pub is_moves: bool,
    /// Whether a word is several symbols.
    pub has_drawing: bool,
}

impl Measured {
    pub fn width(&self, cut: Cut) -> usize {
        self.widths[cut as usize] as usize
    }

    /// Whether it is several numbers, and so no row of characters.
    pub fn is_list(&self) -> bool {
        self.is_numbers && self.width(Cut::Words) > 1
    }

    /// Whether it is sure that none of its words gives a size, so that they need not be read.
    pub fn lacks_sizes(&self) -> bool {
        !self.has_number && self.span.notation == Notation::Plain
    }

    pub fn is_fields(&self) -> bool {
        matches!(self.span.notation, Notation::Fields(_))
    }

    pub fn is_printed(&self) -> bool {
        self.span.notation == Notation::Printed
    }
}

/// Whether a line opens or closes a block of code in Markdown.
pub(super) fn is_fence(line: Line<'_>) -> bool {
    let language = line.trimmed().strip_prefix("```");
    language.is_some_and(|name| name.bytes().all(|byte| byte.is_ascii_alphanumeric()))
}

pub(super) fn measure_all(text: &str, rows: Rows<'_>) -> Result<Vec<Measured>> {
    let moves = MOVE_ALPHABETS.map(Alphabet::of);
    let mut measured = Vec::new();
    let mut gaps_above = 0;
    let mut is_after_blank = false;
    for row in rows {
        if row.is_blank() || is_fence(row.line) {
            is_after_blank = true;
            continue;
        }
        if measured.len() == MAX_LINES {
            let cause = format!("the file is past the limit of {} lines", grouped(MAX_LINES));
            return Err(Error::limit(cause)
                .with_help(message!("name the grid's lines with ", Setting::Lines)));
        }
        if (is_after_blank || row.opens_table) && !measured.is_empty() {
            gaps_above += 1;
        }
        is_after_blank = false;
        measured.push(measure(&row, RowSpan::new(&row, text), gaps_above, &moves));
    }
    Ok(measured)
}

fn measure(row: &Row<'_>, span: RowSpan, gaps_above: u32, moves: &[Alphabet]) -> Measured {
    let line = row.line;
    let mut words = 0;
    let mut numbers = 0;
    let mut blanks = 0;
    let mut filled_width = 0;
    let mut has_drawing = false;
    row.for_each_word(|word| {
        words += 1;
        blanks += u32::from(word == EMPTY);
        let has_stray_comma = row.notation == Notation::Plain && word.contains(',');
        let is_number = is_surely_number(&word) && !has_stray_comma;
        numbers += u32::from(is_number || size_pair(&word).is_some());
        has_drawing |= is_drawing(&word);
        if word != EMPTY || row.notation == Notation::Plain {
            filled_width = words;
        }
    });
    let trimmed = count_characters(line.trimmed()) as u32;
    let spaced = count_characters(line.text) as u32;
    let indent = count_characters(&line.text[..line.start()]) as u32;
    let alphabet = Alphabet::of(line.text);
    Measured {
        span,
        widths: [trimmed, spaced, words],
        filled_width,
        indent,
        gaps_above,
        alphabet,
        is_numbers: numbers > 0 && numbers + blanks == words,
        has_number: numbers > 0,
        is_moves: moves.iter().any(|&moves| alphabet.is_within(moves)),
        has_drawing,
    }
}
