//! Finds the grids in any problem's input.
//!
//! The cases of a file share a form: a header of some words, which of them give the size, and what
//! else stands round the grid. The file is read under every form that fits its first case, and
//! also by shape alone. The reading that explains most wins, and a close second is a warning.

mod bare;
mod doubts;
mod form;
mod guess;
mod listed;
mod reading;
mod score;
mod split;
mod survey;

use std::ops::{Range, RangeInclusive};
use std::str::FromStr;

use form::Block;
pub(crate) use form::Header;
use reading::Reading;
pub use split::Split;
pub(crate) use split::{for_each_character, for_each_word};
use survey::{Cut, MAX_HEADER_WORDS, Survey};

use super::{Line, Lines, MAX_SIDE, Table, refuse_binary};
use crate::diagram::Tiling;
use crate::error::{Error, Result, Warning};
use crate::phrase::grouped;

/// Forms are first tried on this many lines, and only the best few on the whole file.
const HORIZON: usize = 3 * MAX_SIDE;
const FINALISTS: usize = 4;
/// A reading with other grids is a rival if it scores within this many points of the best.
const MARGIN: f64 = 0.9;

/// What the user says about a file.
#[derive(Default)]
pub(crate) struct Guide {
    pub lines: Option<Vec<RangeInclusive<usize>>>,
    pub header: Option<Header>,
    pub split: Option<Split>,
    pub tiling: Tiling,
}

/// Where one grid stands in a text. Lines count from 1.
pub(crate) struct Located {
    /// The first line of its header.
    pub opening: u32,
    pub lines: RangeInclusive<u32>,
    bytes: Range<u32>,
    pub rows: u32,
    pub columns: u32,
    /// How many characters at the start of each row are not cells.
    indent: u32,
    cut: Cut,
    keeps_blank_lines: bool,
}

impl FromStr for Header {
    type Err = String;

    fn from_str(pattern: &str) -> Result<Self, String> {
        let mut header = Self::default();
        for word in pattern.split([' ', ',']).filter(|word| !word.is_empty()) {
            let sizes = match word {
                "R" | "r" => vec![&mut header.rows],
                "C" | "c" => vec![&mut header.columns],
                "N" | "n" => vec![&mut header.rows, &mut header.columns],
                "_" => Vec::new(),
                _ => return Err(format!("`{word}` is not R, C, N or _; write, say, 'R C _'")),
            };
            for size in sizes {
                if size.replace(header.words).is_some() {
                    return Err(format!("`{word}` gives a size for the second time"));
                }
            }
            header.words += 1;
        }
        if !(1..=MAX_HEADER_WORDS).contains(&header.words) {
            return Err(format!("a header has 1 to {MAX_HEADER_WORDS} words, such as 'R C _'"));
        }
        Ok(header)
    }
}

/// The grids of a text, and what is doubtful about them.
pub(crate) fn find(text: &str, guide: &Guide) -> Result<(Vec<Located>, Vec<Warning>)> {
    refuse_binary(text)?;
    let (located, warning) = match &guide.lines {
        Some(ranges) => (listed::locate(text, ranges, guide)?, None),
        None => search(&Survey::new(text, guide)?)?,
    };
    for (index, grid) in located.iter().enumerate() {
        grid.check(text, guide.tiling).map_err(|error| error.in_case(index + 1))?;
    }
    Ok((located, Vec::from_iter(warning)))
}

fn search(survey: &Survey<'_>) -> Result<(Vec<Located>, Option<Warning>)> {
    let mut ranked = Vec::new();
    for form in guess::forms(survey) {
        let at_most = guess::prior(survey, &form) + score::MOST_EARNED;
        if ranked.first().is_some_and(|best: &Scored| at_most < best.points - MARGIN) {
            break;
        }
        rank(survey, Reading::under(survey, form, HORIZON), &mut ranked);
    }
    if survey.lines.len() > HORIZON {
        for form in std::mem::take(&mut ranked).into_iter().filter_map(|it| it.reading.form) {
            rank(survey, Reading::under(survey, form, usize::MAX), &mut ranked);
        }
    }
    if survey.guide.header.is_none() {
        for reading in bare::readings(survey) {
            rank(survey, reading, &mut ranked);
        }
    }
    let Some(Scored { points, reading }) = ranked.first() else { return Err(no_grid(survey)) };
    // Spaces at the ends of rows are so rarely cells that they make no rival.
    let is_rival = |other: &&Scored| {
        points - other.points < MARGIN && other.reading.blocks[0].cut != Cut::Spaced
    };
    let rival = ranked[1..].iter().find(is_rival).map(|rival| &rival.reading);
    let located = reading.blocks.iter().map(|block| Located::new(survey, block));
    Ok((located.collect(), doubts::doubt(survey, reading, rival)))
}

