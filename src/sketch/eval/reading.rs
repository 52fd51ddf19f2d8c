//! The lines that a statement takes from the input, the answer or a file, and the faults in them.

use std::ops::RangeInclusive;

use super::evaluator::Evaluator;
use super::texts::{AnswerFaults, NamedLines};
use crate::input::Line;
use crate::model::{Error, Result, message};
use crate::sketch::syntax::{SourceLines, SourceName, SourceText};

impl<'c> Evaluator<'_, 'c> {
    /// A source, and the numbers of the lines that the word at `offset` names in it.
    pub fn open(
        &mut self,
        named: &SourceLines,
        offset: usize,
    ) -> Result<(&'c SourceText, RangeInclusive<usize>)> {
        let texts = &self.context.sources.texts;
        let text = texts.text(&named.source).map_err(|error| self.place(error, offset))?;
        let NamedLines { numbers, shortfall } = texts.lines(named, text, self.context.case);
        if let Some(error) = shortfall {
            self.tolerate(named, self.place(error, offset))?;
        }
        Ok((text, numbers))
    }

    /// An error in a source's own text.
    pub fn fault(&self, error: Error, source: &SourceText, line: Line<'_>, offset: usize) -> Error {
        let reader = self.context.sketch().name_line(self.statement.address);
        source.place(error.and_help(message!(reader, " reads this line")), line.number, offset)
    }

    /// Fails, unless the fault lies in a team's output. Then what came before it is still drawn.
    pub fn tolerate(&mut self, lines: &SourceLines, error: Error) -> Result<()> {
        if lines.source != SourceName::Answer
            || self.context.sources.texts.answer_faults == AnswerFaults::Refused
        {
            return Err(error);
        }
        self.context.take_note_of(&error);
        Ok(())
    }
}
