//! What a puzzle tells the reader about its files.

use std::ops::RangeInclusive;

use crate::input::Line;
use crate::model::Cell;

/// How one puzzle's files are written, and the words for their faults.
pub(crate) struct Syntax {
    /// What one grid is called, such as `room`.
    pub noun: &'static str,
    /// The same with its article, such as `a room`.
    pub a_noun: &'static str,
    /// The cells' characters. Letters are accepted in either case.
    pub alphabet: &'static [u8],
    /// What the characters mean.
    pub alphabet_help: &'static str,
    /// Characters that only this puzzle's answers contain.
    pub answer_marks: &'static str,
    /// The word that opens each case of an answer, if any.
    pub answer_heading: Option<&'static str>,
    /// Whether a header gives the columns before the rows.
    pub width_first: bool,
    /// Names a size as the statement does, given rows and columns.
    pub size_words: fn(usize, usize) -> String,
    pub min_side: usize,
    /// The sides that the contest allows, which only a strict reading demands.
    pub contest_sides: RangeInclusive<usize>,
    /// Whether rows are offset from each other, so that indentation could claim another layout.
    pub slanted: bool,
    /// Whether these rows, tidy or not, belong to this puzzle. The first puzzle to say so wins.
    pub recognises: fn(&[Line<'_>]) -> bool,
    /// Checks the rules, given the cells and the number of columns.
    pub validate: fn(&[u8], usize) -> Result<(), Flaw>,
}

/// A broken rule in a grid that is otherwise well formed.
pub(crate) struct Flaw {
    pub cell: Cell,
    pub cause: String,
    pub help: &'static str,
}

impl Syntax {
    /// The cell that a character stands for.
    pub fn cell(&self, character: char) -> Option<u8> {
        let byte = u8::try_from(character).ok()?;
        self.alphabet.iter().copied().find(|cell| cell.eq_ignore_ascii_case(&byte))
    }

    /// Rows and columns from a header's two numbers.
    pub(super) fn rows_and_columns(&self, [first, second]: [usize; 2]) -> (usize, usize) {
        if self.width_first { (second, first) } else { (first, second) }
    }

    /// Says which size a header gives first.
    pub(super) fn order_words(&self) -> String {
        let first = if self.width_first { "width" } else { "rows" };
        format!("{}s give the {first} first", self.noun)
    }
}
