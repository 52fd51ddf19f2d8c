//! The figures that some options make of their inputs.

use std::fmt;
use std::sync::Arc;

use super::series::{MAX_FIGURES, Series, name_by_files, name_in};
use super::{Setup, panels};
use crate::figure::{Content, Figure, FigureKind, Panel, Style, steps};
use crate::host::read_file;
use crate::model::{Error, Result, Setting, Warning, grouped};
use crate::puzzle::{Case, Input, Verdict};
use crate::spec::Options;

const MAX_PANELS: usize = 100_000;

/// All the figures of one input: one for each case, for each step, or one sheet.
///
/// Making it checks every figure against the options and the limits. It draws nothing yet.
#[derive(Clone)]
pub struct Figures {
    style: Arc<Style>,
    /// There are several only on a sheet.
    series: Arc<[Series]>,
    /// Whether each series is a panel with options of its own.
    is_composed: bool,
    numberings: Vec<Numbering>,
    warnings: Vec<Warning>,
}

/// What tells a figure from the others of its input.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Numbering {
    /// A sheet of cases has none.
    pub case: Option<usize>,
    pub step: Option<usize>,
}

impl Figure {
    /// The figure of one case. For a figure of each step or a sheet of cases, use [`Figures`].
    ///
    /// With [steps](Options::steps) and [`Format::Pdf`](crate::Format::Pdf), it has a page for each.
    pub fn new(case: &Case, options: &Options) -> Result<Self> {
        let mut options = options.clone();
        options.bind_pages();
        let setup = Setup::new(&options, std::slice::from_ref(case.input()))?;
        let series = Series::of_cases(case.input(), &setup, std::iter::once(case.number()))?;
        Figures::of(&setup, vec![series])?.only()
    }

    /// One sheet of the cases of several inputs, as `--together` makes it.
    pub fn together(inputs: &[Input], options: &Options) -> Result<Self> {
        let setup = Setup::new(&Options { together: true, ..options.clone() }, inputs)?;
        let series =
            inputs.iter().map(|input| Series::new(input, &setup)).collect::<Result<_>>()?;
        Figures::of(&setup, series)?.only()
    }

    /// A figure whose panels each have their own case and options, at one scale.
    ///
    /// A panel's options give its views, steps, crop, sketch, answer, hidden parts and captions.
    /// `options` give the rest: the size, theme, font, title, rulers, legend, axes and marks.
    pub fn of_panels(
        panels: impl IntoIterator<Item = (Case, Options)>,
        options: &Options,
    ) -> Result<Self> {
        let setup = Setup::new(&Options { together: true, ..options.clone() }, &[])?;
        let mut series = Vec::new();
        for (case, own) in panels {
            let Options { view, step, crop, sketch, add, answer, hide, caption, teeth, .. } = own;
            let (together, teeth) = (true, teeth || options.teeth);
            let merged = Options {
                view,
                step,
                crop,
                sketch,
                add,
                answer,
                hide,
                caption,
                teeth,
                together,
                ..options.clone()
            };
            let own = Setup::reading_with(&merged, Some(case.puzzle()), read_file)?;
            series.push(Series::of_cases(
                case.input(),
                &Arc::new(own),
                std::iter::once(case.number()),
            )?);
        }
        Figures::composed(&setup, series)?.only()
    }
}

impl Figures {
    /// Plans the figures, and reads the files that the options name.
    pub fn new(input: &Input, options: &Options) -> Result<Self> {
        let setup = Setup::new(options, std::slice::from_ref(input))?;
        Self::of(&setup, vec![Series::new(input, &setup)?])
    }

    /// The figures of one series, or the one sheet of several.
    pub(crate) fn of(setup: &Setup, mut series: Vec<Series>) -> Result<Self> {
        name_by_files(&mut series);
        Self::plan(Arc::clone(&setup.style), series, false)
    }

    /// One figure, in which each series is a panel.
    pub(crate) fn composed(setup: &Setup, series: Vec<Series>) -> Result<Self> {
        let mut style = Style::clone(&setup.style);
        for (number, panel) in (1..).zip(&series) {
            let own = panel.subjects.setup.style.recipe.beyond(&setup.style.recipe);
            style.recipe.set_panel(number, own);
        }
        Self::plan(Arc::new(style), series, true)
    }

    fn plan(style: Arc<Style>, series: Vec<Series>, is_composed: bool) -> Result<Self> {
        let (numberings, warnings) = Default::default();
        let mut figures = Self { style, series: series.into(), is_composed, numberings, warnings };
        let planned = match figures.style.options.is_sheet_of_cases() {
            true => figures.plan_sheet(),
            false => figures.plan_cases(),
        };
        match &figures.series[..] {
            [only] => planned.map_err(|error| name_in(&only.subjects.input, error))?,
            _ => planned?,
        }
        figures.warnings = figures.series.iter().flat_map(|it| it.subjects.warnings()).collect();
        Ok(figures)
    }

    fn plan_sheet(&mut self) -> Result<()> {
        if self.series.iter().map(|series| series.cases.len()).sum::<usize>() > MAX_PANELS {
            return Err(too_many(MAX_PANELS, "cases on one sheet"));
        }
        if !self.is_empty() {
            self.make(Numbering::default())?;
            self.numberings.push(Numbering::default());
        }
        Ok(())
    }

