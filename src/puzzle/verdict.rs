//! How an answer fares on one case.

use std::fmt;

use crate::model::{Cell, Position, quoted};

/// How an answer to one case differs from the solution.
#[derive(Clone, Debug, Default)]
pub struct Verdict {
    pub(super) case: usize,
    pub(super) mistakes: Vec<Mistake>,
    pub(super) problems: Vec<String>,
}

impl Verdict {
    /// The case's number, counting from 1.
    pub fn case(&self) -> usize {
        self.case
    }

    /// Whether the answer agrees with the solution. Spaces and blank lines do not count.
    pub fn is_right(&self) -> bool {
        self.mistakes.is_empty() && self.problems.is_empty()
    }

    /// The cells that differ, in reading order.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// What is wrong with the answer's shape, such as missing rows or extra text.
    pub fn problems(&self) -> &[String] {
        &self.problems
    }

    /// The first thing that is wrong, in words.
    pub(crate) fn first_fault(&self) -> Option<String> {
        self.problems.first().cloned().or_else(|| self.mistakes.first().map(Mistake::to_string))
    }
}

/// One cell of an answer that differs from the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub(super) row: u16,
    pub(super) column: u16,
    pub(super) claimed: Option<char>,
    pub(super) expected: u8,
}

impl Mistake {
    /// The cell.
    pub fn position(&self) -> Position {
        self.cell().position()
    }

    /// What the answer has there, or `None` if it stops short of the cell.
    pub fn claimed(&self) -> Option<char> {
        self.claimed
    }

    /// What the solution has there.
    pub fn expected(&self) -> char {
        self.expected.into()
    }

    pub(crate) fn cell(&self) -> Cell {
        Cell::new(self.row.into(), self.column.into())
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let claimed = self.claimed.map_or_else(|| "nothing".to_owned(), quoted);
        let position = self.position();
        let expected = quoted(self.expected());
        write!(f, "{position}: the answer has {claimed}, the solution {expected}")
    }
}
