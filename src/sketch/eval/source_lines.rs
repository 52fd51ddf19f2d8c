//! The lines that a statement takes from the input, the answer or a file, and the faults in them.

use std::ops::RangeInclusive;

use super::resolve::Resolver;
use crate::input::Line;
use crate::model::{Error, Result, counted, message};
use crate::sketch::syntax::{LineSpan, SourceLines, SourceName, SourceText};

impl<'c> Resolver<'_, 'c> {
    /// A source, and the numbers of the lines that an excerpt names in it.
    pub fn open(
        &mut self,
        excerpt: &SourceLines,
        offset: usize,
    ) -> Result<(&'c SourceText, RangeInclusive<usize>)> {
        let sources = self.context.sources;
        let text = match &excerpt.source {
            SourceName::Input => sources.input(),
            SourceName::File(path) => sources.script.file(path),
            SourceName::Answer => match &sources.answer {
                Ok(answer) => answer,
                Err(error) => {
                    return Err(sources.script.place(error.clone(), self.statement.origin, offset));
                }
            },
        };
        let (case, count) = (self.context.case, text.line_count());
        let (first, last, end) = match excerpt.lines {
            LineSpan::Numbered { first, last } => (first, last, count),
            LineSpan::OfCase => (case.number(), Some(case.number()), count),
            LineSpan::AfterGrid { first, last } => {
                let above = case.lines().map_or(0, |lines| lines.last_row);
                (above + first, last.map(|last| above + last), self.end_of_case(text))
            }
        };
        // A single line may be empty, and then it may be the last.
        let is_absent = |last: usize| {
            last > end && (last > end + 1 || text.line(last).is_none() || end < count)
        };
        if let Some(last) = last.filter(|&last| is_absent(last)) {
            let name = source_name(excerpt);
            let ends = if end < count { "this case ends" } else { "it ends" };
            let cause = format!("{name} has no line {last}: {ends} after {}", counted(end, "line"));
            self.tolerate(excerpt, self.error(offset, cause, "lines count from 1"))?;
        }
        Ok((text, first..=last.unwrap_or(end).min(end)))
    }

    /// The last line of the input that belongs to this case.
    fn end_of_case(&self, input: &SourceText) -> usize {
        let case = self.context.case;
        let next = case.input().case(case.number() + 1).ok().and_then(|next| next.lines());
        if let Some(next) = next {
            return next.opening - 1;
        }
        // Counting from 1, `0 0` is no place but the end of the file.
        let last = input.line(input.line_count().max(1)).map_or("", |line| line.trimmed());
        let is_terminator =
            last.split_whitespace().all(|word| word == "0") && self.context.coordinates.base == 1;
        input.line_count().saturating_sub(usize::from(is_terminator))
    }

    /// An error in a source's own text.
    pub fn fault(&self, error: Error, source: &SourceText, line: Line<'_>, offset: usize) -> Error {
        let spot = self.context.sources.script.spot(self.statement.origin);
        source.place(error.and_help(message!(spot, " reads this line")), line.number, offset)
    }

    /// Fails, unless the fault lies in a team's output. Then what came before it is still drawn.
    pub fn tolerate(&mut self, excerpt: &SourceLines, error: Error) -> Result<()> {
        if !(self.context.sources.is_answer_doubtful && excerpt.source == SourceName::Answer) {
            return Err(error);
        }
        self.context.note.get_or_insert_with(|| error.message().to_owned());
        Ok(())
    }
}

fn source_name(excerpt: &SourceLines) -> String {
    match &excerpt.source {
        SourceName::Input => "the input".to_owned(),
        SourceName::Answer => "the answer".to_owned(),
        SourceName::File(path) => path.display().to_string(),
    }
}
