//! What a figure shows, before anything has a size: its panels and its words.

use std::sync::Arc;

use super::style::Style;
use crate::error::{Error, Result};
use crate::grid::Window;
use crate::options::View;
use crate::phrase::grouped;
use crate::puzzle::{Answer, Case, Picture, Puzzle, Solution, Stage, Verdict};
use crate::theme::Word;

/// The most images that one case's steps may make, as files, panels or frames.
const MAX_FRAMES: usize = 1000;
const MAX_REMARKS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// One case, finished or at one step.
    Single,
    /// Several cases.
    Sheet,
    /// One case at every step.
    Filmstrip,
    /// One case, drawn once for each step.
    Animation,
}

/// One grid within a figure.
#[derive(Clone)]
pub(crate) struct Panel {
    pub case: Case,
    pub window: Window,
    pub step: Option<usize>,
    pub caption: Option<String>,
    /// Whether the caption says that the answer is wrong.
    pub wrong: bool,
}

#[derive(Clone)]
pub(crate) struct Content {
    pub style: Arc<Style>,
    pub kind: Kind,
    /// Never empty, and all of one puzzle.
    pub panels: Vec<Panel>,
    pub answer: Option<Arc<Answer>>,
    /// Lines under everything else.
    pub footnotes: Vec<String>,
}

/// The last step of a case, unless it has too many.
pub(crate) fn last_step(case: &Case) -> Result<usize> {
    let solution = case.solve();
    if solution.has_steps_past(MAX_FRAMES) {
        let cause = format!("its steps are past the limit of {}", grouped(MAX_FRAMES));
        return Err(Error::limit(cause)
            .in_case(case.number())
            .blaming("steps")
            .with_help("use --view explain to show the order in one still figure, or pick other cases with --case"));
    }
    Ok(solution.last_step())
}

fn caption(case: &Case, word: Word, style: &Style) -> String {
    style.theme.word(word).replace("{case}", &case.number().to_string())
}

impl Panel {
    pub fn new(case: Case, style: &Style) -> Result<Self> {
        let window = style
            .options
            .window(case.grid().whole())
            .map_err(|error| error.in_case(case.number()))?;
        Ok(Self { case, window, step: None, caption: None, wrong: false })
    }

    /// A panel for a sheet of cases.
    pub fn captioned(case: Case, style: &Style, answer: Option<&Answer>) -> Result<Self> {
        let wrong = answer.is_some_and(|answer| !answer.judge(&case.solve()).is_right());
        let caption = Some(caption(&case, if wrong { Word::WrongCase } else { Word::Case }, style));
        Ok(Self { caption, wrong, ..Self::new(case, style)? })
    }
}

impl Content {
    pub fn puzzle(&self) -> Puzzle {
        self.panels[0].case.puzzle()
    }

    /// Each case shown, once.
    pub fn cases(&self) -> impl Iterator<Item = &Case> {
        let count = if self.kind == Kind::Sheet { usize::MAX } else { 1 };
        self.panels.iter().take(count).map(|panel| &panel.case)
    }

    /// Calls `each` with every panel and its solution, solving a filmstrip's case only once.
    pub fn for_each_panel(&self, mut each: impl FnMut(usize, &Panel, &Solution)) {
        let mut index = 0;
        for panels in self.panels.chunk_by(|a, b| a.case.number() == b.case.number()) {
            let solution = panels[0].case.solve();
            for panel in panels {
                each(index, panel, &solution);
                index += 1;
            }
        }
    }

    pub fn stage(&self, step: Option<usize>) -> Stage {
        stage(self.style.options.view.unwrap_or_default(), step)
    }

    /// An answer is about the finished solution, so earlier steps do not show it.
    pub fn verdict(&self, solution: &Solution, step: Option<usize>) -> Option<Verdict> {
        let answer = self.answer.as_ref()?;
        step.is_none_or(|step| step == solution.last_step()).then(|| answer.judge(solution))
    }

    /// A line for each of the first few cases in which `describe` finds something to say.
    pub fn remarks(&self, describe: impl Fn(&Verdict) -> Option<String>) -> Vec<String> {
        let Some(answer) = &self.answer else { return Vec::new() };
        let remark = |case: &Case| {
            let fault = describe(&answer.judge(&case.solve()))?;
            Some(format!("{}: {fault}", caption(case, Word::Case, &self.style)))
        };
        self.cases().filter_map(remark).take(MAX_REMARKS).collect()
    }

    pub fn title(&self) -> Option<String> {
        let title = self.style.options.title.as_ref().filter(|title| !title.trim().is_empty())?;
        Some(title.replace("{case}", &self.case_numbers()))
    }

    /// `3`, or on a sheet `1, 3–5`.
    pub fn case_numbers(&self) -> String {
        let mut numbers: Vec<usize> = self.panels.iter().map(|panel| panel.case.number()).collect();
        numbers.sort_unstable();
        numbers.dedup();
        let runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
            [first, .., last] => format!("{first}–{last}"),
            _ => run[0].to_string(),
        });
        runs.collect::<Vec<String>>().join(", ")
    }

    /// The legend's entries, followed by those of the figures that must share this one's canvas.
    pub fn legends(&self) -> Vec<Vec<Word>> {
        let options = &self.style.options;
        if !options.legend {
            return Vec::new();
        }
        let views = [View::Puzzle, View::Solved, View::Explain];
        let mut legends = vec![Vec::new(); 1 + views.len()];
        self.for_each_panel(|_, panel, solution| {
            let words = |stage: Stage| {
                let mut words = Picture::new(solution, panel.window, stage).words();
                let verdict = self.verdict(solution, stage.step).unwrap_or_default();
                let wrong =
                    verdict.mistakes().iter().any(|mistake| panel.window.contains(mistake.cell()));
                words.extend(wrong.then_some(Word::Wrong));
                let has_neighbours =
                    !options.neighbours.is_empty() && panel.window.rows * panel.window.columns > 1;
                words.extend(has_neighbours.then_some(Word::Neighbour));
                words
            };
            match self.kind {
                Kind::Animation => {
                    legends[0].extend(
                        (0..=solution.last_step()).flat_map(|step| words(self.stage(Some(step)))),
                    );
                }
                _ => legends[0].extend(words(self.stage(panel.step))),
            }
            if self.kind != Kind::Filmstrip {
                for (legend, view) in legends[1..].iter_mut().zip(views) {
                    legend.extend(words(stage(view, None)));
                }
            }
        });
        if self.is_one_of_steps() {
            legends
                .push([legends[1..].concat().as_slice(), self.puzzle().passing_words()].concat());
        }
        for legend in &mut legends {
            legend.sort_unstable();
            legend.dedup();
        }
        legends
    }

    pub fn is_one_of_steps(&self) -> bool {
        self.kind == Kind::Single && self.panels[0].step.is_some()
    }
}

fn stage(view: View, step: Option<usize>) -> Stage {
    Stage {
        step: if view == View::Puzzle { Some(0) } else { step },
        explains: view == View::Explain,
    }
}
