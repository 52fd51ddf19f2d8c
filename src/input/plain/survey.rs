//! Measures every line once, so that trying a reading costs little.

use std::ops::Range;

use super::located::RowSpan;
use super::rows::{Notation, Row, Rows};
use super::split::{count_characters, for_each_word, is_drawing, is_surely_number};
use super::{Guide, Split};
use crate::input::table::EMPTY;
use crate::input::{Line, is_blank};
use crate::model::{Error, Result, Setting, grouped, message};

const MAX_LINES: usize = 1 << 23;
/// A header has at most this many words.
pub(super) const MAX_HEADER_WORDS: usize = 12;
const MOVE_ALPHABETS: [&str; 7] = ["UDLR", "NSEW", "FBLR", "udlr", "nsew", "fblr", "^v<>V"];

/// A way to measure a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cut {
    /// Characters, without the spaces at both ends.
    Trimmed,
    /// Characters, where the spaces at the ends are cells too.
    Spaced,
    Words,
}

impl Cut {
    pub(super) const ALL: [Self; 3] = [Self::Trimmed, Self::Spaced, Self::Words];

    pub fn split(self) -> Split {
        if self == Self::Words { Split::Words } else { Split::Chars }
    }
}

/// A set of characters. Those beyond ASCII share the bits of the control characters.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Alphabet(u128);

impl Alphabet {
    const ALPHANUMERIC: u128 = 0x3FF << b'0' | 0x3FF_FFFF << b'A' | 0x3FF_FFFF << b'a';

    fn of(text: &str) -> Self {
        let mut bits = 0;
        for character in text.chars().filter(|&character| !is_blank(character)) {
            let code = u32::from(character);
            bits |= 1 << if character.is_ascii() { code } else { code % 32 };
        }
        Self(bits)
    }

