//! Fun House: a beam in a room of 45° mirrors.

mod draw;
mod facts;
mod light;
mod look;
mod solve;
mod symbols;
mod syntax;

use std::sync::Arc;

use super::Puzzle;
use super::rules::{Rules, Solved};
use crate::diagram::{Diagram, DiagramRequest, Facts, Look};
use crate::model::{Tiling, counted};
use crate::theme::Word;
use look::{colour, word};
pub use solve::Beam;

pub(super) static RULES: Rules = Rules {
    puzzle: Puzzle::Funhouse,
    syntax: syntax::SYNTAX,
    tiling: Tiling::Square,
    has_plate: false,
    solid: Some("x"),
    roles: colour::ALL,
    words: word::ALL,
    passing_words: &[word::UNREACHED_MIRROR],
    replacements: &[(word::UNREACHED_MIRROR, word::MISSED_MIRROR)],
    parts: &["beam", "arrows", "lit", "entry", "exit", "lines"],
    has_gears: false,
    sign: |_, _, _| None,
    number_word: word::BOUNCE,
    swatch: symbols::swatch,
    solve: |grid| Arc::new(Beam::solve(grid)),
    changes: facts::changes,
};

impl Solved for Beam {
    /// There is one step for each bounce, and one more to reach the exit.
    fn last_step(&self) -> usize {
        self.bounce_count + 1
    }

    fn draw(&self, diagram: &mut Diagram, request: DiagramRequest, look: &Look) -> Vec<Word> {
        draw::draw(self, diagram, request, look)
    }

    fn answer_cells(&self) -> Vec<u8> {
        let mut cells = self.grid.cells().to_vec();
        cells[self.grid.index(self.last.cell)] = syntax::EXIT;
        cells
    }

    fn description(&self, look: &Look) -> String {
        let mut clauses = Vec::new();
        if look.shows("entry") {
            clauses.push(format!("enters at {}", self.entry()));
        }
        let bounces = counted(self.bounce_count, "bounce");
        match (look.shows("beam"), look.shows("exit")) {
            (true, true) => clauses.push(format!("after {bounces} exits at {}", self.exit())),
            (true, false) => clauses.push(format!("makes {bounces}")),
            (false, true) => clauses.push(format!("exits at {}", self.exit())),
            (false, false) => {}
        }
        if clauses.is_empty() {
            return "The beam is not shown.".to_owned();
        }
        format!("The beam {}.", clauses.join(" and "))
    }

    fn facts(&self, _: usize) -> Facts {
        facts::of(self)
    }

    #[cfg(feature = "cli")]
    fn write_json(
        &self,
        heading: &super::rules::JsonHeading,
        out: &mut dyn std::io::Write,
    ) -> std::io::Result<()> {
        crate::model::json::write_line(out, &facts::json(self, heading))
    }
}
