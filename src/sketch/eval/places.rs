//! The cells that a statement's words name in one case.

use std::ops::RangeInclusive;

use super::evaluator::Evaluator;
use super::sources::Sought;
use super::terrain::Terrain;
use crate::input::plain::{Split, for_each_character};
use crate::input::{Line, is_blank};
use crate::model::{
    Cell, CellList, CellSet, Coordinates, Error, PackedCell, Place, Result, Window, counted,
    grouped, lettered_axes_advice, message,
};
use crate::sketch::syntax::{
    Coordinate, Held, Places, SourceLines, SourceText, Term, parse_coordinate,
};
use crate::surface::GridShape;

/// The most moves of one path, and the most places that a source may list.
pub(super) const MAX_MOVES: usize = 1_000_000;

/// The cells between two corners. A coordinate that may be anything takes the grid's ends.
pub(super) fn window_between(
    corners: [Place<Coordinate>; 2],
    coordinates: Coordinates,
    grid: &GridShape,
) -> Window {
    let whole = grid.whole();
    let first = corner_cell(corners[0], whole.first, coordinates);
    Window::between(first, corner_cell(corners[1], whole.last(), coordinates))
}

/// `end` has the row and the column to take for a `*`.
pub(super) fn corner_cell(corner: Place<Coordinate>, end: Cell, coordinates: Coordinates) -> Cell {
    let mut cell = coordinates.cell(corner.map(|coordinate| match coordinate {
        Coordinate::Is(number) => number,
        Coordinate::Any => 0,
    }));
    let [row, column] = coordinates.axes.row_and_column(corner);
    if row == Coordinate::Any {
        cell.row = end.row;
    }
    if column == Coordinate::Any {
        cell.column = end.column;
    }
    cell
}

fn append(cells: &mut Vec<PackedCell>, more: Vec<Cell>) {
    // Doubling a list that is near the limit would take a gibibyte more.
    if cells.capacity() < cells.len() + more.len() {
        cells.reserve_exact(more.len().max(cells.len() / 4));
    }
    cells.extend(more.into_iter().map(PackedCell::from));
}

impl Evaluator<'_, '_> {
    /// The cells of some terms in order, less those of `except=`.
    pub fn cells(&mut self, terms: &[Term], terrain: &Terrain) -> Result<CellList> {
        let mut cells = Vec::new();
        for term in terms {
            // A batch of records is mostly these, which need none of the work below.
            if let Some(cell) = self.lone_cell(term, &terrain.grid) {
                self.charge(1)?;
                cells.push(cell.into());
                continue;
            }
            let mut more = self.term(term, terrain)?;
            let is_sweeping = match term.places {
                Places::All => true,
                Places::Between(_) => more.len() > 1 && term.moves.is_none(),
                _ => false,
            };
            if is_sweeping && self.statement.grammar.spares_solids {
                more.retain(|&cell| !terrain.has_solid(cell));
            }
            append(&mut cells, more);
        }
        let except = &self.statement.extras().except;
        if !except.is_empty() {
            let left_out = CellSet::new(self.every_cell(except, terrain)?.iter());
            cells.retain(|&cell| !left_out.contains(cell.into()));
        }
        Ok(cells.into())
    }

    /// The cell of a term that is two numbers, if that lies on the grid.
    pub fn lone_cell(&self, term: &Term, grid: &GridShape) -> Option<Cell> {
        let Places::Between([corner, opposite]) = term.places else { return None };
        let Place {
            first: Coordinate::Is(first),
            second: Coordinate::Is(second),
            is_lettered: false,
        } = corner
        else {
            return None;
        };
        let cell = self.context.coordinates.cell(Place::numbered(first, second));
        (corner == opposite && term.moves.is_none() && grid.contains(cell)).then_some(cell)
    }

    /// The cells of some terms, with none left out.
    pub fn every_cell(&mut self, terms: &[Term], terrain: &Terrain) -> Result<CellList> {
        let mut cells = Vec::new();
        for term in terms {
            append(&mut cells, self.term(term, terrain)?);
        }
        Ok(cells.into())
    }

    pub fn cells_of(&mut self, term: &Term, terrain: &Terrain) -> Result<CellList> {
        self.cells(std::slice::from_ref(term), terrain)
    }

