//! One step of a sketch on one case: its terrain, and what each line draws there.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::resolve::{Context, MAX_MOVES, Resolver, too_many_moves};
use super::search::{Ray, SearchSpace, UNREACHED, colour_groups};
use super::tables::Values;
use super::terrain::Terrain;
use crate::model::{Cell, Result};
use crate::sketch::paint::HUES;
use crate::sketch::syntax::{SIDES, Switch, Verb, reads_answer};

/// A statement that serves a case, and the step in which it comes.
#[derive(Clone, Copy)]
pub(crate) struct StepLine {
    pub statement: usize,
    pub step: usize,
}

/// What one statement works out.
pub(crate) enum Evaluation {
    Nothing,
    /// In the order named.
    Cells(Vec<Cell>),
    /// With a bit for each side.
    Walls(Vec<Cell>, u8),
    Values(Values),
    /// With the number of each group's colour.
    Groups(Vec<Vec<Cell>>, Vec<usize>),
    Rays(Vec<Ray>),
    NoRoute,
}

pub(crate) struct Evaluated {
    pub cue: StepLine,
    pub found: Evaluation,
    /// How many steps `grow` adds for it.
    pub growth: usize,
    /// How many cells it named.
    cost: u64,
}

pub(crate) struct StepState {
    pub step: usize,
    pub terrain: Arc<Terrain>,
    /// In the order of their lines.
    pub items: Vec<Arc<Evaluated>>,
}

impl StepState {
    /// `ground` is the case as it was read. What `before`, the previous step, found is kept where
    /// the terrain stays the same.
    pub fn new(
        context: &mut Context<'_>,
        ground: &Arc<Terrain>,
        cues: &[StepLine],
        step: usize,
        before: Option<&Self>,
    ) -> Result<Self> {
        let statements = &context.sources.script.statements;
        let stays =
            |cue: &StepLine| cue.step == step || !statements[cue.statement].has(Switch::Once);
        let changes_terrain = |cue: &StepLine| statements[cue.statement].verb.changes_terrain();
        let (earlier, rest) = cues.split_at(cues.partition_point(|cue| cue.step < step));
        let new = &rest[..rest.partition_point(|cue| cue.step == step)];
        let Some(before) = before else {
            let live = Vec::from_iter(earlier.iter().chain(new).copied().filter(stays));
            return Self::afresh(context, ground, &live, step);
        };
        let (kept, gone): (Vec<_>, Vec<_>) =
            before.items.iter().cloned().partition(|item| stays(&item.cue));
        if new.iter().chain(gone.iter().map(|item| &item.cue)).any(changes_terrain) {
            let live = Vec::from_iter(kept.iter().map(|item| item.cue).chain(new.iter().copied()));
            return Self::afresh(context, ground, &live, step);
        }
        let mut stage = Self { step, terrain: Arc::clone(&before.terrain), items: kept };
        for item in &stage.items {
            resolver(context, item.cue).charge(item.cost)?;
        }
        for &cue in new {
            stage.items.push(work_out(context, cue, |it| it.find(&stage.terrain))?);
        }
        Ok(stage)
    }

    /// New contents come first, then solid cells and walls, so that every line sees the step whole.
    fn afresh(
        context: &mut Context<'_>,
        ground: &Arc<Terrain>,
        live: &[StepLine],
        step: usize,
    ) -> Result<Self> {
        let statements = &context.sources.script.statements;
        let verb = |cue: &StepLine| statements[cue.statement].verb;
        let (mut terrain, mut items) = (Arc::clone(ground), Vec::new());
        if live.iter().any(|cue| verb(cue).changes_terrain()) {
            let mut changed =
                Terrain::new(&ground.grid, Arc::clone(&ground.table), ground.solid_content);
            resolver(context, live[0]).charge(changed.is_solid.len() as u64 / 16)?;
            let mut known = FxHashMap::default();
            for &cue in live.iter().filter(|cue| verb(cue) == Verb::Cells) {
                items.push(work_out(context, cue, |it| {
                    it.write_cells(&mut changed, &mut known).map(|()| Evaluation::Nothing)
                })?);
            }
            for &cue in
                live.iter().filter(|cue| verb(cue).changes_terrain() && verb(cue) != Verb::Cells)
            {
                items.push(work_out(context, cue, |it| it.build(&mut changed))?);
            }
            terrain = Arc::new(changed);
        }
        for &cue in live.iter().filter(|cue| !verb(cue).changes_terrain()) {
            items.push(work_out(context, cue, |it| it.find(&terrain))?);
        }
        items.sort_by_key(|item| item.cue.statement);
        Ok(Self { step, terrain, items })
    }

