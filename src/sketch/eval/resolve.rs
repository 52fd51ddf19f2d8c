//! The cells that a statement's words name in one case.

use rustc_hash::FxHashSet;

use super::sources::Sources;
use super::terrain::Terrain;
use crate::input::plain::{Split, for_each_character};
use crate::input::{Line, is_blank};
use crate::model::{
    Axes, Cell, Coordinates, Error, Heading, Place, Result, Window, counted, grouped, quoted,
};
use crate::puzzle::Case;
use crate::sketch::syntax::{
    At, Corner, Moves, Places, SourceLines, Statement, SyntaxError, Term, coordinate,
};
use crate::surface::GridShape;

pub(crate) const MAX_MOVES: usize = 1_000_000;
const MAX_NAMED: u64 = 1 << 28;

/// How a case is read, and what working through its sketch has cost and found.
pub(crate) struct Context<'a> {
    pub sources: &'a Sources,
    pub case: &'a Case,
    pub coordinates: Coordinates,
    /// How many cells have been named.
    pub named: u64,
    /// The first thing that is wrong with a team's output.
    pub note: Option<String>,
}

/// Resolves the words of one statement.
pub(crate) struct Resolver<'a, 'c> {
    pub context: &'a mut Context<'c>,
    /// The statement, and its index in the script.
    pub statement: &'a Statement,
    pub number: usize,
}

/// The corners of a rectangle as cells. A coordinate that may be anything takes the grid's ends.
pub(crate) fn window(corners: [Corner; 2], coordinates: Coordinates, grid: &GridShape) -> Window {
    let ends = [grid.whole().first, grid.whole().last()];
    let [a, b] = [0, 1].map(|index| {
        let Corner { first, second, is_lettered } = corners[index];
        let mut cell = coordinates.cell(Place {
            first: first.unwrap_or(0),
            second: second.unwrap_or(0),
            is_lettered,
        });
        let is_row_first = coordinates.axes == Axes::Rc;
        let (row, column) = if is_row_first { (first, second) } else { (second, first) };
        if row.is_none() {
            cell.row = ends[index].row;
        }
        if column.is_none() {
            cell.column = ends[index].column;
        }
        cell
    });
    Window::between(a, b)
}

impl Resolver<'_, '_> {
    pub fn error(&self, offset: usize, cause: impl Into<String>, help: impl Into<String>) -> Error {
        self.context
            .sources
            .script
            .error(self.statement.origin, SyntaxError::new(offset, cause, help))
    }

    pub fn limit(&self, offset: usize, cause: String, help: &str) -> Error {
        let error = Error::limit(cause).with_help(help);
        self.context.sources.script.place(error, self.statement.origin, offset)
    }

    /// Counts cells towards the limit.
    pub fn charge(&mut self, cells: u64) -> Result<()> {
        self.context.named = self.context.named.saturating_add(cells);
        if self.context.named <= MAX_NAMED {
            return Ok(());
        }
        let cause = format!(
            "with this line the sketch is past the limit of 2^28 ({}) cells named by all lines and steps",
            grouped(MAX_NAMED)
        );
        Err(self.limit(
            self.statement.offset,
            cause,
            "name fewer cells, or add `once` to lines that need not stay",
        ))
    }

    /// The cells of some terms in order, less those of `except=`.
    pub fn cells(&mut self, terms: &[At<Term>], terrain: &Terrain) -> Result<Vec<Cell>> {
        let mut cells = Vec::new();
        for term in terms {
            let (verb, mut more) = (self.statement.verb, self.term(term, terrain)?);
            let is_sweeping = match term.value.places {
                Places::All => true,
                Places::Between(_) => more.len() > 1 && term.value.moves.is_none(),
                _ => false,
            };
            if is_sweeping && verb.spares_solids() {
                more.retain(|&cell| !terrain.has_solid(cell));
            }
            cells.append(&mut more);
        }
        if !self.statement.except.is_empty() {
            let left_out = FxHashSet::from_iter(self.all_of(&self.statement.except, terrain)?);
            cells.retain(|cell| !left_out.contains(cell));
        }
        Ok(cells)
    }

    pub fn all_of(&mut self, terms: &[At<Term>], terrain: &Terrain) -> Result<Vec<Cell>> {
        let mut cells = Vec::new();
        for term in terms {
            cells.append(&mut self.term(term, terrain)?);
        }
        Ok(cells)
    }

