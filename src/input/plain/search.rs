//! Tries the readings of a text, and keeps the one that explains most.

use super::cut::Cut;
use super::grid_span::{GridSpan, shared_indent};
use super::guide::Guide;
use super::located::{Located, RowShape};
use super::reading::Reading;
use super::rows::Rows;
use super::survey::Survey;
use super::{bare, doubts, guess, listed, score};
use crate::input::MAX_SIDE;
use crate::input::binary::refuse_binary;
use crate::model::{Error, Result, Setting, Warning, message};

/// Forms are first tried on this many lines, and only the best few on the whole file.
const HORIZON: usize = 3 * MAX_SIDE;
const FINALISTS: usize = 4;
/// A reading with other grids is a rival if it scores within this many points of the best.
const MARGIN: f64 = 0.9;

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
        points - other.points < MARGIN && other.reading.grids[0].cut != Cut::Spaced
    };
    let rival = ranked[1..].iter().find(is_rival).map(|rival| &rival.reading);
    let located = reading.grids.iter().map(|grid| locate(survey, grid));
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

fn locate(survey: &Survey<'_>, grid: &GridSpan) -> Located {
    let rows = &survey.lines[grid.rows.clone()];
    let mut indent = 0;
    if grid.cut == Cut::Spaced && rows[0].width(Cut::Spaced) != grid.columns
        || grid.misfit.is_some()
    {
        indent = shared_indent(survey, grid.opening..grid.rows.end);
    }
    let spans = rows.iter().map(|row| row.span.clone()).collect();
    let shape = RowShape { cut: grid.cut, columns: grid.columns, indent };
    Located::new(survey.text, survey.lines[grid.opening].span.line, spans, shape)
}