    fn plan_cases(&mut self) -> Result<()> {
        let (series, options) = (&self.series[0], &self.style.options);
        for &number in &series.cases {
            let case = Some(number as usize);
            let mut numberings = vec![Numbering { case, step: None }];
            if options.has_figure_per_step() {
                // A figure that is too large is refused before its case is solved.
                self.make(Numbering { case, step: Some(0) })?;
                let views = panels::of_views(&series.subjects, number as usize, &self.style)?;
                let picked = steps(&views, options)?.into_iter();
                numberings = picked.map(|step| Numbering { case, step: Some(step) }).collect();
                // Steps are laid out alike but for their legends, any of which may not fit.
                if options.legend {
                    for &numbering in &numberings {
                        self.make(numbering)?;
                    }
                }
            } else {
                self.make(numberings[0])?;
            }
            self.numberings.append(&mut numberings);
            if self.numberings.len().max(series.cases.len()) > MAX_FIGURES {
                return Err(too_many(MAX_FIGURES, "figures from one file"));
            }
        }
        Ok(())
    }

    fn only(&self) -> Result<Figure> {
        match self.len() {
            0 => Err(Error::option(Setting::Input, "there is no case to draw")),
            1 => Ok(self.figure(0)),
            _ => Err(Error::option(Setting::Steps, "steps make several figures").with_help(
                "use `Figures`, add `sheet` for one filmstrip, or choose PDF for pages",
            )),
        }
    }

    /// How many figures there are.
    pub fn len(&self) -> usize {
        self.numberings.len()
    }

    /// Whether the input has no case to draw.
    pub fn is_empty(&self) -> bool {
        self.series.iter().all(|series| series.cases.is_empty())
    }

    /// The figures, by case and then by step.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Figure> + '_ {
        (0..self.len()).map(|index| self.figure(index))
    }

    /// How the [answer](Options::answer) fares on each selected case. Empty without an answer.
    pub fn verdicts(&self) -> impl Iterator<Item = Verdict> + '_ {
        self.series.iter().flat_map(|series| {
            series.cases.iter().filter_map(|&number| series.subjects.verdict(number as usize))
        })
    }

    /// Keeps only some of the figures.
    #[cfg(feature = "cli")]
    pub(crate) fn retain(&mut self, is_wanted: impl Fn(Numbering) -> bool) {
        self.numberings.retain(|&numbering| is_wanted(numbering));
    }

    /// The case of a figure that shows one.
    #[cfg(feature = "cli")]
    pub(crate) fn case(&self, index: usize) -> Option<Case> {
        self.series[0].subjects.input.case(self.numberings[index].case?).ok()
    }

    /// The files that the figures are made from.
    #[cfg(feature = "cli")]
    pub(crate) fn files(&self) -> impl Iterator<Item = &std::path::Path> {
        self.series
            .iter()
            .flat_map(|it| it.subjects.setup.files().into_iter().chain(it.subjects.input.path()))
    }

    /// A figure's case and step, without laying it out.
    #[cfg(feature = "cli")]
    pub(crate) fn numbering(&self, index: usize) -> Numbering {
        self.numberings[index]
    }

    pub(crate) fn figure(&self, index: usize) -> Figure {
        self.make(self.numberings[index]).expect("every figure was checked when it was planned")
    }

    fn make(&self, numbering: Numbering) -> Result<Figure> {
        let (kind, mut panels) = self.panels(numbering)?;
        panels::caption(&mut panels, &self.style.options.caption)?;
        let mut content = Content::new(&self.style, kind, panels);
        (content.is_composed, content.warnings) = (self.is_composed, self.warnings.clone());
        // A fault of shape may mark no cell, so the picture has to say it.
        content.footnotes = panels::remarks(&content, |fault| !fault.is_marked);
        Figure::of(content)
    }

    fn panels(&self, numbering: Numbering) -> Result<(FigureKind, Vec<Panel>)> {
        let Some(case) = numbering.case else {
            let mut sheet = Vec::new();
            for series in self.series.iter() {
                let panels = series.sheet_panels(&self.style, self.is_composed);
                sheet.append(&mut panels.map_err(|error| name_in(&series.subjects.input, error))?);
            }
            return Ok((FigureKind::Sheet, sheet));
        };
        let subjects = &self.series[0].subjects;
        let mut views = panels::of_views(subjects, case, &self.style)?;
        if self.style.options.sheet {
            return Ok((FigureKind::Filmstrip, panels::at_steps(&views, subjects, true)?));
        }
        for view in &mut views {
            view.step = numbering.step;
        }
        Ok((FigureKind::Single, views))
    }
}

fn too_many(limit: usize, things: &str) -> Error {
    let limit = grouped(limit);
    Error::limit(format!("this is past the limit of {limit} {things}"))
        .with_help("pick fewer with --case")
        .blaming(Setting::Case)
}

impl fmt::Debug for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let inputs = Vec::from_iter(self.series.iter().map(|series| &series.subjects.input));
        f.debug_struct("Figures")
            .field("inputs", &inputs)
            .field("len", &self.len())
            .finish_non_exhaustive()
    }
}
