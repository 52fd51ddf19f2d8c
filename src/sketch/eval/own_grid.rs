//! The cases and the grids that a sketch makes of an input.

use std::borrow::Cow;

use super::fit::{Fit, fit};
use super::sources::Sources;
use crate::input::plain::{Split, for_each_character};
use crate::input::{MAX_SIDE, is_blank};
use crate::model::{
    Error, FAR_COORDINATE, LeastNumbers, Place, Result, RowShift, Warning, counted, grouped,
};
use crate::puzzle::{GivenGrid, GridReader, Input};
use crate::sketch::records::{Halt, Position, Scope};
use crate::sketch::syntax::{Corner, Corners, GridCells, GridLine, Named, SourceLines};

/// A warning names this many of the cases that are skipped.
const MAX_LISTED: usize = 8;

/// Makes the grid of one case.
struct GridMaker<'a> {
    sources: &'a Sources,
    /// It has the tiling, and how the rows of `cells` split.
    reader: &'a GridReader,
    case: usize,
}

impl Sources {
    /// The input with the cases that the sketch gives it. Only those that are wanted get a grid.
    /// A warning names those of them that are skipped.
    pub fn cases(&self, is_wanted: &dyn Fn(usize) -> bool) -> Result<(Input, Vec<Warning>)> {
        let sketch = self.sketch();
        let input = &self.texts.input;
        if sketch.draws_found_grid() && (input.case_count() > 0 || sketch.grid.is_none()) {
            return Ok((input.clone(), Vec::new()));
        }
        let mut grids = Vec::new();
        let mut skipped = Vec::new();
        for case in 1..=self.records.case_count {
            let maker = GridMaker { sources: self, reader: input.reader(), case };
            let grid = if is_wanted(case) {
                maker.grid().map_err(|error| error.in_case(case))?
            } else {
                None
            };
            if grid.is_none() && is_wanted(case) {
                skipped.push(case);
            }
            grids.push(grid);
        }
        let mut warnings = Vec::new();
        warnings.extend(skipped.first().and_then(|&case| self.warning_of_lack(case)));
        warnings.extend(self.skipping(&skipped));
        Ok((input.with_grids(grids, warnings.clone()), warnings))
    }

    fn skipping(&self, cases: &[usize]) -> Option<Warning> {
        let numbers: Vec<String> = cases.iter().take(MAX_LISTED).map(usize::to_string).collect();
        let sketch = self.sketch();
        let surface = sketch.surface().noun();
        let note = match cases.len() {
            0 => return None,
            1 => {
                format!("case {} lacks a field that its {surface} needs, and is skipped", cases[0])
            }
            count => format!(
                "{} lack a field that their {surface}s need, and are skipped: {}{}",
                counted(count, "case"),
                numbers.join(", "),
                if count > MAX_LISTED { " and more" } else { "" }
            ),
        };
        let of_gridless = sketch.gridless.as_ref().map(|line| line.address);
        let address = sketch.grid.as_ref().map(|line| line.address).or(of_gridless)?;
        Some(sketch.warning(address, note))
    }
}

