//! Makes the subjects of an input's cases, and keeps those that several figures share.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use super::Setup;
use crate::diagram::Subject;
use crate::error::Result;
use crate::puzzle::{Answer, Case, Input, SolvedCase, Verdict};

use crate::sketch::PlainGrid;

/// How many of the latest subjects are kept. Figures are drawn case by case, a few at a time.
const KEPT: usize = 64;
/// Beyond the latest few, subjects are kept only while they have this many cells in all.
const MAX_KEPT_CELLS: usize = 1 << 24;

pub(super) struct Subjects {
    pub input: Input,
    pub setup: Arc<Setup>,
    answer: Option<Arc<Answer>>,
    latest: Mutex<VecDeque<Arc<dyn Subject>>>,
}

impl Subjects {
    pub fn new(input: &Input, setup: &Arc<Setup>, answer: Option<&[u8]>) -> Self {
        Self {
            input: input.clone(),
            setup: Arc::clone(setup),
            answer: answer.map(|bytes| Arc::new(Answer::new(bytes, input))),
            latest: Mutex::default(),
        }
    }

    /// A case's subject. It is made once for all of the case's steps.
    pub fn get(&self, number: usize) -> Result<Arc<dyn Subject>> {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(kept) = latest.iter().rfind(|kept| kept.number() == number) {
            return Ok(Arc::clone(kept));
        }
        let subject = self.make(&self.input.case(number)?)?;
        let options = self.setup.options();
        if options.steps || options.is_animated() {
            latest.push_back(Arc::clone(&subject));
        }
        let cells: usize = latest.iter().map(|kept| kept.field().whole().cell_count()).sum();
        if latest.len() > KEPT || (latest.len() > 2 && cells > MAX_KEPT_CELLS) {
            latest.pop_front();
        }
        Ok(subject)
    }

    fn make(&self, case: &Case) -> Result<Arc<dyn Subject>> {
        let theme = &self.setup.style.theme;
        let Some(solved) = SolvedCase::new(case, theme, self.answer.as_ref()) else {
            return Ok(Arc::new(PlainGrid::new(case, theme)));
        };
        Ok(Arc::new(solved))
    }

    pub fn verdict(&self, number: usize) -> Option<Verdict> {
        let (answer, case) = (self.answer.as_ref()?, self.input.case(number).ok()?);
        SolvedCase::new(&case, &self.setup.style.theme, Some(answer))?.verdict().cloned()
    }
}
