//! Reads an answer file or a contestant's output, however broken, and compares it with a solution.

use std::collections::BTreeMap;
use std::ops::Range;

use super::solution::answer_heading;
use super::{Case, Input, Mistake, Verdict};
use crate::input::contest::Syntax;
use crate::input::{Line, Lines, decode};
use crate::model::counted;

/// What someone claims about every case of an input.
pub(crate) struct Answer {
    text: String,
    /// One for each case that the answer reaches.
    parts: Vec<AnsweredCase>,
    /// For each case number, the first stray line that was skipped in it.
    strays: BTreeMap<usize, Range<usize>>,
    case_count: usize,
    /// How many lines follow the last case's part.
    surplus: usize,
    /// Whether it is judged as a contest's default validator would: word by word, in either case.
    by_words: bool,
}

#[derive(Default)]
struct AnsweredCase {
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

fn is_heading(line: Line<'_>, syntax: &Syntax) -> bool {
    let starts = |word: &str| Some(line.trimmed().get(..word.len())?.eq_ignore_ascii_case(word));
    syntax.answer_heading.and_then(starts) == Some(true)
}

/// Whether a line can be neither a heading nor a row, like a forgotten debugging print.
fn is_stray(line: Line<'_>, syntax: &Syntax) -> bool {
    let is_known = |mark: char| syntax.answer_marks.contains(mark) || syntax.cell(mark).is_some();
    !is_heading(line, syntax) && !line.marks().all(|(_, mark)| is_known(mark))
}

/// How an answer's lines fall into cases, so that one misshapen case does not shift all the rest.
struct Outline {
    by_headings: bool,
    by_blank_lines: bool,
    /// Only where the rows then add up. Otherwise a stray character is just a wrong cell.
    skips_strays: bool,
}

impl Outline {
    fn new(text: &str, syntax: &Syntax, heights: &[usize]) -> Self {
        let (mut rows, mut gaps, mut headings, mut strays) = (0, 0, 0, 0);
        for Filled { line, after_blank, .. } in filled_lines(text) {
            gaps += usize::from(after_blank && rows > 0);
            headings += usize::from(is_heading(line, syntax));
            strays += usize::from(is_stray(line, syntax));
            rows += usize::from(!is_heading(line, syntax));
        }
        let expected: usize = heights.iter().sum();
        let skips_strays = strays > 0 && rows - strays == expected;
        let has_telling_gaps = gaps > 0 && (gaps + 1 == heights.len() || rows != expected);
        let by_blank_lines = headings == 0 && has_telling_gaps && !skips_strays;
        Self { by_headings: headings > 0, by_blank_lines, skips_strays }
    }
}

impl Answer {
    pub fn new(bytes: &[u8], input: &Input) -> Self {
        Self::of_text(decode(bytes).into_owned(), input, false)
    }

    /// Forgives what the default validator forgives: letter case, and which white space parts the words.
    pub fn as_validated(bytes: &[u8], input: &Input) -> Self {
        let text = decode(bytes);
        let Some(syntax) = input.rules().map(|rules| &rules.syntax) else {
            return Self::new(bytes, input);
        };
        let heading_words = if syntax.answer_heading.is_some() { 2 } else { 0 };
        let expected: usize = input.cases().map(|case| heading_words + case.rows()).sum();
        let mut words = text.split_ascii_whitespace();
        let mut lines = String::new();
        if words.clone().count() == expected {
            for case in input.cases() {
                lines += &Vec::from_iter(words.by_ref().take(heading_words)).join(" ");
                words.by_ref().take(case.rows()).for_each(|row| lines.extend(["\n", row]));
                lines.push('\n');
            }
        } else {
            lines = text.to_string();
        }
        Self::of_text(lines, input, true)
    }

