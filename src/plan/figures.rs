//! The figures that some options make of a whole input.

use std::fmt;
use std::sync::Arc;

use super::subjects::Subjects;
use super::{Setup, panels};
use crate::error::{Error, Flag, Result, Warning};
use crate::figure::{Content, Figure, Kind, Panel, last_step};
use crate::options::Options;
use crate::phrase::grouped;
use crate::puzzle::{Case, Input, Verdict};

const MAX_FIGURES: usize = 1_000_000;
const MAX_PANELS: usize = 100_000;

/// All the figures of one input: one for each case, for each step, or one sheet.
///
/// Making it checks every figure against the options and the limits. It draws nothing yet.
#[derive(Clone)]
pub struct Figures {
    subjects: Arc<Subjects>,
    /// The numbers of the cases selected.
    cases: Vec<u32>,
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
    pub fn new(case: &Case, options: &Options) -> Result<Self> {
        let setup = Arc::new(Setup::new(options, case.input())?);
        let figures = Figures::of_cases(case.input(), &setup, std::iter::once(case.number()))?;
        if figures.len() > 1 {
            return Err(Error::option(Flag::Steps, "steps make several figures")
                .with_help("use `Figures`, or add `sheet` for one filmstrip"));
        }
        Ok(figures.figure(0))
    }
}

impl Figures {
    /// Plans the figures, and reads the theme, font and answer files that the options name.
    pub fn new(input: &Input, options: &Options) -> Result<Self> {
        if let Some(cases) = &options.case {
            options.validate()?;
            input.case(cases.highest_named())?;
        }
        Self::of_those_present(input, &Arc::new(Setup::new(options, input)?))
    }

    /// Passes over selected cases that the input does not have.
    pub(crate) fn of_those_present(input: &Input, setup: &Arc<Setup>) -> Result<Self> {
        let selected = |&number: &usize| {
            setup.options().case.as_ref().is_none_or(|cases| cases.contains(number))
        };
        Self::of_cases(input, setup, (1..=input.case_count()).filter(selected))
    }

    fn of_cases(
        input: &Input,
        setup: &Arc<Setup>,
        cases: impl Iterator<Item = usize>,
    ) -> Result<Self> {
        let mut figures = Self {
            subjects: Arc::new(Subjects::new(input, setup, None)),
            cases: cases.take(MAX_FIGURES + 1).map(|number| number as u32).collect(),
            numberings: Vec::new(),
            warnings: Vec::new(),
        };
        if setup.options().is_sheet_of_cases() {
            figures.plan_sheet()?;
        } else {
            figures.plan_cases()?;
        }
        figures.warnings = figures.subjects.warnings();
        Ok(figures)
    }

    fn plan_sheet(&mut self) -> Result<()> {
        if self.cases.len() > MAX_PANELS {
            return Err(too_many(MAX_PANELS, "cases on one sheet"));
        }
        if !self.is_empty() {
            self.make(Numbering::default())?;
            self.numberings.push(Numbering::default());
        }
        Ok(())
    }

    fn plan_cases(&mut self) -> Result<()> {
        let has_figure_per_step = self.subjects.setup.options().has_figure_per_step();
        for &number in &self.cases {
            let case = Some(number as usize);
            // A case's steps share one canvas, so its first speaks for them all.
            let first = Numbering { case, step: has_figure_per_step.then_some(0) };
            self.numberings.push(first);
            self.make(first)?;
            if has_figure_per_step {
                let last = last_step(&*self.subjects.get(number as usize)?)?;
                self.numberings.extend((1..=last).map(|step| Numbering { case, step: Some(step) }));
            }
            if self.numberings.len().max(self.cases.len()) > MAX_FIGURES {
                return Err(too_many(MAX_FIGURES, "figures from one file"));
            }
        }
        Ok(())
    }

    /// How many figures there are.
    pub fn len(&self) -> usize {
        self.numberings.len()
    }

    /// Whether the input has no case to draw.
    pub fn is_empty(&self) -> bool {
        self.cases.is_empty()
    }

    /// The figures, by case and then by step.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Figure> + '_ {
        (0..self.len()).map(|index| self.figure(index))
    }

    /// How the [answer](Options::answer) fares on each selected case. Empty without an answer.
    pub fn verdicts(&self) -> impl Iterator<Item = Verdict> + '_ {
        self.cases.iter().filter_map(|&number| self.subjects.verdict(number as usize))
    }

    #[cfg(feature = "cli")]
    pub(crate) fn input(&self) -> &Input {
        &self.subjects.input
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
        let (kind, panels) = self.panels(numbering)?;
        let mut content = Content::new(&self.subjects.setup.style, kind, panels);
        content.warnings.clone_from(&self.warnings);
        // A fault of shape may mark no cell, so the picture has to say it.
        content.footnotes = panels::remarks(&content, |fault| !fault.is_marked);
        Figure::of(content)
    }

    fn panels(&self, numbering: Numbering) -> Result<(Kind, Vec<Panel>)> {
        let style = &self.subjects.setup.style;
        let Some(number) = numbering.case else {
            let mut sheet = Vec::new();
            for &number in &self.cases {
                sheet.push(panels::captioned(self.subjects.get(number as usize)?, style)?);
            }
            return Ok((Kind::Sheet, sheet));
        };
        let panel = panels::bare(self.subjects.get(number)?, style)?;
        if style.options.is_animated() {
            return Ok((Kind::Animation, vec![panel]));
        }
        if style.options.sheet {
            return Ok((Kind::Filmstrip, panels::filmstrip(&panel, style)?));
        }
        Ok((Kind::Single, vec![Panel { step: numbering.step, ..panel }]))
    }
}

fn too_many(limit: usize, things: &str) -> Error {
    let limit = grouped(limit);
    Error::limit(format!("this is past the limit of {limit} {things}"))
        .with_help("pick fewer with --case")
        .blaming(Flag::Case)
}

impl fmt::Debug for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Figures")
            .field("input", &self.subjects.input)
            .field("len", &self.len())
            .finish_non_exhaustive()
    }
}
