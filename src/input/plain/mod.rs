//! Finds the grids in any problem's input.
//!
//! The text is cut into `rows`, and a `survey` measures each. The cases of a file share a form: a
//! header of some words, which of them give the size, and what else stands round the grid. The file
//! is read under every form that fits its first case, and also by shape alone. The reading that
//! explains most wins, and a close second is a warning.

mod abreast;
mod advice;
mod bare;
mod doubts;
mod fields;
mod form;
mod guess;
mod listed;
mod lists;
mod located;
mod printed;
mod reading;
mod rows;
mod score;
mod split;
mod spreadsheet;
mod survey;

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{MAX_SIDE, refuse_binary};
use crate::model::{Error, Result, Setting, Tiling, Warning, message};
use form::Block;
pub(crate) use form::Header;
use located::RowShape;
pub(crate) use located::{Located, uncentred};
use reading::Reading;
pub(crate) use rows::{Notation, Row, Rows};
pub use split::Split;
pub(crate) use split::for_each_character;
use survey::{Cut, MAX_HEADER_WORDS, Survey};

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

impl Guide {
    fn rows<'a>(&self, text: &'a str, lines_above: usize) -> Rows<'a> {
        if self.split == Some(Split::Chars) {
            return Rows::literal(text, lines_above);
        }
        Rows::new(text, lines_above)
    }
}

/// As `--header` takes it.
impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |word: usize| match (self.rows == Some(word), self.columns == Some(word)) {
            (true, true) => "N",
            (true, false) => "R",
            (false, true) => "C",
            (false, false) => "_",
        };
        f.write_str(&(0..self.words).map(letter).collect::<Vec<_>>().join(" "))
    }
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
        None => search_text(text, guide)?,
    };
    for (index, grid) in located.iter().enumerate() {
        grid.check(text, guide.tiling).map_err(|error| error.in_case(index + 1))?;
    }
    Ok((located, Vec::from_iter(warning)))
}

fn search_text(text: &str, guide: &Guide) -> Result<(Vec<Located>, Option<Warning>)> {
    if let Ok(found) = search(&Survey::new(text, guide.rows(text, 0), guide)?) {
        return Ok(found);
    }
    let (located, _) = search(&Survey::new(text, Rows::literal(text, 0), guide)?)?;
    let message = message!(
        "the file's brackets or fields make no table, so its lines were read as they stand; name the grid's lines with ",
        Setting::Lines
    );
    let warning = Warning::on_line(*located[0].lines.start() as usize, message);
    Ok((located, Some(warning)))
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
    let located = reading.blocks.iter().map(|block| locate(survey, block));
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
        return Error::input("the file is empty")
            .with_help(message!("for an empty grid, use ", Setting::Blank.set_to("5x8")));
    };
    let line = survey.line(first);
    if survey.guide.header.is_some() {
        return line
            .error(message!(
                "no grid has the size that its header gives, as ",
                Setting::Header,
                " reads it"
            ))
            .with_help(message!(
                "check the order of R and C, or name the grid's lines with ",
                Setting::Lines
            ));
    }
    line.error("the file has no grid: no lines in a row have equally many cells").with_help(
        message!(
            "name the grid's lines with ",
            Setting::Lines,
            ", its shape with ",
            Setting::Tiling,
            ", or draw an empty one with ",
            Setting::Blank
        ),
    )
}

fn locate(survey: &Survey<'_>, block: &Block) -> Located {
    let rows = &survey.lines[block.rows.clone()];
    let mut indent = 0;
    if block.cut == Cut::Spaced && rows[0].width(Cut::Spaced) != block.columns
        || block.misfit.is_some()
    {
        indent = form::shared_indent(survey, block.opening..block.rows.end);
    }
    let spans = rows.iter().map(|row| row.span.clone()).collect();
    let shape = RowShape { cut: block.cut, columns: block.columns, indent };
    Located::new(survey.text, survey.lines[block.opening].span.line, spans, shape)
}
