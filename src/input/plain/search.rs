//! Tries the readings of a text, and keeps the one that explains most.

use super::advice::READ_ADVICE;
use super::cut::Cut;
use super::grid_span::{GridSpan, shared_indent};
use super::guide::Guide;
use super::located::{Located, RowShape};
use super::reading::Reading;
use super::rows::Rows;
use super::survey::Survey;
use super::{bare, doubts, guess, listed, score, weights};
use crate::input::MAX_SIDE;
use crate::input::binary::refuse_binary;
use crate::model::{Error, Result, Setting, Warning, message};

/// Forms are first tried on this many lines, and only the best few on the whole file.
const HORIZON: usize = 3 * MAX_SIDE;
const FINALISTS: usize = 4;

/// The grids that a search settles on.
struct Detection {
    grids: Vec<Located>,
    doubt: Option<Warning>,
}

/// The grids of a text, and what is doubtful about them.
pub(crate) fn find(text: &str, guide: &Guide) -> Result<(Vec<Located>, Vec<Warning>)> {
    refuse_binary(text)?;
    let Detection { grids, doubt } = match &guide.lines {
        Some(ranges) => Detection { grids: listed::locate(text, ranges, guide)?, doubt: None },
        None => search_text(text, guide)?,
    };
    for (index, grid) in grids.iter().enumerate() {
        grid.check(text, guide.tiling).map_err(|error| error.in_case(index + 1))?;
    }
    Ok((grids, doubt.into_iter().collect()))
}

/// Searches a text's rows, and if they hold no grid, its lines as they stand.
fn search_text(text: &str, guide: &Guide) -> Result<Detection> {
    if let Ok(detection) = search(&Survey::new(text, guide.rows(text, 0), guide)?) {
        return Ok(detection);
    }
    let grids = search(&Survey::new(text, Rows::literal(text, 0), guide)?)?.grids;
    let message = message!(
        "the file's brackets or fields make no table, so its lines were read as they stand; \
         name the grid's lines with ",
        Setting::Lines
    );
    let warning = Warning::on_line(*grids[0].lines.start() as usize, message);
    Ok(Detection { grids, doubt: Some(warning) })
}

fn search(survey: &Survey<'_>) -> Result<Detection> {
    let ranked = best_readings(survey);
    let Some((best, others)) = ranked.split_first() else { return Err(no_grid(survey)) };
    // Spaces at the ends of rows are so rarely cells that they make no rival.
    let is_rival = |other: &&Scored| {
        best.points - other.points < weights::RIVAL_MARGIN
            && other.reading.grids[0].cut != Cut::Spaced
    };
    let rival = others.iter().find(is_rival).map(|rival| &rival.reading);
    let grids = best.reading.grids.iter().map(|grid| locate(survey, grid)).collect();
    Ok(Detection { grids, doubt: doubts::doubt(survey, &best.reading, rival) })
}

/// The best few readings, the best first.
fn best_readings(survey: &Survey<'_>) -> Vec<Scored> {
    let mut ranked: Vec<Scored> = Vec::new();
    for form in guess::forms(survey) {
        // The forms grow less usual, so once one cannot be a rival, none of the rest can.
        let at_most = guess::prior(survey, &form) + weights::MOST_EARNED;
        if ranked.first().is_some_and(|best| at_most < best.points - weights::RIVAL_MARGIN) {
            break;
        }
        rank(survey, Reading::under(survey, form, HORIZON), &mut ranked);
    }
    if survey.lines.len() > HORIZON {
        let finalists = std::mem::take(&mut ranked);
        for form in finalists.into_iter().filter_map(|finalist| finalist.reading.form) {
            rank(survey, Reading::under(survey, form, usize::MAX), &mut ranked);
        }
    }
    if survey.guide.header.is_none() {
        for reading in bare::readings(survey) {
            rank(survey, reading, &mut ranked);
        }
    }
    ranked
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
            Setting::Blank,
            "; ",
            READ_ADVICE
        ),
    )
}

fn locate(survey: &Survey<'_>, grid: &GridSpan) -> Located {
    let rows = &survey.lines[grid.rows.clone()];
    let differs_from_line = grid.cut == Cut::Spaced && rows[0].width(Cut::Spaced) != grid.columns;
    let indent = if differs_from_line || grid.misfit.is_some() {
        shared_indent(survey, grid.opening..grid.rows.end)
    } else {
        0
    };
    let spans = rows.iter().map(|row| row.span.clone()).collect();
    let shape = RowShape { cut: grid.cut, columns: grid.columns, indent };
    Located::new(survey.text, survey.lines[grid.opening].span.line, spans, shape)
}
