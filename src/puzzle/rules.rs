//! What a puzzle's folder has to provide.

use std::any::Any;
use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::Puzzle;
use super::grid::Grid;
use crate::diagram::{Diagram, DiagramRequest, Facts, Look};
use crate::input::contest::Syntax;
use crate::model::{Colour, Tiling};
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
    /// What the `hide` option can leave out.
    pub parts: &'static [&'static str],
    /// Whether the `teeth` and `spin` options have a meaning.
    pub has_gears: bool,
    /// The sign that stands for a character of an answer, if any does, in a square of some size.
    pub sign: fn(char, f64, Colour) -> Option<Symbol>,
    /// The legend's word for the numbers of an explanation, which it lists only if they are
    /// legible.
    pub number_word: Word,
    /// The legend's picture for a word at some size, as simple as the marks on a cell of some size.
    pub swatch: fn(Word, f64, f64, &Look) -> Symbol,
    /// Takes a grid that the syntax has validated.
    pub solve: fn(Grid) -> Arc<dyn Solved>,
    /// What differs between the facts of two cases, which may have different sizes.
    pub changes: fn(&Facts, &Facts) -> Vec<String>,
}

/// The fields that every line of `solve --json` starts with. They are a promise to scripts.
#[cfg(feature = "cli")]
#[derive(serde::Serialize)]
pub(super) struct JsonHeading {
    pub input: String,
    pub case: usize,
    pub puzzle: String,
    pub rows: usize,
    pub columns: usize,
    pub line: Option<usize>,
}

/// A solved case.
pub(super) trait Solved: Any + Debug + Send + Sync + RefUnwindSafe {
    /// The number of the step that shows the finished solution.
    fn last_step(&self) -> usize;

    fn has_steps_past(&self, limit: usize) -> bool {
        self.last_step() >= limit
    }

    /// Fills an empty diagram, and returns the legend's word for each thing in it. The request's
    /// step is 0 for the bare puzzle, and `None` for the finished solution.
    fn draw(&self, diagram: &mut Diagram, request: DiagramRequest, look: &Look) -> Vec<Word>;

    /// The grid as the judges print it.
    fn answer_cells(&self) -> Vec<u8>;

    /// The solution in a sentence.
    fn description(&self, look: &Look) -> String;

    /// What a baseline keeps. A grid of more than `max_cells` leaves out what grows with it.
    fn facts(&self, max_cells: usize) -> Facts;

    /// Writes the case's line of `solve --json`, which starts with the fields of `heading`.
    #[cfg(feature = "cli")]
    fn write_json(
        &self,
        heading: &JsonHeading,
        out: &mut dyn std::io::Write,
    ) -> std::io::Result<()>;
}
