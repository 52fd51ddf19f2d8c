//! Makes the subjects of an input's cases, and keeps those that several figures share.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use super::answers::{ContestOutput, answer_to_judge, answer_to_read, no_answer};
use crate::diagram::Subject;
use crate::model::{Result, Warning};
use crate::puzzle::{Case, Input, Puzzle, PuzzleContext, SolvedCase, Verdict};
use crate::sketch::{AnswerFaults, CellSource, PlainGrid, Sketched, Sources};
use crate::spec::{Spec, Steps, View};

/// How many of the latest subjects are kept. Figures are drawn case by case, a few at a time.
const KEPT: usize = 64;
/// Beyond the latest few, subjects are kept only while they have this many cells in all.
const MAX_KEPT_CELLS: usize = 1 << 24;

pub(super) struct Subjects {
    pub input: Input,
    pub spec: Arc<Spec>,
    puzzle: Option<Arc<PuzzleContext>>,
    sources: Option<Arc<Sources>>,
    latest: Mutex<VecDeque<Kept>>,
}

struct Kept {
    /// How it shows the bare characters, if that is all it does.
    spelling: Option<View>,
    subject: Arc<dyn Subject>,
}

impl Subjects {
    /// Refuses a spec that asks for what the input does not have. `output` may hold anything.
    pub fn new(input: &Input, spec: &Arc<Spec>, output: Option<ContestOutput<'_>>) -> Result<Self> {
        if let Some(puzzle) = input.puzzle() {
            spec.check_suits(puzzle)?;
        }
        let mut sources = None;
        if let Some(sketch) = &spec.sketch {
            let answer = if sketch.reads_answer() {
                answer_to_read(input, spec, output)
            } else {
                Err(no_answer())
            };
            sources = Some(Arc::new(Sources::new(
                sketch,
                input,
                answer,
                if output.is_some() { AnswerFaults::Noted } else { AnswerFaults::Refused },
            )));
        }
        Ok(Self {
            input: input.clone(),
            spec: Arc::clone(spec),
            puzzle: PuzzleContext::new(input, &spec.look, answer_to_judge(input, spec, output))
                .map(Arc::new),
            sources,
            latest: Mutex::default(),
        })
    }

    /// What is doubtful about the sketch in all the cases made so far.
    pub fn warnings(&self) -> Vec<Warning> {
        self.sources.as_ref().map(|sources| sources.unmatched()).unwrap_or_default()
    }

    /// The subject that shows a case in a view. It is made once for all of the case's steps.
    pub fn get(&self, number: usize, view: View) -> Result<Arc<dyn Subject>> {
        let spelling = match view {
            View::Input => Some(view),
            View::Output => Some(view),
            View::Puzzle if self.input.puzzle() == Some(Puzzle::Grid) => Some(view),
            _ => None,
        };
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let is_wanted = |kept: &&Kept| kept.subject.number() == number && kept.spelling == spelling;
        if let Some(kept) = latest.iter().rfind(is_wanted) {
            return Ok(Arc::clone(&kept.subject));
        }
        let (case, spec) = (self.input.case(number)?, &self.spec);
        let subject: Arc<dyn Subject> = match spelling {
            Some(spelling) => {
                let source = match (spelling, self.solved_case(&case)) {
                    (View::Output, Some(solved)) => CellSource::Output(Arc::new(solved)),
                    (View::Input, _) => CellSource::Input,
                    _ => CellSource::Drawn,
                };
                Arc::new(PlainGrid::new(&case, source, &self.spec.look))
            }
            None => self.solved(&case)?,
        };
        if !matches!(spec.steps, Steps::Usual)
            || spec.motion.is_gif()
            || spec.views.len() > 1
            || self.sources.is_some()
        {
            latest.push_back(Kept { spelling, subject: Arc::clone(&subject) });
        }
        let cells: usize =
            latest.iter().map(|kept| kept.subject.surface().grid().whole().cell_count()).sum();
        if latest.len() > KEPT || (latest.len() > 4 && cells > MAX_KEPT_CELLS) {
            latest.pop_front();
        }
        Ok(subject)
    }

    /// A case with its solution, if it has one, and with the sketch.
    fn solved(&self, case: &Case) -> Result<Arc<dyn Subject>> {
        let look = &self.spec.look;
        let base: Arc<dyn Subject> = match self.solved_case(case) {
            Some(solved) => Arc::new(solved),
            None => Arc::new(PlainGrid::new(case, CellSource::Drawn, look)),
        };
        let Some(sources) = &self.sources else { return Ok(base) };
        let coordinates = self.spec.coordinates(base.surface().grid());
        Ok(Arc::new(Sketched::new(base, case, sources, coordinates, look)?))
    }

    pub fn verdict(&self, number: usize) -> Option<Verdict> {
        self.solved_case(&self.input.case(number).ok()?)?.verdict().cloned()
    }

    fn solved_case(&self, case: &Case) -> Option<SolvedCase> {
        SolvedCase::new(case, self.puzzle.as_ref()?)
    }
}
