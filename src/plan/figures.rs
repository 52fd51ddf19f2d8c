//! The figures that a spec makes of its inputs, each checked before any is drawn.

use std::fmt;
use std::sync::Arc;

use super::contents::Contents;
use super::kept::KeptFigures;
use super::numbering::Numbering;
use super::series::{MAX_FIGURES, Series, name_by_files};
use crate::figure::{Figure, FigureKind, step_numbers};
use crate::model::{Error, Result, Setting, Warning, grouped, message};
use crate::puzzle::{Input, Verdict};
use crate::spec::{Grouping, MAX_PANELS, Spec};

/// All the figures of one input: one for each case, for each step, or one sheet.
///
/// Making it checks every figure against the options and the limits. It draws nothing yet.
#[derive(Clone)]
pub struct Figures {
    contents: Arc<Contents>,
    planned: Vec<PlannedFigure>,
    kept: Arc<KeptFigures>,
    warnings: Vec<Warning>,
}

/// Its numbers are small, as there may be a million of these.
#[derive(Clone, Copy)]
struct PlannedFigure {
    case: Option<u32>,
    step: Option<u32>,
    /// The cell size at which it fits.
    cell: u32,
}

impl PlannedFigure {
    fn new(Numbering { case, step }: Numbering, cell: u32) -> Self {
        Self { case: case.map(|case| case as u32), step: step.map(|step| step as u32), cell }
    }

    fn numbering(self) -> Numbering {
        Numbering {
            case: self.case.map(|case| case as usize),
            step: self.step.map(|step| step as usize),
        }
    }
}

impl Figures {
    /// The figures of one series, or the one sheet of several.
    pub(crate) fn of(spec: &Arc<Spec>, mut series: Vec<Series>) -> Result<Self> {
        name_by_files(&mut series);
        Self::plan(Contents { spec: Arc::clone(spec), series, sheet_kind: FigureKind::Sheet })
    }

    /// One figure, in which each series is a panel.
    pub(crate) fn composed(spec: &Spec, series: Vec<Series>) -> Result<Self> {
        let mut composed = spec.clone();
        for (number, panel) in (1..).zip(&series) {
            composed.recipe.set_panel(number, panel.subjects.spec.recipe.beyond(&spec.recipe));
        }
        Self::plan(Contents { spec: Arc::new(composed), series, sheet_kind: FigureKind::Composed })
    }

    fn plan(contents: Contents) -> Result<Self> {
        let contents = Arc::new(contents);
        let mut figures = Self {
            contents: Arc::clone(&contents),
            planned: Vec::new(),
            kept: Arc::default(),
            warnings: Vec::new(),
        };
        let planned = if contents.spec.grouping == Grouping::Sheet {
            figures.plan_sheet()
        } else {
            figures.plan_cases(&contents.series[0].cases)
        };
        planned.map_err(|error| match &contents.series[..] {
            [only] => only.name_in(error),
            _ => error,
        })?;
        figures.warnings =
            contents.series.iter().flat_map(|series| series.subjects.warnings()).collect();
        Ok(figures)
    }

    fn plan_sheet(&mut self) -> Result<()> {
        let case_count: usize = self.contents.series.iter().map(|series| series.cases.len()).sum();
        if case_count > MAX_PANELS {
            return Err(too_many(MAX_PANELS, "cases on one sheet"));
        }
        if case_count > 0 {
            self.plan_figure(Numbering::default())?;
        }
        Ok(())
    }

    fn plan_cases(&mut self, cases: &[u32]) -> Result<()> {
        for &case in cases {
            let case = Some(case as usize);
            if self.contents.spec.grouping == Grouping::EachStep {
                self.plan_steps(case)?;
            } else {
                self.plan_figure(Numbering { case, step: None })?;
            }
            if self.planned.len().max(cases.len()) > MAX_FIGURES {
                return Err(too_many(MAX_FIGURES, "figures from one file"));
            }
        }
        Ok(())
    }

    fn plan_steps(&mut self, case: Option<usize>) -> Result<()> {
        // A figure that is too large is refused before its case is solved.
        let content = self.contents.of(Numbering { case, step: Some(0) })?;
        let first = Figure::fitted(content.clone())?;
        for step in step_numbers(&content.panels, &content.spec.steps)? {
            let numbering = Numbering { case, step: Some(step) };
            if step == 0 {
                self.add(numbering, first.clone());
            } else if content.spec.has_legend {
                self.plan_figure(numbering)?;
            } else {
                // Only a legend can make one step need another size than the first.
                self.planned.push(PlannedFigure::new(numbering, first.chosen_cell()));
            }
        }
        Ok(())
    }

