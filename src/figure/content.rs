//! What a figure shows, before anything has a size: its panels and its words.

use std::sync::Arc;

use super::style::Style;
use crate::diagram::{Depth, Field, Legible, Shot, Subject};
use crate::error::{Error, Flag, Result, Warning};
use crate::grid::Window;
use crate::phrase::grouped;

/// The most images that one case's steps may make, as files, panels or frames.
const MAX_FRAMES: usize = 1000;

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
    pub subject: Arc<dyn Subject>,
    pub window: Window,
    pub depth: Depth,
    pub step: Option<usize>,
    pub caption: Option<String>,
    /// Whether the caption says that the answer is wrong.
    pub is_wrong: bool,
    /// The width of the widest text in a cell.
    pub text_ems: f64,
}

#[derive(Clone)]
pub(crate) struct Content {
    pub style: Arc<Style>,
    pub kind: Kind,
    /// There is at least one.
    pub panels: Vec<Panel>,
    /// Lines under everything else.
    pub footnotes: Vec<String>,
    /// What was found doubtful in planning.
    pub warnings: Vec<Warning>,
}

/// The last step of a subject, unless it has too many.
pub(crate) fn last_step(subject: &dyn Subject) -> Result<usize> {
    if subject.has_steps_past(MAX_FRAMES) {
        let cause = format!("its steps are past the limit of {}", grouped(MAX_FRAMES));
        return Err(Error::limit(cause)
            .in_case(subject.number())
            .blaming(Flag::Steps)
            .with_help("use --view explain to show the order in one still figure, or pick other cases with --case"));
    }
    Ok(subject.last_step())
}

impl Panel {
    /// The subject at its last step, with no caption.
    pub fn new(subject: Arc<dyn Subject>, window: Window, depth: Depth, style: &Style) -> Self {
        let text_ems = super::layers::text_ems(&*subject, &style.fonts);
        Self { subject, window, depth, step: None, caption: None, is_wrong: false, text_ems }
    }

    pub fn field(&self) -> &Field {
        self.subject.field()
    }

    /// The text under the grid. `frame` is the step of an animation.
    pub(super) fn subcaption(&self, frame: Option<usize>) -> Option<&str> {
        self.subject.caption(frame.or(self.step))
    }

    pub(super) fn shot(&self, legible: Legible) -> Shot {
        Shot { window: self.window, depth: self.depth, step: self.step, legible }
    }
}

impl Content {
    pub fn new(style: &Arc<Style>, kind: Kind, panels: Vec<Panel>) -> Self {
        Self { style: Arc::clone(style), kind, panels, footnotes: Vec::new(), warnings: Vec::new() }
    }

    /// Every text that a panel has to leave room for under its grid, so that steps share a canvas.
    pub(super) fn subcaptions<'a>(&self, panel: &'a Panel) -> Vec<&'a str> {
        if self.kind == Kind::Animation || self.is_one_of_steps() {
            return panel.subject.captions();
        }
        Vec::from_iter(panel.subcaption(None))
    }

    /// Each subject shown, once.
    pub fn subjects(&self) -> impl Iterator<Item = &dyn Subject> {
        let alike = self.panels.chunk_by(|a, b| Arc::ptr_eq(&a.subject, &b.subject));
        alike.map(|panels| &*panels[0].subject)
    }

    pub fn title(&self) -> Option<String> {
        let title = self.style.options.title.as_ref().filter(|title| !title.trim().is_empty())?;
        Some(title.replace("{case}", &self.case_numbers()))
    }

    /// `3`, or on a sheet `1, 3–5`.
    pub fn case_numbers(&self) -> String {
        let mut numbers: Vec<usize> = self.subjects().map(Subject::number).collect();
        numbers.sort_unstable();
        numbers.dedup();
        let runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
            [first, .., last] => format!("{first}–{last}"),
            _ => run[0].to_string(),
        });
        runs.collect::<Vec<String>>().join(", ")
    }

    pub fn is_one_of_steps(&self) -> bool {
        self.kind == Kind::Single && self.panels[0].step.is_some()
    }
}
