//! What a figure shows.

use super::{Diagram, LegendEntry};
use crate::model::{Cell, Warning, Window};
use crate::surface::GridShape;

/// One case, ready to be drawn at any step. It works its solution out once, when first asked.
pub(crate) trait Subject: Send + Sync {
    /// The case's place in its file, counting from 1.
    fn number(&self) -> usize;

    fn grid(&self) -> &GridShape;

    /// The number of the step that shows everything.
    fn last_step(&self) -> usize;

    /// Whether there are more steps than a limit, which can cost less than counting them.
    fn has_steps_past(&self, limit: usize) -> bool {
        self.last_step() >= limit
    }

    fn diagram(&self, request: DiagramRequest) -> Diagram;

    /// The widest of the texts that share one size, at any step.
    fn widest_texts(&self) -> &[String] {
        &[]
    }

    /// The cells outside the grid on which something is drawn, at any step.
    fn outside(&self) -> &[Cell] {
        &[]
    }

    /// The text under a step, where `None` is the last.
    fn caption(&self, _step: Option<usize>) -> Option<&str> {
        None
    }

    /// The text under every step that has one.
    fn captions(&self) -> Vec<&str> {
        Vec::new()
    }

    /// What could not be done as asked.
    fn warnings(&self) -> &[Warning] {
        &[]
    }

    /// The entries that a step may need although neither the first nor the last does.
    fn passing_legend(&self) -> Vec<LegendEntry>;

    /// Every entry that a legend could have, found without solving.
    fn longest_legend(&self) -> Vec<LegendEntry>;

    /// The first thing that is wrong with the answer given for this case.
    fn fault(&self) -> Option<Fault>;

    /// The name of the subject's kind, as `--puzzle` takes it.
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    fn kind(&self) -> String;

    /// What the subject is, in a sentence, for readers who cannot see the figure.
    fn introduction(&self) -> String;

    /// What the finished figure shows, in a sentence.
    fn conclusion(&self) -> Option<String>;

    /// Changes whenever the cells do. Baselines store it.
    fn fingerprint(&self) -> String;

    /// What a baseline keeps. A subject of more than `max_cells` leaves out what grows with it.
    fn facts(&self, max_cells: usize) -> Facts;

    /// What differs between two sets of facts, in the subject's own words.
    fn changes(&self, old: &Facts, new: &Facts) -> Vec<String>;
}

/// Part of the manifest's format, which adds `case`, `rows` and `columns`.
pub(crate) type Facts = toml::Table;

/// Which of a subject's diagrams is wanted.
#[derive(Clone, Copy)]
pub(crate) struct DiagramRequest {
    pub window: Window,
    pub reveal: Reveal,
    /// `None` is the last.
    pub step: Option<usize>,
    pub legible: Legible,
    /// How far through one period anything that turns has turned, from 0 to 1.
    pub turn: f64,
}

/// How much of a solution is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reveal {
    Puzzle,
    Solved,
    Explained,
}

/// What the cells are large enough for.
#[derive(Clone, Copy, Default)]
pub(crate) struct Legible {
    pub numbers: bool,
    /// Whether the subject's widest text can be read.
    pub text: bool,
}

#[derive(Clone)]
pub(crate) struct Fault {
    pub text: String,
    /// Whether the diagram's claims already show it.
    pub is_marked: bool,
    /// Whether the answer is known to be wrong, and not only impossible to draw.
    pub is_wrong: bool,
    /// The first wrong cell.
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    pub cell: Option<Cell>,
}
