//! The figures that some options make of their inputs.

use std::fmt;
use std::sync::Arc;

use super::panels;
use super::series::{MAX_FIGURES, Series, name_by_files};
use crate::figure::{Content, Figure, FigureKind, Panel, step_numbers};
use crate::model::{Error, Result, Setting, Warning, grouped, message};
use crate::puzzle::{Case, Verdict};
use crate::spec::{Grouping, MAX_PANELS, Spec};

/// All the figures of one input: one for each case, for each step, or one sheet.
///
/// Making it checks every figure against the options and the limits. It draws nothing yet.
#[derive(Clone)]
pub struct Figures {
    spec: Arc<Spec>,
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

impl Figures {
    /// The figures of one series, or the one sheet of several.
    pub(crate) fn of(spec: &Arc<Spec>, mut series: Vec<Series>) -> Result<Self> {
        name_by_files(&mut series);
        Self::plan(Arc::clone(spec), series, false)
    }

    /// One figure, in which each series is a panel.
    pub(crate) fn composed(spec: &Spec, series: Vec<Series>) -> Result<Self> {
        let mut composed = spec.clone();
        for (number, panel) in (1..).zip(&series) {
            let own = panel.subjects.spec.recipe.beyond(&spec.recipe);
            composed.recipe.set_panel(number, own);
        }
        Self::plan(Arc::new(composed), series, true)
    }

    fn plan(spec: Arc<Spec>, series: Vec<Series>, is_composed: bool) -> Result<Self> {
        let (numberings, warnings) = Default::default();
        let mut figures = Self { spec, series: series.into(), is_composed, numberings, warnings };
        let planned = match figures.spec.grouping == Grouping::Sheet {
            true => figures.plan_sheet(),
            false => figures.plan_cases(),
        };
        match &figures.series[..] {
            [only] => planned.map_err(|error| only.name_in(error))?,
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
        let (series, spec) = (&self.series[0], &self.spec);
        for &number in &series.cases {
            let case = Some(number as usize);
            let mut numberings = vec![Numbering { case, step: None }];
            if spec.grouping == Grouping::EachStep {
                // A figure that is too large is refused before its case is solved.
                self.make(Numbering { case, step: Some(0) })?;
                let views = panels::of_views(&series.subjects, number as usize, &self.spec)?;
                let picked = step_numbers(&views, &spec.steps)?.into_iter();
                numberings = picked.map(|step| Numbering { case, step: Some(step) }).collect();
                // Steps are laid out alike but for their legends, any of which may not fit.
                if spec.has_legend {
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

    pub(super) fn only(&self) -> Result<Figure> {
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
        self.series.iter().flat_map(|it| {
            it.subjects.spec.files.iter().map(|file| file.as_path()).chain(it.subjects.input.path())
        })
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
        panels::caption(&mut panels, &self.spec.captions)?;
        let mut content = Content::new(&self.spec, kind, panels);
        // A fault of shape may mark no cell, so the picture has to say it.
        content.footnotes = panels::remarks(&content, |fault| !fault.is_marked);
        Ok(Figure::fitted(content)?.with_warnings(self.warnings.clone()))
    }

    fn panels(&self, numbering: Numbering) -> Result<(FigureKind, Vec<Panel>)> {
        let Some(case) = numbering.case else {
            let mut sheet = Vec::new();
            let kind = if self.is_composed { FigureKind::Composed } else { FigureKind::Sheet };
            for series in self.series.iter() {
                let panels = series.sheet_panels(&self.spec, kind);
                sheet.append(&mut panels.map_err(|error| series.name_in(error))?);
            }
            return Ok((kind, sheet));
        };
        let subjects = &self.series[0].subjects;
        let mut views = panels::of_views(subjects, case, &self.spec)?;
        if self.spec.grouping == Grouping::Filmstrip {
            let mut strip = panels::at_steps(&views, &self.spec.steps)?;
            panels::number_steps(&mut strip, self.spec.theme());
            return Ok((FigureKind::Filmstrip, strip));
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
        .with_help(message!("pick fewer with ", Setting::Case))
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
