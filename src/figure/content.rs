//! What a figure shows, before anything has a size: its panels and its words.

use std::sync::Arc;

use super::panel::{Panel, step_numbers};
use crate::diagram::{Scales, Subject};
use crate::model::{Error, Result};
use crate::spec::{DEFAULT_CELL, Motion, Spec, checked_cell};

/// A spinning gear takes this many frames to turn by one tooth.
const SPIN_FRAMES: u32 = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum FigureKind {
    /// One case in each view, finished or at one step.
    Single,
    /// One case at several steps.
    Filmstrip,
    /// Several cases.
    Sheet,
    /// A sheet whose panels were given one by one.
    Composed,
}

impl FigureKind {
    pub fn has_one_case(self) -> bool {
        matches!(self, Self::Single | Self::Filmstrip)
    }
}

/// One drawing of a figure's panels.
#[derive(Clone, Copy, Default)]
pub(super) struct Frame {
    /// `None` leaves each panel at its own step.
    pub step: Option<usize>,
    pub turn: f64,
}

#[derive(Clone)]
pub(crate) struct Content {
    pub spec: Arc<Spec>,
    pub kind: FigureKind,
    /// It differs from the spec's where a still figure is written as a GIF after all.
    pub motion: Motion,
    /// There is at least one.
    pub panels: Vec<Panel>,
    /// What the colours of all the panels stand for.
    pub(super) scales: Arc<Scales>,
    /// Lines under everything else.
    pub footnotes: Vec<String>,
}

impl Content {
    pub fn new(spec: &Arc<Spec>, kind: FigureKind, panels: Vec<Panel>) -> Self {
        let mut scales = Arc::clone(&panels[0].subject.extent().scales);
        for pair in panels.windows(2) {
            if !Arc::ptr_eq(&pair[0].subject, &pair[1].subject) {
                Arc::make_mut(&mut scales).merge(&pair[1].subject.extent().scales);
            }
        }
        let motion = spec.motion;
        Self { spec: Arc::clone(spec), kind, motion, panels, scales, footnotes: Vec::new() }
    }

    /// Every text that a panel has to leave room for under its grid, so that steps share a canvas.
    pub(super) fn subcaptions<'a>(&self, panel: &'a Panel) -> Vec<&'a str> {
        let has_steps = self.motion.runs_through_steps() || self.is_one_of_steps();
        if has_steps && panel.subcaption.is_none() {
            return panel.subject.extent().captions.iter().map(String::as_str).collect();
        }
        panel.subcaption(None).into_iter().collect()
    }

    /// There is at least one.
    pub(super) fn frames(&self) -> Result<Vec<Frame>> {
        match self.motion {
            Motion::Still => Ok(vec![Frame::default()]),
            Motion::Pages | Motion::Animation => {
                let steps = step_numbers(&self.panels, &self.spec.steps)?;
                Ok(steps.into_iter().map(|step| Frame { step: Some(step), turn: 0.0 }).collect())
            }
            Motion::Spin => {
                let turns = (0..SPIN_FRAMES).map(|frame| f64::from(frame) / f64::from(SPIN_FRAMES));
                Ok(turns.map(|turn| Frame { step: None, turn }).collect())
            }
        }
    }

    /// Whether any panel has labels or headings at any step.
    pub(super) fn has_wording(&self) -> bool {
        self.subjects().any(|subject| !subject.extent().wordings.is_empty())
    }

    pub(super) fn has_only_planes(&self) -> bool {
        self.subjects().all(|subject| subject.surface().is_plane())
    }

    /// The cell size for the `cell` option, which on a plane is only the length of a unit.
    pub fn cell_for(&self, pixels: f64) -> Result<u32> {
        if self.has_only_planes() {
            Ok(DEFAULT_CELL)
        } else {
            checked_cell(pixels, self.spec.scale)
        }
    }

    /// Each subject shown, once.
    pub fn subjects(&self) -> impl Iterator<Item = &Arc<dyn Subject>> {
        let alike = self.panels.chunk_by(|a, b| Arc::ptr_eq(&a.subject, &b.subject));
        alike.map(|panels| &panels[0].subject)
    }

    /// The number of the case shown, unless there are several.
    pub fn case(&self) -> Option<usize> {
        self.kind.has_one_case().then(|| self.panels[0].subject.number())
    }

    /// Names the case in an error, if there is only one.
    pub(super) fn name_case(&self, error: Error) -> Error {
        match self.case() {
            Some(case) => error.in_case(case),
            None => error,
        }
    }

    pub fn title(&self) -> Option<String> {
        Some(self.spec.title.as_ref()?.replace("{case}", &self.case_numbers()))
    }

    /// The cases shown, such as `3`, or on a sheet `1, 3–5`.
    pub fn case_numbers(&self) -> String {
        let mut numbers: Vec<usize> = self.subjects().map(|subject| subject.number()).collect();
        numbers.sort_unstable();
        numbers.dedup();
        let runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
            [first, .., last] => format!("{first}–{last}"),
            _ => run[0].to_string(),
        });
        runs.collect::<Vec<String>>().join(", ")
    }

    /// Whether it is one of the figures that a case has for each step.
    pub fn is_one_of_steps(&self) -> bool {
        self.kind == FigureKind::Single && self.panels[0].step.is_some()
    }
}