struct Scored {
    points: f64,
    reading: Reading,
}

/// Keeps the best few readings that differ in their grids, the best first.
fn rank(survey: &Survey<'_>, reading: Reading, ranked: &mut Vec<Scored>) {
    let scored = Scored { points: score::score(survey, &reading), reading };
    match ranked.iter_mut().find(|kept| kept.reading.has_same_grids(&scored.reading)) {
        Some(kept) if kept.points >= scored.points => return,
        Some(kept) => *kept = scored,
        None => ranked.push(scored),
    }
    ranked.sort_by(|a, b| b.points.total_cmp(&a.points));
    ranked.truncate(FINALISTS);
}

fn no_grid(survey: &Survey<'_>) -> Error {
    let Some(first) = survey.lines.first() else {
        return Error::input("the file is empty").with_help("for an empty grid, use --blank 5x8");
    };
    let line = survey.line(first);
    if survey.guide.header.is_some() {
        return line
            .error("no grid has the size that its header gives, as --header reads it")
            .with_help("check the order of R and C, or name the grid's lines with --lines");
    }
    line.error("the file has no grid: no lines in a row have equally many cells").with_help(
        "name the grid's lines with --lines, its shape with --tiling, or draw an empty one with --blank",
    )
}

impl Located {
    fn new(survey: &Survey<'_>, block: &Block) -> Self {
        let [first, last] = [block.rows.start, block.rows.end - 1].map(|row| &survey.lines[row]);
        let mut indent = 0;
        if block.cut == Cut::Spaced && first.width(Cut::Spaced) != block.columns
            || block.misfit.is_some()
        {
            indent = form::shared_indent(survey, block.opening..block.rows.end) as u32;
        }
        Self {
            opening: survey.lines[block.opening].number,
            lines: first.number..=last.number,
            bytes: first.bytes.start..last.bytes.end,
            rows: block.rows.len() as u32,
            columns: block.columns as u32,
            indent,
            cut: block.cut,
            keeps_blank_lines: false,
        }
    }

    pub fn split(&self) -> Split {
        self.cut.split()
    }

    fn row_lines<'a>(&self, text: &'a str) -> impl Iterator<Item = Line<'a>> {
        let lines = Lines::new(&text[self.bytes.start as usize..self.bytes.end as usize]);
        let above = *self.lines.start() as usize - 1;
        let numbered = lines.map(move |line| Line { number: above + line.number, ..line });
        numbered.filter(|&line| {
            self.keeps_blank_lines || !(line.trimmed().is_empty() || survey::is_fence(line))
        })
    }

    fn for_each_cell<'a>(&self, row: Line<'a>, mut each: impl FnMut(&'a str)) {
        match self.cut {
            Cut::Words => for_each_word(row.text, each),
            Cut::Trimmed => for_each_character(row.trimmed(), each),
            Cut::Spaced => {
                let mut column = 0;
                for_each_character(&row.text[..row.end()], |cell| {
                    column += 1;
                    if column > self.indent {
                        each(cell);
                    }
                });
            }
        }
    }

    /// Each row's length.
    pub fn lengths(&self, text: &str) -> Vec<u32> {
        let mut lengths = vec![0; self.rows as usize];
        for (length, row) in lengths.iter_mut().zip(self.row_lines(text)) {
            self.for_each_cell(row, |_| *length += 1);
        }
        lengths
    }

    pub fn table(&self, text: &str) -> Table {
        let mut table = Table::builder(self.rows as usize, self.columns as usize);
        for row in self.row_lines(text) {
            self.for_each_cell(row, |cell| table.push(cell));
            table.end_row();
        }
        table.finish(self.split())
    }

    fn check(&self, text: &str, tiling: Tiling) -> Result<()> {
        let at_row = |row: usize, error: Error| match self.row_lines(text).nth(row) {
            Some(line) => error.at(line.number, line.text, line.start()),
            None => error,
        };
        if self.rows.max(self.columns) as usize > MAX_SIDE {
            let cause = format!("this grid is past the limit of {} a side", grouped(MAX_SIDE));
            let error = Error::limit(cause).with_help("name a part of it with --lines");
            return Err(at_row(0, error));
        }
        if tiling != Tiling::HexCentred {
            return Ok(());
        }
        match Tiling::first_uncentred(&self.lengths(text)) {
            Some(row) => Err(at_row(row, uncentred())),
            None => Ok(()),
        }
    }
}

pub(crate) fn uncentred() -> Error {
    Error::input(
        "centred hexagons fit only where each row is one cell longer or shorter than the last",
    )
    .with_help("for rows of one length, use --tiling hex-odd or hex-even")
}
