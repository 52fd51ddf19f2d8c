//! Makes the subjects of an input's cases, and keeps those that several figures share.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::Setup;
use crate::diagram::Subject;
use crate::host::{Assets, Disk, read_file};
use crate::input::decode;
use crate::model::{Error, Result, Setting, Warning};
use crate::puzzle::{Answer, Case, Input, Puzzle, SolvedCase, Verdict};
use crate::sketch::{CellSource, PlainGrid, Sketched, SourceText, Sources};
use crate::spec::{FileOrBytes, View};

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
    sources: Option<Arc<Sources>>,
    latest: Mutex<VecDeque<Kept>>,
}

struct Kept {
    /// How it shows the bare characters, if that is all it does.
    spelling: Option<CellSource>,
    subject: Arc<dyn Subject>,
}

impl Subjects {
    /// `submitted` is an output that a contest system hands over, and that may hold anything.
    pub fn new(input: &Input, setup: &Arc<Setup>, submitted: Option<Submitted<'_>>) -> Self {
        let given = setup.answer.as_deref();
        let judged = submitted.filter(|it| it.is_judged).map(|it| it.bytes).or(given);
        let sources = setup.script.as_ref().map(|script| {
            let name = setup.options().answer.as_ref().and_then(FileOrBytes::path);
            let answer = match given.or(submitted.map(|it| it.bytes)) {
                Some(bytes) if script.reads_answer() => {
                    Ok(SourceText::new(name, decode(bytes).into()))
                }
                None if script.reads_answer() => answer_beside(input),
                _ => Err(no_answer()),
            };
            Arc::new(Sources::new(script, input, answer, submitted.is_some()))
        });
        let is_puzzle = input.puzzle() != Some(Puzzle::Grid);
        let read = if submitted.is_some() { Answer::as_validated } else { Answer::new };
        let answer =
            if is_puzzle { judged.map(|bytes| Arc::new(read(bytes, input))) } else { None };
        Self {
            input: input.clone(),
            setup: Arc::clone(setup),
            answer,
            sources,
            latest: Mutex::default(),
        }
    }

    /// What is doubtful about the sketch in all the cases made so far.
    pub fn warnings(&self) -> Vec<Warning> {
        self.sources.as_ref().map(|sources| sources.unmatched()).unwrap_or_default()
    }

    /// Refuses options that ask for something that this input does not have.
    pub fn check(&self) -> Result<()> {
        let (options, Some(puzzle)) = (self.setup.options(), self.input.puzzle()) else {
            return Ok(());
        };
        if puzzle == Puzzle::Grid && options.view.contains(&View::Output) {
            return Err(Error::option(Setting::View, "a plain grid has no output to show")
                .with_help("to show an answer's table, add the sketch line 'values {answer}'"));
        }
        if options.spin && !puzzle.has_gears() {
            return Err(Error::option(
                Setting::Spin,
                "--spin needs an engine, as nothing else has gears",
            ));
        }
        Ok(())
    }

    /// The subject that shows a case in a view. It is made once for all of the case's steps.
    pub fn get(&self, number: usize, view: View) -> Result<Arc<dyn Subject>> {
        let spelling = match view {
            View::Input => Some(CellSource::Input),
            View::Output => Some(CellSource::Output),
            View::Puzzle if self.input.puzzle() == Some(Puzzle::Grid) => Some(CellSource::Drawn),
            _ => None,
        };
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let is_wanted = |kept: &&Kept| kept.subject.number() == number && kept.spelling == spelling;
        if let Some(kept) = latest.iter().rfind(is_wanted) {
            return Ok(Arc::clone(&kept.subject));
        }
        let (case, options) = (self.input.case(number)?, self.setup.options());
        let subject: Arc<dyn Subject> = match spelling {
            Some(spelling) => Arc::new(PlainGrid::new(&case, spelling, &self.setup.style.look)),
            None => self.solved(&case)?,
        };
        if options.has_steps()
            || options.is_animated()
            || options.view.len() > 1
            || self.sources.is_some()
        {
            latest.push_back(Kept { spelling, subject: Arc::clone(&subject) });
        }
        let cells: usize = latest.iter().map(|kept| kept.subject.grid().whole().cell_count()).sum();
        if latest.len() > KEPT || (latest.len() > 4 && cells > MAX_KEPT_CELLS) {
            latest.pop_front();
        }
        Ok(subject)
    }

    /// A case with its solution, if it has one, and with the sketch.
    fn solved(&self, case: &Case) -> Result<Arc<dyn Subject>> {
        let look = &self.setup.style.look;
        let base: Arc<dyn Subject> = match SolvedCase::new(case, look, self.answer.as_ref()) {
            Some(solved) => Arc::new(solved),
            None => Arc::new(PlainGrid::new(case, CellSource::Drawn, look)),
        };
        let Some(sources) = &self.sources else { return Ok(base) };
        let coordinates = self.setup.options().coordinates(base.grid());
        Ok(Arc::new(Sketched::new(base, case, sources, coordinates, look)?))
    }

    pub fn verdict(&self, number: usize) -> Option<Verdict> {
        let (answer, case) = (self.answer.as_ref()?, self.input.case(number).ok()?);
        SolvedCase::new(&case, &self.setup.style.look, Some(answer))?.verdict().cloned()
    }
}

/// Where an input's answer may be, if the options name none.
fn answer_paths(input: &Path) -> [PathBuf; 2] {
    ["ans", "out"].map(|ending| input.with_extension(ending))
}

fn answer_beside(input: &Input) -> Result<SourceText> {
    let path = input.path().into_iter().flat_map(answer_paths).find(|path| Disk.exists(path));
    let path = path.ok_or_else(no_answer)?;
    Ok(SourceText::new(Some(&path), decode(&read_file(&path)?).into()))
}

fn no_answer() -> Error {
    Error::option(Setting::Answer, "there is no answer to read")
        .with_help("name it with --answer, or put a .ans or .out file beside the input")
}
