//! Which of a subject's diagrams is wanted.

use crate::model::Window;

#[derive(Clone, Copy)]
pub(crate) struct DiagramRequest {
    pub window: Window,
    pub reveal: Reveal,
    /// `None` is the last.
    pub step: Option<usize>,
    /// The cell size in pixels. Small symbols have less detail, and thin lines lie on whole pixels.
    pub cell: f64,
    pub legible: Legible,
    /// How far through one period anything that turns has turned, from 0 to 1.
    pub turn: f64,
}

impl DiagramRequest {
    /// For a diagram of which only the legend is wanted, as it is before the cell size is known.
    pub fn for_legend(window: Window, reveal: Reveal, step: Option<usize>) -> Self {
        // Symbols cost least in a small cell.
        Self { window, reveal, step, cell: 4.0, legible: Legible::default(), turn: 0.0 }
    }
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