    /// The one cell of a term, or `None` if an `@` matched nothing.
    pub fn one_cell(&mut self, term: &Term, terrain: &Terrain) -> Result<Option<Cell>> {
        let cells = self.cells_of(term, terrain)?;
        self.refuse_several(cells.len(), term)?;
        Ok(cells.first())
    }

    fn refuse_several(&self, count: usize, term: &Term) -> Result<()> {
        if count <= 1 {
            return Ok(());
        }
        let cause = format!("this names {}, where one is needed", counted(count, "cell"));
        Err(self.error(term.offset, cause, "name the cell by its coordinates, such as 2,3"))
    }

    fn term(&mut self, term: &Term, terrain: &Terrain) -> Result<Vec<Cell>> {
        let grid = &terrain.grid;
        let mut cells = match &term.places {
            Places::Nowhere | Places::Points(_) | Places::Node(_) => Vec::new(),
            Places::All => grid.whole().cells().filter(|&cell| grid.contains(cell)).collect(),
            Places::Between(corners) => self.rectangle(*corners, term.offset, grid)?,
            Places::Holding(held) => self.holding(held, term.offset, terrain)?,
            Places::Listed(lines) => self.listed(lines, term.offset, grid)?,
        };
        if let Some(moves) = &term.moves
            && !cells.is_empty()
        {
            self.refuse_several(cells.len(), term)?;
            self.walk(&mut cells, moves, grid)?;
        }
        self.charge(cells.len() as u64)?;
        Ok(cells)
    }

    /// Whether the verb may name a cell.
    pub fn is_allowed(&self, cell: Cell, grid: &GridShape) -> bool {
        if !self.statement.grammar.may_leave_grid {
            return grid.contains(cell);
        }
        grid.padded(grid.whole()).contains(cell) && cell.column <= grid.row_length(cell.row)
    }

    /// The error for a cell that is not allowed. `what` starts the sentence, as in "move 3 leads".
    pub fn outside(&self, what: &str, cell: Cell, grid: &GridShape) -> Error {
        let coordinates = self.context.coordinates;
        let far = if self.statement.grammar.may_leave_grid { "more than one cell " } else { "" };
        let cause = if grid.whole().contains(cell) {
            format!("{what} {far}past the end of its row")
        } else {
            format!("{what} {far}outside the grid: {}", coordinates.describe(grid.whole()))
        };
        let sketch = self.context.sketch();
        let help = if sketch.has_format_or_surface() && coordinates.may_count_from_zero(cell) {
            "rows and columns count from 1, unless the `grid` line says zero-based".into()
        } else if sketch.grid.is_some() {
            let first = if coordinates.axes.has_row_first() { "row" } else { "column" };
            format!("the {first} comes first; the `grid` line can name other axes, such as xy")
                .into()
        } else {
            coordinates.advice(cell, "a `case` line")
        };
        Error::input(cause).with_help(help)
    }

    fn rectangle(
        &self,
        corners: [Place<Coordinate>; 2],
        offset: usize,
        grid: &GridShape,
    ) -> Result<Vec<Cell>> {
        let window = self.allowed_window(corners, offset, grid)?;
        let is_one_cell = window.cell_count() == 1;
        // A rectangle passes over the places that short rows lack.
        let is_lacking = |cell: Cell| grid.whole().contains(cell) && !grid.contains(cell);
        Ok(window.cells().filter(|&cell| is_one_cell || !is_lacking(cell)).collect())
    }

    /// The window between two corners, unless the verb may not name them.
    pub fn allowed_window(
        &self,
        corners: [Place<Coordinate>; 2],
        offset: usize,
        grid: &GridShape,
    ) -> Result<Window> {
        let coordinates = self.context.coordinates;
        let written = || self.context.sketch().word_at(self.statement.address, offset);
        if corners.iter().any(|corner| corner.is_lettered) && !coordinates.axes.has_letters() {
            let cause = format!("`{:.40}` needs lettered axes", written());
            let help = message!(lettered_axes_advice(), "; put plain text in quotes");
            return Err(self.error(offset, cause, help));
        }
        let window = window_between(corners, coordinates, grid);
        let is_one_cell = window.first == window.last();
        let whole = grid.whole();
        let limits = if self.statement.grammar.may_leave_grid { grid.padded(whole) } else { whole };
        for corner in [window.first, window.last()] {
            if !limits.contains(corner) || (is_one_cell && !self.is_allowed(corner, grid)) {
                let error = self.outside(&format!("`{:.40}` lies", written()), corner, grid);
                return Err(self.place(error, offset));
            }
        }
        Ok(window)
    }

