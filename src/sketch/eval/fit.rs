//! The smallest grid that holds every place that a sketch names on one case.

use super::evaluator::{CaseContext, Evaluator};
use super::places::corner_cell;
use super::sources::Sources;
use super::writing::write_out;
use crate::input::MAX_SIDE;
use crate::input::plain::Split;
use crate::model::{
    Cell, Coordinates, Error, FAR_COORDINATE, LeastNumbers, Place, Result, Tiling, grouped,
};
use crate::sketch::records::LineSink;
use crate::sketch::syntax::{Action, Coordinate, Edit, Places, Statement, TableRows, Term};
use crate::surface::GridShape;

/// The least and the greatest number of some rows or columns, if there are any.
type Reach = Option<[i32; 2]>;

#[derive(Clone, Copy, Default)]
pub(super) struct Fit {
    pub rows: Reach,
    pub columns: Reach,
}

/// Widens a fit by each statement of one line.
struct FitSink<'a, 'c> {
    context: &'a mut CaseContext<'c>,
    index: usize,
    everywhere: &'a GridShape,
    fit: &'a mut Fit,
}

/// A grid that holds every place which can be written.
fn everywhere(sources: &Sources, tiling: Tiling) -> GridShape {
    let counting = sources.texts.counting;
    let row = 1 - FAR_COORDINATE;
    let column = if counting.axes.has_letters() { counting.base } else { row };
    let side = |least: i32| (FAR_COORDINATE - least) as usize;
    let least = Some(LeastNumbers { row, column });
    GridShape { least, ..GridShape::new(tiling, side(row), side(column)) }
}

pub(super) fn fit(sources: &Sources, case: usize, tiling: Tiling) -> Result<Fit> {
    let statements = &sources.sketch().statements;
    let everywhere = everywhere(sources, tiling);
    let mut context =
        CaseContext::new(sources, case, everywhere.coordinates(sources.texts.counting));
    let mut fit = Fit::default();
    // A team's places come last, so that only they are left out if they lie too far away.
    let mut indices: Vec<usize> =
        (0..statements.len()).filter(|&index| statements[index].serves(case)).collect();
    indices.sort_by_key(|&index| sources.depends_on_team(index));
    for index in indices {
        let budget = context.budget_for(index);
        let mut sink =
            FitSink { context: &mut context, index, everywhere: &everywhere, fit: &mut fit };
        let written = write_out(sources, index, budget, None, &mut sink);
        context.spend(index, written.budget);
        if !sources.depends_on_team(index) {
            written.outcome?;
        }
    }
    Ok(fit)
}

impl LineSink for FitSink<'_, '_> {
    fn check(&mut self, term: &Term) -> Result<()> {
        let mut evaluator = self.context.evaluator(self.index);
        // A record's moves may go on from where the last record's ended, so they wait for `take`.
        if term.moves.is_some() {
            return evaluator.check_moves(term);
        }
        evaluator.fit_term(term, self.everywhere, self.fit).map(drop)
    }

    fn take(&mut self, statement: &Statement, _: &[u32]) -> Result<()> {
        let mut evaluator = Evaluator { context: self.context, statement, index: self.index };
        let mut last = None;
        for term in statement.terms() {
            last = evaluator.fit_term(term, self.everywhere, self.fit)?;
        }
        match &statement.action {
            Action::Edit(Edit::Cells { rows, .. }) => evaluator.fit_table(rows, last, self.fit),
            Action::Values { rows: rows @ TableRows::Items(_), .. } => {
                evaluator.fit_table(rows, None, self.fit)
            }
            _ => Ok(()),
        }
    }
}

