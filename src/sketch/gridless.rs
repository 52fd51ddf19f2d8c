//! A plane or a graph with nothing on it, as the subject that a sketch is drawn on.

use std::sync::Arc;

use super::eval::Survey;
use crate::diagram::{Described, Diagram, DiagramRequest, Extent, Facts, Scales, Subject};
use crate::model::counted;
use crate::puzzle::Puzzle;
use crate::surface::Surface;

pub(super) struct Gridless {
    number: usize,
    surface: Arc<Surface>,
    fingerprint: String,
    extent: Extent,
}

impl Gridless {
    pub fn new(number: usize, survey: &Survey) -> Self {
        Self {
            number,
            surface: Arc::clone(&survey.surface),
            fingerprint: survey.fingerprint.clone(),
            extent: Extent::default(),
        }
    }

    /// Such as `a graph of 6 nodes and 8 edges`.
    fn spelled(&self) -> String {
        let Surface::Graph(graph) = &*self.surface else { return "a plane".to_owned() };
        format!(
            "a graph of {} and {}",
            counted(graph.names.len(), "node"),
            counted(graph.edge_count, "edge")
        )
    }
}

impl Subject for Gridless {
    fn number(&self) -> usize {
        self.number
    }

    fn surface(&self) -> &Arc<Surface> {
        &self.surface
    }

    fn extent(&self) -> &Extent {
        &self.extent
    }

    fn last_step(&self) -> usize {
        0
    }

    fn diagram(&self, _: DiagramRequest, _: &Scales) -> Diagram {
        Diagram::default()
    }
}

impl Described for Gridless {
    /// It is what `draw` draws, as a plain grid is.
    fn kind(&self) -> String {
        Puzzle::Grid.to_string()
    }

    fn introduction(&self) -> String {
        format!("Case {} is {}.", self.number, self.spelled())
    }

    fn conclusion(&self) -> Option<String> {
        None
    }

    fn fingerprint(&self) -> String {
        self.fingerprint.clone()
    }

    fn facts(&self, _: usize) -> Facts {
        Facts::from_iter([("surface".to_owned(), self.spelled().into())])
    }

    fn changes(&self, old: &Facts, new: &Facts) -> Vec<String> {
        let spelled = |facts: &Facts| {
            facts.get("surface").and_then(toml::Value::as_str).unwrap_or("a grid").to_owned()
        };
        if spelled(old) == spelled(new) {
            return Vec::new();
        }
        vec![format!("it went from {} to {}", spelled(old), spelled(new))]
    }
}
