//! The gear engine: hex-adjacent gears that turn, stay free or block.

mod draw;
mod facts;
mod groups;
#[cfg(feature = "cli")]
mod json;
mod look;
mod solve;
mod symbols;
mod syntax;
mod teeth;

use std::sync::Arc;

use super::Puzzle;
use super::rules::{Rules, Solved};
use crate::diagram::{Diagram, DiagramRequest, Facts, Look};
use crate::model::Tiling;
use crate::theme::Word;
pub use groups::{Group, GroupState};
use look::{colour, word};
pub use solve::{Drive, GearState};

pub(super) static RULES: Rules = Rules {
    puzzle: Puzzle::Gears,
    syntax: syntax::SYNTAX,
    tiling: Tiling::Hex,
    has_plate: true,
    solid: None,
    roles: colour::ALL,
    words: word::ALL,
    passing_words: &[word::CLOCKWISE, word::COUNTER_CLOCKWISE],
    replacements: &[],
    parts: &["plate", "pegs"],
    has_gears: true,
    sign: symbols::sign,
    number_word: word::MESH,
    swatch: symbols::swatch,
    solve: |grid| Arc::new(Drive::solve(grid)),
    changes: facts::changes,
};

impl Solved for Drive {
    /// The drive spreads from the starters one mesh a step, and then the jam from the clashes.
    fn last_step(&self) -> usize {
        (self.drive_steps() + self.jam().steps).max(1)
    }

    /// Spares tracing the jam where the drive alone settles it.
    fn has_steps_past(&self, limit: usize) -> bool {
        self.drive_steps() >= limit || self.last_step() >= limit
    }

    fn draw(&self, diagram: &mut Diagram, request: DiagramRequest, look: &Look) -> Vec<Word> {
        draw::draw(self, diagram, request, look)
    }

    fn answer_cells(&self) -> Vec<u8> {
        let states = (0..self.from_starter.len()).map(|index| self.state_at(index));
        states.map(|state| state.map_or(syntax::EMPTY, GearState::mark)).collect()
    }

    fn description(&self, _: &Look) -> String {
        let [clockwise, counter, free, blocked] = self.counts();
        format!(
            "Gears: {clockwise} clockwise, {counter} counter-clockwise, {free} free, \
             {blocked} blocked."
        )
    }

    fn facts(&self, max_cells: usize) -> Facts {
        facts::of(self, max_cells)
    }

    #[cfg(feature = "cli")]
    fn write_json(
        &self,
        heading: &super::rules::JsonHeading,
        out: &mut dyn std::io::Write,
    ) -> std::io::Result<()> {
        crate::model::json::write_line(out, &json::json_line(self, heading))
    }
}
