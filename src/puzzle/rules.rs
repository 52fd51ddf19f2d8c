//! What a puzzle's folder has to provide.

use std::any::Any;
use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::Puzzle;
use super::grid::Grid;
use crate::diagram::{Diagram, Facts, Legible, ListedWhen, Look, Sign};
use crate::input::contest::Syntax;
use crate::model::{Tiling, Window};
use crate::scene::Symbol;
use crate::theme::{Role, Word};

pub(super) struct Rules {
    pub puzzle: Puzzle,
    pub syntax: Syntax,
    pub tiling: Tiling,
    pub has_plate: bool,
    /// What a cell holds that a sketch's searches cannot enter.
    pub solid: Option<&'static str>,
    pub roles: &'static [Role],
    pub words: &'static [Word],
    /// The legend's words that a step may need although neither the puzzle nor its solution does.
    pub passing_words: &'static [Word],
    /// Each word that a legend lists in place of another.
    pub replacements: &'static [(Word, Word)],
    /// What `--hide` can leave out.
    pub parts: &'static [&'static str],
    /// Whether `--teeth` and `--spin` have a meaning.
    pub has_gears: bool,
    /// The sign that stands for a character of an answer in pictures.
    pub sign: fn(char) -> Option<Sign>,
    /// What must be drawn for the legend to list a word.
    pub needs: fn(Word) -> ListedWhen,
    /// The legend's picture for a word at some size, as simple as the marks on a cell of some size.
    pub swatch: fn(Word, f64, f64, &Look) -> Symbol,
    /// Takes a grid that the syntax has validated.
    pub solve: fn(Grid) -> Arc<dyn Solved>,
    /// What differs between the facts of two cases, which may have different sizes.
    pub changes: fn(&Facts, &Facts) -> Vec<String>,
}

/// A solved case.
pub(super) trait Solved: Any + Debug + Send + Sync + RefUnwindSafe {
    /// The number of the step that shows the finished solution.
    fn last_step(&self) -> usize;

    fn has_steps_past(&self, limit: usize) -> bool {
        self.last_step() >= limit
    }

    /// The diagram, and the legend's word for each mark in it.
    fn diagram(&self, progress: Progress, look: &Look) -> (Diagram, Vec<Word>);

    /// The grid as the judges print it.
    fn answer_cells(&self) -> Vec<u8>;

    /// The solution in a sentence.
    fn description(&self, look: &Look) -> String;

    /// What a baseline keeps. Facts that grow with the grid need `in_detail`.
    fn facts(&self, in_detail: bool) -> Facts;

    /// Writes the case's line of `solve --json`, which starts with the fields of `heading`.
    #[cfg(feature = "cli")]
    fn write_json(
        &self,
        heading: &super::solution::JsonHeading,
        out: &mut dyn std::io::Write,
    ) -> std::io::Result<()>;
}

/// How much of a solution is shown, and where.
#[derive(Clone, Copy)]
pub(super) struct Progress {
    pub window: Window,
    /// 0 is the bare puzzle, and `None` the finished solution.
    pub step: Option<usize>,
    pub explains: bool,
    pub legible: Legible,
    /// How far through one tooth the gears have turned.
    pub turn: f64,
}

impl Progress {
    pub fn shows_solution(self) -> bool {
        self.step != Some(0)
    }
}
