//! The warnings for what a figure could not draw as asked.

use super::fit::advice_for;
use super::laid_out::Figure;
use super::layers::Omissions;
use crate::model::{Setting, Warning, counted, message, quoted};
use crate::surface::Surface;

/// This many characters that no font has are named.
const MAX_NAMED: usize = 5;

pub(super) fn omission_warnings(figure: &Figure, mut omissions: Omissions) -> Vec<Warning> {
    let Figure { content, layout, .. } = figure;
    let title = content.title();
    let mut texts: Vec<&str> = title.as_deref().into_iter().collect();
    texts.extend(content.spec.marks.iter().map(|mark| mark.label.trim()));
    texts.extend(content.panels.iter().filter_map(|panel| panel.caption.as_deref()));
    texts.extend(content.footnotes.iter().map(String::as_str));
    texts.extend(layout.legend.item.texts());
    for text in texts {
        omissions.missing.extend(content.spec.fonts.missing(text));
    }

    let mut warnings = Vec::new();
    for &character in omissions.missing.iter().take(MAX_NAMED) {
        warnings.push(no_font_has(quoted(character)));
    }
    if omissions.missing.len() > MAX_NAMED {
        warnings.push(no_font_has(counted(omissions.missing.len() - MAX_NAMED, "more character")));
    }
    if let Some(cell) = omissions.needed_cell {
        let cause = "left out numbers that would be too small to read; ";
        warnings.push(Warning::new(message!(cause, advice_for(content, cell))));
    }
    if let Some(text) = omissions.omitted_text {
        let cause = format!("left out text such as “{text:.40}”, which would be too small to read");
        warnings.push(Warning::new(message!(cause, "; use a larger ", Setting::Cell)));
    }
    if let Some(text) = omissions.shortened_text {
        let cause = format!("cut short text such as “{text:.40}”, which does not fit its cell");
        warnings.push(Warning::new(message!(cause, "; use a larger ", Setting::Cell)));
    }
    if let Some(text) = omissions.shortened_name {
        let cause = format!("cut short text such as “{text:.40}”, which is too long for a node");
        warnings.push(Warning::new(format!("{cause}; write it beside the node with `label`")));
    }
    if let Some(text) = omissions.crowded_label {
        let cause = format!("labels such as “{text:.40}” lie on other text, for lack of room");
        let mut advice = message!("; use a larger ", Setting::Cell);
        // A graph's text grows with its cell.
        if content.subjects().any(|subject| matches!(**subject.surface(), Surface::Graph(_))) {
            advice = message!(advice, " and set ", Setting::TextSize);
        }
        warnings.push(Warning::new(message!(cause, advice)));
    }
    if let Some(text) = omissions.wide_heading {
        let cause = format!("headings such as “{text:.40}” are wider than their columns");
        warnings.push(Warning::new(format!("{cause}; give a smaller size=, or none")));
    }
    warnings
}

fn no_font_has(what: String) -> Warning {
    Warning::new(message!("no font has ", what, "; give one that does with ", Setting::Font))
}
