//! A solved case of any puzzle.

use std::any::Any;
use std::fmt;
use std::sync::Arc;

use super::Case;
use super::funhouse::Beam;
use super::gears::Drive;
use super::rules::Solved;
use crate::model::Result;

/// A solved case. It prints as the judges' output, byte for byte.
#[derive(Clone, Debug)]
pub struct Solution {
    case: Case,
    /// A plain grid has none.
    solved: Option<Arc<dyn Solved>>,
}

impl Case {
    /// Solves the case, in time linear in its cells.
    ///
    /// A plain grid has nothing to solve, so its solution is empty. [`try_solve`](Self::try_solve)
    /// makes that an error.
    pub fn solve(&self) -> Solution {
        Solution::new(self)
    }

    /// Solves the case, unless it is a plain grid.
    pub fn try_solve(&self) -> Result<Solution> {
        self.puzzle().refuse_unsolvable()?;
        Ok(self.solve())
    }
}

impl Solution {
    fn new(case: &Case) -> Self {
        let solved = case.puzzle_grid().map(|(rules, grid)| (rules.solve)(grid));
        Self { case: case.clone(), solved }
    }

    /// The case that was solved.
    pub fn case(&self) -> &Case {
        &self.case
    }

    /// The beam, if the case is a room.
    pub fn beam(&self) -> Option<&Beam> {
        self.downcast()
    }

    /// The gears' states, if the case is an engine.
    pub fn drive(&self) -> Option<&Drive> {
        self.downcast()
    }

    /// What a puzzle's solver found, if the case is of that puzzle.
    fn downcast<T: Solved>(&self) -> Option<&T> {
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
        let heading = super::rules::JsonHeading {
            input: input.to_owned(),
            case: self.case.number(),
            puzzle: self.case.puzzle().to_string(),
            rows: self.case.rows(),
            columns: self.case.columns(),
            line: self.case.line(),
        };
        let Some(solved) = &self.solved else { return Ok(()) };
        solved.write_json(&heading, out)
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(solved) = &self.solved else { return Ok(()) };
        writeln!(f, "{}", self.case.answer_heading())?;
        for row in solved.answer_cells().chunks(self.case.columns()) {
            writeln!(f, "{}", String::from_utf8_lossy(row))?;
        }
        Ok(())
    }
}
