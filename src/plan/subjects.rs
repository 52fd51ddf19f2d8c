//! Makes the subjects of an input's cases, and keeps those that are needed more than once.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::answers::{ContestOutput, answer_to_judge, answer_to_read};
use crate::diagram::{Reveal, Subject};
use crate::model::{Result, Setting, Warning, message};
use crate::puzzle::{Case, Input, PuzzleContext, SolvedCase, Verdict};
use crate::sketch::{AnswerFaults, CellSource, PlainGrid, Sketched, SourceTexts, Sources, Survey};
use crate::spec::{Grouping, Spec, View};

/// The subjects of this many of the latest cases are kept.
const MAX_KEPT_CASES: usize = 256;
/// Figures are drawn a few cases at a time, so this many are kept whatever their size.
const MIN_KEPT_CASES: usize = 4;
/// More are kept only while they have this many cells in all.
const MAX_KEPT_CELLS: usize = 1 << 24;

pub(super) struct Subjects {
    pub input: Input,
    pub spec: Arc<Spec>,
    /// A plain grid has none.
    puzzle: Option<Arc<PuzzleContext>>,
    /// What the sketch reads, if there is one.
    sources: Option<Arc<Sources>>,
    /// Which cases the sketch skips.
    notes: Vec<Warning>,
    latest: Mutex<LatestCases>,
}

/// The subjects of one case, which share one solution. Each is made when first asked for.
pub(super) struct CaseSubjects {
    case: Case,
    solved: Option<Arc<SolvedCase>>,
    input: OnceLock<Arc<dyn Subject>>,
    output: OnceLock<Arc<dyn Subject>>,
    /// Its plane or its graph, if the sketch has one.
    survey: OnceLock<Result<Survey>>,
    /// A plain grid without its sketch.
    bare: OnceLock<Arc<dyn Subject>>,
    /// A case with those lines of its sketch that give nothing away.
    unsolved: OnceLock<Result<Arc<dyn Subject>>>,
    /// It serves every view that is not one of those.
    picture: OnceLock<Result<Arc<dyn Subject>>>,
}

#[derive(Default)]
struct LatestCases {
    cases: VecDeque<Arc<CaseSubjects>>,
    cell_count: usize,
}

impl CaseSubjects {
    fn cell_count(&self) -> usize {
        self.case.rows() * self.case.columns()
    }
}

impl LatestCases {
    fn add(&mut self, subjects: Arc<CaseSubjects>) {
        self.cell_count += subjects.cell_count();
        self.cases.push_back(subjects);
        let is_too_large = self.cases.len() > MIN_KEPT_CASES && self.cell_count > MAX_KEPT_CELLS;
        if (is_too_large || self.cases.len() > MAX_KEPT_CASES)
            && let Some(oldest) = self.cases.pop_front()
        {
            self.cell_count -= oldest.cell_count();
        }
    }
}

impl Subjects {
    /// Refuses a spec that asks for what the input does not have. `output` may hold anything.
    /// Where the sketch gives the cases, only those that are wanted are made.
    pub fn new(
        input: &Input,
        spec: &Arc<Spec>,
        output: Option<ContestOutput<'_>>,
        is_wanted: &dyn Fn(usize) -> bool,
    ) -> Result<Self> {
        let sources = sources_of(input, spec, output)?;
        let (input, notes) = match &sources {
            Some(sources) => sources.cases(is_wanted)?,
            None => (input.clone(), Vec::new()),
        };
        if let Some(puzzle) = input.puzzle() {
            spec.check_suits(puzzle)?;
        }
        let puzzle = PuzzleContext::new(&input, &spec.look, answer_to_judge(&input, spec, output));
        Ok(Self {
            input,
            spec: Arc::clone(spec),
            puzzle: puzzle.map(Arc::new),
            sources: sources.map(Arc::new),
            notes,
            latest: Mutex::default(),
        })
    }

    /// Refuses a selected case that the input does not have.
    pub fn check_selection(&self) -> Result<()> {
        let Some(cases) = &self.spec.cases else { return Ok(()) };
        self.input.check_case_number(cases.highest_named())
    }

    /// Those that can be drawn. A sheet has them in the order in which they were selected.
    pub fn selected_cases(&self) -> impl Iterator<Item = usize> {
        let count = self.input.case_count();
        let numbers: Box<dyn Iterator<Item = usize>> = match &self.spec.cases {
            Some(cases) if self.spec.grouping == Grouping::Sheet => Box::new(cases.in_order(count)),
            _ => Box::new((1..=count).filter(|&case| self.spec.selects(case))),
        };
        numbers.filter(|&case| self.input.has_grid(case))
    }

