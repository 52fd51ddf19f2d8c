//! The texts that a sketch reads on one input, and the lines that a word names in them.

use std::ops::{Range, RangeInclusive};
use std::sync::{Arc, OnceLock};

use super::loaded::LoadedSketch;
use crate::model::{Counting, Error, Message, Result, Setting, counted, message};
use crate::puzzle::Input;
use crate::sketch::records::Texts;
use crate::sketch::syntax::{LineSpan, Read, SourceLines, SourceName, SourceText};

pub(crate) struct SourceTexts {
    pub sketch: Arc<LoadedSketch>,
    /// It has the grids that were found in it, if any were.
    pub input: Input,
    input_text: OnceLock<Arc<SourceText>>,
    /// That there is none, or that it cannot be read, matters only once a line needs it.
    answer: Result<Option<Arc<SourceText>>>,
    pub answer_faults: AnswerFaults,
    pub counting: Counting,
}

/// What becomes of a fault in the answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum AnswerFaults {
    Refused,
    /// A contest system runs gridfig, so what can be read is drawn, with a note.
    NotedForJury,
    /// So is an answer that is empty or has too few cases.
    NotedForTeam,
}

impl AnswerFaults {
    pub(super) fn are_noted(self) -> bool {
        self != Self::Refused
    }
}

/// Those that a source has of the lines that a word names.
pub(super) struct NamedLines {
    pub numbers: RangeInclusive<usize>,
    /// Says that it lacks some.
    pub shortfall: Option<Error>,
}

fn no_answer() -> Error {
    Error::option(Setting::Answer, "there is no answer to read").with_help(answer_advice())
}

pub(super) fn answer_advice() -> Message {
    message!("name it with ", Setting::Answer, ", or put a .ans or .out file beside the input")
}

impl SourceTexts {
    pub fn new(
        sketch: &Arc<LoadedSketch>,
        input: &Input,
        answer: Result<Option<SourceText>>,
        answer_faults: AnswerFaults,
        counting: Counting,
    ) -> Self {
        Self {
            sketch: Arc::clone(sketch),
            input: input.clone(),
            input_text: OnceLock::new(),
            answer: answer.map(|answer| answer.map(Arc::new)),
            answer_faults,
            counting,
        }
    }

    pub fn text(&self, name: &SourceName) -> Result<&Arc<SourceText>> {
        match name {
            SourceName::Input => Ok(self.input_text.get_or_init(|| {
                let name = self.input.path().map(|file| file.display().into());
                Arc::new(SourceText::new(name, self.input.text().into()))
            })),
            SourceName::Answer => {
                self.answer.as_ref().map_err(Error::clone)?.as_ref().ok_or_else(no_answer)
            }
            SourceName::File(path) => Ok(self.sketch.file(path)),
        }
    }

    /// Cases count from 1.
    pub(super) fn lines(&self, named: &SourceLines, text: &SourceText, case: usize) -> NamedLines {
        let count = text.line_count();
        let mut end = count;
        let (first, last) = match named.lines {
            LineSpan::Numbered { first, last } => (first, last),
            LineSpan::OfCase => (case, Some(case)),
            LineSpan::AfterGrid { first, last } => {
                end = self.end_of_case(text, case);
                let lines = self.input.case(case).ok().and_then(|case| case.lines());
                let above = lines.map_or(0, |lines| lines.last_row);
                (above + first, last.map(|last| above + last))
            }
        };
        let Some(last) = last else { return NamedLines { numbers: first..=end, shortfall: None } };
        // A line may be empty, and so the one after the last that is not may be named too.
        let is_empty_last_line = last == end + 1 && end >= count && text.line(last).is_some();
        let shortfall = (last > end && !is_empty_last_line).then(|| {
            let name = named.source.describe();
            let ends = if end < count { "this case ends" } else { "it ends" };
            let cause = format!("{name} has no line {last}: {ends} after {}", counted(end, "line"));
            Error::input(cause).with_help("lines count from 1")
        });
        NamedLines { numbers: first..=last.min(end), shortfall }
    }

    /// The last line of the input that belongs to a case.
    fn end_of_case(&self, input: &SourceText, case: usize) -> usize {
        if let Ok(next) = self.input.case(case + 1)
            && let Some(lines) = next.lines()
        {
            return lines.opening - 1;
        }
        // Counting from 1, `0 0` is no place but the end of the file.
        let last = input.line(input.line_count().max(1)).map_or("", |line| line.trimmed());
        let is_terminator =
            last.split_whitespace().all(|word| word == "0") && self.counting.base == 1;
        input.line_count().saturating_sub(usize::from(is_terminator))
    }
}

impl Texts for SourceTexts {
    fn of_read(&self, read: &Read) -> Result<Option<Arc<SourceText>>> {
        let name = &read.source.source;
        if *name == SourceName::Answer && matches!(self.answer, Ok(None)) {
            return Ok(None);
        }
        let placed = |error| self.sketch.parsed.place(error, read.address, read.offset);
        self.text(name).map(|text| Some(Arc::clone(text))).map_err(placed)
    }

    fn bytes(&self, read: &Read, source: &SourceText, case: usize) -> Result<Range<usize>> {
        // Most reads take a whole source, whose lines need no counting.
        if read.source.lines == LineSpan::ALL {
            return Ok(0..source.text().len());
        }
        let NamedLines { numbers, shortfall } = self.lines(&read.source, source, case);
        if let Some(error) = shortfall {
            return Err(self.sketch.parsed.place(error, read.address, read.offset));
        }
        Ok(source.bytes(numbers))
    }

    fn notes_answer_faults(&self) -> bool {
        self.answer_faults.are_noted()
    }
}
