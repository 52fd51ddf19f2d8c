//! A ranked graph in which every edge joins two columns side by side.

use std::ops::Range;

use crate::surface::graph::plan::GraphPlan;

/// With more stops than this, long edges run straight and have no say in the order.
const MAX_STOPS: usize = 100_000;

/// Its items are the graph's nodes, and then the stops.
pub(super) struct Columns {
    pub node_count: usize,
    /// By item.
    pub ranks: Vec<usize>,
    pub left: Vec<Vec<usize>>,
    pub right: Vec<Vec<usize>>,
    /// By edge, its stops from the left.
    pub stops: Vec<Range<usize>>,
    pub count: usize,
}

impl Columns {
    pub fn new(plan: &GraphPlan, ranks: Vec<usize>) -> Self {
        let node_count = ranks.len();
        let lengths = plan.edges.iter().map(|edge| ranks[edge.from].abs_diff(ranks[edge.to]));
        let has_stops = lengths.map(|length| length.saturating_sub(1)).sum::<usize>() <= MAX_STOPS;
        let mut columns = Self {
            node_count,
            count: ranks.iter().max().map_or(0, |last| last + 1),
            ranks,
            left: vec![Vec::new(); node_count],
            right: vec![Vec::new(); node_count],
            stops: Vec::new(),
        };
        for edge in &plan.edges {
            let first_stop = columns.ranks.len();
            let mut ends = [edge.from, edge.to];
            ends.sort_by_key(|&node| columns.ranks[node]);
            let length = columns.ranks[ends[1]] - columns.ranks[ends[0]];
            if length == 1 || (length > 1 && has_stops) {
                columns.add_edge(ends);
            }
            columns.stops.push(first_stop..columns.ranks.len());
        }
        columns
    }

    fn add_edge(&mut self, [mut from, to]: [usize; 2]) {
        for rank in self.ranks[from] + 1..self.ranks[to] {
            let stop = self.ranks.len();
            self.ranks.push(rank);
            self.left.push(vec![from]);
            self.right.push(Vec::new());
            self.right[from].push(stop);
            from = stop;
        }
        self.right[from].push(to);
        self.left[to].push(from);
    }

    pub fn is_stop(&self, item: usize) -> bool {
        item >= self.node_count
    }
}
