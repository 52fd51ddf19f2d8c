//! Reads an answer file or a contestant's output, however broken, and compares it with a solution.

use super::answer_parts::{AnswerParts, AnsweredCase, filled_lines, is_stray};
use super::case::{Case, Input};
use super::verdict::{Mistake, Verdict};
use crate::input::contest::Syntax;
use crate::input::{Line, decode, is_blank};
use crate::model::counted;

/// What someone claims about every case of an input.
pub(crate) struct Answer {
    text: String,
    parts: AnswerParts,
    case_count: usize,
    judging: Judging,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Judging {
    /// Spaces do not count, but letter case does.
    ByCharacters,
    /// As a contest's default validator judges: word by word, in either letter case.
    ByWords,
}

/// What is wrong with the widths of a case's rows. Rows count from 1.
#[derive(Default)]
struct RowFaults {
    first_with_space: Option<usize>,
    /// Each row of a wrong width, with that width.
    misfits: Vec<(usize, usize)>,
}

impl Answer {
    pub fn new(bytes: &[u8], input: &Input) -> Self {
        Self::of_text(decode(bytes).into_owned(), input, Judging::ByCharacters)
    }

    /// Forgives what the default validator forgives: letter case, and which white space parts the
    /// words.
    pub fn as_validated(bytes: &[u8], input: &Input) -> Self {
        let text = decode(bytes);
        let tidied = with_lines_of_output(&text, input).unwrap_or_else(|| text.into_owned());
        Self::of_text(tidied, input, Judging::ByWords)
    }

    fn of_text(text: String, input: &Input, judging: Judging) -> Self {
        let heights: Vec<usize> = input.cases().map(|case| case.rows()).collect();
        let parts = match input.rules() {
            Some(rules) => AnswerParts::new(&text, &rules.syntax, &heights),
            None => AnswerParts::default(),
        };
        Self { text, parts, case_count: heights.len(), judging }
    }

    /// Solves a case to judge it. `None` for a plain grid.
    #[cfg(feature = "cli")]
    pub fn verdict(&self, case: &Case) -> Option<Verdict> {
        let (rules, grid) = case.puzzle_grid()?;
        Some(self.judge(case, &rules.syntax, &(rules.solve)(grid).answer_cells()))
    }

    /// `solution` is the grid as the judges print it.
    pub(super) fn judge(&self, case: &Case, syntax: &Syntax, solution: &[u8]) -> Verdict {
        let mut verdict = Verdict { case: case.number(), ..Verdict::default() };
        let mut claimed_rows = self.rows_of(case, syntax);
        let mut faults = RowFaults::default();
        for (row, expected) in solution.chunks(case.columns()).enumerate() {
            let line = claimed_rows.next();
            let width = self.compare_row(row, line, expected, &mut verdict.mistakes);
            let Some(line) = line else { continue };
            if self.judging == Judging::ByWords && line.text.split_ascii_whitespace().count() > 1 {
                faults.first_with_space.get_or_insert(row + 1);
            }
            if width != case.columns() {
                faults.misfits.push((row + 1, width));
            }
        }
        verdict.problems = self.problems(case, &faults);
        verdict
    }

    fn rows_of<'a>(
        &'a self,
        case: &Case,
        syntax: &'a Syntax,
    ) -> impl Iterator<Item = Line<'a>> + use<'a> {
        let text = self
            .parts
            .cases
            .get(case.number() - 1)
            .map_or("", |part| &self.text[part.rows.clone()]);
        let has_strays = self.parts.strays.contains_key(&case.number());
        let lines = filled_lines(text).map(|filled| filled.line);
        lines.filter(move |&line| !has_strays || !is_stray(line, syntax))
    }

    /// Adds the wrong cells of one row to `mistakes`, and returns how many cells the answer has
    /// there.
    fn compare_row(
        &self,
        row: usize,
        line: Option<Line<'_>>,
        solution: &[u8],
        mistakes: &mut Vec<Mistake>,
    ) -> usize {
        let mut marks = line.into_iter().flat_map(Line::marks).map(|(_, mark)| mark);
        let mut width = 0;
        for (column, &expected) in solution.iter().enumerate() {
            let claimed = marks.next();
            width += usize::from(claimed.is_some());
            if !claimed.is_some_and(|claimed| self.is_alike(claimed, expected.into())) {
                mistakes.push(Mistake {
                    row: row as u16,
                    column: column as u16,
                    claimed,
                    expected,
                });
            }
        }
        width + marks.count()
    }

    fn is_alike(&self, claimed: char, expected: char) -> bool {
        claimed == expected
            || (self.judging == Judging::ByWords && claimed.eq_ignore_ascii_case(&expected))
    }

    /// What is wrong with the shape of a case's answer.
    fn problems(&self, case: &Case, faults: &RowFaults) -> Vec<String> {
        let mut problems = Vec::new();
        if let Some(bytes) = self.parts.strays.get(&case.number()) {
            let stray = self.text[bytes.clone()].trim();
            problems.push(format!("the answer has a stray line, “{stray:.40}”"));
        }
        if let Some(part) = self.parts.cases.get(case.number() - 1) {
            problems.extend(self.heading_problem(part, &case.answer_heading()));
            if part.row_count != case.rows() {
                let found = counted(part.row_count, "row");
                problems.push(format!("the answer has {found}, not {}", case.rows()));
            }
        } else {
            problems.push("the answer ends before this case".to_owned());
        }
        if let Some(row) = faults.first_with_space {
            problems.push(format!("row {row} of the answer has a space in it"));
        }
        if let [(row, width), others @ ..] = &faults.misfits[..] {
            let found = counted(*width, "cell");
            let mut problem =
                format!("row {row} of the answer has {found}, not {}", case.columns());
            if !others.is_empty() {
                let more = counted(others.len(), "row");
                problem += &format!(", and the width is wrong in {more} below");
            }
            problems.push(problem);
        }
        if self.parts.surplus > 0 && case.number() == self.case_count {
            let surplus = counted(self.parts.surplus, "line");
            problems.push(format!("the answer goes on for {surplus} after the last case"));
        }
        problems
    }

    fn heading_problem(&self, part: &AnsweredCase, expected: &str) -> Option<String> {
        let found = part.heading.clone().map_or("", |bytes| &self.text[bytes]);
        let compared = match self.judging {
            Judging::ByCharacters => found.to_owned(),
            Judging::ByWords => found.to_ascii_uppercase(),
        };
        let words = compared.split(is_blank).filter(|word| !word.is_empty());
        if words.eq(expected.split_whitespace()) {
            return None;
        }
        Some(match found.trim() {
            "" => format!("the answer lacks the line “{expected}”"),
            found => format!("the answer says “{found:.40}”, not “{expected}”"),
        })
    }
}

/// The words of a text in the lines of the judges' output, if there are just as many as that has.
fn with_lines_of_output(text: &str, input: &Input) -> Option<String> {
    // A heading is a word and the case's number.
    let heading_words = if input.rules()?.syntax.answer_heading.is_some() { 2 } else { 0 };
    let expected: usize = input.cases().map(|case| heading_words + case.rows()).sum();
    let mut words = text.split_ascii_whitespace();
    if words.clone().count() != expected {
        return None;
    }
    let mut lines = String::new();
    for case in input.cases() {
        let heading: Vec<&str> = words.by_ref().take(heading_words).collect();
        lines += &heading.join(" ");
        for row in words.by_ref().take(case.rows()) {
            lines.push('\n');
            lines += row;
        }
        lines.push('\n');
    }
    Some(lines)
}