    fn plan_figure(&mut self, numbering: Numbering) -> Result<()> {
        let figure = Figure::fitted(self.contents.of(numbering)?)?;
        self.add(numbering, figure);
        Ok(())
    }

    fn add(&mut self, numbering: Numbering, figure: Figure) {
        self.planned.push(PlannedFigure::new(numbering, figure.chosen_cell()));
        self.kept.offer(numbering, figure);
    }

    pub(crate) fn figure(&self, index: usize) -> Figure {
        let planned = self.planned[index];
        let figure = self.kept.take(planned.numbering()).unwrap_or_else(|| {
            self.make_again(planned).expect("the same content was made when it was planned")
        });
        figure.with_warnings(self.warnings.clone())
    }

    /// Gives each figure some warnings before its own.
    #[cfg(feature = "settings")]
    pub(super) fn after_warnings(mut self, earlier: Vec<Warning>) -> Self {
        self.warnings.splice(0..0, earlier);
        self
    }

    fn make_again(&self, planned: PlannedFigure) -> Result<Figure> {
        Figure::at_cell(self.contents.of(planned.numbering())?, planned.cell)
    }

    pub(super) fn only(&self) -> Result<Figure> {
        match self.len() {
            0 => Err(Error::option(Setting::Input, "there is no case to draw")),
            1 => Ok(self.figure(0)),
            _ => {
                let help = "use `Figures`, add `sheet` for one filmstrip, or choose PDF for pages";
                Err(Error::option(Setting::Steps, "steps make several figures").with_help(help))
            }
        }
    }

    /// How many figures there are.
    pub fn len(&self) -> usize {
        self.planned.len()
    }

    /// Whether the input has no case to draw.
    pub fn is_empty(&self) -> bool {
        self.contents.series.iter().all(|series| series.cases.is_empty())
    }

    /// How many cases the input has, whether or not they are drawn.
    pub fn case_count(&self) -> usize {
        self.contents.series.iter().map(|series| series.subjects.input.case_count()).sum()
    }

    /// One of the figures, counting from 0 in the order of [`iter`](Self::iter).
    pub fn get(&self, index: usize) -> Option<Figure> {
        (index < self.len()).then(|| self.figure(index))
    }

    /// The figures, by case and then by step.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Figure> + '_ {
        (0..self.len()).map(|index| self.figure(index))
    }

    /// How the [answer](crate::Options::answer) fares on each selected case. Empty without an
    /// answer.
    pub fn verdicts(&self) -> impl Iterator<Item = Verdict> + '_ {
        self.contents.series.iter().flat_map(|series| {
            series.cases.iter().filter_map(|&number| series.subjects.verdict(number as usize))
        })
    }
}

#[cfg(feature = "cli")]
impl Figures {
    /// Keeps only some of the figures.
    pub(crate) fn retain(&mut self, is_wanted: impl Fn(Numbering) -> bool) {
        self.planned.retain(|planned| is_wanted(planned.numbering()));
    }

    /// A figure's case and step, without laying it out.
    pub(crate) fn numbering(&self, index: usize) -> Numbering {
        self.planned[index].numbering()
    }

    /// The case of a figure that shows one.
    pub(crate) fn case(&self, index: usize) -> Option<crate::puzzle::Case> {
        self.contents.series[0].subjects.input.case(self.numbering(index).case?).ok()
    }

    /// The files that the figures are made from.
    pub(crate) fn files(&self) -> impl Iterator<Item = &std::path::Path> {
        self.contents.series.iter().flat_map(|series| {
            let named = series.subjects.spec.files.iter().map(|file| file.as_path());
            named.chain(series.subjects.input.path())
        })
    }
}

fn too_many(limit: usize, things: &str) -> Error {
    let limit = grouped(limit);
    Error::limit(format!("this is past the limit of {limit} {things}"))
        .with_help(message!("pick fewer with ", Setting::Case))
        .blaming(Setting::Case)
}

impl fmt::Debug for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let inputs: Vec<&Input> =
            self.contents.series.iter().map(|series| &series.subjects.input).collect();
        f.debug_struct("Figures")
            .field("inputs", &inputs)
            .field("len", &self.len())
            .finish_non_exhaustive()
    }
}