    fn of_text(text: String, input: &Input, by_words: bool) -> Self {
        let (mut parts, mut strays, mut surplus) = (Vec::<AnsweredCase>::new(), BTreeMap::new(), 0);
        let Some(syntax) = input.rules().map(|rules| &rules.syntax) else {
            return Self { text, parts, strays, case_count: 0, surplus, by_words };
        };
        let heights: Vec<usize> = input.cases().map(|case| case.rows()).collect();
        let outline = Outline::new(&text, syntax, &heights);
        let mut lines = filled_lines(&text);
        for Filled { line, bytes, after_blank } in lines.by_ref() {
            if outline.skips_strays && is_stray(line, syntax) {
                strays.entry(parts.len().max(1)).or_insert(bytes);
                continue;
            }
            let heading = is_heading(line, syntax);
            let opens = match parts.last() {
                None => true,
                Some(_) if outline.by_headings => heading,
                Some(_) if outline.by_blank_lines => after_blank,
                Some(part) => part.row_count == heights[parts.len() - 1],
            };
            if opens && parts.len() == heights.len() {
                surplus = 1;
                break;
            }
            if opens {
                parts.push(AnsweredCase::default());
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
        Self { text, parts, strays, case_count: heights.len(), surplus, by_words }
    }

    /// Solves a case to judge it. `None` for a plain grid.
    #[cfg(feature = "cli")]
    pub fn verdict(&self, case: &Case) -> Option<Verdict> {
        let (rules, grid) = case.puzzle_grid()?;
        Some(self.judge(case, &rules.syntax, &(rules.solve)(grid).answer_cells()))
    }

    /// `solution` is the grid as the judges print it.
    pub(super) fn judge(&self, case: &Case, syntax: &Syntax, solution: &[u8]) -> Verdict {
        let (rows, columns) = (case.rows(), case.columns());
        let mut verdict = Verdict { case: case.number(), ..Verdict::default() };
        let part = self.parts.get(case.number() - 1);
        let stray = self.strays.get(&case.number());
        let mut claims = filled_lines(part.map_or("", |part| &self.text[part.rows.clone()]))
            .filter(|filled| stray.is_none() || !is_stray(filled.line, syntax));
        let (mut misfits, mut spaced) = (Vec::new(), None);
        for (row, expected) in solution.chunks(columns).enumerate() {
            let line = claims.next().map(|filled| filled.line);
            let mut marks = line.into_iter().flat_map(Line::marks).map(|(_, mark)| mark);
            let mut width = 0;
            for (column, &expected) in expected.iter().enumerate() {
                let claimed = marks.next();
                width += usize::from(claimed.is_some());
                if !claimed.is_some_and(|it| self.is_alike(it, expected.into())) {
                    let (row, column) = (row as u16, column as u16);
                    verdict.mistakes.push(Mistake { row, column, claimed, expected });
                }
            }
            width += marks.count();
            if self.by_words && line.is_some_and(|it| it.text.split_ascii_whitespace().count() > 1)
            {
                spaced.get_or_insert(row + 1);
            }
            if line.is_some() && width != columns {
                misfits.push((row + 1, width));
            }
        }

        let problems = &mut verdict.problems;
        if let Some(bytes) = stray {
            problems.push(format!(
                "the answer has a stray line, “{:.40}”",
                self.text[bytes.clone()].trim()
            ));
        }
        match part {
            None => problems.push("the answer ends before this case".to_owned()),
            Some(part) => {
                problems.extend(self.heading_problem(part, &answer_heading(case)));
                if part.row_count != rows {
                    let found = counted(part.row_count, "row");
                    problems.push(format!("the answer has {found}, not {rows}"));
                }
            }
        }
        problems.extend(spaced.map(|row| format!("row {row} of the answer has a space in it")));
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

    fn is_alike(&self, claimed: char, expected: char) -> bool {
        claimed == expected || (self.by_words && claimed.eq_ignore_ascii_case(&expected))
    }

    fn heading_problem(&self, part: &AnsweredCase, expected: &str) -> Option<String> {
        let found = part.heading.clone().map_or("", |bytes| &self.text[bytes]);
        let compared = if self.by_words { found.to_ascii_uppercase() } else { found.to_owned() };
        if compared
            .split(crate::input::is_blank)
            .filter(|w| !w.is_empty())
            .eq(expected.split_whitespace())
        {
            return None;
        }
        Some(match found.trim() {
            "" => format!("the answer lacks the line “{expected}”"),
            found => format!("the answer says “{found:.40}”, not “{expected}”"),
        })
    }
}
