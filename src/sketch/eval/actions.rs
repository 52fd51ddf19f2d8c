//! Carries out each kind of action on one case.

use std::sync::Arc;

use super::evaluation::Evaluation;
use super::evaluator::Evaluator;
use super::lengths::{SIDES_PER_LEG, SIDES_PER_SHAPE};
use super::moves::too_many_moves;
use super::places::{MAX_MOVES, window_between};
use super::rays::trace_beam;
use super::regions::{CellGroup, find_regions};
use super::search::SearchSpace;
use super::sources::Sought;
use super::tables::KnownContents;
use super::terrain::Terrain;
use super::values::Values;
use super::weights::costs_of_contents;
use super::wordings::{MAX_TEXTS, too_many_texts};
use crate::diagram::{Target, Tie};
use crate::model::{Anchor, Cell, CellList, CellShape, Error, Heading, Result, SideName, Window};
use crate::sketch::syntax::{
    Action, At, Edit, Joining, LineStyle, PathStyle, Places, Search, Stops, Term, side_keyword,
};

/// A label costs as much as naming this many cells.
const CELLS_PER_LABEL: u64 = 16;

/// A shape with no cells is left out, even of the legend.
fn unless_empty(cells: Vec<Cell>, shape: impl FnOnce(Vec<Cell>) -> Evaluation) -> Evaluation {
    if cells.is_empty() { Evaluation::Nothing } else { shape(cells) }
}

/// The ends of the first and the last row of some cells in reading order, clockwise.
fn corners_of(cells: &[Cell]) -> Vec<Cell> {
    let mut rows = cells.chunk_by(|a, b| a.row == b.row);
    let Some(top) = rows.next() else { return Vec::new() };
    let bottom = rows.next_back().unwrap_or(top);
    vec![top[0], top[top.len() - 1], bottom[bottom.len() - 1], bottom[0]]
}

impl Evaluator<'_, '_> {
    /// Evaluates the statement on the terrain of its step.
    pub fn evaluate(&mut self, terrain: &Terrain) -> Result<Evaluation> {
        Ok(match self.statement.action {
            // The timeline has dealt with the first two, and an edit has made the terrain.
            Action::Case(_) | Action::Step | Action::Edit(_) => Evaluation::Nothing,
            // A grid has no such verbs.
            Action::Circle { .. } | Action::Edge { .. } => Evaluation::Nothing,
            Action::Caption(ref text) => Evaluation::Caption(Arc::clone(text)),
            Action::Fill { ref cells, filling, opacity } => {
                Evaluation::Fill { cells: self.cells(cells, terrain)?, filling, opacity }
            }
            Action::Text { ref cells, ref text, style } => {
                let cells = self.cells(cells, terrain)?;
                // Only a text with a size of its own can be longer than its cell has room for.
                if let (Some(text), Some(_)) = (text, style.size) {
                    self.charge((self.shown_cells(&cells).count() * text.chars().count()) as u64)?;
                }
                Evaluation::Text { cells, text: text.clone(), style }
            }
            Action::CornerText { ref cells, ref text, corner, style } => {
                let cells = self.cells(cells, terrain)?;
                Evaluation::CornerText { cells, text: Arc::clone(text), corner, style }
            }
            Action::Label { ref places, ref text, style } => {
                let targets = self.targets(places, style.tie, terrain)?;
                Evaluation::Labels { targets, text: Arc::clone(text), style }
            }
            Action::Headings { side, ref rows, style } => Evaluation::Headings {
                side,
                stacks: self.headings(side, rows, &terrain.grid)?,
                style,
            },
            Action::Icon { ref cells, ref style } => {
                Evaluation::Icon { cells: self.cells(cells, terrain)?, style: style.clone() }
            }
            Action::Outline { ref cells, style } => {
                self.bordered(cells, terrain, |cells| Evaluation::Outline { cells, style })?
            }
            Action::Piece { ref cells, style } => {
                self.bordered(cells, terrain, |cells| Evaluation::Piece { cells, style })?
            }
            Action::Band { ref stops, style, .. } => {
                let stops = self.stops(stops, terrain)?;
                unless_empty(stops, |stops| Evaluation::Band { stops, style })
            }
            Action::Area { ref corners, style } => {
                let corners = self.area_corners(corners, terrain)?;
                unless_empty(corners, |corners| Evaluation::Area { corners, style })
            }
            Action::Path { ref stops, ref text, style } => {
                let stops = self.stops(stops, terrain)?;
                unless_empty(stops, |stops| Evaluation::Path { stops, text: text.clone(), style })
            }
            Action::Values { ref rows, style } => {
                Evaluation::Values { values: self.values(rows, terrain)?, style }
            }
            Action::Distances { ref from, ref search, style } => {
                Evaluation::Values { values: self.distances(from, search, terrain)?, style }
            }
            Action::Route { ref ends, ref search, ref text, style } => {
                self.route(ends, search, text.clone(), style, terrain)?
            }
            Action::Regions { ref cells, ref search, joining, style } => Evaluation::Regions {
                groups: self.regions(cells, search, joining, terrain)?,
                style,
            },
            Action::Beam { ref from, heading, ref search, style } => {
                self.beam(from, heading, search, style, terrain)?
            }
        })
    }

