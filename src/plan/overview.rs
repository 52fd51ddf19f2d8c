//! One sheet for a whole test file, small enough for a contest system to take.

use std::ops::Range;
use std::sync::Arc;

use super::answers::ContestOutput;
use super::panels;
use super::subjects::Subjects;
use crate::export::Format;
use crate::figure::{Content, DEFAULT_SIDE, Figure, FigureKind, Panel, grid_pixels};
use crate::model::{Cell, ErrorKind, Result, Warning, Window, grouped};
use crate::puzzle::Input;
use crate::spec::{MIN_CELL, Size, Spec};
use crate::theme::word;

/// BAPCtools warns of a larger image, and a warning fails its run.
const MAX_BYTES: usize = 256 << 10;
/// The smallest cell at which gears have arrows and letters.
const LEGIBLE_CELL: u32 = 14;
/// The same for the names of nodes, and the ticks of a plane.
const LEGIBLE_GRIDLESS_CELL: u32 = 32;
/// More cases than this are not looked at, however small.
const MAX_CASES: usize = 100;
/// How large a sheet may grow when the user sets its scale.
const MAX_SIZED_PIXELS: f64 = (1 << 26) as f64;
/// How many rows and columns to show of a grid that is too large, in the order tried.
const PART_SIDES: [usize; 4] = [100, 64, 32, 16];

/// A finished PNG.
pub(crate) struct Overview {
    pub png: Vec<u8>,
    pub warnings: Vec<Warning>,
}

/// The cases that the sheet may show, the most telling first.
struct Candidates {
    spec: Arc<Spec>,
    /// The views of each case.
    cases: Vec<Vec<Panel>>,
    /// How many cases were asked for.
    total: usize,
    /// Whether only a part of the first grid is shown.
    is_cut: bool,
}

/// Draws as many of the selected cases as fit legibly, if there are any. Those that the output gets
/// wrong come first.
pub(crate) fn draw(
    input: &Input,
    spec: &Arc<Spec>,
    output: ContestOutput<'_>,
) -> Result<Option<Overview>> {
    let subjects = Subjects::new(input, spec, Some(output), &|case| spec.selects(case))?;
    subjects.check_selection()?;
    let cases: Vec<usize> = subjects.selected_cases().collect();
    if cases.is_empty() {
        return Ok(None);
    }
    let may_be_wrong = output.is_judged || spec.answer.is_some();
    let mut wrong = Vec::new();
    let mut right = Vec::new();
    for &number in &cases {
        let mut views = panels::of_views(&subjects, number, spec)?;
        panels::number_case(&mut views, None, spec.theme());
        if views.iter().any(|view| view.subject.fault().is_some()) {
            wrong.push(views);
        } else if right.len() < MAX_CASES {
            right.push(views);
        }
        if wrong.len() == MAX_CASES || (!may_be_wrong && right.len() == MAX_CASES) {
            break;
        }
    }
    let candidates = Candidates {
        spec: Arc::clone(spec),
        cases: wrong.into_iter().chain(right).take(MAX_CASES).collect(),
        total: cases.len(),
        is_cut: false,
    };
    let best = candidates.best()?;
    Ok(Some(Overview { warnings: [subjects.warnings(), best.warnings].concat(), ..best }))
}

/// At most `side` rows and columns of a window, round a cell.
fn part(window: Window, focus: Cell, side: usize) -> Window {
    let rows = window.rows.min(side);
    let columns = window.columns.min(side);
    let start = |focus: i32, length: usize, range: Range<i32>| {
        (focus - length as i32 / 2).clamp(range.start, range.end - length as i32)
    };
    let row = start(focus.row, rows, window.row_range());
    let column = start(focus.column, columns, window.column_range());
    Window { first: Cell::new(row, column), rows, columns }
}

fn finish(figure: &Figure) -> Overview {
    let drawing = figure.draw();
    Overview { png: drawing.to_bytes(Format::Png), warnings: drawing.warnings }
}

impl Candidates {
    /// As many whole cases as fit; else a part of the first; else the first at any size.
    fn best(&self) -> Result<Overview> {
        if let Some(overview) = self.most_that_fit()? {
            return Ok(overview);
        }
        if self.cases[0][0].grid().is_none() {
            return self.shrunk_first();
        }
        for side in PART_SIDES {
            if let Some(overview) = self.part_of_first(side).fitting(1)? {
                return Ok(overview);
            }
        }
        Ok(finish(&Figure::fitted(self.content(1)?)?))
    }

