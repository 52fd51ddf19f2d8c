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
    /// A plain grid has none.
    solved: Option<Arc<dyn Solved>>,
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
    line: Option<usize>,
}

impl Solution {
    pub(super) fn new(case: &Case) -> Self {
        let solved = case.puzzle_grid().map(|(rules, grid)| (rules.solve)(grid));
        Self { case: case.clone(), solved }
    }

    /// The case that was solved.
    pub fn case(&self) -> &Case {
        &self.case
    }

    /// What a puzzle's solver found, if the case is of that puzzle.
    pub(super) fn downcast<T: Solved>(&self) -> Option<&T> {
        let solved: &dyn Any = self.solved.as_deref()?;
        solved.downcast_ref()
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
            line: self.case.line(),
        };
        self.solved.as_ref().map_or(Ok(()), |solved| solved.write_json(&heading, out))
    }
}

/// The line above a case's grid in the judges' output.
pub(super) fn answer_heading(case: &Case) -> String {
    let word = case.input().rules().and_then(|rules| rules.syntax.answer_heading);
    word.map(|word| format!("{word} {}", case.number())).unwrap_or_default()
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(solved) = &self.solved else { return Ok(()) };
        writeln!(f, "{}", answer_heading(&self.case))?;
        for row in solved.answer_cells().chunks(self.case.columns()) {
            writeln!(f, "{}", String::from_utf8_lossy(row))?;
        }
        Ok(())
    }
}