    /// What is doubtful about the sketch and the answer in all the cases made so far.
    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings = self.sources.as_ref().map_or(Vec::new(), |sources| sources.warnings());
        warnings.extend_from_slice(&self.notes);
        let reads_answer = self.spec.sketch.as_ref().is_some_and(|sketch| sketch.reads_answer());
        if self.spec.answer.is_some() && self.puzzle.is_none() && !reads_answer {
            warnings.push(Warning::new(message!(
                "nothing uses ",
                Setting::Answer,
                "; on a plain grid, a sketch reads it with a line such as `values {answer}`"
            )));
        }
        warnings
    }

    pub fn verdict(&self, number: usize) -> Option<Verdict> {
        if self.spec.answer.is_none() || self.puzzle.is_none() {
            return None;
        }
        self.of_case(number).ok()?.solved.as_ref()?.verdict().cloned()
    }

    pub fn of_case(&self, number: usize) -> Result<Arc<CaseSubjects>> {
        if !self.are_worth_keeping() {
            return self.make(number).map(Arc::new);
        }
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(kept) = latest.cases.iter().rfind(|kept| kept.case.number() == number) {
            return Ok(Arc::clone(kept));
        }
        let subjects = Arc::new(self.make(number)?);
        latest.add(Arc::clone(&subjects));
        Ok(subjects)
    }

    /// Whether planning works a case out, and drawing or a verdict then needs that again.
    fn are_worth_keeping(&self) -> bool {
        let spec = &self.spec;
        spec.grouping == Grouping::EachStep
            || spec.grouping == Grouping::Filmstrip
            || spec.motion.runs_through_steps()
            || self.sources.is_some()
            || (self.puzzle.is_some() && (spec.answer.is_some() || spec.has_legend))
    }

    fn make(&self, number: usize) -> Result<CaseSubjects> {
        let case = self.input.case(number)?;
        let solved = self.puzzle.as_ref().and_then(|puzzle| SolvedCase::new(&case, puzzle));
        Ok(CaseSubjects {
            case,
            solved: solved.map(Arc::new),
            input: OnceLock::new(),
            output: OnceLock::new(),
            survey: OnceLock::new(),
            bare: OnceLock::new(),
            unsolved: OnceLock::new(),
            picture: OnceLock::new(),
        })
    }

    /// The subject that shows a case in a view.
    pub fn in_view(&self, subjects: &CaseSubjects, view: View) -> Result<Arc<dyn Subject>> {
        let CaseSubjects { case, solved, .. } = subjects;
        let plain = |made: &OnceLock<Arc<dyn Subject>>, source: CellSource| {
            Arc::clone(made.get_or_init(|| Arc::new(PlainGrid::new(case, source, &self.spec.look))))
        };
        let picture = |made: &OnceLock<Result<Arc<dyn Subject>>>, reveal: Reveal| {
            made.get_or_init(|| self.picture(subjects, reveal)).clone()
        };
        let sketch_has_puzzle =
            self.spec.parsed_sketch().is_some_and(|sketch| sketch.has_format_or_surface());
        match (view, solved) {
            (View::Puzzle, _) if sketch_has_puzzle => picture(&subjects.unsolved, Reveal::Puzzle),
            (View::Input, _) => Ok(plain(&subjects.input, CellSource::Input)),
            (View::Output, Some(solved)) => {
                Ok(plain(&subjects.output, CellSource::Output(Arc::clone(solved))))
            }
            // A plain grid's puzzle is the grid without its sketch. It has no output.
            (View::Puzzle | View::Output, None) => Ok(plain(&subjects.bare, CellSource::Drawn)),
            (View::Puzzle | View::Solved | View::Explain, _) => {
                picture(&subjects.picture, Reveal::Solved)
            }
        }
    }

    /// A case with its solution, if it has one, and with the sketch.
    fn picture(&self, subjects: &CaseSubjects, reveal: Reveal) -> Result<Arc<dyn Subject>> {
        let CaseSubjects { case, solved, survey, .. } = subjects;
        let look = &self.spec.look;
        if let Some(sources) = &self.sources
            && let Some(line) = &sources.sketch().gridless
        {
            let crop = self.spec.crop.and_then(|crop| crop.points());
            let survey = survey.get_or_init(|| Survey::new(sources, line, case.number(), crop));
            let survey = survey.as_ref().map_err(|error| error.clone().in_case(case.number()))?;
            return Ok(Arc::new(Sketched::gridless(survey, case, sources, reveal, look)?));
        }
        let base: Arc<dyn Subject> = match solved.clone() {
            Some(solved) => solved,
            None => Arc::new(PlainGrid::new(case, CellSource::Drawn, look)),
        };
        let Some(sources) = &self.sources else { return Ok(base) };
        // A crop that does not fit is refused with its panel.
        let crop = self.spec.crop.and_then(|_| self.spec.window(&case.shape()).ok());
        Ok(Arc::new(Sketched::on_grid(base, case, sources, reveal, look, crop)?))
    }
}

/// A series of grids goes through its steps as a sketch with no lines.
fn sources_of(
    input: &Input,
    spec: &Spec,
    output: Option<ContestOutput<'_>>,
) -> Result<Option<Sources>> {
    let Some(sketch) = spec.sketch.clone().or_else(|| input.frames().map(|_| Arc::default()))
    else {
        return Ok(None);
    };
    let input = sketch.parsed.suited(input)?;
    let answer =
        if sketch.reads_answer() { answer_to_read(&input, spec, output) } else { Ok(None) };
    let faults = match output {
        Some(output) if output.is_judged => AnswerFaults::NotedForTeam,
        Some(_) => AnswerFaults::NotedForJury,
        None => AnswerFaults::Refused,
    };
    Sources::new(SourceTexts::new(&sketch, &input, answer, faults, spec.counting)).map(Some)
}
