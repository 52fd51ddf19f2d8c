//! What a figure's legend lists, and what it has to leave room for.

use super::content::{Content, FigureKind, Frame};
use super::panel::Panel;
use super::{highlight, neighbours};
use crate::diagram::{DiagramRequest, LegendEntry, Legible, Reveal};
use crate::theme::{Theme, word};

const REVEALS: [Reveal; 3] = [Reveal::Puzzle, Reveal::Solved, Reveal::Explained];

#[derive(Default)]
pub(super) struct Legends {
    pub own: Vec<LegendEntry>,
    /// Those of the other views and steps, which must share this figure's canvas.
    pub others: Vec<Vec<LegendEntry>>,
}

impl Legends {
    pub fn new(content: &Content, frames: &[Frame]) -> Self {
        let mut legends = Self { own: Vec::new(), others: vec![Vec::new(); REVEALS.len()] };
        for panel in &content.panels {
            let request = panel.request(Legible::default());
            for frame in frames {
                add(
                    &mut legends.own,
                    content,
                    panel,
                    DiagramRequest { step: frame.step.or(request.step), ..request },
                );
            }
            if content.kind != FigureKind::Filmstrip {
                for (legend, reveal) in legends.others.iter_mut().zip(REVEALS) {
                    add(legend, content, panel, DiagramRequest { reveal, step: None, ..request });
                }
            }
        }
        if content.is_one_of_steps() {
            let mut finished = legends.others.concat();
            let mut passing = finished.clone();
            passing.extend(content.subjects().flat_map(|subject| subject.passing_legend()));
            LegendEntry::tidy(&mut finished);
            LegendEntry::tidy(&mut passing);
            legends.others.extend([finished, passing]);
        }
        legends
    }

    /// No legend of this figure is longer, and finding it takes no solving.
    pub fn longest(content: &Content) -> Self {
        let theme = content.spec.theme();
        let mut own = vec![neighbour(theme), wrong_claim(theme)];
        for subject in content.subjects() {
            own.extend(subject.longest_legend());
            LegendEntry::tidy(&mut own);
        }
        Self { own, others: Vec::new() }
    }
}

fn add(legend: &mut Vec<LegendEntry>, content: &Content, panel: &Panel, request: DiagramRequest) {
    let spec = &content.spec;
    let diagram = panel.subject.diagram(request);
    legend.extend(diagram.legend);
    if !spec.neighbours.is_empty() && panel.window.cell_count() > 1 {
        legend.push(neighbour(spec.theme()));
    }
    if !diagram.claims.is_empty() {
        legend.push(wrong_claim(spec.theme()));
    }
    LegendEntry::tidy(legend);
}

fn neighbour(theme: &Theme) -> LegendEntry {
    let swatch = |size, _, theme: &Theme| neighbours::swatch(size, theme);
    LegendEntry::new(LegendEntry::ANNOTATIONS, theme.word(word::NEIGHBOUR), swatch)
}

fn wrong_claim(theme: &Theme) -> LegendEntry {
    let swatch = |size: f64, _, theme: &Theme| {
        highlight::claim('?', None, (size * 0.42).round() * 2.0, theme)
    };
    LegendEntry::new(LegendEntry::ANNOTATIONS + 1, theme.word(word::WRONG), swatch)
}
