//! One sheet for a whole test file, small enough for a contest system to take.

use std::sync::Arc;

use super::subjects::{Subjects, Submitted};
use super::{Setup, panels};
use crate::export::Format;
use crate::figure::{Content, DEFAULT_SIDE, Figure, FigureKind, Panel, Style, grid_pixels};
use crate::model::{Cell, ErrorKind, Result, Warning, Window, grouped};
use crate::puzzle::Input;
use crate::theme::word;

/// BAPCtools warns of a larger image, and a warning fails its run.
const MAX_BYTES: usize = 256 << 10;
/// The smallest cell at which gears have arrows and letters.
const LEGIBLE_CELL: u32 = 14;
/// More panels than this are not looked at, however small.
const MAX_PANELS: usize = 100;
/// How large a sheet may grow when the user sets its scale.
const MAX_SIZED_PIXELS: f64 = (1 << 26) as f64;
/// How many rows and columns to show of a grid that is too large, in the order tried.
const PART_SIDES: [usize; 4] = [100, 64, 32, 16];

/// A finished PNG.
pub(crate) struct Overview {
    pub png: Vec<u8>,
    pub warnings: Vec<Warning>,
}

struct Candidates {
    style: Arc<Style>,
    /// The views of each case.
    panels: Vec<Vec<Panel>>,
    total: usize,
    warnings: Vec<Warning>,
}

/// Draws as many of `cases`, which is not empty, as fit legibly. Those that `answer` gets wrong
/// come first.
pub(crate) fn draw(
    input: &Input,
    cases: &[usize],
    setup: &Arc<Setup>,
    answer: Option<Submitted<'_>>,
) -> Result<Overview> {
    let (subjects, style) = (Subjects::new(input, setup, answer), Arc::clone(&setup.style));
    let is_judged = answer.is_some_and(|it| it.is_judged) || setup.answer.is_some();
    subjects.check()?;
    let (mut wrong, mut right) = (Vec::new(), Vec::new());
    for &number in cases {
        let mut views = panels::of_views(&subjects, number, &style)?;
        panels::number_case(&mut views, None, &style);
        if views.iter().any(|view| view.subject.fault().is_some()) {
            wrong.push(views);
        } else if right.len() < MAX_PANELS {
            right.push(views);
        }
        if wrong.len() == MAX_PANELS || (!is_judged && right.len() == MAX_PANELS) {
            break;
        }
    }
    let panels = Vec::from_iter(wrong.into_iter().chain(right).take(MAX_PANELS));

    let focus = panels[0].iter().find_map(|view| view.subject.fault()?.cell).unwrap_or_default();
    let mut candidates =
        Candidates { style, panels, total: cases.len(), warnings: subjects.warnings() };
    if let Some(overview) = candidates.most_that_fit()? {
        return Ok(overview);
    }
    let whole = candidates.panels[0][0].window;
    for side in PART_SIDES {
        candidates.show_of_first(part(whole, focus, side));
        if let Some(overview) = candidates.fitting(1, false)? {
            return Ok(overview);
        }
    }
    candidates.show_of_first(whole);
    Figure::of(candidates.content(1)?).map(|figure| finish(&figure))
}

/// At most `side` rows and columns of a window, round a cell.
fn part(window: Window, focus: Cell, side: usize) -> Window {
    let (rows, columns) = (window.rows.min(side), window.columns.min(side));
    let start = |focus: i32, length: usize, range: std::ops::Range<i32>| {
        (focus - length as i32 / 2).clamp(range.start, range.end - length as i32)
    };
    let first = Cell::new(
        start(focus.row, rows, window.row_range()),
        start(focus.column, columns, window.column_range()),
    );
    Window { first, rows, columns }
}

fn finish(figure: &Figure) -> Overview {
    let drawing = figure.draw();
    Overview { png: drawing.to_bytes(Format::Png), warnings: drawing.warnings }
}

impl Candidates {
    fn show_of_first(&mut self, window: Window) {
        for view in &mut self.panels[0] {
            view.window = window;
        }
    }

    fn most_that_fit(&self) -> Result<Option<Overview>> {
        let (mut low, mut high, mut best) = (1, self.panels.len(), None);
        let mut count = high;
        while low <= high {
            match self.fitting(count, true)? {
                Some(overview) => (low, best) = (count + 1, Some(overview)),
                None => high = count - 1,
            }
            count = low.midpoint(high);
        }
        Ok(best)
    }

    /// The sheet of the first `count` panels, if it is legible and light enough.
    fn fitting(&self, count: usize, whole: bool) -> Result<Option<Overview>> {
        let options = &self.style.options;
        let sized = options.cell.is_some() || options.width.is_some();
        let content = self.content(count)?;
        let room = if sized { MAX_SIZED_PIXELS } else { DEFAULT_SIDE * DEFAULT_SIDE };
        if grid_pixels(&content, options.cell.unwrap_or(LEGIBLE_CELL)) > room {
            return Ok(None);
        }
        let figure = match Figure::of(content) {
            Err(error) if error.kind() == ErrorKind::Limit || options.width.is_some() => {
                return Ok(None);
            }
            other => other?,
        };
        // At a width that the user chose, one small grid says more than a part of it.
        let exempt = options.cell.is_some() || (sized && count == 1 && whole);
        if !exempt && figure.cell() < f64::from(LEGIBLE_CELL) {
            return Ok(None);
        }
        Ok(Some(finish(&figure)).filter(|overview| sized || overview.png.len() < MAX_BYTES))
    }

    fn content(&self, count: usize) -> Result<Content> {
        let theme = &self.style.look.theme;
        let mut footnotes = Vec::new();
        if count < self.total {
            let note = theme.word(word::SHOWN).replace("{shown}", &grouped(count));
            footnotes.push(note.replace("{total}", &grouped(self.total)));
        }
        let Panel { window, subject, .. } = &self.panels[0][0];
        if self.style.options.crop.is_none() && *window != subject.grid().whole() {
            let coordinates = self.style.options.coordinates(subject.grid());
            let (first, last) = (window.first, window.last());
            let [top, bottom] = [first.row, last.row].map(|row| coordinates.row_number(row));
            let [left, right] = [first.column, last.column].map(|it| coordinates.column_name(it));
            let rows = format!("{}–{}", top.min(bottom), top.max(bottom));
            let note = theme.word(word::PART).replace("{rows}", &rows);
            footnotes.push(note.replace("{columns}", &format!("{left}–{right}")));
        }
        let mut shown = self.panels[..count].concat();
        let captions = &self.style.options.caption;
        let given = captions.len().min(shown.len());
        panels::caption(&mut shown, &captions[..given])?;
        let mut content = Content::new(&self.style, FigureKind::Sheet, shown);
        (content.footnotes, content.warnings) = (footnotes, self.warnings.clone());
        // Nobody sees stderr here, and one wrong cell among thousands is hard to find.
        let remarks = panels::remarks(&content, |_| true);
        content.footnotes.extend(remarks);
        Ok(content)
    }
}