    /// Changes the terrain, and returns what there is to paint of that.
    pub fn edit(
        &mut self,
        edit: &Edit,
        terrain: &mut Terrain,
        known: &mut KnownContents,
    ) -> Result<Evaluation> {
        match edit {
            Edit::Cells { corner, rows } => {
                let start = match corner {
                    Some(corner) => self.one_cell(corner, terrain)?,
                    None => Some(Cell::default()),
                };
                let Some(start) = start else { return Ok(Evaluation::Nothing) };
                Ok(Evaluation::Written { contents: self.write_cells(rows, start, terrain, known)? })
            }
            Edit::Block { cells } => {
                let cells = self.cells(cells, terrain)?;
                terrain.set_solid(&cells);
                Ok(Evaluation::Block { cells })
            }
            Edit::Open { cells } => {
                let cells = self.cells(cells, terrain)?;
                terrain.set_open(&cells);
                Ok(Evaluation::Open { cells })
            }
            Edit::Wall { cells, sides, style } => {
                let cells = self.cells(cells, terrain)?;
                let sides = self.side_numbers(sides, terrain.grid.tiling.shape())?;
                self.charge_length(self.shown_cells(&cells).count() * SIDES_PER_LEG)?;
                for &side in &sides {
                    for cell in cells.iter() {
                        terrain.add_wall(cell, side);
                    }
                }
                Ok(Evaluation::Walls { cells, sides, style: *style })
            }
        }
    }

    /// A shape with a border round some cells.
    fn bordered(
        &mut self,
        terms: &[Term],
        terrain: &Terrain,
        shape: impl FnOnce(CellList) -> Evaluation,
    ) -> Result<Evaluation> {
        let cells = self.cells(terms, terrain)?;
        if cells.is_empty() {
            return Ok(Evaluation::Nothing);
        }
        self.charge_length(SIDES_PER_SHAPE)?;
        self.charge_border(&cells, &terrain.grid)?;
        Ok(shape(cells))
    }

    fn side_numbers(&self, names: &[At<SideName>], shape: CellShape) -> Result<Vec<usize>> {
        let mut sides = Vec::new();
        for name in names {
            let named = shape.sides_named(name.value);
            if named.is_empty() {
                let cause = format!("only a hexagon has a {} side", side_keyword(name.value));
                let help = format!("a {}'s sides are top, right, bottom and left", shape.noun());
                return Err(self.error(name.offset, cause, help));
            }
            sides.extend(named);
        }
        sides.sort_unstable();
        sides.dedup();
        Ok(sides)
    }

    /// A rectangle has one label as a whole. Any other cell has its own.
    fn targets(&mut self, terms: &[Term], tie: Tie, terrain: &Terrain) -> Result<Vec<Target>> {
        let span = |window: Window| Target::Span([window.first, window.last()].map(Anchor::Cell));
        let mut targets = Vec::new();
        for term in terms {
            let cells = self.cells_of(term, terrain)?;
            if term.is_rectangle {
                targets.extend(Window::around(cells.iter()).map(span));
                continue;
            }
            if targets.len() + cells.len() > MAX_TEXTS {
                return Err(self.place(too_many_texts(), term.offset));
            }
            for cell in cells.iter() {
                targets.push(match tie {
                    Tie::Brace => span(Window::between(cell, cell)),
                    Tie::None | Tie::Arrow => Target::Place(Anchor::Cell(cell)),
                });
            }
        }
        self.charge(targets.len() as u64 * CELLS_PER_LABEL)?;
        Ok(targets)
    }

    /// The cells that a line goes through, with none twice in a row.
    fn stops(&mut self, stops: &Stops, terrain: &Terrain) -> Result<Vec<Cell>> {
        let named = self.cells(&stops.terms, terrain)?;
        let mut cells = Vec::new();
        for cell in named.iter().chain(named.first().filter(|_| stops.is_closed)) {
            // One move past the limit is enough to refuse.
            if cells.last() != Some(&cell) && cells.len() <= MAX_MOVES + 1 {
                cells.push(cell);
            }
        }
        self.charge_moves(&cells)?;
        Ok(cells)
    }

    /// A rectangle gives only its corners, as its cells in reading order would zigzag.
    fn area_corners(&mut self, stops: &Stops, terrain: &Terrain) -> Result<Vec<Cell>> {
        let coordinates = self.context.coordinates;
        let is_rectangle = |term: &Term| {
            let window = match term.places {
                Places::All => terrain.grid.whole(),
                Places::Between(corners) => window_between(corners, coordinates, &terrain.grid),
                _ => return false,
            };
            window.rows > 1 && window.columns > 1
        };
        if !stops.terms.iter().any(is_rectangle) {
            return self.stops(stops, terrain);
        }
        let mut corners = Vec::new();
        for term in &stops.terms {
            let cells: Vec<Cell> = self.cells_of(term, terrain)?.iter().collect();
            let more = if is_rectangle(term) { corners_of(&cells) } else { cells };
            self.charge_length(more.len() * SIDES_PER_LEG)?;
            corners.extend(more);
        }
        corners.dedup();
        Ok(corners)
    }

