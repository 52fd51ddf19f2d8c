//! The figures that some options make of a whole input.

use std::fmt;
use std::sync::Arc;

use crate::error::{Error, Result};
use crate::figure::Figure;
use crate::figure::Style;
use crate::figure::content::{Content, Kind, Panel, last_step};
use crate::options::Options;
use crate::phrase::grouped;
use crate::puzzle::{Answer, Case, Input, Verdict};
use crate::theme::Word;

const MAX_FIGURES: usize = 1_000_000;
const MAX_PANELS: usize = 100_000;

/// All the figures of one input: one for each case, for each step, or one sheet.
///
/// Making it checks every figure against the options and the limits. It draws nothing yet.
#[derive(Clone)]
pub struct Figures {
    input: Input,
    style: Arc<Style>,
    answer: Option<Arc<Answer>>,
    /// The numbers of the cases selected.
    cases: Vec<u32>,
    /// For each figure, its case and step. Empty for a sheet of cases.
    shots: Vec<(u32, Option<u16>)>,
}

impl Figures {
    /// Plans the figures, and reads the theme, font and answer files that the options name.
    pub fn new(input: &Input, options: &Options) -> Result<Self> {
        if let Some(cases) = &options.case {
            options.validate()?;
            input.case(cases.highest_named())?;
        }
        Self::of_those_present(input, &Arc::new(Style::new(options)?))
    }

    /// Passes over selected cases that the input does not have.
    pub(crate) fn of_those_present(input: &Input, style: &Arc<Style>) -> Result<Self> {
        let selected = |&number: &usize| {
            style.options.case.as_ref().is_none_or(|cases| cases.contains(number))
        };
        Self::of_cases(input, style, (1..=input.case_count()).filter(selected))
    }

    pub(crate) fn of_cases(
        input: &Input,
        style: &Arc<Style>,
        cases: impl Iterator<Item = usize>,
    ) -> Result<Self> {
        let options = &style.options;
        let mut figures = Self {
            input: input.clone(),
            style: Arc::clone(style),
            answer: style.answer.as_ref().map(|bytes| Arc::new(Answer::new(bytes, input))),
            cases: cases.take(MAX_FIGURES + 1).map(|number| number as u32).collect(),
            shots: Vec::new(),
        };
        if options.is_sheet_of_cases() {
            if figures.cases.len() > MAX_PANELS {
                return Err(too_many(MAX_PANELS, "cases on one sheet"));
            }
            return if figures.is_empty() { Ok(figures) } else { figures.get(0).and(Ok(figures)) };
        }
        let one_for_each_step = options.has_figure_per_step();
        let too_many_figures = || too_many(MAX_FIGURES, "figures from one file");
        if figures.cases.len() > MAX_FIGURES {
            return Err(too_many_figures());
        }
        for number in figures.cases.clone() {
            // A case's steps share one canvas, so its first speaks for them all.
            figures.shots.push((number, one_for_each_step.then_some(0)));
            figures.get(figures.shots.len() - 1)?;
            if one_for_each_step {
                let last = last_step(&input.case(number as usize)?)? as u16;
                figures.shots.extend((1..=last).map(|step| (number, Some(step))));
            }
            if figures.shots.len() > MAX_FIGURES {
                return Err(too_many_figures());
            }
        }
        Ok(figures)
    }

    /// How many figures there are.
    pub fn len(&self) -> usize {
        if self.style.options.is_sheet_of_cases() {
            self.cases.len().min(1)
        } else {
            self.shots.len()
        }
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
        self.answer
            .iter()
            .flat_map(|answer| self.selected().map(|case| answer.judge(&case.solve())))
    }

    fn selected(&self) -> impl Iterator<Item = Case> + '_ {
        self.cases.iter().filter_map(|&number| self.input.case(number as usize).ok())
    }

    /// A figure's case and step, without laying it out.
    pub(crate) fn shot(&self, index: usize) -> (Option<usize>, Option<usize>) {
        let shot = self.shots.get(index);
        (shot.map(|shot| shot.0 as usize), shot.and_then(|shot| shot.1).map(usize::from))
    }

    pub(crate) fn figure(&self, index: usize) -> Figure {
        self.get(index).expect("every figure was checked when it was planned")
    }

    fn get(&self, index: usize) -> Result<Figure> {
        let (style, options) = (&self.style, &self.style.options);
        let (kind, panels) = match self.shot(index) {
            (None, _) => {
                let panels = self
                    .selected()
                    .map(|case| Panel::captioned(case, style, self.answer.as_deref()));
                (Kind::Sheet, panels.collect::<Result<_>>()?)
            }
            (Some(number), step) => {
                let panel = Panel::new(self.input.case(number)?, style)?;
                if options.is_animated() {
                    (Kind::Animation, vec![panel])
                } else if options.sheet {
                    (Kind::Filmstrip, filmstrip(&panel, style)?)
                } else {
                    (Kind::Single, vec![Panel { step, ..panel }])
                }
            }
        };
        let (style, answer) = (Arc::clone(style), self.answer.clone());
        let content = Content { style, kind, panels, answer, footnotes: Vec::new() };
        // A fault of shape may mark no cell, so the picture has to say it.
        let footnotes = content.remarks(|verdict| verdict.problems().first().cloned());
        Figure::of(Content { footnotes, ..content })
    }
}

fn too_many(limit: usize, things: &str) -> Error {
    let limit = grouped(limit);
    Error::limit(format!("this is past the limit of {limit} {things}"))
        .with_help("pick fewer with --case")
        .blaming("case")
}

fn filmstrip(panel: &Panel, style: &Style) -> Result<Vec<Panel>> {
    let at_step = |step: usize| {
        let caption = Some(style.theme.word(Word::Step).replace("{step}", &step.to_string()));
        Panel { step: Some(step), caption, ..panel.clone() }
    };
    Ok((0..=last_step(&panel.case)?).map(at_step).collect())
}

impl fmt::Debug for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Figures")
            .field("input", &self.input)
            .field("len", &self.len())
            .finish_non_exhaustive()
    }
}
