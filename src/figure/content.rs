//! What a figure shows, before anything has a size: its panels and its words.

use std::sync::Arc;

use super::style::Style;
use crate::diagram::{DiagramRequest, Legible, Reveal, Subject};
use crate::model::{Error, Result, Setting, Warning, Window, grouped};
use crate::spec::Options;
use crate::surface::GridShape;

/// The most images that one case's steps may make, as files, panels or frames.
const MAX_FRAMES: usize = 1000;

/// A spinning gear takes this many frames to turn by one tooth.
const SPIN_FRAMES: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FigureKind {
    /// One case in each view, finished or at one step.
    Single,
    /// Several cases.
    Sheet,
    /// One case at several steps.
    Filmstrip,
}

/// How often the panels are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    Still,
    /// Once for each step, as the frames of a GIF or the pages of a PDF.
    Steps,
    /// Once for each part of a turn.
    Spin,
}

/// One drawing of a figure's panels.
#[derive(Clone, Copy, Default)]
pub(super) struct Frame {
    /// `None` leaves each panel at its own step.
    pub step: Option<usize>,
    pub turn: f64,
}

/// One grid within a figure.
#[derive(Clone)]
pub(crate) struct Panel {
    pub subject: Arc<dyn Subject>,
    pub window: Window,
    pub reveal: Reveal,
    pub step: Option<usize>,
    /// The text over the grid.
    pub caption: Option<String>,
    /// The text under the grid, in place of any that the subject has.
    pub subcaption: Option<String>,
    /// Whether the caption says that the answer is wrong.
    pub is_wrong: bool,
    /// The width of the widest text in a cell.
    pub text_ems: f64,
}

#[derive(Clone)]
pub(crate) struct Content {
    pub style: Arc<Style>,
    pub kind: FigureKind,
    pub motion: Motion,
    /// Whether the panels were given one by one.
    pub is_composed: bool,
    /// There is at least one.
    pub panels: Vec<Panel>,
    /// Lines under everything else.
    pub footnotes: Vec<String>,
    /// What was found doubtful in planning.
    pub warnings: Vec<Warning>,
}

/// The steps that the options pick of some panels, unless they are too many.
pub(crate) fn steps(panels: &[Panel], options: &Options) -> Result<Vec<usize>> {
    let subjects = || panels.iter().filter(|it| it.reveal != Reveal::Puzzle).map(|it| &it.subject);
    let in_case = |error: Error| error.in_case(panels[0].subject.number());
    let too_many = || {
        let cause = format!("its steps are past the limit of {}", grouped(MAX_FRAMES));
        let help =
            "pick some with --step, or use --view explain to show the order in one still figure";
        in_case(Error::limit(cause).blaming(Setting::Steps).with_help(help))
    };
    if options.step.is_none() && subjects().any(|subject| subject.has_steps_past(MAX_FRAMES)) {
        return Err(too_many());
    }
    let last = subjects().map(|subject| subject.last_step()).max().unwrap_or(0);
    let Some(picked) = &options.step else { return Ok((0..=last).collect()) };
    if picked.highest_named() > last {
        let cause =
            format!("there is no step {}: the steps run from 0 to {last}", picked.highest_named());
        return Err(in_case(Error::option(Setting::Step, cause)));
    }
    let steps = Vec::from_iter(picked.in_order(last).take(MAX_FRAMES + 1));
    if steps.len() > MAX_FRAMES { Err(too_many()) } else { Ok(steps) }
}

impl Panel {
    /// The subject at its last step, with no caption.
    pub fn new(subject: Arc<dyn Subject>, window: Window, reveal: Reveal, style: &Style) -> Self {
        let text_ems = super::layers::text_ems(&*subject, &style.fonts);
        Self {
            subject,
            window,
            reveal,
            step: None,
            caption: None,
            subcaption: None,
            is_wrong: false,
            text_ems,
        }
    }

    pub fn grid(&self) -> &GridShape {
        self.subject.grid()
    }

    /// The text under the grid. `frame` is the step of an animation.
    pub(super) fn subcaption(&self, frame: Option<usize>) -> Option<&str> {
        self.subcaption.as_deref().or_else(|| self.subject.caption(frame.or(self.step)))
    }

    pub(super) fn request(&self, legible: Legible) -> DiagramRequest {
        DiagramRequest {
            window: self.window,
            reveal: self.reveal,
            step: self.step,
            legible,
            turn: 0.0,
        }
    }
}

impl Content {
    pub fn new(style: &Arc<Style>, kind: FigureKind, panels: Vec<Panel>) -> Self {
        let (options, style) = (&style.options, Arc::clone(style));
        let is_stepped = options.is_animated() || options.is_paged;
        let motion = match (options.spin, is_stepped) {
            (true, _) => Motion::Spin,
            (false, true) => Motion::Steps,
            (false, false) => Motion::Still,
        };
        Self {
            style,
            kind,
            motion,
            is_composed: false,
            panels,
            footnotes: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// Every text that a panel has to leave room for under its grid, so that steps share a canvas.
    pub(super) fn subcaptions<'a>(&self, panel: &'a Panel) -> Vec<&'a str> {
        if panel.subcaption.is_none() && (self.motion == Motion::Steps || self.is_one_of_steps()) {
            return panel.subject.captions();
        }
        Vec::from_iter(panel.subcaption(None))
    }

    pub(super) fn frames(&self) -> Result<Vec<Frame>> {
        Ok(match self.motion {
            Motion::Still => vec![Frame::default()],
            Motion::Steps => {
                let steps = steps(&self.panels, &self.style.options)?.into_iter();
                steps.map(|step| Frame { step: Some(step), turn: 0.0 }).collect()
            }
            Motion::Spin => {
                let turns = (0..SPIN_FRAMES).map(|frame| f64::from(frame) / f64::from(SPIN_FRAMES));
                turns.map(|turn| Frame { step: None, turn }).collect()
            }
        })
    }

    /// Whether its frames are those of a GIF.
    pub(super) fn is_animated(&self) -> bool {
        self.motion != Motion::Still && !self.style.options.is_paged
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
        self.kind == FigureKind::Single && self.panels[0].step.is_some()
    }
}
