//! What a figure's legend lists, and what it has to leave room for.

use std::sync::Arc;

use super::annotations::annotated_diagram;
use super::content::{Content, FigureKind, Frame};
use super::panel::Panel;
use crate::diagram::{DiagramRequest, LegendEntry, Reveal, Subject};

const REVEALS: [Reveal; 3] = [Reveal::Puzzle, Reveal::Solved, Reveal::Explained];

/// The entries of one legend, in order and each once.
#[derive(Clone, Default)]
pub(super) struct Legend(pub Vec<SubjectEntry>);

/// An entry with the subject that first gave it, which may have to draw its swatch.
#[derive(Clone)]
pub(super) struct SubjectEntry {
    pub entry: LegendEntry,
    pub subject: Arc<dyn Subject>,
}

impl Legend {
    fn add(&mut self, entries: Vec<LegendEntry>, subject: &Arc<dyn Subject>) {
        self.0.extend(
            entries.into_iter().map(|entry| SubjectEntry { entry, subject: Arc::clone(subject) }),
        );
    }

    fn add_diagram(
        &mut self,
        panel: &Panel,
        content: &Content,
        reveal: Reveal,
        step: Option<usize>,
    ) {
        let request = DiagramRequest::for_legend(panel.window, reveal, step);
        self.add(annotated_diagram(panel, content, request).legend, &panel.subject);
        self.tidy();
    }

    /// Puts the entries in order, and drops those that are repeated or replaced.
    fn tidy(&mut self) {
        let order =
            |a: &SubjectEntry, b: &SubjectEntry| a.entry.identity().cmp(&b.entry.identity());
        self.0.sort_by(order);
        self.0.dedup_by(|a, b| order(a, b).is_eq());
        let replaced: Vec<usize> =
            self.0.iter().filter_map(|listed| listed.entry.replaces).collect();
        self.0.retain(|listed| !replaced.contains(&listed.entry.rank));
    }
}

#[derive(Default)]
pub(super) struct Legends {
    pub own: Legend,
    /// Those of the other views and steps, which must share this figure's canvas.
    pub others: Vec<Legend>,
}

impl Legends {
    pub fn new(content: &Content, frames: &[Frame]) -> Self {
        let mut own = Legend::default();
        let mut others = vec![Legend::default(); REVEALS.len()];
        for panel in &content.panels {
            for frame in frames {
                own.add_diagram(panel, content, panel.reveal, frame.step.or(panel.step));
            }
            if content.kind != FigureKind::Filmstrip {
                for (other, reveal) in others.iter_mut().zip(REVEALS) {
                    other.add_diagram(panel, content, reveal, None);
                }
            }
        }
        if content.is_one_of_steps() {
            let mut finished = Legend(others.iter().flat_map(|other| other.0.clone()).collect());
            let mut passing = finished.clone();
            for subject in content.subjects() {
                passing.add(subject.passing_legend(), subject);
            }
            finished.tidy();
            passing.tidy();
            others.extend([finished, passing]);
        }
        Self { own, others }
    }

    /// No legend of this figure is longer, and finding it takes no solving.
    pub fn longest(content: &Content) -> Self {
        let theme = content.spec.theme();
        let mut own = Legend::default();
        let annotations = vec![LegendEntry::neighbour(theme), LegendEntry::wrong_claim(theme)];
        own.add(annotations, &content.panels[0].subject);
        for subject in content.subjects() {
            own.add(subject.extent().longest_legend.clone(), subject);
            own.tidy();
        }
        Self { own, others: Vec::new() }
    }
}
