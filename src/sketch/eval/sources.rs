//! What the cases of one input share when a sketch is drawn on them.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::loaded::LoadedSketch;
use crate::model::{Cell, Error, Result, Warning};
use crate::puzzle::Input;
use crate::sketch::syntax::{ParsedSketch, SourceName, SourceText};

const MAX_UNMATCHED_WARNINGS: usize = 20;

pub(crate) struct Sources {
    sketch: Arc<LoadedSketch>,
    input: Input,
    input_text: OnceLock<SourceText>,
    /// Why there is no answer is an error only once a line needs it.
    answer: Result<SourceText>,
    pub answer_faults: AnswerFaults,
    /// Whether each `@` has matched a cell, by its statement and its offset.
    matches: Mutex<BTreeMap<(usize, usize), bool>>,
}

/// What becomes of a fault in the answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum AnswerFaults {
    Refused,
    /// It may be a team's output, so what can be read is drawn, with a note.
    Noted,
}

impl Sources {
    pub fn new(
        sketch: &Arc<LoadedSketch>,
        input: &Input,
        answer: Result<SourceText>,
        answer_faults: AnswerFaults,
    ) -> Self {
        Self {
            sketch: Arc::clone(sketch),
            input: input.clone(),
            input_text: OnceLock::new(),
            answer,
            answer_faults,
            matches: Mutex::default(),
        }
    }

    pub fn sketch(&self) -> &ParsedSketch {
        &self.sketch.parsed
    }

    pub fn text(&self, name: &SourceName) -> Result<&SourceText> {
        match name {
            SourceName::Input => Ok(self.input_text.get_or_init(|| {
                let name = self.input.path().map(|file| file.display().into());
                SourceText::new(name, self.input.text().into())
            })),
            SourceName::Answer => self.answer.as_ref().map_err(Error::clone),
            SourceName::File(path) => Ok(self.sketch.file(path)),
        }
    }

    /// Notes the cells that an `@` named in one case.
    pub(super) fn note_match(&self, statement: usize, offset: usize, cells: &[Cell]) {
        let mut matches = self.matches.lock().unwrap_or_else(PoisonError::into_inner);
        *matches.entry((statement, offset)).or_default() |= !cells.is_empty();
    }

    /// A warning for each `@` that has matched nothing in any case drawn so far.
    pub fn unmatched(&self) -> Vec<Warning> {
        let sketch = self.sketch();
        let matches = self.matches.lock().unwrap_or_else(PoisonError::into_inner);
        let unmatched = matches.iter().filter(|(_, has_matched)| !**has_matched);
        let mut warnings = Vec::new();
        for (&(statement, offset), _) in unmatched.take(MAX_UNMATCHED_WARNINGS) {
            let address = sketch.statements[statement].address;
            let word = sketch.word_at(address, offset);
            warnings.push(sketch.warning(address, &format!("`{word:.40}` matches no cell")));
        }
        warnings
    }
}
