//! Makes the subjects of an input's cases, and keeps those that several figures share.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::Setup;
use crate::diagram::Subject;
use crate::error::{Error, Flag, Result, Warning};
use crate::files;
use crate::input::decode;
use crate::options::{Material, View};
use crate::puzzle::{Answer, Case, Input, Puzzle, SolvedCase, Verdict};

use crate::sketch::{Library, PlainGrid, Sketched, SourceText};

/// How many of the latest subjects are kept. Figures are drawn case by case, a few at a time.
const KEPT: usize = 64;
/// Beyond the latest few, subjects are kept only while they have this many cells in all.
const MAX_KEPT_CELLS: usize = 1 << 24;

/// An output that a contest system hands to a visualizer.
#[derive(Clone, Copy)]
pub(crate) struct Submitted<'a> {
    pub bytes: &'a [u8],
    /// Whether it is a team's, to be compared with the solution, and not the jury's.
    pub is_judged: bool,
}

pub(super) struct Subjects {
    pub input: Input,
    pub setup: Arc<Setup>,
    answer: Option<Arc<Answer>>,
    library: Option<Arc<Library>>,
    latest: Mutex<VecDeque<Arc<dyn Subject>>>,
}

impl Subjects {
    /// `submitted` is an output that a contest system hands over, and that may hold anything.
    pub fn new(input: &Input, setup: &Arc<Setup>, submitted: Option<Submitted<'_>>) -> Self {
        let given = setup.answer.as_deref();
        let judged = submitted.filter(|it| it.is_judged).map(|it| it.bytes).or(given);
        let library = setup.script.as_ref().map(|script| {
            let name = setup.options().answer.as_ref().and_then(Material::path);
            let answer = match given.or(submitted.map(|it| it.bytes)) {
                Some(bytes) if script.reads_answer() => {
                    Ok(SourceText::new(name, decode(bytes).into()))
                }
                None if script.reads_answer() => answer_beside(input),
                _ => Err(no_answer()),
            };
            Arc::new(Library::new(script, input, answer, submitted.is_some()))
        });
        let is_puzzle = input.puzzle() != Some(Puzzle::Grid);
        let answer =
            if is_puzzle { judged.map(|bytes| Arc::new(Answer::new(bytes, input))) } else { None };
        Self {
            input: input.clone(),
            setup: Arc::clone(setup),
            answer,
            library,
            latest: Mutex::default(),
        }
    }

    /// What is doubtful about the sketch in all the cases made so far.
    pub fn warnings(&self) -> Vec<Warning> {
        self.library.as_ref().map(|library| library.unmatched()).unwrap_or_default()
    }

    /// A case's subject. It is made once for all of the case's steps.
    pub fn get(&self, number: usize) -> Result<Arc<dyn Subject>> {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(kept) = latest.iter().rfind(|kept| kept.number() == number) {
            return Ok(Arc::clone(kept));
        }
        let subject = self.make(&self.input.case(number)?)?;
        let options = self.setup.options();
        if options.steps || options.is_animated() || self.library.is_some() {
            latest.push_back(Arc::clone(&subject));
        }
        let cells: usize = latest.iter().map(|kept| kept.field().whole().cell_count()).sum();
        if latest.len() > KEPT || (latest.len() > 2 && cells > MAX_KEPT_CELLS) {
            latest.pop_front();
        }
        Ok(subject)
    }

    fn make(&self, case: &Case) -> Result<Arc<dyn Subject>> {
        let (theme, options) = (&self.setup.style.theme, self.setup.options());
        let base: Arc<dyn Subject> = match SolvedCase::new(case, theme, self.answer.as_ref()) {
            Some(solved) => Arc::new(solved),
            None if options.view == Some(View::Puzzle) => {
                return Ok(Arc::new(PlainGrid::new(case, theme)));
            }
            None => Arc::new(PlainGrid::new(case, theme)),
        };
        let Some(library) = &self.library else { return Ok(base) };
        let coordinates = options.coordinates(base.field());
        Ok(Arc::new(Sketched::new(base, case, library, coordinates, theme)?))
    }

    pub fn verdict(&self, number: usize) -> Option<Verdict> {
        let (answer, case) = (self.answer.as_ref()?, self.input.case(number).ok()?);
        SolvedCase::new(&case, &self.setup.style.theme, Some(answer))?.verdict().cloned()
    }
}

/// Where an input's answer may be, if the options name none.
pub(crate) fn answer_paths(input: &Path) -> [PathBuf; 2] {
    ["ans", "out"].map(|ending| input.with_extension(ending))
}

fn answer_beside(input: &Input) -> Result<SourceText> {
    let path = input.path().into_iter().flat_map(answer_paths).find(|path| path.is_file());
    let path = path.ok_or_else(no_answer)?;
    Ok(SourceText::new(Some(&path), decode(&files::read(&path)?).into()))
}

fn no_answer() -> Error {
    Error::option(Flag::Answer, "there is no answer to read")
        .with_help("name it with --answer, or put a .ans or .out file beside the input")
}