    /// A plane or a graph has no parts, so it is drawn smaller until it is light enough.
    fn shrunk_first(&self) -> Result<Overview> {
        let mut figure = Figure::fitted(self.content(1)?)?;
        loop {
            let overview = finish(&figure);
            let smaller = figure.chosen_cell() * 2 / 3;
            if overview.png.len() < MAX_BYTES || self.spec.size != Size::Auto || smaller < MIN_CELL
            {
                return Ok(overview);
            }
            figure = Figure::at_cell(self.content(1)?, smaller)?;
        }
    }

    /// The cells round the first case's first wrong one.
    fn part_of_first(&self, side: usize) -> Self {
        let mut views = self.cases[0].clone();
        let focus = views.iter().find_map(|view| view.subject.fault()?.cell).unwrap_or_default();
        let window = part(views[0].window, focus, side);
        for view in &mut views {
            view.window = window;
        }
        Self { spec: Arc::clone(&self.spec), cases: vec![views], total: self.total, is_cut: true }
    }

    fn most_that_fit(&self) -> Result<Option<Overview>> {
        let mut best = None;
        let mut low = 1;
        let mut high = self.cases.len();
        let mut count = high;
        while low <= high {
            match self.fitting(count)? {
                Some(overview) => {
                    best = Some(overview);
                    low = count + 1;
                }
                None => high = count - 1,
            }
            count = low.midpoint(high);
        }
        Ok(best)
    }

    /// The sheet of the first `count` cases, if it is legible and light enough.
    fn fitting(&self, count: usize) -> Result<Option<Overview>> {
        let size = self.spec.size;
        let content = self.content(count)?;
        let legible =
            if content.panels[0].grid().is_some() { LEGIBLE_CELL } else { LEGIBLE_GRIDLESS_CELL };
        let (least_cell, max_pixels) = match size {
            Size::Auto => (legible, DEFAULT_SIDE * DEFAULT_SIDE),
            Size::Cell(pixels) => (content.cell_for(pixels)?, MAX_SIZED_PIXELS),
            Size::Width(_) => (legible, MAX_SIZED_PIXELS),
        };
        if grid_pixels(&content, least_cell) > max_pixels {
            return Ok(None);
        }
        let figure = match Figure::fitted(content) {
            Ok(figure) => figure,
            Err(error) if error.kind() == ErrorKind::Limit || size.width().is_some() => {
                return Ok(None);
            }
            Err(error) => return Err(error),
        };
        // At a width that the user chose, one small grid says more than a part of it.
        let may_be_small = size.width().is_some() && count == 1 && !self.is_cut;
        if !may_be_small && figure.cell() < f64::from(least_cell) {
            return Ok(None);
        }
        let overview = finish(&figure);
        if size == Size::Auto && overview.png.len() >= MAX_BYTES {
            return Ok(None);
        }
        Ok(Some(overview))
    }

    fn content(&self, count: usize) -> Result<Content> {
        let mut shown = self.cases[..count].concat();
        let given = self.spec.captions.len().min(shown.len());
        panels::caption(&mut shown, &self.spec.captions[..given])?;
        let mut content = Content::new(&self.spec, FigureKind::Sheet, shown);
        // Nobody sees stderr here, and one wrong cell among thousands is hard to find.
        let remarks = panels::remarks(&content, |_| true);
        content.footnotes = [self.notes_of_omission(count), remarks].concat();
        Ok(content)
    }

    /// Says which cases and which cells the sheet shows, unless it shows them all.
    fn notes_of_omission(&self, count: usize) -> Vec<String> {
        let theme = self.spec.theme();
        let mut notes = Vec::new();
        if count < self.total {
            let note = theme.word(word::SHOWN).replace("{shown}", &grouped(count));
            notes.push(note.replace("{total}", &grouped(self.total)));
        }
        let first = &self.cases[0][0];
        if let Some(grid) = first.grid()
            && self.spec.crop.is_none()
            && first.window != grid.whole()
        {
            let coordinates = self.spec.coordinates(grid);
            let note =
                theme.word(word::PART).replace("{rows}", &coordinates.row_span(first.window, "–"));
            notes.push(note.replace("{columns}", &coordinates.column_span(first.window, "–")));
        }
        notes
    }
}
