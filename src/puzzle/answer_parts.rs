//! Divides an answer's lines among the cases, so that one misshapen case does not shift the rest.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::input::contest::Syntax;
use crate::input::{Line, Lines};

/// Ranges are bytes of the answer's text.
#[derive(Default)]
pub(super) struct AnswerParts {
    /// One for each case that the answer reaches.
    pub cases: Vec<AnsweredCase>,
    /// For each case number, the first stray line that was skipped in it.
    pub strays: BTreeMap<usize, Range<usize>>,
    /// How many lines follow the last case's part.
    pub surplus: usize,
}

#[derive(Default)]
pub(super) struct AnsweredCase {
    pub heading: Option<Range<usize>>,
    pub rows: Range<usize>,
    pub row_count: usize,
}

/// A line that is not blank, with its place in the text.
pub(super) struct FilledLine<'a> {
    pub line: Line<'a>,
    bytes: Range<usize>,
    follows_blank: bool,
}

/// What starts a new case.
#[derive(Clone, Copy)]
enum CaseBreak {
    Heading,
    BlankLine,
    /// The last case has all its rows.
    RowCount,
}

struct AnswerShape {
    case_break: CaseBreak,
    /// They are skipped only where the rows then add up. Otherwise a stray character is just a
    /// wrong cell.
    skips_strays: bool,
}

pub(super) fn filled_lines(text: &str) -> impl Iterator<Item = FilledLine<'_>> {
    let mut lines = Lines::new(text);
    std::iter::from_fn(move || {
        let mut follows_blank = false;
        loop {
            let start = text.len() - lines.remaining();
            let line = lines.next()?;
            if !line.is_filler() {
                return Some(FilledLine {
                    line,
                    bytes: start..start + line.text.len(),
                    follows_blank,
                });
            }
            follows_blank = true;
        }
    })
}

fn is_heading(line: Line<'_>, syntax: &Syntax) -> bool {
    let Some(word) = syntax.answer_heading else { return false };
    line.trimmed().get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
}

/// Whether a line can be neither a heading nor a row, like a forgotten debugging print.
pub(super) fn is_stray(line: Line<'_>, syntax: &Syntax) -> bool {
    let is_known = |mark: char| syntax.answer_marks.contains(mark) || syntax.cell(mark).is_some();
    !is_heading(line, syntax) && !line.marks().all(|(_, mark)| is_known(mark))
}

impl AnswerShape {
    fn new(text: &str, syntax: &Syntax, heights: &[usize]) -> Self {
        let mut rows = 0;
        let mut gaps = 0;
        let mut strays = 0;
        let mut has_headings = false;
        for FilledLine { line, follows_blank, .. } in filled_lines(text) {
            gaps += usize::from(follows_blank && rows > 0);
            strays += usize::from(is_stray(line, syntax));
            if is_heading(line, syntax) {
                has_headings = true;
            } else {
                rows += 1;
            }
        }
        let expected: usize = heights.iter().sum();
        let skips_strays = strays > 0 && rows - strays == expected;
        let has_telling_gaps = gaps > 0 && (gaps + 1 == heights.len() || rows != expected);
        let case_break = if has_headings {
            CaseBreak::Heading
        } else if has_telling_gaps && !skips_strays {
            CaseBreak::BlankLine
        } else {
            CaseBreak::RowCount
        };
        Self { case_break, skips_strays }
    }
}

impl AnswerParts {
    /// `heights` has the number of rows of each case.
    pub fn new(text: &str, syntax: &Syntax, heights: &[usize]) -> Self {
        let shape = AnswerShape::new(text, syntax, heights);
        let mut parts = Self::default();
        let mut lines = filled_lines(text);
        while let Some(FilledLine { line, bytes, follows_blank }) = lines.next() {
            let number = parts.cases.len();
            if shape.skips_strays && is_stray(line, syntax) {
                parts.strays.entry(number.max(1)).or_insert(bytes);
                continue;
            }
            let is_heading = is_heading(line, syntax);
            let starts_case = parts.cases.last().is_none_or(|case| match shape.case_break {
                CaseBreak::Heading => is_heading,
                CaseBreak::BlankLine => follows_blank,
                CaseBreak::RowCount => case.row_count == heights[number - 1],
            });
            if starts_case && number == heights.len() {
                parts.surplus = 1 + lines.count();
                break;
            }
            if starts_case {
                parts.cases.push(AnsweredCase::default());
            }
            let last = parts.cases.len() - 1;
            if is_heading {
                parts.cases[last].heading = Some(bytes);
            } else {
                parts.cases[last].add_row(bytes);
            }
        }
        parts
    }
}

impl AnsweredCase {
    fn add_row(&mut self, bytes: Range<usize>) {
        if self.row_count == 0 {
            self.rows.start = bytes.start;
        }
        self.rows.end = bytes.end;
        self.row_count += 1;
    }
}
