//! A spreadsheet's file: whether a text is one, and the fields of its rows.

use std::borrow::Cow;

use super::split::{count_characters, for_each_word, is_surely_number};
use crate::input::{Line, Lines, MAX_SIDE, is_blank, number};

/// Of two that fit equally, the first wins, so with tabs or semicolons a comma is part of its cell.
const DELIMITERS: [u8; 3] = *b"\t;,";
/// What is not plain from this many lines is not worth a longer look.
const MAX_SAMPLED_LINES: usize = 2 * MAX_SIDE;
/// A quoted field may have this many line breaks.
const MAX_LINE_BREAKS: usize = 16;
/// What an empty field's cell holds.
pub(super) const EMPTY: &str = " ";

/// How the rows of a sheet divide into fields.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Dialect {
    pub delimiter: u8,
    /// Whether the rows have empty fields in different places. If not, the empty fields and rows at
    /// the table's edge only pad it.
    pub has_holes: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Sheet {
    pub dialect: Dialect,
    /// The lines above this one are a title and the empty rows under it.
    first_line: usize,
    /// How many fields its last row has.
    last_width: usize,
}

/// One line, divided at a delimiter.
struct Sample {
    line: usize,
    /// Whether a line without the delimiter stands between it and the sample before.
    is_apart: bool,
    is_filled: Vec<bool>,
    /// How many words it has if it is no sheet's row.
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

impl Dialect {
    pub fn divides(self, line: &str) -> bool {
        line.contains(char::from(self.delimiter))
    }

    pub fn for_each_cell<'a>(self, mut row: &'a str, each: impl FnMut(Cow<'a, str>)) {
        if !self.has_holes {
            row = row.trim_matches(is_blank);
            row = row.strip_suffix(char::from(self.delimiter)).unwrap_or(row);
        }
        for_each_field(row, self.delimiter, each);
    }
}

fn for_each_field<'a>(row: &'a str, delimiter: u8, mut each: impl FnMut(Cow<'a, str>)) {
    let separator = char::from(delimiter);
    // A CSV reader takes longer to make than most rows take to split, and they need none.
    let is_simple = |field: &str| !unquoted(field).contains(['"', '\n', '\r']);
    if !row.contains('"') || row.split(separator).all(is_simple) {
        for text in row.split(separator).map(unquoted) {
            each(if text.is_empty() { EMPTY } else { text }.into());
        }
        return;
    }
    // People type a space before a quote, where CSV allows none.
    let row = row.replace(&format!("{separator} \""), &format!("{separator}\""));
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).delimiter(delimiter).buffer_capacity(row.len());
    let mut reader = builder.from_reader(row.trim_start_matches(' ').as_bytes());
    for field in &reader.records().flatten().next().unwrap_or_default() {
        let words: Vec<&str> = field.split_ascii_whitespace().collect();
        each(if words.is_empty() { EMPTY.into() } else { words.join(" ").into() });
    }
}

fn unquoted(field: &str) -> &str {
    let field = field.trim_matches(is_blank);
    match field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(text) => text.trim_matches(is_blank),
        None => field,
    }
}

/// The row that starts a text: its first line, and those that a quoted field runs on to.
pub(super) fn whole_row(rest: &str, delimiter: u8) -> &str {
    let mut lines = Lines::new(rest);
    let first = lines.next().map_or("", |line| line.text);
    let has_odd_quotes = |text: &str| text.matches('"').count() % 2 == 1;
    let opens_field = |field: &str| field.starts_with('"');
    if !has_odd_quotes(first) || !first.split(char::from(delimiter)).any(opens_field) {
        return first;
    }
    let Some(last) = lines.take(MAX_LINE_BREAKS).find(|line| has_odd_quotes(line.text)) else {
        return first;
    };
    let row = &rest[..last.offset_in(rest) + last.text.len()];
    let separator = char::from(delimiter);
    let closes_field = last.text.ends_with('"') || last.text.contains(&format!("\"{separator}"));
    // Two rows of a picture may each have a quote too, but they are equally long.
    let is_picture = count_characters(first) == count_characters(last.text);
    if closes_field && row.contains(separator) && !is_picture { row } else { first }
}

impl Sample {
    fn new(line: Line<'_>, delimiter: u8, is_apart: bool) -> Self {
        let mut sample = Self {
            line: line.number,
            is_apart,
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
            if sample.is_filled.len() < 2 {
                sample.sizes.extend(field.parse::<usize>());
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
        if start < row_end {
            continue;
        }
        let row = Line { text: whole_row(&text[start..], delimiter), ..line };
        row_end = start + row.text.len();
        if row.text.contains(char::from(delimiter)) {
            samples.push(Sample::new(row, delimiter, is_apart));
            is_apart = false;
        } else if !row.trimmed().is_empty() {
            is_apart = true;
        }
    }
    samples
}

/// The samples below a title, such as `Heights,,` or Excel's `sep=;`, over rows that have no words.
fn without_title(samples: &[Sample]) -> &[Sample] {
    let is_title =
        |sample: &Sample| sample.is_filled[0] && sample.filled() == 1 && sample.most_letters > 2;
    let above =
        samples.iter().take_while(|sample| is_title(sample) || sample.filled() == 0).count();
    let (titles, table) = samples.split_at(above);
    let is_over_cells = table
        .first()
        .is_some_and(|row| row.most_letters < 2 && row.characters != samples[0].characters);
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

impl Sheet {
    /// The sheet that a text is, if a delimiter makes its rows at least as even as its words do.
    pub fn of(text: &str) -> Option<Self> {
        let mut best: Option<(Self, usize)> = None;
        for delimiter in DELIMITERS {
            if text.as_bytes().contains(&delimiter)
                && let Some((sheet, even_rows)) = Self::divided_at(text, delimiter)
                && best.is_none_or(|(_, most)| even_rows > most)
            {
                best = Some((sheet, even_rows));
            }
        }
        best.map(|(sheet, _)| sheet)
    }

    /// With the sheet comes the number of its rows that are as wide as the row above.
    fn divided_at(text: &str, delimiter: u8) -> Option<(Self, usize)> {
        let samples = samples(text, delimiter);
        let samples = without_title(&samples);
        let first_line = samples.first()?.line;
        let samples = without_size(samples);
        if (delimiter != b'\t' && is_picture(samples))
            || samples.iter().any(|sample| sample.has_list)
        {
            return None;
        }
        let filled: Vec<usize> =
            (0..samples.len()).filter(|&index| samples[index].filled() > 0).collect();
        let mut even_by_fields = 0;
        let mut even_by_words = 0;
        let mut has_holes = false;
        for pair in filled.windows(2) {
            let rows = &samples[pair[0]..=pair[1]];
            let (above, below) = (&samples[pair[0]], &samples[pair[1]]);
            if rows[1..].iter().any(|row| row.is_apart) {
                continue;
            }
            even_by_words += usize::from(above.words == below.words);
            even_by_fields += usize::from(above.is_filled.len() == below.is_filled.len());
            if rows.iter().all(|row| row.is_filled.len() == above.is_filled.len()) {
                has_holes |= rows.iter().any(|row| row.is_filled != above.is_filled);
            }
        }
        let parts_cells = has_holes || samples.iter().any(|sample| sample.filled() > 1);
        let is_even = even_by_fields >= even_by_words.max(1) || samples.len() == 1;
        if !parts_cells || !is_even {
            return None;
        }
        let dialect = Dialect { delimiter, has_holes };
        let last_width = samples[*filled.last()?].is_filled.len();
        Some((Self { dialect, first_line, last_width }, even_by_fields))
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