    /// The one cell of a list, or `None` if an `@` matched nothing.
    pub fn only(&self, cells: &[Cell], offset: usize) -> Result<Option<Cell>> {
        if cells.len() > 1 {
            let cause = format!("this names {}, where one is needed", counted(cells.len(), "cell"));
            return Err(self.error(offset, cause, "name the cell by its coordinates, such as 2,3"));
        }
        Ok(cells.first().copied())
    }

    fn term(&mut self, term: &At<Term>, terrain: &Terrain) -> Result<Vec<Cell>> {
        let grid = &terrain.grid;
        let mut cells = match &term.value.places {
            Places::All => grid.whole().cells().filter(|&cell| grid.contains(cell)).collect(),
            Places::Between(corners) => self.rectangle(*corners, term.offset, grid)?,
            Places::Listed(excerpt) => self.listed(excerpt, term.offset, grid)?,
            held => {
                let cells = terrain.cells_holding(contents(held, terrain));
                self.context.sources.note_match(self.number, term.offset, !cells.is_empty());
                if !matches!(held, Places::Holding(_)) {
                    self.charge(terrain.table.contents.len() as u64 / 16)?;
                }
                cells
            }
        };
        if let Some(moves) = &term.value.moves
            && self.only(&cells, term.offset)?.is_some()
        {
            self.walk(&mut cells, moves, grid)?;
        }
        self.charge(cells.len() as u64)?;
        Ok(cells)
    }

    fn is_allowed(&self, cell: Cell, grid: &GridShape) -> bool {
        if !self.statement.verb.may_leave_grid() {
            return grid.contains(cell);
        }
        grid.padded(grid.whole()).contains(cell) && cell.column <= grid.row_length(cell.row)
    }

    fn outside(&self, what: &str, cell: Cell, grid: &GridShape) -> Error {
        let (coordinates, whole) = (self.context.coordinates, grid.whole());
        let far = if self.statement.verb.may_leave_grid() { "more than one cell " } else { "" };
        let cause = match whole.contains(cell) {
            true => format!("{what} {far}past the end of its row"),
            false => format!("{what} {far}outside the grid: {}", coordinates.describe(whole)),
        };
        Error::input(cause).with_help(coordinates.advice(cell, "a `case` line"))
    }

    fn rectangle(
        &self,
        corners: [Corner; 2],
        offset: usize,
        grid: &GridShape,
    ) -> Result<Vec<Cell>> {
        let (script, origin) = (&self.context.sources.script, self.statement.origin);
        let word = || format!("`{:.40}`", script.word_at(origin, offset));
        if corners.iter().any(|corner| corner.is_lettered)
            && !self.context.coordinates.axes.has_letters()
        {
            let help =
                "add --axes a1 or --axes chess, or write two numbers; put plain text in quotes";
            return Err(self.error(offset, format!("{} needs lettered axes", word()), help));
        }
        let window = window(corners, self.context.coordinates, grid);
        let is_single = window.cell_count() == 1;
        let limits = if self.statement.verb.may_leave_grid() {
            grid.padded(grid.whole())
        } else {
            grid.whole()
        };
        for corner in [window.first, window.last()] {
            if !limits.contains(corner) || (is_single && !self.is_allowed(corner, grid)) {
                let error = self.outside(&format!("{} lies", word()), corner, grid);
                return Err(script.place(error, origin, offset));
            }
        }
        let exists =
            |&cell: &Cell| grid.contains(cell) || !grid.whole().contains(cell) || is_single;
        Ok(window.cells().filter(exists).collect())
    }

