//! Whether a text is a spreadsheet's file, and which of its lines only pad the table.

use super::fields::{Dialect, for_each_field, unquoted, whole_row};
use super::header::SIZE_WORDS;
use super::split::{count_characters, for_each_word, is_surely_number};
use crate::input::table::EMPTY;
use crate::input::{Line, Lines, MAX_SIDE, number};

/// Of two that fit equally, the first wins, so with tabs or semicolons a comma is part of its cell.
const DELIMITERS: [u8; 3] = *b"\t;,";
/// What is not plain from this many lines is not worth a longer look.
const MAX_SAMPLED_LINES: usize = 2 * MAX_SIDE;
/// A title has a field with at least this many letters.
const MIN_TITLE_LETTERS: usize = 3;
/// No field of the row under a title has more letters than this.
const MAX_CELL_LETTERS: usize = 1;

#[derive(Clone, Copy)]
pub(super) struct Spreadsheet {
    pub dialect: Dialect,
    /// The lines above this one are a title and the empty rows under it.
    first_line: usize,
    /// How many fields its last row has.
    last_width: usize,
    /// How many of its rows are as wide as the row above.
    even_rows: usize,
}

/// One line, divided at a delimiter.
struct Sample {
    line: usize,
    /// Whether a line without the delimiter stands between it and the sample before.
    is_apart: bool,
    /// For each field, whether it holds anything.
    is_filled: Vec<bool>,
    /// How many words it has if it is no spreadsheet's row.
    words: usize,
    characters: usize,
    /// How many letters its wordiest field has.
    most_letters: usize,
    /// Whether a field has several characters, a symbol among them, and is no number.
    has_symbols: bool,
    /// The whole numbers that it starts with, up to two.
    sizes: Vec<usize>,
    /// Whether a field is several numbers, so that spaces part the cells too.
    has_list: bool,
}

impl Sample {
    fn new(line: Line<'_>, delimiter: u8) -> Self {
        let mut sample = Self {
            line: line.number,
            is_apart: false,
            is_filled: Vec::new(),
            words: 0,
            characters: count_characters(line.text),
            most_letters: 0,
            has_symbols: false,
            sizes: Vec::new(),
            has_list: false,
        };
        for_each_word(line.text, |_| sample.words += 1);
        let has_quotes =
            line.text.split(char::from(delimiter)).any(|field| field.trim_start().starts_with('"'));
        for_each_field(line.text, delimiter, |field| {
            let letters = field.chars().filter(|character| character.is_alphabetic()).count();
            if sample.is_filled.len() < SIZE_WORDS
                && let Ok(size) = field.parse()
            {
                sample.sizes.push(size);
            }
            sample.is_filled.push(field != EMPTY);
            sample.most_letters = sample.most_letters.max(letters);
            sample.has_symbols |= !has_quotes && has_symbols(&field);
            sample.has_list |= !has_quotes && is_list(&field);
        });
        sample
    }

    fn filled(&self) -> usize {
        self.is_filled.iter().filter(|&&is_filled| is_filled).count()
    }
}

fn has_symbols(field: &str) -> bool {
    field.len() > 1
        && field.contains(|next: char| next.is_ascii_punctuation())
        && !is_surely_number(field)
}

fn is_list(field: &str) -> bool {
    let mut words = field.split(' ').filter(|word| !word.is_empty());
    words.clone().count() > 1 && words.all(|word| number(word).is_some())
}

/// The first lines that have a delimiter.
fn samples(text: &str, delimiter: u8) -> Vec<Sample> {
    let mut samples = Vec::new();
    let mut is_apart = true;
    let mut row_end = 0;
    for line in Lines::new(text).take(MAX_SAMPLED_LINES) {
        let start = line.offset_in(text);
        // Excel names the delimiter in such a line.
        if start < row_end || line.text.starts_with("sep=") {
            continue;
        }
        let row = Line { text: whole_row(&text[start..], delimiter), ..line };
        row_end = start + row.text.len();
        if row.text.contains(char::from(delimiter)) {
            samples.push(Sample { is_apart, ..Sample::new(row, delimiter) });
            is_apart = false;
        } else if !row.trimmed().is_empty() {
            is_apart = true;
        }
    }
    samples
}