impl Evaluator<'_, '_> {
    /// Returns the last cell that the term names.
    fn fit_term(
        &mut self,
        term: &Term,
        everywhere: &GridShape,
        fit: &mut Fit,
    ) -> Result<Option<Cell>> {
        let mut cells = Vec::new();
        match &term.places {
            Places::Nowhere
            | Places::All
            | Places::Holding(_)
            | Places::Points(_)
            | Places::Node(_) => {}
            Places::Listed(lines) => cells = self.listed(lines, term.offset, everywhere)?,
            &Places::Between([first, opposite]) => {
                let start = self.fit_corner(first, term.offset, fit)?;
                self.fit_corner(opposite, term.offset, fit)?;
                cells.extend(start.filter(|_| first == opposite));
            }
        }
        if let Some(moves) = term.moves.as_ref().filter(|_| cells.len() == 1) {
            self.walk(&mut cells, moves, everywhere)?;
        }
        self.charge(cells.len() as u64)?;
        for &cell in &cells {
            let [row, column] = row_and_column(cell, self.context.coordinates);
            self.widen(fit, Some(row), Some(column), term.offset)?;
        }
        Ok(cells.last().copied())
    }

    /// Returns the corner's cell, if it names one.
    fn fit_corner(
        &self,
        corner: Place<Coordinate>,
        offset: usize,
        fit: &mut Fit,
    ) -> Result<Option<Cell>> {
        let coordinates = self.context.coordinates;
        // Without their axes, letters are an error that evaluating the line will give.
        if corner.is_lettered && !coordinates.axes.has_letters() {
            return Ok(None);
        }
        let cell = corner_cell(corner, Cell::default(), coordinates);
        let [row, column] = row_and_column(cell, coordinates);
        let [has_row, has_column] =
            coordinates.axes.row_and_column(corner).map(|part| part != Coordinate::Any);
        self.widen(fit, has_row.then_some(row), has_column.then_some(column), offset)?;
        Ok((has_row && has_column).then_some(cell))
    }

    /// Without a corner, a table starts at the first row and column.
    fn fit_table(&mut self, table: &TableRows, corner: Option<Cell>, fit: &mut Fit) -> Result<()> {
        let texts = &self.context.sources.texts;
        let offset = self.statement.offset;
        let (rows, columns) =
            self.table_size(table, texts.input.reader().split.unwrap_or(Split::Chars))?;
        if columns == 0 {
            return Ok(());
        }
        let down = rows as i32 - 1;
        let right = columns as i32 - 1;
        let base = texts.counting.base;
        let [row, column] = match corner {
            Some(corner) => row_and_column(corner.moved((down, right)), self.context.coordinates),
            None => {
                self.widen(fit, Some(base), Some(base), offset)?;
                [base + down, base + right]
            }
        };
        self.widen(fit, Some(row), Some(column), offset)
    }

    /// Leaves the fit as it is, if the place would make it too large.
    fn widen(
        &self,
        fit: &mut Fit,
        row: Option<i32>,
        column: Option<i32>,
        offset: usize,
    ) -> Result<()> {
        let wider = Fit { rows: widened(fit.rows, row), columns: widened(fit.columns, column) };
        for [least, greatest] in [wider.rows, wider.columns].into_iter().flatten() {
            let cause = if least.abs().max(greatest.abs()) >= FAR_COORDINATE {
                format!("this place is past the limit of {} from 0", grouped(FAR_COORDINATE - 1))
            } else if greatest.abs_diff(least) as usize >= MAX_SIDE {
                format!(
                    "with this place the grid is past the limit of {} a side",
                    grouped(MAX_SIDE)
                )
            } else {
                continue;
            };
            let help =
                "bring the places closer, as in floor(x/100),floor(y/100), or pick some with `if`";
            return Err(self.place(Error::limit(cause).with_help(help), offset));
        }
        *fit = wider;
        Ok(())
    }
}

fn widened(reach: Reach, number: Option<i32>) -> Reach {
    let Some(number) = number else { return reach };
    let [least, greatest] = reach.unwrap_or([number; 2]);
    Some([least.min(number), greatest.max(number)])
}

/// The numbers of a cell's row and column.
fn row_and_column(cell: Cell, coordinates: Coordinates) -> [i32; 2] {
    [coordinates.row_number(cell.row), cell.column + coordinates.least.column]
}