    /// Counts the cells between the stops of a line too.
    fn charge_moves(&mut self, stops: &[Cell]) -> Result<()> {
        let mut moves = 0;
        // Along a row or a column, a line looks the same in every cell, and takes no more memory.
        let mut slanted_moves = 0;
        for leg in stops.windows(2) {
            let rows = leg[0].row.abs_diff(leg[1].row);
            let columns = leg[0].column.abs_diff(leg[1].column);
            moves += u64::from(rows.max(columns));
            if rows > 0 && columns > 0 {
                slanted_moves += rows.max(columns) as usize;
            }
        }
        if moves > MAX_MOVES as u64 {
            return Err(self.place(too_many_moves(), self.statement.offset));
        }
        self.charge_length(SIDES_PER_SHAPE + stops.len() * SIDES_PER_LEG + slanted_moves)?;
        self.charge(moves.saturating_sub(stops.len() as u64))
    }

    /// `is_closed` says, for each cell, whether the search could not enter it even without
    /// `avoid=`.
    fn search_space<'t>(
        &mut self,
        search: &Search,
        terrain: &'t Terrain,
        mut is_closed: Vec<bool>,
    ) -> Result<SearchSpace<'t>> {
        self.charge(is_closed.len() as u64)?;
        for cell in self.every_cell(&search.avoid, terrain)?.iter() {
            is_closed[terrain.index_of(cell)] = true;
        }
        if search.is_weighted {
            let table = &terrain.table;
            let has_number = table.contents.iter().any(|text| table.comma.number(text).is_some());
            self.context.sources.note_match(self.index, Sought::Weights, has_number);
        }
        let costs = search.is_weighted.then(|| costs_of_contents(terrain, &is_closed));
        let costs = costs.transpose().map_err(|cell| self.unweighable(cell, terrain))?;
        Ok(SearchSpace { terrain, is_closed, has_diagonals: search.has_diagonals, costs })
    }

    fn unweighable(&self, cell: Cell, terrain: &Terrain) -> Error {
        let held = terrain.text_of(cell);
        let place = self.context.coordinates.name(cell);
        let cause = format!("the cell {place} holds {held:.40}, but a weight is from 0 to 2^64");
        self.error(self.statement.offset, cause, format!("go round it with avoid=@{held:.40}"))
    }

    fn distances(&mut self, from: &[Term], search: &Search, terrain: &Terrain) -> Result<Values> {
        let starts = self.cells(from, terrain)?;
        let space = self.search_space(search, terrain, terrain.is_solid.clone())?;
        Ok(Values::of_distances(space.distances(&starts)).sparing_solids(terrain))
    }

    fn route(
        &mut self,
        [from, to]: &[Term; 2],
        search: &Search,
        text: Option<Arc<str>>,
        style: PathStyle,
        terrain: &Terrain,
    ) -> Result<Evaluation> {
        let starts = self.cells_of(from, terrain)?;
        let goals = self.cells_of(to, terrain)?;
        let space = self.search_space(search, terrain, terrain.is_solid.clone())?;
        // An `@` that matches nothing has a warning of its own.
        if starts.is_empty() || goals.is_empty() {
            return Ok(Evaluation::Nothing);
        }
        let Some(stops) = space.route(&starts, &goals) else { return Ok(Evaluation::NoRoute) };
        self.charge_moves(&stops)?;
        Ok(Evaluation::Path { stops, text, style })
    }

    fn regions(
        &mut self,
        terms: &[Term],
        search: &Search,
        joining: Joining,
        terrain: &Terrain,
    ) -> Result<Vec<CellGroup>> {
        let mut is_closed = vec![true; terrain.cell_count()];
        for cell in self.cells(terms, terrain)?.iter() {
            is_closed[terrain.index_of(cell)] = false;
        }
        let space = self.search_space(search, terrain, is_closed)?;
        let mut groups = Vec::new();
        for group in find_regions(&space, joining) {
            self.charge_border(&group.cells, &terrain.grid)?;
            groups.push(group);
        }
        Ok(groups)
    }

    fn beam(
        &mut self,
        from: &Term,
        heading: Heading,
        search: &Search,
        style: LineStyle,
        terrain: &Terrain,
    ) -> Result<Evaluation> {
        let shape = terrain.grid.tiling.shape();
        if !shape.has_headings() {
            let cause = format!("a beam has no meaning on {}s", shape.noun());
            return Err(self.error(self.statement.offset, cause, "draw it with `path`"));
        }
        let Some(start) = self.one_cell(from, terrain)? else { return Ok(Evaluation::Nothing) };
        let space = self.search_space(search, terrain, terrain.is_solid.clone())?;
        Ok(Evaluation::Beam { rays: trace_beam(&space, start, heading), style })
    }
}