    fn listed(
        &mut self,
        excerpt: &SourceLines,
        offset: usize,
        grid: &GridShape,
    ) -> Result<Vec<Cell>> {
        let (source, numbers) = self.open(excerpt, offset)?;
        let mut cells = Vec::new();
        let mut pending: Option<(i32, Line<'_>, usize)> = None;
        let is_separator = |it: char| is_blank(it) || ",;()[]".contains(it);
        for line in source.lines(numbers) {
            for word in line.text.split(is_separator).filter(|word| !word.is_empty()) {
                let at = word.as_ptr().addr() - line.text.as_ptr().addr();
                let error = match (coordinate(word), pending.take()) {
                    (None, _) => Error::input(format!(
                        "“{word:.20}” on line {} is not a whole number",
                        line.number
                    )),
                    (Some(first), None) => {
                        pending = Some((first, line, at));
                        continue;
                    }
                    (Some(second), Some((first, ..))) => {
                        let cell = self.context.coordinates.cell(Place::numbered(first, second));
                        if self.is_allowed(cell, grid) && cells.len() <= MAX_MOVES {
                            cells.push(cell);
                            continue;
                        }
                        if cells.len() > MAX_MOVES {
                            Error::limit(format!(
                                "there are more places than the limit of {}",
                                grouped(MAX_MOVES)
                            ))
                        } else {
                            self.outside(
                                &format!("{first},{second} on line {} lies", line.number),
                                cell,
                                grid,
                            )
                        }
                    }
                };
                self.tolerate(excerpt, self.fault(error, source, line, at))?;
                return Ok(cells);
            }
        }
        if let Some((number, line, at)) = pending {
            let error =
                Error::input(format!("{number} on line {} is only half a place", line.number));
            self.tolerate(
                excerpt,
                self.fault(error.with_help("skip a count with :2-"), source, line, at),
            )?;
        }
        Ok(cells)
    }

    /// Appends the cells that some moves visit after the last of `cells`.
    fn walk(&mut self, cells: &mut Vec<Cell>, moves: &At<Moves>, grid: &GridShape) -> Result<()> {
        if !grid.tiling.shape().has_headings() {
            return Err(self.error(
                moves.offset,
                "moves= has no meaning on hexagons",
                "name each cell",
            ));
        }
        match &moves.value {
            Moves::Written(text) => self.follow(text, cells, grid).map_err(|(error, at)| {
                let offset = moves.offset + "moves=".len() + at;
                self.context.sources.script.place(error, self.statement.origin, offset)
            }),
            Moves::Read(excerpt) => {
                let (source, numbers) = self.open(excerpt, moves.offset)?;
                for line in source.lines(numbers) {
                    if let Err((error, at)) = self.follow(line.text, cells, grid) {
                        return self.tolerate(excerpt, self.fault(error, source, line, at));
                    }
                }
                Ok(())
            }
        }
    }

    /// An error comes with the byte at which the moves go wrong.
    fn follow(
        &self,
        moves: &str,
        cells: &mut Vec<Cell>,
        grid: &GridShape,
    ) -> Result<(), (Error, usize)> {
        for (at, letter) in moves.char_indices().filter(|&(_, it)| !is_blank(it) && it != ',') {
            let heading = match letter.to_ascii_uppercase() {
                'R' | 'E' | '>' => Heading::East,
                'D' | 'S' | 'V' => Heading::South,
                'L' | 'W' | '<' => Heading::West,
                'U' | 'N' | '^' => Heading::North,
                _ => {
                    let error = Error::input(format!(
                        "move {} is {}, which is no move",
                        grouped(cells.len()),
                        quoted(letter)
                    ));
                    return Err((error.with_help("moves are UDLR, NSEW or ^v<>"), at));
                }
            };
            if cells.len() > MAX_MOVES {
                return Err((too_many_moves(), at));
            }
            let next = cells[cells.len() - 1].moved(heading.step());
            if !self.is_allowed(next, grid) {
                let error =
                    self.outside(&format!("move {} leads", grouped(cells.len())), next, grid);
                return Err((error.with_help("check the cell that the moves start from"), at));
            }
            cells.push(next);
        }
        Ok(())
    }
}

pub(crate) fn too_many_moves() -> Error {
    Error::limit(format!("the path is past the limit of {} moves", grouped(MAX_MOVES)))
}

/// The contents that an `@` names.
fn contents(places: &Places, terrain: &Terrain) -> Vec<u32> {
    match *places {
        Places::Holding(ref word) if terrain.table.split == Split::Words => {
            terrain.contents_spelled(word).to_vec()
        }
        Places::Holding(ref characters) => {
            let mut contents = Vec::new();
            for_each_character(characters, |it| contents.extend(terrain.contents_spelled(it)));
            contents
        }
        Places::Characters(least, greatest) => terrain.contents_where(|text, _| {
            let mut characters = text.chars();
            characters.next().is_some_and(|it| (least..=greatest).contains(&it))
                && characters.next().is_none()
        }),
        Places::Numbers(least, greatest) => terrain
            .contents_where(|_, number| number.is_some_and(|it| (least..=greatest).contains(&it))),
        _ => Vec::new(),
    }
}