    /// How many steps `grow` adds to this one.
    pub fn growth(&self) -> usize {
        self.items.iter().filter(|item| item.cue.step == self.step).map(|item| item.growth).sum()
    }
}

fn resolver<'a, 'c>(context: &'a mut Context<'c>, cue: StepLine) -> Resolver<'a, 'c> {
    let statement = &context.sources.script.statements[cue.statement];
    Resolver { context, statement, number: cue.statement }
}

fn work_out(
    context: &mut Context<'_>,
    cue: StepLine,
    find: impl FnOnce(&mut Resolver<'_, '_>) -> Result<Evaluation>,
) -> Result<Arc<Evaluated>> {
    let (sources, before) = (context.sources, context.named);
    let statement = &sources.script.statements[cue.statement];
    let mut resolver = resolver(context, cue);
    let found = resolver.charge(1).and_then(|()| find(&mut resolver));
    // A team's output can also spoil a line through the cells that it fills.
    let fills_cells =
        || sources.script.statements.iter().any(|it| it.verb == Verb::Cells && reads_answer(it));
    let found = match found {
        Err(error) if sources.is_answer_doubtful && (reads_answer(statement) || fills_cells()) => {
            context.note.get_or_insert_with(|| error.message().to_owned());
            Evaluation::Nothing
        }
        found => found?,
    };
    let growth = if statement.has(Switch::Grow) { found.moves() } else { 0 };
    Ok(Arc::new(Evaluated { cue, found, growth, cost: context.named - before }))
}

impl Evaluation {
    /// How many moves or waves follow the first cell.
    fn moves(&self) -> usize {
        match self {
            Self::Cells(cells) => cells.len().saturating_sub(1),
            Self::Values(values) => values
                .entries
                .iter()
                .filter(|&&it| it != UNREACHED)
                .max()
                .map_or(0, |&it| it as usize),
            Self::Rays(rays) => rays.last().map_or(0, |ray| ray.wave as usize),
            _ => 0,
        }
    }
}

impl Resolver<'_, '_> {
    /// Carries out `block`, `open` or `wall`.
    fn build(&mut self, terrain: &mut Terrain) -> Result<Evaluation> {
        let statement = self.statement;
        let cells = self.cells(&statement.places, terrain)?;
        if statement.verb != Verb::Wall {
            for &cell in &cells {
                let index = terrain.index_of(cell);
                terrain.is_solid[index] = statement.verb == Verb::Block;
            }
            return Ok(Evaluation::Cells(cells));
        }
        let (tiling, mut sides) = (terrain.grid.tiling, 0);
        for side in &statement.sides {
            let (name, bits) = SIDES[side.value];
            let bits = bits[usize::from(!tiling.shape().has_headings())];
            if bits == 0 {
                let help = "a square's sides are top, right, bottom and left";
                return Err(self.error(
                    side.offset,
                    format!("only a hexagon has a {name} side"),
                    help,
                ));
            }
            sides |= bits;
        }
        for side in (0..terrain.grid.side_count()).filter(|side| sides & 1 << side != 0) {
            for &cell in &cells {
                terrain.add_wall(cell, side);
            }
        }
        Ok(Evaluation::Walls(cells, sides))
    }