/// The samples below a title, such as `Heights,,`, over rows that have no words.
fn without_title(samples: &[Sample]) -> &[Sample] {
    let is_title = |sample: &Sample| {
        sample.is_filled[0] && sample.filled() == 1 && sample.most_letters >= MIN_TITLE_LETTERS
    };
    let above =
        samples.iter().take_while(|sample| is_title(sample) || sample.filled() == 0).count();
    let (titles, table) = samples.split_at(above);
    let is_over_cells = table.first().is_some_and(|row| {
        row.most_letters <= MAX_CELL_LETTERS && row.characters != samples[0].characters
    });
    if is_over_cells && titles.iter().any(is_title) { table } else { samples }
}

/// The samples below a size, where a program has ended each row with the delimiter. Such a header
/// may have as many fields as the rows, without being one of them.
fn without_size(samples: &[Sample]) -> &[Sample] {
    let [header, rows @ ..] = samples else { return samples };
    let [first, _, ..] = rows else { return samples };
    let is_terminated =
        |row: &Sample| row.filled() == first.filled() && row.is_filled.last() == Some(&false);
    let gives_size = header.sizes == [rows.len(), first.filled()]
        || header.sizes == [first.filled(), rows.len()];
    if gives_size && rows.iter().all(is_terminated) { rows } else { samples }
}

/// Whether the delimiter is one of the characters in a picture.
fn is_picture(samples: &[Sample]) -> bool {
    samples.iter().any(|sample| sample.has_symbols)
        && samples.iter().all(|sample| sample.characters == samples[0].characters)
}

/// How many rows are as wide as the one above, divided in each way.
#[derive(Default)]
struct Evenness {
    by_fields: usize,
    by_words: usize,
    has_holes: bool,
}

impl Evenness {
    fn of(samples: &[Sample]) -> Self {
        let mut evenness = Self::default();
        // Padding follows a table, so an empty row before it is part of it.
        let counted: Vec<usize> =
            (0..samples.len()).filter(|&index| index == 0 || samples[index].filled() > 0).collect();
        for &[upper, lower] in counted.array_windows() {
            let rows = &samples[upper..=lower];
            let above = &samples[upper];
            let below = &samples[lower];
            if rows[1..].iter().any(|row| row.is_apart) {
                continue;
            }
            evenness.by_words += usize::from(above.words == below.words);
            evenness.by_fields += usize::from(above.is_filled.len() == below.is_filled.len());
            if rows.iter().all(|row| row.is_filled.len() == above.is_filled.len()) {
                evenness.has_holes |= rows.iter().any(|row| row.is_filled != above.is_filled);
            }
        }
        evenness
    }
}

impl Spreadsheet {
    /// The spreadsheet that a text is, if a delimiter makes its rows at least as even as its words
    /// do.
    pub fn of(text: &str) -> Option<Self> {
        let mut best: Option<Self> = None;
        for delimiter in DELIMITERS {
            if text.as_bytes().contains(&delimiter)
                && let Some(spreadsheet) = Self::divided_at(text, delimiter)
                && best.is_none_or(|best| spreadsheet.even_rows > best.even_rows)
            {
                best = Some(spreadsheet);
            }
        }
        best
    }

    fn divided_at(text: &str, delimiter: u8) -> Option<Self> {
        let samples = samples(text, delimiter);
        let samples = without_title(&samples);
        let first_line = samples.first()?.line;
        let samples = without_size(samples);
        if (delimiter != b'\t' && is_picture(samples))
            || samples.iter().any(|sample| sample.has_list)
        {
            return None;
        }
        let Evenness { by_fields, by_words, has_holes } = Evenness::of(samples);
        // Several tabs between every two cells only align them.
        let has_neighbours = |sample: &Sample| match delimiter {
            b'\t' => sample.is_filled.windows(2).any(|pair| pair == [true, true]),
            _ => sample.filled() > 1,
        };
        let parts_cells = has_holes || samples.iter().any(has_neighbours);
        let is_even = by_fields >= by_words.max(1) || samples.len() == 1;
        if !parts_cells || !is_even {
            return None;
        }
        let dialect = Dialect { delimiter, has_holes };
        let last_width = samples.iter().rfind(|sample| sample.filled() > 0)?.is_filled.len();
        Some(Self { dialect, first_line, last_width, even_rows: by_fields })
    }

    /// Whether a line that has the delimiter is only a title, or an empty row at the table's edge.
    pub fn is_padding(&self, line: Line<'_>) -> bool {
        if line.number < self.first_line {
            return true;
        }
        let delimiter = char::from(self.dialect.delimiter);
        !self.dialect.has_holes
            && line.text.split(delimiter).all(|field| unquoted(field).is_empty())
            && line.text.split(delimiter).count() == self.last_width
    }
}
