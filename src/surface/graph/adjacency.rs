//! Which nodes an edge joins, whatever its direction and however many do.

use rustc_hash::FxHashSet;

use super::plan::Edge;

pub(super) struct Adjacency {
    /// For each node, in the order of their first edges.
    pub neighbours: Vec<Vec<usize>>,
    /// Each two neighbours once, the lesser first.
    pub pairs: Vec<[usize; 2]>,
}

/// Some nodes that edges join, and those edges. Both are indices in rising order.
#[derive(Default)]
pub(super) struct Component {
    pub nodes: Vec<usize>,
    pub edges: Vec<usize>,
}

impl Adjacency {
    pub fn new(node_count: usize, edges: &[Edge]) -> Self {
        let mut adjacency = Self { neighbours: vec![Vec::new(); node_count], pairs: Vec::new() };
        let mut known = FxHashSet::default();
        for &edge in edges {
            if !edge.is_loop() && known.insert(edge.pair()) {
                adjacency.neighbours[edge.from].push(edge.to);
                adjacency.neighbours[edge.to].push(edge.from);
                adjacency.pairs.push(edge.pair());
            }
        }
        adjacency
    }

    /// In the order of their first nodes.
    pub fn components(&self, edges: &[Edge]) -> Vec<Component> {
        let mut component_of = vec![None; self.neighbours.len()];
        let mut components: Vec<Component> = Vec::new();
        for node in 0..self.neighbours.len() {
            let index = component_of[node].unwrap_or(components.len());
            if index == components.len() {
                components.push(Component::default());
                self.flood(node, index, &mut component_of);
            }
            components[index].nodes.push(node);
        }
        for (edge, Edge { from, .. }) in edges.iter().enumerate() {
            if let Some(index) = component_of[*from] {
                components[index].edges.push(edge);
            }
        }
        components
    }

    fn flood(&self, start: usize, index: usize, component_of: &mut [Option<usize>]) {
        component_of[start] = Some(index);
        let mut waiting = vec![start];
        while let Some(node) = waiting.pop() {
            for &next in &self.neighbours[node] {
                if component_of[next].replace(index).is_none() {
                    waiting.push(next);
                }
            }
        }
    }
}
