//! The forms that a file's first case could have, each with how usual it is.

use std::ops::Range;

use super::cut::Cut;
use super::form::{Extra, Form, header_at};
use super::header::{Header, HeaderWords, MAX_HEADER_WORDS, SIZE_WORDS};
use super::survey::Survey;
use super::weights;

/// The first header is looked for on this many lines with numbers, among the first few lines.
const MAX_STARTS: usize = 8;
const MAX_PREAMBLE: usize = 1000;
/// A header may give its two sizes on a line each.
const MAX_HEADER_LINES: usize = 2;
/// A lead or a tail that nothing counts has at most this many lines.
const MAX_FIXED_LINES: usize = 4;
/// Only the most usual forms are tried on the file.
const MAX_FORMS: usize = 400;
/// Priors are sorted as whole numbers, in this many steps to a point.
const STEPS_PER_POINT: f64 = 100.0;

/// The forms that fit the first case, the most usual first.
pub(super) fn forms(survey: &Survey<'_>) -> Vec<Form> {
    let mut forms = Vec::new();
    let lines = 0..survey.lines.len().min(MAX_PREAMBLE);
    if let Some(header) = survey.guide.header {
        for start in lines {
            if let Some((words, after)) = header_at(survey, start, header.words) {
                add_fitting(survey, start..after, &words, header, Extra::Nothing, &mut forms);
            }
        }
    } else {
        for start in lines.filter(|&line| survey.can_be_header(line)).take(MAX_STARTS) {
            add_guesses(survey, start, &mut forms);
        }
    }
    forms.sort_by_cached_key(|form| (-STEPS_PER_POINT * prior(survey, form)) as i64);
    forms.truncate(MAX_FORMS);
    forms
}

/// Adds the forms whose header starts on a line, with any of its numbers as the sizes.
fn add_guesses(survey: &Survey<'_>, start: usize, forms: &mut Vec<Form>) {
    let mut words = HeaderWords::default();
    for line in start..survey.lines.len().min(start + MAX_HEADER_LINES) {
        let earlier_words = words.count;
        survey.add_words(line, &mut words);
        if words.count > MAX_HEADER_WORDS || !survey.can_be_header(line) {
            return;
        }
        let mut sizes = vec![None];
        sizes.extend(words.numbers().map(|(index, _)| Some(index)));
        for &rows in &sizes {
            for &columns in &sizes {
                let header = Header { words: words.count, rows, columns };
                // A header takes a second line only where each line gives one of the sizes.
                let has_size_on_each_line = match (rows, columns) {
                    (None, None) => continue,
                    (Some(rows), Some(columns)) => {
                        (rows < earlier_words) != (columns < earlier_words)
                    }
                    (Some(_), None) | (None, Some(_)) => false,
                };
                if line > start && !has_size_on_each_line {
                    continue;
                }
                for lead in extras(header, &words, Extra::Numbers) {
                    add_fitting(survey, start..line + 1, &words, header, lead, forms);
                }
            }
        }
    }
}

/// What could stand before or after a grid. `open_ended` is the kind that no number limits.
fn extras(header: Header, words: &HeaderWords, open_ended: Extra) -> Vec<Extra> {
    let mut extras = vec![Extra::Nothing, Extra::OwnCount, open_ended];
    extras.extend((1..=MAX_FIXED_LINES).map(Extra::Lines));
    for (index, _) in words.numbers() {
        if !header.is_size(index) {
            extras.push(Extra::Counted(index));
        }
    }
    extras
}

/// Adds each form with this header and lead that the first case fits.
fn add_fitting(
    survey: &Survey<'_>,
    lines: Range<usize>,
    words: &HeaderWords,
    header: Header,
    lead: Extra,
    forms: &mut Vec<Form>,
) {
    let start = lines.start;
    let gives_both = header.gives_both();
    for cut in Cut::ALL.into_iter().filter(|&cut| survey.allows(cut)) {
        let may_be_loose = gives_both && cut != Cut::Spaced && !survey.guide.tiling.is_staggered();
        for is_loose in [false, true] {
            if is_loose && !may_be_loose {
                continue;
            }
            let form = Form { start, header, lead, cut, is_loose, tail: Extra::Nothing };
            let Some(fit) = form.fit_under(survey, lines.clone(), *words) else { continue };
            let mut tails = extras(header, words, Extra::Rest);
            if gives_both && fit.grid.rows.len() > 1 {
                tails.push(Extra::Grids);
            }
            for tail in tails {
                if tail.end(survey, fit.grid.rows.end, words).is_some() {
                    forms.push(Form { tail, ..form });
                }
            }
        }
    }
}

/// How usual a form is, and how much its numbers confirm, in the points that `score` counts.
pub(super) fn prior(survey: &Survey<'_>, form: &Form) -> f64 {
    let header = form.header;
    let mut points = match (header.rows, header.columns) {
        (Some(rows), Some(columns)) if rows == columns => weights::SQUARE_SIDE,
        (Some(rows), Some(columns)) if rows + 1 == columns => weights::ROWS_THEN_COLUMNS,
        (Some(rows), Some(columns)) if columns + 1 == rows => weights::COLUMNS_THEN_ROWS,
        (Some(_), Some(_)) => weights::SIZES_APART,
        (Some(_), None) => weights::ROWS_ONLY,
        (None, _) => weights::COLUMNS_ONLY,
    };
    let gives_a_size = header.rows.is_some() || header.columns.is_some();
    if gives_a_size && !header.is_size(0) {
        points -= weights::LATE_SIZE_COST;
    }
    points -= match form.lead {
        Extra::Nothing => 0.0,
        Extra::Lines(count) => {
            weights::FIXED_LEAD_COST + weights::FIXED_LEAD_LINE_COST * count as f64
        }
        Extra::Counted(_) | Extra::OwnCount | Extra::Numbers | Extra::Grids | Extra::Rest => {
            weights::OTHER_LEAD_COST
        }
    };
    points -= match form.tail {
        Extra::Nothing => 0.0,
        Extra::Grids => weights::GRIDS_TAIL_COST,
        Extra::Lines(_) => weights::FIXED_TAIL_COST,
        Extra::Counted(_) | Extra::OwnCount | Extra::Numbers | Extra::Rest => {
            weights::OTHER_TAIL_COST
        }
    };
    let takes_two_lines = survey.words(form.start).count < header.words;
    if takes_two_lines && header.words > SIZE_WORDS {
        points -= weights::LONG_SPLIT_HEADER_COST;
    }
    if form.is_loose {
        points -= weights::LOOSE_COST;
    }
    let above = survey.lines[..form.start].iter().filter(|line| line.has_number);
    let words_above: usize =
        above.map(|line| line.width(Cut::Words).min(weights::MAX_CHARGED_WORDS)).sum();
    points - weights::PREAMBLE_WORD_COST * words_above.saturating_sub(1) as f64
}
