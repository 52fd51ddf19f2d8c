//! Reads an answer file or a contestant's output, however broken, and compares it with a solution.

use std::fmt;
use std::ops::Range;

use super::{Input, Solution};
use crate::grid::{Cell, Position};
use crate::input::{Line, Lines, decode};
use crate::phrase::{counted, quoted};

/// What someone claims about every case of an input.
pub(crate) struct Answer {
    text: String,
    /// One for each case that the answer reaches.
    parts: Vec<Part>,
    case_count: usize,
    /// How many lines follow the last case's part.
    surplus: usize,
}

#[derive(Default)]
struct Part {
    heading: Option<Range<usize>>,
    rows: Range<usize>,
    row_count: usize,
}

/// A line that is not blank, with its place in the text.
struct Filled<'a> {
    line: Line<'a>,
    bytes: Range<usize>,
    after_blank: bool,
}

fn filled_lines(text: &str) -> impl Iterator<Item = Filled<'_>> {
    let mut lines = Lines::new(text);
    std::iter::from_fn(move || {
        let mut after_blank = false;
        loop {
            let start = text.len() - lines.remaining();
            let line = lines.next()?;
            if !line.is_filler() {
                return Some(Filled { line, bytes: start..start + line.text.len(), after_blank });
            }
            after_blank = true;
        }
    })
}

impl Answer {
    pub fn new(bytes: &[u8], input: &Input) -> Self {
        let text = decode(bytes).into_owned();
        let heights: Vec<usize> = input.cases().map(|case| case.rows()).collect();
        let word = input.puzzle().and_then(|puzzle| puzzle.syntax().answer_heading);
        let is_heading = |line: Line<'_>| {
            let starts =
                |word: &str| Some(line.trimmed().get(..word.len())?.eq_ignore_ascii_case(word));
            word.and_then(starts) == Some(true)
        };
        // Headings, or else blank lines, keep one short case from shifting all that follow. They
        // are not needed when the rows add up.
        let (mut rows, mut gaps, mut headed) = (0, 0, false);
        for filled in filled_lines(&text) {
            gaps += usize::from(filled.after_blank && rows > 0);
            headed |= is_heading(filled.line);
            rows += 1;
        }
        let rows_add_up = rows == heights.iter().sum::<usize>();
        let by_gaps = !headed && gaps > 0 && (gaps + 1 == heights.len() || !rows_add_up);

        let mut parts: Vec<Part> = Vec::new();
        let mut lines = filled_lines(&text);
        let mut surplus = 0;
        for Filled { line, bytes, after_blank } in lines.by_ref() {
            let heading = is_heading(line);
            let opens = match parts.last() {
                None => true,
                Some(_) if headed => heading,
                Some(_) if by_gaps => after_blank,
                Some(part) => part.row_count == heights[parts.len() - 1],
            };
            if opens && parts.len() == heights.len() {
                surplus = 1;
                break;
            }
            if opens {
                parts.push(Part::default());
            }
            let Some(part) = parts.last_mut() else { break };
            if heading {
                part.heading = Some(bytes);
            } else {
                let start = if part.row_count == 0 { bytes.start } else { part.rows.start };
                part.rows = start..bytes.end;
                part.row_count += 1;
            }
        }
        surplus += lines.count();
        Self { text, parts, case_count: heights.len(), surplus }
    }

    pub fn judge(&self, solution: &Solution) -> Verdict {
        let case = solution.case();
        let (rows, columns) = (case.rows(), case.columns());
        let mut verdict = Verdict { case: case.number(), ..Verdict::default() };
        let part = self.parts.get(case.number() - 1);
        let mut claims = filled_lines(part.map_or("", |part| &self.text[part.rows.clone()]));
        let mut misfits = Vec::new();
        for (row, expected) in solution.answer_cells().chunks(columns).enumerate() {
            let line = claims.next().map(|filled| filled.line);
            let mut marks = line.into_iter().flat_map(Line::marks).map(|(_, mark)| mark);
            let mut width = 0;
            for (column, &expected) in expected.iter().enumerate() {
                let claimed = marks.next();
                width += usize::from(claimed.is_some());
                if claimed != Some(char::from(expected)) {
                    let (row, column) = (row as u16, column as u16);
                    verdict.mistakes.push(Mistake { row, column, claimed, expected });
                }
            }
            width += marks.count();
            if line.is_some() && width != columns {
                misfits.push((row + 1, width));
            }
        }

        let problems = &mut verdict.problems;
        match part {
            None => problems.push("the answer ends before this case".to_owned()),
            Some(part) => {
                problems.extend(self.heading_problem(part, &solution.answer_heading()));
                if part.row_count != rows {
                    let found = counted(part.row_count, "row");
                    problems.push(format!("the answer has {found}, not {rows}"));
                }
            }
        }
        if let Some((row, width)) = misfits.first() {
            let others = match misfits.len() - 1 {
                0 => String::new(),
                more => format!(", and the width is wrong in {} below", counted(more, "row")),
            };
            let found = counted(*width, "cell");
            problems.push(format!("row {row} of the answer has {found}, not {columns}{others}"));
        }
        if self.surplus > 0 && case.number() == self.case_count {
            let surplus = counted(self.surplus, "line");
            problems.push(format!("the answer goes on for {surplus} after the last case"));
        }
        verdict
    }

    fn heading_problem(&self, part: &Part, expected: &str) -> Option<String> {
        let found = part.heading.clone().map_or("", |bytes| &self.text[bytes]);
        if found
            .split(crate::input::is_blank)
            .filter(|w| !w.is_empty())
            .eq(expected.split_whitespace())
        {
            return None;
        }
        Some(match found.trim() {
            "" => format!("the answer lacks the line `{expected}`"),
            found => format!("the answer says `{found:.40}`, not `{expected}`"),
        })
    }
}

/// How an answer to one case differs from the solution.
#[derive(Clone, Debug, Default)]
pub struct Verdict {
    case: usize,
    mistakes: Vec<Mistake>,
    problems: Vec<String>,
}

impl Verdict {
    /// The case's number, counting from 1.
    pub fn case(&self) -> usize {
        self.case
    }

    /// Whether the answer agrees with the solution. Spaces and blank lines do not count.
    pub fn is_right(&self) -> bool {
        self.mistakes.is_empty() && self.problems.is_empty()
    }

    /// The cells that differ, in reading order.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// What is wrong with the answer's shape, such as missing rows or extra text.
    pub fn problems(&self) -> &[String] {
        &self.problems
    }
}

/// One cell of an answer that differs from the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    row: u16,
    column: u16,
    claimed: Option<char>,
    expected: u8,
}

impl Mistake {
    /// The cell.
    pub fn position(&self) -> Position {
        self.cell().position()
    }

    /// What the answer has there, or `None` if it stops short of the cell.
    pub fn claimed(&self) -> Option<char> {
        self.claimed
    }

    /// What the solution has there.
    pub fn expected(&self) -> char {
        self.expected.into()
    }

    pub(crate) fn cell(&self) -> Cell {
        Cell::new(self.row.into(), self.column.into())
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let claimed = self.claimed.map_or_else(|| "nothing".to_owned(), quoted);
        let (position, expected) = (self.position(), quoted(self.expected()));
        write!(f, "{position}: the answer has {claimed}, the solution {expected}")
    }
}
