//! What a figure shows: one case, which can give a diagram for any step and window.

use std::sync::Arc;

use super::bulge::{Bulge, Spill};
use super::legend::LegendEntry;
use super::request::DiagramRequest;
use super::scales::Scales;
use super::stack::Diagram;
use super::wording::Wording;
use crate::model::{Cell, Warning};
use crate::scene::Symbol;
use crate::surface::Surface;
use crate::theme::Word;

/// One case, ready to be drawn at any step. It works its solution out once, when first asked.
pub(crate) trait Subject: Described + Send + Sync {
    /// The case's place in its file, counting from 1.
    fn number(&self) -> usize;

    fn surface(&self) -> &Arc<Surface>;

    /// It takes no solving, so that a figure that is too large is refused at once.
    fn extent(&self) -> &Extent;

    /// The number of the step that shows everything.
    fn last_step(&self) -> usize;

    /// Whether there are more steps than a limit, which can cost less than counting them.
    fn has_steps_past(&self, limit: usize) -> bool {
        self.last_step() >= limit
    }

    /// `scales` hold its own, and those of the other subjects in its figure.
    fn diagram(&self, request: DiagramRequest, scales: &Scales) -> Diagram;

    /// The text under a step, where `None` is the last.
    fn caption(&self, _step: Option<usize>) -> Option<&str> {
        None
    }

    /// The entries that a step may need although neither the first nor the last does. Finding them
    /// can take painting those steps, so they are not in the extent.
    fn passing_legend(&self) -> Vec<LegendEntry> {
        Vec::new()
    }

    /// Draws a [`Swatch::Own`](super::Swatch::Own) of some size in pixels, with as little detail as
    /// the marks on a cell of some size.
    fn own_swatch(&self, _word: Word, _size: f64, _cell: f64) -> Symbol {
        Symbol::default()
    }

    /// The first thing that is wrong with the answer given for this case.
    fn fault(&self) -> Option<Fault> {
        None
    }
}

/// What holds for all the steps of a subject. A figure leaves room for it, so that its steps share
/// one canvas.
#[derive(Clone, Default)]
pub(crate) struct Extent {
    /// The widest of the texts that share one size.
    pub widest_texts: Vec<String>,
    /// The widest of those that are set smaller by themselves, if they have to be.
    pub outsize_texts: Vec<String>,
    /// The cells outside the grid on which something is drawn, in reading order.
    pub outside: Vec<Cell>,
    pub bulges: Vec<Bulge>,
    pub spills: Vec<Spill>,
    /// That of each step which may need more room than the others.
    pub wordings: Vec<Wording>,
    /// The text under every step that has one.
    pub captions: Vec<String>,
    /// Every entry that a legend could have.
    pub longest_legend: Vec<LegendEntry>,
    pub scales: Arc<Scales>,
    /// What could not be done as asked.
    pub warnings: Vec<Warning>,
}

/// A case in words and facts, for those who do not look at its picture.
pub(crate) trait Described {
    /// The name of the subject's kind, as the `puzzle` option takes it.
    #[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only the command asks"))]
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

#[derive(Clone)]
pub(crate) struct Fault {
    pub text: String,
    /// Whether the diagram's claims already show it.
    pub is_marked: bool,
    /// Whether the answer is known to be wrong, and not only impossible to draw.
    pub is_wrong: bool,
    /// The first wrong cell.
    #[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only the command asks"))]
    pub cell: Option<Cell>,
}
