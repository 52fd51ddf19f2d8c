//! The lines that a statement takes from the input, the answer or a file, and the faults in them.

use std::ops::RangeInclusive;

use super::evaluator::Evaluator;
use super::sources::AnswerFaults;
use crate::input::Line;
use crate::model::{Error, Result, counted, message};
use crate::sketch::syntax::{LineSpan, SourceLines, SourceName, SourceText};

impl<'c> Evaluator<'_, 'c> {
    /// A source, and the numbers of the lines that the word at `offset` names in it.
    pub fn open(
        &mut self,
        named: &SourceLines,
        offset: usize,
    ) -> Result<(&'c SourceText, RangeInclusive<usize>)> {
        let text =
            self.context.sources.text(&named.source).map_err(|error| self.place(error, offset))?;
        let case = self.context.case;
        let count = text.line_count();
        let mut end = count;
        let (first, last) = match named.lines {
            LineSpan::Numbered { first, last } => (first, last),
            LineSpan::OfCase => (case.number(), Some(case.number())),
            LineSpan::AfterGrid { first, last } => {
                end = self.end_of_case(text);
                let above = case.lines().map_or(0, |lines| lines.last_row);
                (above + first, last.map(|last| above + last))
            }
        };
        let Some(last) = last else { return Ok((text, first..=end)) };
        // A line may be empty, and so the one after the last that is not may be named too.
        let is_empty_last_line = last == end + 1 && end >= count && text.line(last).is_some();
        if last > end && !is_empty_last_line {
            let name = describe(&named.source);
            let ends = if end < count { "this case ends" } else { "it ends" };
            let cause = format!("{name} has no line {last}: {ends} after {}", counted(end, "line"));
            self.tolerate(named, self.error(offset, cause, "lines count from 1"))?;
        }
        Ok((text, first..=last.min(end)))
    }

    /// The last line of the input that belongs to this case.
    fn end_of_case(&self, input: &SourceText) -> usize {
        let case = self.context.case;
        if let Ok(next) = case.input().case(case.number() + 1)
            && let Some(lines) = next.lines()
        {
            return lines.opening - 1;
        }
        // Counting from 1, `0 0` is no place but the end of the file.
        let last = input.line(input.line_count().max(1)).map_or("", |line| line.trimmed());
        let is_terminator = last.split_whitespace().all(|word| word == "0")
            && self.context.coordinates.least.row == 1;
        input.line_count().saturating_sub(usize::from(is_terminator))
    }

    /// An error in a source's own text.
    pub fn fault(&self, error: Error, source: &SourceText, line: Line<'_>, offset: usize) -> Error {
        let reader = self.context.sketch().name_line(self.statement.address);
        source.place(error.and_help(message!(reader, " reads this line")), line.number, offset)
    }

    /// Fails, unless the fault lies in a team's output. Then what came before it is still drawn.
    pub fn tolerate(&mut self, lines: &SourceLines, error: Error) -> Result<()> {
        if lines.source != SourceName::Answer
            || self.context.sources.answer_faults == AnswerFaults::Refused
        {
            return Err(error);
        }
        self.context.take_note_of(&error);
        Ok(())
    }
}

fn describe(source: &SourceName) -> String {
    match source {
        SourceName::Input => "the input".to_owned(),
        SourceName::Answer => "the answer".to_owned(),
        SourceName::File(path) => path.display().to_string(),
    }
}