    fn holding(&mut self, held: &Held, offset: usize, terrain: &Terrain) -> Result<Vec<Cell>> {
        let cells = terrain.cells_holding(contents_named(held, terrain));
        self.context.sources.note_match(self.index, Sought::Cells { offset }, !cells.is_empty());
        if !matches!(held, Held::Text(_)) {
            self.charge_scan(terrain.table.contents.len())?;
        }
        Ok(cells)
    }

    /// The places that some lines of a source list, as pairs of numbers.
    pub fn listed(
        &mut self,
        lines: &SourceLines,
        offset: usize,
        grid: &GridShape,
    ) -> Result<Vec<Cell>> {
        let (source, numbers) = self.open(lines, offset)?;
        let mut cells = Vec::new();
        if let Err(error) = self.read_places(source, numbers, grid, &mut cells) {
            self.tolerate(lines, error)?;
        }
        Ok(cells)
    }

    /// At a fault, `cells` has the places before it.
    fn read_places(
        &self,
        source: &SourceText,
        numbers: RangeInclusive<usize>,
        grid: &GridShape,
        cells: &mut Vec<Cell>,
    ) -> Result<()> {
        let is_separator = |next: char| is_blank(next) || ",;()[]".contains(next);
        let mut unpaired: Option<UnpairedNumber<'_>> = None;
        for line in source.lines(numbers) {
            for word in line.text.split(is_separator).filter(|word| !word.is_empty()) {
                let offset = word.as_ptr().addr() - line.text.as_ptr().addr();
                let refuse = |error: Error| Err(self.fault(error, source, line, offset));
                let Some(number) = parse_coordinate(word) else {
                    let cause =
                        format!("“{word:.20}” on line {} is not a whole number", line.number);
                    return refuse(Error::input(cause));
                };
                let Some(first) = unpaired.take() else {
                    unpaired = Some(UnpairedNumber { number, line, offset });
                    continue;
                };
                if cells.len() > MAX_MOVES {
                    let limit = grouped(MAX_MOVES);
                    return refuse(Error::limit(format!(
                        "there are more places than the limit of {limit}"
                    )));
                }
                let cell = self.context.coordinates.cell(Place::numbered(first.number, number));
                if !self.is_allowed(cell, grid) {
                    let what = format!("{},{number} on line {} lies", first.number, line.number);
                    return refuse(self.outside(&what, cell, grid));
                }
                cells.push(cell);
            }
        }
        let Some(UnpairedNumber { number, line, offset }) = unpaired else { return Ok(()) };
        let error = Error::input(format!("{number} on line {} is only half a place", line.number));
        Err(self.fault(error.with_help("skip a count with :2-"), source, line, offset))
    }
}

/// The first number of a place in a source, whose second is still to come.
struct UnpairedNumber<'a> {
    number: i32,
    line: Line<'a>,
    offset: usize,
}

/// The contents that an `@` names.
fn contents_named(held: &Held, terrain: &Terrain) -> Vec<u32> {
    match *held {
        Held::Text(ref word) if terrain.table.split == Split::Words => {
            terrain.contents_spelled(word).to_vec()
        }
        Held::Text(ref characters) => {
            let mut contents = Vec::new();
            for_each_character(characters, |character| {
                contents.extend(terrain.contents_spelled(character))
            });
            contents
        }
        Held::CharacterFrom(least, greatest) => terrain.contents_where(|text, _| {
            text.parse::<char>().is_ok_and(|only| (least..=greatest).contains(&only))
        }),
        Held::NumberFrom(least, greatest) => terrain.contents_where(|_, number| {
            number.is_some_and(|number| (least..=greatest).contains(&number))
        }),
    }
}