    fn find(&mut self, terrain: &Terrain) -> Result<Evaluation> {
        let places = &self.statement.places[..];
        Ok(match self.statement.verb {
            Verb::Caption | Verb::Step => Evaluation::Nothing,
            Verb::Values => Evaluation::Values(self.values(terrain)?),
            Verb::Path | Verb::Line | Verb::Band | Verb::Area => {
                let stops = self.cells(places, terrain)?;
                self.way(stops)?
            }
            Verb::Distances => {
                let starts = self.cells(places, terrain)?;
                let entries = self.ground(terrain, terrain.is_solid.clone())?.distances(&starts);
                Evaluation::Values(Values::counted(entries).sparing_solids(terrain))
            }
            Verb::Route => self.route(terrain)?,
            Verb::Regions => self.regions(terrain)?,
            Verb::Beam => self.beam(terrain)?,
            _ => Evaluation::Cells(self.cells(places, terrain)?),
        })
    }

    fn way(&mut self, mut stops: Vec<Cell>) -> Result<Evaluation> {
        if self.statement.has(Switch::Closed) {
            stops.extend(stops.first().copied());
        }
        stops.dedup();
        let moves = |leg: &[Cell]| {
            leg[0].row.abs_diff(leg[1].row).max(leg[0].column.abs_diff(leg[1].column))
        };
        let total: u64 = stops.windows(2).map(|leg| u64::from(moves(leg))).sum();
        if total > MAX_MOVES as u64 {
            let (script, statement) = (&self.context.sources.script, self.statement);
            return Err(script.place(too_many_moves(), statement.origin, statement.offset));
        }
        self.charge(total.saturating_sub(stops.len() as u64))?;
        Ok(Evaluation::Cells(stops))
    }

    fn ground<'t>(
        &mut self,
        terrain: &'t Terrain,
        mut is_closed: Vec<bool>,
    ) -> Result<SearchSpace<'t>> {
        self.charge(is_closed.len() as u64)?;
        for cell in self.all_of(&self.statement.avoid, terrain)? {
            is_closed[terrain.index_of(cell)] = true;
        }
        Ok(SearchSpace { terrain, is_closed, has_diagonals: self.statement.has(Switch::Diagonal) })
    }

    fn route(&mut self, terrain: &Terrain) -> Result<Evaluation> {
        let places = &self.statement.places;
        let (starts, goals) =
            (self.cells(&places[..1], terrain)?, self.cells(&places[1..], terrain)?);
        match self.ground(terrain, terrain.is_solid.clone())?.route(&starts, &goals) {
            Some(way) => self.way(way),
            None if starts.is_empty() || goals.is_empty() => Ok(Evaluation::Nothing),
            None => Ok(Evaluation::NoRoute),
        }
    }

    fn regions(&mut self, terrain: &Terrain) -> Result<Evaluation> {
        let mut is_closed = vec![true; terrain.is_solid.len()];
        for cell in self.cells(&self.statement.places, terrain)? {
            is_closed[terrain.index_of(cell)] = false;
        }
        let groups = self.ground(terrain, is_closed)?.groups(self.statement.has(Switch::Equal));
        let colours = colour_groups(&groups, terrain, HUES.len());
        Ok(Evaluation::Groups(groups, colours))
    }

    fn beam(&mut self, terrain: &Terrain) -> Result<Evaluation> {
        let statement = self.statement;
        if !terrain.grid.tiling.shape().has_headings() {
            return Err(self.error(
                statement.offset,
                "a beam has no meaning on hexagons",
                "draw it with `path`",
            ));
        }
        let cells = self.cells(&statement.places, terrain)?;
        let (Some(start), Some(heading)) =
            (self.only(&cells, statement.places[0].offset)?, statement.direction)
        else {
            return Ok(Evaluation::Nothing);
        };
        Ok(Evaluation::Rays(self.ground(terrain, terrain.is_solid.clone())?.beam(start, heading)))
    }
}
