//! The forms that a file's first case could have, each with how usual it is.

use std::ops::Range;

use super::cut::Cut;
use super::form::{Extra, Form, header_at};
use super::header::{Header, HeaderWords, MAX_HEADER_WORDS};
use super::survey::Survey;

/// The first header is looked for on this many lines with numbers, among the first few lines.
const MAX_STARTS: usize = 8;
const MAX_PREAMBLE: usize = 1000;
const MAX_FIXED_LINES: usize = 4;
/// Only the most usual forms are tried on the file.
const MAX_FORMS: usize = 400;

/// The most usual first.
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
    forms.sort_by_cached_key(|form| (-100.0 * prior(survey, form)) as i64);
    forms.truncate(MAX_FORMS);
    forms
}

fn add_guesses(survey: &Survey<'_>, start: usize, forms: &mut Vec<Form>) {
    let mut words = HeaderWords::default();
    for line in start..survey.lines.len().min(start + 2) {
        let earlier_words = words.count;
        survey.add_words(line, &mut words);
        if words.count > MAX_HEADER_WORDS || !survey.can_be_header(line) {
            return;
        }
        let mut sizes = vec![None];
        sizes.extend(words.numbers().map(|(index, _)| Some(index)));
        for &rows in &sizes {
            for &columns in &sizes {
                // A header takes a second line only where each line gives one of the sizes.
                let is_early = |size: Option<usize>| size.map(|index| index < earlier_words);
                let spans_both = is_early(rows).zip(is_early(columns)).is_some_and(|(a, b)| a != b);
                if rows.or(columns).is_none() || (line > start && !spans_both) {
                    continue;
                }
                let header = Header { words: words.count, rows, columns };
                for lead in extras(header, &words, Extra::Numbers) {
                    add_fitting(survey, start..line + 1, &words, header, lead, forms);
                }
            }
        }
    }
}

fn extras(header: Header, words: &HeaderWords, last: Extra) -> Vec<Extra> {
    let mut extras = vec![Extra::Nothing, Extra::OwnCount, last];
    extras.extend((1..=MAX_FIXED_LINES).map(Extra::Lines));
    for (index, _) in words.numbers() {
        if ![header.rows, header.columns].contains(&Some(index)) {
            extras.push(Extra::Counted(index));
        }
    }
    extras
}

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
        for is_loose in [false, true] {
            let may_be_loose =
                gives_both && cut != Cut::Spaced && !survey.guide.tiling.is_staggered();
            let form = Form { start, header, lead, cut, is_loose, tail: Extra::Nothing };
            if is_loose && !may_be_loose {
                continue;
            }
            let Some(fit) = form.fit_under(survey, lines.clone(), *words) else { continue };
            let mut tails = extras(header, words, Extra::Rest);
            if gives_both && fit.grid.rows.len() > 1 {
                tails.push(Extra::Grids);
            }
            tails.retain(|tail| tail.end(survey, fit.grid.rows.end, words).is_some());
            forms.extend(tails.into_iter().map(|tail| Form { tail, ..form }));
        }
    }
}

/// How usual a form is, and how much its numbers confirm, in the points that `score` counts.
pub(super) fn prior(survey: &Survey<'_>, form: &Form) -> f64 {
    let Header { rows, columns, .. } = form.header;
    let mut points = match (rows, columns) {
        (Some(rows), Some(columns)) if rows == columns => 6.0,
        (Some(rows), Some(columns)) if rows + 1 == columns => 7.0,
        (Some(rows), Some(columns)) if columns + 1 == rows => 6.7,
        (Some(_), Some(_)) => 5.5,
        (Some(_), None) => 3.0,
        _ => 2.5,
    };
    if rows.into_iter().chain(columns).min() > Some(0) {
        points -= 0.4;
    }
    points -= match form.lead {
        Extra::Nothing => 0.0,
        Extra::Lines(count) => 1.0 + 0.3 * count as f64,
        _ => 0.8,
    };
    points -= match form.tail {
        Extra::Nothing => 0.0,
        Extra::Grids => 0.5,
        Extra::Lines(_) => 0.3,
        _ => 0.1,
    };
    let first_line = survey.words(form.start).count;
    if first_line < form.header.words && form.header.words > 2 {
        points -= 2.0;
    }
    if form.is_loose {
        points -= 0.2;
    }
    // A count or an id above the first case is usual, but each further line of numbers is less so.
    let above = survey.lines[..form.start].iter().filter(|line| line.has_number);
    let unusual: usize = above.map(|line| line.width(Cut::Words).min(3)).sum();
    points - 0.4 * unusual.saturating_sub(1) as f64
}
