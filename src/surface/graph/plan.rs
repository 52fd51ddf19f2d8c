//! All that a graph's layout depends on.

use rustc_hash::FxHashMap;

/// Nodes are known by their indices.
#[derive(Default)]
pub(crate) struct GraphPlan {
    /// For each node, half the length of its straight part. A disc has none.
    pub spines: Vec<f64>,
    pub edges: Vec<Edge>,
    /// The lines that paths add where there is no edge. They move no node and no edge.
    pub links: Vec<Edge>,
    /// That of the widest text on an edge, or 0.
    pub text_width: f64,
    pub layout: Option<LayoutKind>,
    pub root: Option<usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub from: usize,
    pub to: usize,
    pub is_directed: bool,
    /// The room that its text takes, or 0.
    pub text_width: f64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LayoutKind {
    Tree,
    Layers,
    Circle,
    Row,
}

impl Edge {
    pub fn is_loop(self) -> bool {
        self.from == self.to
    }

    /// Its ends, the lesser first.
    pub fn pair(self) -> [usize; 2] {
        [self.from.min(self.to), self.from.max(self.to)]
    }
}

impl GraphPlan {
    pub fn node_count(&self) -> usize {
        self.spines.len()
    }

    /// For each node, whether an edge leads from it to itself.
    pub(super) fn looped_nodes(&self) -> Vec<bool> {
        let mut has_loop = vec![false; self.node_count()];
        for edge in self.edges.iter().filter(|edge| edge.is_loop()) {
            has_loop[edge.from] = true;
        }
        has_loop
    }

    /// The length of an edge between two discs, which has room for its text and its head. Parallel
    /// edges need more, to bend apart.
    pub(super) fn edge_length(&self) -> f64 {
        const BARE: f64 = 1.7;
        const BESIDE_TEXT: f64 = 1.65;
        const HEAD: f64 = 0.2;
        const FOR_PARALLEL: f64 = 0.25;
        const SHARE_FOR_PARALLEL_TEXT: f64 = 0.35;
        const MAX_COUNTED: usize = 6;
        let mut counts = FxHashMap::default();
        let mut most_parallel = 0;
        for edge in self.edges.iter().filter(|edge| !edge.is_loop()) {
            let count = counts.entry(edge.pair()).or_insert(0);
            most_parallel = most_parallel.max(*count);
            *count += 1;
        }
        let parallel = most_parallel.min(MAX_COUNTED) as f64;
        if self.text_width == 0.0 {
            return BARE + FOR_PARALLEL * parallel;
        }
        let has_heads = self.edges.iter().any(|edge| edge.is_directed);
        (BESIDE_TEXT + self.text_width + if has_heads { HEAD } else { 0.0 })
            * (1.0 + SHARE_FOR_PARALLEL_TEXT * parallel)
    }
}