impl GridMaker<'_> {
    /// `None` if the case lacks a field that its grid needs.
    fn grid(&self) -> Result<Option<GivenGrid>> {
        let sources = self.sources;
        if let Some(line) = &sources.sketch().gridless {
            return Ok(sources.has_surface(line, self.case)?.then(GivenGrid::without_cells));
        }
        let Some(line) = &sources.sketch().grid else { return self.unstated().map(Some) };
        let mut position = Position::new(self.case, line.address, 0);
        let mut scope =
            Scope { sketch: sources.sketch(), records: &sources.records, position: &mut position };
        // What a team printed is drawn as far as it can be, even without the grid that it states.
        let is_teams =
            sources.texts.answer_faults.are_noted() && sources.sketch().surface_needs_answer();
        match self.stated(line, &mut scope) {
            Ok(grid) => Ok(Some(grid)),
            Err(_) if is_teams => self.fitted().map(Some),
            Err(Halt::Lacks) => Ok(None),
            Err(Halt::Fault(error)) => Err(error),
        }
    }

    fn stated(&self, line: &GridLine, scope: &mut Scope<'_, '_>) -> Result<GivenGrid, Halt> {
        let grid = match &line.cells {
            GridCells::Unstated => return Ok(self.unstated()?),
            GridCells::Found(lines) => return Ok(self.found(lines, line)?),
            GridCells::Empty(corners) => return self.empty(corners, scope),
            GridCells::Rows(rows) => {
                let texts: Vec<Cow<'_, str>> =
                    rows.iter().map(|row| scope.filled(row)).collect::<Result<_, _>>()?;
                let has_words = texts.iter().any(|text| text.contains(char::is_whitespace));
                let split = if has_words { Split::Words } else { Split::Chars };
                let cells: Vec<Vec<&str>> =
                    texts.iter().map(|text| split_row(text, split)).collect();
                self.reader.grid_of_rows(&cells, split)
            }
            GridCells::Items { table, loops } => {
                let split = if scope.sketch.fields.are_characters(table) {
                    Split::Chars
                } else {
                    Split::Words
                };
                self.reader.grid_of_rows(&scope.items(table, loops)?, split)
            }
        };
        Ok(grid.map_err(|error| self.sources.sketch().place(error, line.address, line.offset))?)
    }

    /// An empty grid that was asked for beside the sketch serves every case.
    fn unstated(&self) -> Result<GivenGrid> {
        match self.sources.texts.input.case(1) {
            Ok(given) if given.line().is_none() => Ok(given.to_given()),
            _ => self.fitted(),
        }
    }

    fn fitted(&self) -> Result<GivenGrid> {
        let tiling = self.reader.tiling.unwrap_or_default();
        let counting = self.sources.texts.counting;
        let Fit { rows, columns } = fit(self.sources, self.case, tiling)?;
        let mut rows = rows.unwrap_or([counting.base; 2]);
        let mut columns = columns.unwrap_or([counting.base; 2]);
        if counting.axes.has_letters() {
            columns[0] = counting.base;
        }
        // Which rows are shifted must not depend on where the places start.
        if let RowShift::Alternating { .. } = tiling.row_shift() {
            let odd = |row: i32| (row - counting.base).rem_euclid(2);
            if counting.axes.counts_upwards() {
                rows[1] += odd(rows[1]);
            } else {
                rows[0] -= odd(rows[0]);
            }
        }
        self.between(rows, columns)
    }

    /// Each pair has the least number and the greatest.
    fn between(&self, rows: [i32; 2], columns: [i32; 2]) -> Result<GivenGrid> {
        let length = |[least, greatest]: [i32; 2]| greatest.abs_diff(least) as usize + 1;
        let mut grid = self.reader.empty_grid(length(rows), length(columns))?;
        grid.shape.least = Some(LeastNumbers { row: rows[0], column: columns[0] });
        Ok(grid)
    }

    fn empty(&self, corners: &Corners, scope: &mut Scope<'_, '_>) -> Result<GivenGrid, Halt> {
        let first = self.row_and_column(&corners.first, scope)?;
        let grid = match &corners.opposite {
            Some(opposite) => self.of_corners(first, self.row_and_column(opposite, scope)?),
            None => self.of_size(first),
        };
        grid.map_err(|error| {
            let fields = Named::by(corners.expressions()).fields;
            scope.with_source_of(scope.place(error, corners.offset), &fields).into()
        })
    }

    fn row_and_column(&self, corner: &Corner, scope: &mut Scope<'_, '_>) -> Result<[i64; 2], Halt> {
        let mut numbers = [0; 2];
        for (number, expression) in numbers.iter_mut().zip(corner.iter().flatten()) {
            *number = scope.whole(expression, "a grid's size")?;
        }
        Ok(self.sources.texts.counting.axes.row_and_column(Place::numbered(numbers[0], numbers[1])))
    }

    fn of_size(&self, [rows, columns]: [i64; 2]) -> Result<GivenGrid> {
        let side = |length: i64| length.clamp(0, MAX_SIDE as i64 + 1) as usize;
        let grid = self.reader.empty_grid(side(rows), side(columns));
        grid.map_err(|error| error.and_cause(format!(" (rows: {rows}, columns: {columns})")))
    }

    fn of_corners(&self, first: [i64; 2], opposite: [i64; 2]) -> Result<GivenGrid> {
        if first
            .iter()
            .chain(&opposite)
            .any(|number| number.unsigned_abs() >= FAR_COORDINATE as u64)
        {
            let limit = grouped(FAR_COORDINATE - 1);
            return Err(Error::limit(format!("a corner is past the limit of {limit} from 0")));
        }
        let ends = |axis: usize| {
            [first[axis].min(opposite[axis]) as i32, first[axis].max(opposite[axis]) as i32]
        };
        self.between(ends(0), ends(1))
    }

    /// A source with several grids has one for each case.
    fn found(&self, lines: &SourceLines, line: &GridLine) -> Result<GivenGrid> {
        let texts = &self.sources.texts;
        let placed = |error: Error| self.sources.sketch().place(error, line.address, line.offset);
        let text = texts.text(&lines.source).map_err(placed)?;
        let named = texts.lines(lines, text, self.case);
        named.shortfall.map_or(Ok(()), |error| Err(placed(error)))?;
        let reader = GridReader {
            split: self.reader.split,
            tiling: self.reader.tiling,
            ..GridReader::new()
        };
        let in_source = |error: Error| {
            placed(Error::new(
                error.kind(),
                format!("{}: {}", lines.source.describe(), error.message()),
            ))
        };
        let grids = reader.parse(text.part(named.numbers)).map_err(in_source)?;
        let case =
            grids.case(if grids.case_count() == 1 { 1 } else { self.case }).map_err(in_source)?;
        Ok(GivenGrid { lines: None, ..case.to_given() })
    }
}

fn split_row(text: &str, split: Split) -> Vec<&str> {
    if split == Split::Words {
        return text.split(is_blank).filter(|word| !word.is_empty()).collect();
    }
    let mut characters = Vec::new();
    for_each_character(text, |character| characters.push(character));
    characters
}
