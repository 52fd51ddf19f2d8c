//! The title and the description that a vector file carries for readers who cannot see it.

use std::collections::HashSet;

use super::content::FigureKind;
use super::laid_out::Figure;
use super::panel::Panel;
use crate::diagram::Reveal;
use crate::export::About;

/// A sheet's description spells out this many cases.
const MAX_DESCRIBED: usize = 20;

/// It says no more than the picture shows, so the puzzle view gives nothing away here either.
pub(super) fn about(figure: &Figure) -> About {
    let content = &figure.content;
    let described = if content.kind == FigureKind::Filmstrip { 1 } else { MAX_DESCRIBED };
    let mut sentences = Vec::new();
    for panel in content.panels.iter().take(described) {
        sentences.push(panel.subject.introduction());
        sentences.extend(progress(figure, panel));
        if let Some(caption) = panel.subcaption(None)
            && !caption.is_empty()
        {
            sentences.push(format!("Caption: {caption}"));
        }
    }
    if content.spec.views.len() > 1 {
        let mut seen = HashSet::new();
        sentences.retain(|sentence| seen.insert(sentence.clone()));
    }
    for highlight in
        content.panels[0].grid().into_iter().flat_map(|grid| content.spec.highlights(grid))
    {
        if let Some(label) = highlight.label {
            sentences.push(format!("Marked at {}: {label}", highlight.at.cell().position()));
        }
    }
    let noun = if content.kind.has_one_case() { "Case" } else { "Cases" };
    About {
        title: content.title().unwrap_or_else(|| format!("{noun} {}", content.case_numbers())),
        description: sentences.join(" "),
        dpi: figure.dpi(),
    }
}

/// A sentence on how much of the solution a panel shows.
fn progress(figure: &Figure, panel: &Panel) -> Option<String> {
    if panel.reveal == Reveal::Puzzle {
        return None;
    }
    if let Some(step) = panel.step
        && figure.content.kind != FigureKind::Filmstrip
    {
        return (step > 0).then(|| format!("Step {step} of the solution."));
    }
    if shows_ending(figure, panel) { panel.subject.conclusion() } else { None }
}

/// Whether the figure has the whole of a panel's grid at its last step.
fn shows_ending(figure: &Figure, panel: &Panel) -> bool {
    let is_last = |step: Option<usize>| step.is_none_or(|step| step >= panel.subject.last_step());
    let reaches_end = if figure.content.kind == FigureKind::Filmstrip {
        figure.content.panels.iter().any(|panel| is_last(panel.step))
    } else {
        figure.frames.iter().any(|frame| is_last(frame.step))
    };
    reaches_end && panel.grid().is_none_or(|grid| panel.window == grid.whole())
}
