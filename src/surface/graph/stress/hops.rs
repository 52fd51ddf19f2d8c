//! The number of edges between each two nodes of a component.

use crate::surface::graph::adjacency::Adjacency;

/// Rows are as long as a multiple of this, so that a processor can take that many at once.
pub(super) const LANES: usize = 8;

pub(super) struct Hops {
    pub count: usize,
    /// The length of a row, which ends in zeros.
    pub stride: usize,
    table: Vec<f32>,
}

impl Hops {
    pub fn new(adjacency: &Adjacency) -> Self {
        let count = adjacency.neighbours.len();
        let stride = count.next_multiple_of(LANES);
        let mut table = vec![0.0; count * stride];
        let mut reached = Vec::with_capacity(count);
        for (start, row) in table.chunks_mut(stride).enumerate() {
            reached.clear();
            reached.push(start);
            let mut done = 0;
            // In a dense graph, all are reached long before all edges have been seen.
            while reached.len() < count {
                let node = reached[done];
                for &next in &adjacency.neighbours[node] {
                    if row[next] == 0.0 && next != start {
                        row[next] = row[node] + 1.0;
                        reached.push(next);
                    }
                }
                done += 1;
            }
        }
        Self { count, stride, table }
    }

    pub fn from(&self, node: usize) -> &[f32] {
        &self.table[node * self.stride..][..self.stride]
    }
}
