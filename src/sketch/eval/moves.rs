//! The cells that `moves=` visits.

use super::evaluator::Evaluator;
use super::places::MAX_MOVES;
use crate::input::is_blank;
use crate::model::{Cell, Error, Heading, Result, grouped, quoted};
use crate::sketch::syntax::{At, MoveKeys, Moves, Term};
use crate::surface::GridShape;

/// A move that cannot be made, with its byte in the text of the moves.
struct BadMove {
    error: Error,
    offset: usize,
}

pub(super) fn too_many_moves() -> Error {
    Error::limit(format!("the path is past the limit of {} moves", grouped(MAX_MOVES)))
}

impl Evaluator<'_, '_> {
    /// Appends the cells that some moves visit after the last of `cells`.
    pub fn walk(
        &mut self,
        cells: &mut Vec<Cell>,
        moves: &At<Moves>,
        grid: &GridShape,
    ) -> Result<()> {
        let shape = grid.tiling.shape();
        if !shape.has_headings() {
            let cause = format!("moves= has no meaning on {}s", shape.noun());
            return Err(self.error(moves.offset, cause, "name each cell"));
        }
        match &moves.value {
            Moves::Written(text) => {
                let start = moves.offset + "moves=".len();
                self.follow(text, cells, grid)
                    .map_err(|bad| self.place(bad.error, start + bad.offset))
            }
            Moves::Filled(text) => {
                self.follow(text, cells, grid).map_err(|bad| self.place(bad.error, moves.offset))
            }
            Moves::Read(lines) => {
                let (source, numbers) = self.open(lines, moves.offset)?;
                for line in source.lines(numbers) {
                    if let Err(bad) = self.follow(line.text, cells, grid) {
                        return self
                            .tolerate(lines, self.fault(bad.error, source, line, bad.offset));
                    }
                }
                Ok(())
            }
        }
    }

    /// Checks the letters that one record adds to a walk, which is only followed once it is whole.
    pub(super) fn check_moves(&self, term: &Term) -> Result<()> {
        let Some(At { value: Moves::Filled(text), offset }) = term.moves.as_deref() else {
            return Ok(());
        };
        let keys = self.statement.extras().keys;
        for letter in text.chars().filter(|&next| !is_separator(next) && !next.is_ascii_digit()) {
            if keys.heading_of(letter).is_none() {
                let cause = format!("{} is no move", quoted(letter));
                return Err(self.place(Error::input(cause).with_help(keys.advice()), *offset));
            }
        }
        Ok(())
    }

    fn follow(&self, moves: &str, cells: &mut Vec<Cell>, grid: &GridShape) -> Result<(), BadMove> {
        let keys = self.statement.extras().keys;
        let mut rest = moves.trim_start_matches(is_separator);
        while let Some(letter) = rest.chars().next() {
            let offset = moves.len() - rest.len();
            let Some(heading) = keys.heading_of(letter) else {
                let number = grouped(cells.len());
                let cause = format!("move {number} is {}, which is no move", quoted(letter));
                return Err(BadMove {
                    error: Error::input(cause).with_help(keys.advice()),
                    offset,
                });
            };
            let (count, after) = split_count(&rest[letter.len_utf8()..], keys);
            for _ in 0..count {
                let next = self.make_move(heading, cells, grid);
                cells.push(next.map_err(|error| BadMove { error, offset })?);
            }
            rest = after.trim_start_matches(is_separator);
        }
        Ok(())
    }

    /// The cell to which one move leads from the last that was visited.
    fn make_move(&self, heading: Heading, visited: &[Cell], grid: &GridShape) -> Result<Cell> {
        let number = visited.len();
        if number > MAX_MOVES {
            return Err(too_many_moves());
        }
        let next = visited[number - 1].moved(heading.step());
        if !self.is_allowed(next, grid) {
            let error = self.outside(&format!("move {} leads", grouped(number)), next, grid);
            return Err(error.with_help("check the cell that the moves start from"));
        }
        Ok(next)
    }
}

fn is_separator(character: char) -> bool {
    is_blank(character) || character == ','
}

/// How often to make the move that stands before a text, and the text after that count.
fn split_count(text: &str, keys: MoveKeys) -> (usize, &str) {
    let from_count = text.trim_start_matches(is_blank);
    // Where digits are the moves, none is a count.
    let after = from_count.trim_start_matches(|next: char| next.is_ascii_digit());
    let digits = &from_count[..from_count.len() - after.len()];
    if digits.is_empty() || ('0'..='9').any(|digit| keys.heading_of(digit).is_some()) {
        return (1, text);
    }
    (digits.parse().unwrap_or(usize::MAX), after)
}
