//! The cells that `moves=` visits.

use super::evaluator::Evaluator;
use super::places::MAX_MOVES;
use crate::input::is_blank;
use crate::model::{Cell, Error, Heading, Result, grouped, quoted};
use crate::sketch::syntax::{At, Moves};
use crate::surface::GridShape;

/// A move that cannot be made, with its byte in the text of the moves.
struct BadMove {
    error: Error,
    offset: usize,
}

pub(super) fn too_many_moves() -> Error {
    Error::limit(format!("the path is past the limit of {} moves", grouped(MAX_MOVES)))
}

fn heading_of(letter: char) -> Option<Heading> {
    match letter.to_ascii_uppercase() {
        'R' | 'E' | '>' => Some(Heading::East),
        'D' | 'S' | 'V' => Some(Heading::South),
        'L' | 'W' | '<' => Some(Heading::West),
        'U' | 'N' | '^' => Some(Heading::North),
        _ => None,
    }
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

    fn follow(&self, moves: &str, cells: &mut Vec<Cell>, grid: &GridShape) -> Result<(), BadMove> {
        for (offset, letter) in moves.char_indices() {
            if is_blank(letter) || letter == ',' {
                continue;
            }
            let next =
                self.make_move(letter, cells, grid).map_err(|error| BadMove { error, offset })?;
            cells.push(next);
        }
        Ok(())
    }

    /// The cell to which one move leads from the last that was visited.
    fn make_move(&self, letter: char, visited: &[Cell], grid: &GridShape) -> Result<Cell> {
        let number = visited.len();
        let Some(heading) = heading_of(letter) else {
            let cause = format!("move {} is {}, which is no move", grouped(number), quoted(letter));
            return Err(Error::input(cause).with_help("moves are UDLR, NSEW or ^v<>"));
        };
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
