//! The measured lines of a text and their runs of one shape, so that trying a reading costs little.

use std::ops::Range;

use super::alphabet::Alphabet;
use super::cut::Cut;
use super::guide::Guide;
use super::header::{HeaderWords, MAX_HEADER_WORDS};
use super::measure::{Measured, measure_all};
use super::rows::Rows;
use super::split::for_each_word;
use crate::input::Line;
use crate::input::table::Split;
use crate::model::Result;

/// After `# `, fewer letters than this could be cells.
const MIN_COMMENT_LETTERS: usize = 3;

/// Whether blank lines leave one of some rows by itself.
fn has_lone_row(rows: &[Measured]) -> bool {
    rows.chunk_by(|above, below| above.gaps_above == below.gaps_above).any(|part| part.len() == 1)
}

/// A text, ready to be read in many ways. Its methods take and give indices into `lines`.
pub(super) struct Survey<'a> {
    pub text: &'a str,
    pub guide: &'a Guide,
    pub lines: Vec<Measured>,
    /// For each cut and line, the index just past the run of lines that could be its grid's rows.
    run_ends: [Vec<u32>; Cut::ALL.len()],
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
        survey.close_idle_gaps();
        Ok(survey)
    }

    /// A blank line after every line parts nothing, nor does one that cuts a row off a spreadsheet.
    fn close_idle_gaps(&mut self) {
        let gaps = self.lines.last().map_or(0, |last| last.gaps_above as usize);
        let is_double_spaced = gaps > 1 && gaps + 1 == self.lines.len();
        let cuts_off_row =
            self.only_spreadsheet.is_some_and(|start| has_lone_row(&self.lines[start..]));
        if is_double_spaced || cuts_off_row {
            for line in &mut self.lines {
                line.gaps_above = 0;
            }
        }
    }

    fn find_only_spreadsheet(&self) -> Option<usize> {
        let end = self.lines.len();
        let rows_of_fields = self.lines.iter().rev().take_while(|line| line.is_fields()).count();
        let start =
            (end - rows_of_fields..end).find(|&line| self.run_end(line, Cut::Words) == end)?;
        let (titles, spreadsheet) = self.lines.split_at(start);
        let is_alone = !titles.iter().any(|line| line.is_numbers);
        (spreadsheet.len() > 1 && is_alone).then_some(start)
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
            letters >= MIN_COMMENT_LETTERS || (letters > 0 && line.is_fields())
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

    /// Whether a line and the next could be rows of one grid.
    fn continues(&self, index: usize, cut: Cut) -> bool {
        if !(self.can_be_row(index, cut) && self.can_be_row(index + 1, cut)) {
            return false;
        }
        let difference = self.lines[index].width(cut).abs_diff(self.lines[index + 1].width(cut));
        self.guide.tiling.suits_length_change(difference)
    }

    /// Whether a cut goes with what the user says about the file.
    pub fn allows(&self, cut: Cut) -> bool {
        let is_pointless = cut == Cut::Spaced && self.guide.tiling.is_staggered();
        !is_pointless && self.guide.split.is_none_or(|split| split == cut.split())
    }

    pub fn can_be_row(&self, index: usize, cut: Cut) -> bool {
        let Some(line) = self.lines.get(index) else { return false };
        // A spreadsheet's row of only tabs has fields, but no characters.
        if cut != Cut::Words && line.width(Cut::Trimmed) == 0 {
            return false;
        }
        let is_words = line.is_list() || line.is_printed();
        cut == Cut::Words || !is_words || self.guide.split == Some(Split::Chars)
    }

    /// The index just past the lines from `index` that have its shape.
    pub fn run_end(&self, index: usize, cut: Cut) -> usize {
        self.run_ends[cut as usize][index] as usize
    }

    /// The same, but ending at a blank line too.
    pub fn unbroken_end(&self, index: usize, cut: Cut) -> usize {
        let run = &self.lines[index..self.run_end(index, cut)];
        index + run.partition_point(|line| line.gaps_above == run[0].gaps_above)
    }

    /// Whether a blank line stands right above a line, which is not the first.
    pub fn has_gap_above(&self, index: usize) -> bool {
        self.has_gap(index - 1..index + 1)
    }

    /// Whether a blank line stands between any two of some lines.
    pub fn has_gap(&self, lines: Range<usize>) -> bool {
        self.lines[lines.start].gaps_above != self.lines[lines.end - 1].gaps_above
    }

    /// The characters in some lines.
    pub fn alphabet(&self, lines: Range<usize>) -> Alphabet {
        let mut alphabet = Alphabet::default();
        for line in &self.lines[lines] {
            alphabet.add(line.alphabet);
        }
        alphabet
    }

    /// The text and the number of a measured line.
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
        if line.lacks_sizes() || line.filled_width as usize > MAX_HEADER_WORDS {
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
