//! A graph as the lines of a sketch know it: its nodes by name, and the edges that each line draws.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use crate::sketch::syntax::{NodeName, Number};
use crate::surface::graph::Graph;

/// Weights count in these parts of 1, so that sums of decimals are exact and ties are true ties.
const PARTS: f64 = 1e12;

/// Which index each name has.
pub(crate) enum NodeNames {
    /// The `graph` line says how many there are.
    Counted {
        first: i64,
        count: usize,
    },
    Named(FxHashMap<NodeName, usize>),
}

/// One record of an `edge` line. Those that never show together may share an edge of the graph.
pub(super) struct DrawnEdge {
    pub edge: usize,
    pub from: usize,
    pub to: usize,
    pub is_directed: bool,
    pub weight: Option<Number>,
    /// The steps in which it shows.
    pub steps: Range<usize>,
}

/// Two nodes that a line goes between. With a head, it has to go the way of a directed edge.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Leg {
    pub from: usize,
    pub to: usize,
    pub has_head: bool,
}

pub(crate) struct Network {
    pub graph: Arc<Graph>,
    pub names: NodeNames,
    pub(super) drawn: Vec<DrawnEdge>,
    /// By statement, its part of `drawn`.
    pub(super) drawn_by: BTreeMap<usize, Range<usize>>,
    /// The edge or the link of each leg of a `path` or a `line`.
    pub(super) legs: FxHashMap<Leg, usize>,
    /// By node, the indices in `drawn` of the edges that can be taken from it.
    pub(super) exits: OnceLock<Vec<Vec<usize>>>,
}

/// Some nodes, and the edge from each to the next.
pub(super) struct Way {
    pub nodes: Vec<usize>,
    pub edges: Vec<usize>,
}

impl NodeNames {
    pub fn count(&self) -> usize {
        match self {
            Self::Counted { count, .. } => *count,
            Self::Named(indices) => indices.len(),
        }
    }

    pub(super) fn index_of(&self, name: &NodeName) -> Option<usize> {
        let (first, count) = match self {
            Self::Counted { first, count } => (*first, *count),
            Self::Named(indices) => return indices.get(name).copied(),
        };
        let number = match name {
            NodeName::Number(number) => *number,
            NodeName::Text(text) => Number::parse(text).ok()?.whole()?,
        };
        usize::try_from(number.checked_sub(first)?).ok().filter(|&index| index < count)
    }
}

impl DrawnEdge {
    /// It is 1 if there is no weight. One that is too great to count is as great as any.
    pub fn cost(&self) -> i128 {
        match self.weight.unwrap_or(Number::Whole(1)) {
            Number::Whole(whole) => i128::from(whole) * PARTS as i128,
            Number::Real(real) => (real * PARTS).round() as i128,
        }
    }

    fn other_end(&self, node: usize) -> usize {
        if node == self.from { self.to } else { self.from }
    }
}

impl Network {
    fn exits(&self) -> &[Vec<usize>] {
        self.exits.get_or_init(|| {
            let mut exits = vec![Vec::new(); self.names.count()];
            for (index, drawn) in self.drawn.iter().enumerate() {
                exits[drawn.from].push(index);
                if !drawn.is_directed {
                    exits[drawn.to].push(index);
                }
            }
            exits
        })
    }

    /// The lightest way by the edges of a step, and of those the one with the fewest. No weight is
    /// negative. `is_closed` says for each node whether it may not be passed.
    pub(super) fn route(
        &self,
        starts: &[usize],
        goals: &[usize],
        is_closed: &[bool],
        step: usize,
    ) -> Option<Way> {
        let mut is_goal = vec![false; is_closed.len()];
        goals.iter().for_each(|&goal| is_goal[goal] = true);
        let mut best = vec![(i128::MAX, usize::MAX); is_closed.len()];
        let mut came_by = vec![None; is_closed.len()];
        let mut waiting = BinaryHeap::new();
        for &start in starts {
            best[start] = (0, 0);
            waiting.push(Reverse((best[start], start)));
        }
        while let Some(Reverse(((cost, hops), node))) = waiting.pop() {
            if is_goal[node] {
                return Some(self.way_to(node, &came_by));
            }
            if (cost, hops) > best[node] {
                continue;
            }
            for &index in &self.exits()[node] {
                let drawn = &self.drawn[index];
                let next = drawn.other_end(node);
                let offer = (cost.saturating_add(drawn.cost()), hops + 1);
                if drawn.steps.contains(&step)
                    && (is_goal[next] || !is_closed[next])
                    && offer < best[next]
                {
                    best[next] = offer;
                    came_by[next] = Some(index);
                    waiting.push(Reverse((offer, next)));
                }
            }
        }
        None
    }

    fn way_to(&self, mut node: usize, came_by: &[Option<usize>]) -> Way {
        let mut way = Way { nodes: vec![node], edges: Vec::new() };
        while let Some(index) = came_by[node] {
            node = self.drawn[index].other_end(node);
            way.nodes.push(node);
            way.edges.push(self.drawn[index].edge);
        }
        way.nodes.reverse();
        way.edges.reverse();
        way
    }
}