    pub fn add(&mut self, other: Self) {
        self.0 |= other.0;
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// The characters that are neither letters nor digits.
    pub fn symbols(self) -> Self {
        Self(self.0 & !Self::ALPHANUMERIC)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

/// A line that is not blank, or a row of a printed table.
pub(super) struct Measured {
    pub span: RowSpan,
    /// Indexed by [`Cut`].
    widths: [u32; 3],
    /// How many words it has without the empty fields that pad it, which are no part of a header.
    pub filled_width: u32,
    pub indent: u32,
    /// How many stretches of blank lines stand above it.
    gaps_above: u32,
    pub alphabet: Alphabet,
    /// Whether every word is a number.
    pub is_numbers: bool,
    pub has_number: bool,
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

    pub fn is_fields(&self) -> bool {
        matches!(self.span.notation, Notation::Fields(_))
    }

    pub fn is_printed(&self) -> bool {
        self.span.notation == Notation::Printed
    }
}

/// Whether blank lines leave one of some rows by itself.
fn has_lone_row(rows: &[Measured]) -> bool {
    rows.chunk_by(|above, below| above.gaps_above == below.gaps_above).any(|part| part.len() == 1)
}

/// The words of a header, each with its value if it is a whole number.
#[derive(Clone, Copy, Default)]
pub(super) struct HeaderWords {
    values: [Option<u32>; MAX_HEADER_WORDS],
    pub count: usize,
}

impl HeaderWords {
    pub fn get(&self, index: usize) -> Option<usize> {
        self.values[index].map(|value| value as usize)
    }

    /// Each number with its index.
    pub fn numbers(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        (0..self.count.min(MAX_HEADER_WORDS)).filter_map(|index| Some((index, self.get(index)?)))
    }

    fn add(&mut self, word: &str) {
        let mut push = |value: Option<u32>| {
            if self.count < MAX_HEADER_WORDS {
                self.values[self.count] = value;
            }
            self.count += 1;
        };
        match size_pair(word) {
            Some(pair) => pair.into_iter().for_each(|value| push(Some(value))),
            None => push(word.parse().ok()),
        }
    }
}

/// The numbers of `3x5` or `3×5`.
fn size_pair(word: &str) -> Option<[u32; 2]> {
    let (first, second) = word.split_once(['x', 'X', '×'])?;
    Some([first.parse().ok()?, second.parse().ok()?])
}

pub(super) struct Survey<'a> {
    pub text: &'a str,
    pub guide: &'a Guide,
    pub lines: Vec<Measured>,
    /// For each cut and line, the index just past the run of lines that could be its grid's rows.
    run_ends: [Vec<u32>; 3],
    /// Where the table starts, if all that follows any title is one table from a spreadsheet.
    only_spreadsheet: Option<usize>,
}

impl<'a> Survey<'a> {
    pub fn new(text: &'a str, rows: Rows<'a>, guide: &'a Guide) -> Result<Self> {
        let lines = measure_all(text, rows)?;
        let mut survey =
            Self { text, guide, lines, run_ends: Default::default(), only_spreadsheet: None };
        survey.drop_tilde_fence();
        survey.drop_comments();
        survey.run_ends = Cut::ALL.map(|cut| survey.find_runs(cut));
        survey.only_spreadsheet = survey.find_only_spreadsheet();
        let gaps = survey.lines.last().map_or(0, |last| last.gaps_above as usize);
        // A blank line after every line parts nothing, nor does one that cuts a row off a
        // spreadsheet.
        let is_double_spaced = gaps > 1 && gaps + 1 == survey.lines.len();
        let is_cut =
            survey.only_spreadsheet.is_some_and(|start| has_lone_row(&survey.lines[start..]));
        if is_double_spaced || is_cut {
            survey.lines.iter_mut().for_each(|line| line.gaps_above = 0);
        }
        Ok(survey)
    }

    fn find_only_spreadsheet(&self) -> Option<usize> {
        let first =
            self.lines.iter().rposition(|line| !line.is_fields()).map_or(0, |last| last + 1);
        let start = (first..self.lines.len())
            .find(|&line| self.run_end(line, Cut::Words) == self.lines.len())?;
        let (titles, spreadsheet) = self.lines.split_at(start);
        (spreadsheet.len() > 1 && !titles.iter().any(|line| line.is_numbers)).then_some(start)
    }

    pub fn is_in_only_spreadsheet(&self, index: usize) -> bool {
        self.only_spreadsheet.is_some_and(|start| index >= start)
    }

    /// Whether a line could give a grid's size. In a spreadsheet, a row as full as the others is a
    /// row.
    pub fn can_be_header(&self, index: usize) -> bool {
        let line = &self.lines[index];
        let is_padded = (line.filled_width as usize) < line.width(Cut::Words);
        line.has_number && !line.is_printed() && (is_padded || self.only_spreadsheet.is_none())
    }

    /// Tildes are water in many grids, so they are a fence only round the whole file.
    fn drop_tilde_fence(&mut self) {
        let [first, second, .., last] = &self.lines[..] else { return };
        let language = self.line(first).trimmed().strip_prefix("~~~");
        let opens = language.is_some_and(|name| name.bytes().all(|byte| byte.is_ascii_lowercase()));
        let is_row = first.width(Cut::Trimmed) == second.width(Cut::Trimmed) && !second.is_list();
        if opens && !is_row && self.line(last).trimmed() == "~~~" {
            self.lines.pop();
            self.lines.remove(0);
        }
    }

    /// Programs that export numbers write lines such as `# Source: survey` above them. As `#` is a
    /// wall too, it takes a word after it to make a comment.
    fn drop_comments(&mut self) {
        let is_comment = |line: &&Measured| {
            let rest = self.line(line).trimmed().strip_prefix("# ").unwrap_or_default();
            let letters = rest.chars().take_while(|letter| letter.is_alphabetic()).count();
            letters > 2 || (letters > 0 && line.is_fields())
        };
        let comments = self.lines.iter().take_while(is_comment).count();
        if self.lines.get(comments).is_some_and(|line| line.is_numbers) {
            self.lines.drain(..comments);
        }
    }

    fn find_runs(&self, cut: Cut) -> Vec<u32> {
        let mut ends = vec![self.lines.len() as u32; self.lines.len()];
        for below in (1..self.lines.len()).rev() {
            let continues = self.continues(below - 1, cut);
            ends[below - 1] = if continues { ends[below] } else { below as u32 };
        }
        ends
    }

    fn continues(&self, index: usize, cut: Cut) -> bool {
        if !(self.can_be_row(index, cut) && self.can_be_row(index + 1, cut)) {
            return false;
        }
        let difference = self.lines[index].width(cut).abs_diff(self.lines[index + 1].width(cut));
        self.guide.tiling.suits_length_change(difference as usize)
    }

    pub fn allows(&self, cut: Cut) -> bool {
        let is_pointless = cut == Cut::Spaced && self.guide.tiling.is_staggered();
        !is_pointless && self.guide.split.is_none_or(|split| split == cut.split())
    }

    pub fn can_be_row(&self, index: usize, cut: Cut) -> bool {
        let Some(line) = self.lines.get(index) else { return false };
        let is_words = line.is_list() || line.is_printed();
        cut == Cut::Words || !is_words || self.guide.split == Some(Split::Chars)
    }

    /// The index just past the lines from `index` that have its shape.
    pub fn run_end(&self, index: usize, cut: Cut) -> usize {
        self.run_ends[cut as usize][index] as usize
    }

    /// The same, but ending at a blank line too.
    pub fn block_end(&self, index: usize, cut: Cut) -> usize {
        let run = &self.lines[index..self.run_end(index, cut)];
        index + run.partition_point(|line| line.gaps_above == run[0].gaps_above)
    }

    pub fn has_gap(&self, lines: Range<usize>) -> bool {
        self.lines[lines.start].gaps_above != self.lines[lines.end - 1].gaps_above
    }

    pub fn line(&self, line: &Measured) -> Line<'a> {
        line.span.in_text(self.text).line
    }

    /// The number of the line on which a row ends.
    pub fn last_line(&self, index: usize) -> u32 {
        self.lines[index].span.last_line(self.text)
    }

    /// Adds a line's words to a header.
    pub fn add_words(&self, index: usize, words: &mut HeaderWords) {
        let line = &self.lines[index];
        if line.filled_width as usize > MAX_HEADER_WORDS {
            words.count += line.filled_width as usize;
            return;
        }
        let mut text = self.line(line).text;
        if line.is_fields() {
            text = text.trim_end_matches([',', ';', ' ']);
        }
        for_each_word(text, |word| words.add(word));
    }

    pub fn words(&self, index: usize) -> HeaderWords {
        let mut words = HeaderWords::default();
        self.add_words(index, &mut words);
        words
    }
}

pub(super) fn is_fence(line: Line<'_>) -> bool {
    let language = line.trimmed().strip_prefix("```");
    language.is_some_and(|name| name.bytes().all(|byte| byte.is_ascii_alphanumeric()))
}

fn measure_all(text: &str, rows: Rows<'_>) -> Result<Vec<Measured>> {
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
        gaps_above += u32::from((is_after_blank || row.opens_table) && !measured.is_empty());
        is_after_blank = false;
        let mut line = measure(&row, RowSpan::new(&row, text), gaps_above);
        line.is_moves = moves.iter().any(|&moves| line.alphabet.is_within(moves));
        measured.push(line);
    }
    Ok(measured)
}

fn measure(row: &Row<'_>, span: RowSpan, gaps_above: u32) -> Measured {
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
    let [trimmed, spaced, indent] = [line.trimmed(), line.text, &line.text[..line.start()]]
        .map(|text| count_characters(text) as u32);
    Measured {
        span,
        widths: [trimmed, spaced, words],
        filled_width,
        indent,
        gaps_above,
        alphabet: Alphabet::of(line.text),
        is_numbers: numbers > 0 && numbers + blanks == words,
        has_number: numbers > 0,
        is_moves: false,
        has_drawing,
    }
}
