//! One sheet for a whole test file, small enough for a contest system to take.

use std::sync::Arc;

use crate::error::{ErrorKind, Result, Warning};
use crate::figure::content::{Content, Kind, Panel};
use crate::figure::fit::{DEFAULT_SIDE, grid_pixels};
use crate::figure::{Figure, Style};
use crate::grid::{Cell, Window};
use crate::options::Format;
use crate::phrase::grouped;
use crate::puzzle::{Answer, Case, Verdict};
use crate::theme::Word;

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
    answer: Option<Arc<Answer>>,
    panels: Vec<Panel>,
    total: usize,
}

/// Draws as many of `cases`, which is not empty, as fit legibly. Those that `answer` gets wrong
/// come first.
pub(crate) fn draw(
    cases: impl Iterator<Item = Case> + Clone,
    style: Arc<Style>,
    answer: Option<Answer>,
) -> Result<Overview> {
    let verdict =
        |case: &Case| Some(answer.as_ref()?.judge(&case.solve())).filter(|v| !v.is_right());
    let wrong: Vec<Case> =
        cases.clone().filter(|case| verdict(case).is_some()).take(MAX_PANELS).collect();
    let right =
        cases.clone().filter(|case| wrong.iter().all(|other| other.number() != case.number()));
    let chosen = wrong.iter().cloned().chain(right).take(MAX_PANELS);
    let panels = chosen.map(|case| Panel::captioned(case, &style, answer.as_ref()));
    let panels = panels.collect::<Result<Vec<Panel>>>()?;

    let first_verdict = verdict(&panels[0].case).unwrap_or_default();
    let focus = first_verdict.mistakes().first().map(|mistake| mistake.cell()).unwrap_or_default();
    let mut candidates =
        Candidates { style, answer: answer.map(Arc::new), panels, total: cases.count() };
    if let Some(overview) = candidates.most_that_fit()? {
        return Ok(overview);
    }
    let whole = candidates.panels[0].window;
    for side in PART_SIDES {
        candidates.panels[0].window = part(whole, focus, side);
        if let Some(overview) = candidates.fitting(1, false)? {
            return Ok(overview);
        }
    }
    candidates.panels[0].window = whole;
    Figure::of(candidates.content(1)).map(|figure| finish(&figure))
}

/// At most `side` rows and columns of a window, round a cell.
fn part(window: Window, focus: Cell, side: usize) -> Window {
    let (rows, columns) = (window.rows.min(side), window.columns.min(side));
    let start = |focus: usize, length: usize, range: std::ops::Range<usize>| {
        focus.saturating_sub(length / 2).clamp(range.start, range.end - length)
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
        let content = self.content(count);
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
        if !exempt && figure.layout.lattice(0).cell < f64::from(LEGIBLE_CELL) {
            return Ok(None);
        }
        Ok(Some(finish(&figure)).filter(|overview| sized || overview.png.len() < MAX_BYTES))
    }

    fn content(&self, count: usize) -> Content {
        let (theme, base) = (&self.style.theme, self.style.options.base());
        let mut footnotes = Vec::new();
        if count < self.total {
            let note = theme.word(Word::Shown).replace("{shown}", &grouped(count));
            footnotes.push(note.replace("{total}", &grouped(self.total)));
        }
        let Panel { window, case, .. } = &self.panels[0];
        if self.style.options.crop.is_none() && *window != case.grid().whole() {
            let span = |range: std::ops::Range<usize>| {
                format!("{}–{}", range.start + base, range.end - 1 + base)
            };
            let note = theme.word(Word::Part).replace("{rows}", &span(window.row_range()));
            footnotes.push(note.replace("{columns}", &span(window.column_range())));
        }
        let (style, answer) = (Arc::clone(&self.style), self.answer.clone());
        let panels = self.panels[..count].to_vec();
        let mut content = Content { style, kind: Kind::Sheet, panels, answer, footnotes };
        // Nobody sees stderr here, and one wrong cell among thousands is hard to find.
        content.footnotes.extend(content.remarks(Verdict::first_fault));
        content
    }
}
