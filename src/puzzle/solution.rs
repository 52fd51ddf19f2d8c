//! A solved case of any puzzle.

use std::any::Any;
use std::fmt;
use std::sync::Arc;

use super::Case;
use super::rules::Solved;

/// A solved case. It prints as the judges' output, byte for byte.
#[derive(Clone, Debug)]
pub struct Solution {
    case: Case,
    pub(super) solved: Arc<dyn Solved>,
}

/// The fields that every line of `solve --json` starts with. They are a promise to scripts.
#[cfg(feature = "cli")]
#[derive(serde::Serialize)]
pub(super) struct JsonHeading {
    input: String,
    case: usize,
    puzzle: String,
    rows: usize,
    columns: usize,
}

impl Solution {
    pub(super) fn new(case: &Case) -> Self {
        Self { case: case.clone(), solved: (case.rules().solve)(case.grid()) }
    }

    /// The case that was solved.
    pub fn case(&self) -> &Case {
        &self.case
    }

    /// What a puzzle's solver found, if the case is of that puzzle.
    pub(super) fn downcast<T: Solved>(&self) -> Option<&T> {
        let solved: &dyn Any = &*self.solved;
        solved.downcast_ref()
    }

    /// The line above the grid in the judges' output.
    pub(super) fn answer_heading(&self) -> String {
        let word = self.case.rules().syntax.answer_heading;
        word.map(|word| format!("{word} {}", self.case.number())).unwrap_or_default()
    }

    pub(crate) fn answer_cells(&self) -> Vec<u8> {
        self.solved.answer_cells()
    }

    /// Writes one line of `solve --json`.
    #[cfg(feature = "cli")]
    pub(crate) fn write_json(
        &self,
        input: &str,
        out: &mut dyn std::io::Write,
    ) -> std::io::Result<()> {
        let heading = JsonHeading {
            input: input.to_owned(),
            case: self.case.number(),
            puzzle: self.case.puzzle().to_string(),
            rows: self.case.rows(),
            columns: self.case.columns(),
        };
        self.solved.write_json(&heading, out)?;
        writeln!(out)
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
