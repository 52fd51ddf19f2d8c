//! What the cases of one input share when a sketch is drawn on them.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::loaded::LoadedSketch;
use crate::model::{Error, Warning};
use crate::puzzle::Input;
use crate::sketch::syntax::SourceText;

pub(crate) struct Sources {
    pub(crate) script: Arc<LoadedSketch>,
    input: Input,
    input_text: OnceLock<SourceText>,
    /// Why there is no answer is an error only once a line needs it.
    pub(crate) answer: Result<SourceText, Error>,
    /// Whether the answer is a team's, so that its faults are notes and not errors.
    pub(crate) is_answer_doubtful: bool,
    /// Whether each `@` has matched a cell, by its statement and its offset.
    matches: Mutex<BTreeMap<(usize, usize), bool>>,
}

impl Sources {
    pub fn new(
        script: &Arc<LoadedSketch>,
        input: &Input,
        answer: Result<SourceText, Error>,
        is_answer_doubtful: bool,
    ) -> Self {
        let (input_text, matches) = Default::default();
        let (script, input) = (Arc::clone(script), input.clone());
        Self { script, input, input_text, answer, is_answer_doubtful, matches }
    }

    pub(crate) fn input(&self) -> &SourceText {
        self.input_text.get_or_init(|| {
            SourceText::new(
                self.input.path().map(|file| file.display().into()),
                self.input.text().into(),
            )
        })
    }

    pub(crate) fn note_match(&self, statement: usize, offset: usize, has_matched: bool) {
        let mut matches = self.matches.lock().unwrap_or_else(PoisonError::into_inner);
        *matches.entry((statement, offset)).or_default() |= has_matched;
    }

    /// A warning for each `@` that has matched nothing in any case drawn so far.
    pub fn unmatched(&self) -> Vec<Warning> {
        const MAX_WARNINGS: usize = 20;
        let matches = self.matches.lock().unwrap_or_else(PoisonError::into_inner);
        let mut warnings = Vec::new();
        for (&(statement, offset), _) in matches.iter().filter(|(_, has_matched)| !**has_matched) {
            let origin = self.script.statements[statement].origin;
            let word = self.script.word_at(origin, offset);
            warnings.push(self.script.warning(origin, &format!("`{word:.40}` matches no cell")));
            if warnings.len() == MAX_WARNINGS {
                break;
            }
        }
        warnings
    }
}
