//! A solved case of any puzzle.

use std::fmt;

use super::{Beam, Case, Drive, Puzzle};

/// A solved case. It prints as the judges' output, byte for byte.
#[derive(Clone, Debug)]
pub struct Solution {
    case: Case,
    solved: Solved,
}

#[derive(Clone, Debug)]
pub(super) enum Solved {
    Funhouse(Beam),
    Gears(Drive),
}

impl Solution {
    pub(super) fn new(case: &Case) -> Self {
        let solved = match case.puzzle() {
            Puzzle::Funhouse => Solved::Funhouse(Beam::solve(case.grid())),
            Puzzle::Gears => Solved::Gears(Drive::solve(case.grid())),
        };
        Self { case: case.clone(), solved }
    }

    /// The case that was solved.
    pub fn case(&self) -> &Case {
        &self.case
    }

    /// The beam, if the case is a room.
    pub fn beam(&self) -> Option<&Beam> {
        if let Solved::Funhouse(beam) = &self.solved { Some(beam) } else { None }
    }

    /// The gears' states, if the case is an engine.
    pub fn drive(&self) -> Option<&Drive> {
        if let Solved::Gears(drive) = &self.solved { Some(drive) } else { None }
    }

    pub(super) fn solved(&self) -> &Solved {
        &self.solved
    }

    /// The number of the step that shows the finished solution.
    pub(crate) fn last_step(&self) -> usize {
        match &self.solved {
            Solved::Funhouse(beam) => beam.last_step(),
            Solved::Gears(drive) => drive.last_step(),
        }
    }

    /// Whether there are more steps than a limit, without tracing a jam if the drive settles it.
    pub(crate) fn has_steps_past(&self, limit: usize) -> bool {
        self.drive().is_some_and(|drive| drive.drive_steps() >= limit) || self.last_step() >= limit
    }

    /// The line above the grid in the judges' output.
    pub(super) fn answer_heading(&self) -> String {
        let word = self.case.puzzle().syntax().answer_heading;
        word.map(|word| format!("{word} {}", self.case.number())).unwrap_or_default()
    }

    pub(crate) fn answer_cells(&self) -> Vec<u8> {
        match &self.solved {
            Solved::Funhouse(beam) => beam.answer_cells(),
            Solved::Gears(drive) => drive.answer_cells(),
        }
    }

    /// The solution in a sentence, for readers who cannot see the figure.
    pub(crate) fn description(&self) -> String {
        match &self.solved {
            Solved::Funhouse(beam) => beam.description(),
            Solved::Gears(drive) => drive.description(),
        }
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.answer_heading())?;
        for row in self.answer_cells().chunks(self.case.columns()) {
            writeln!(f, "{}", String::from_utf8_lossy(row))?;
        }
        Ok(())
    }
}
