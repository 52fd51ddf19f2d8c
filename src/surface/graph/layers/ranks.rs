//! Gives each node a column, such that every edge leads to a later one and the edges are short.

use crate::surface::graph::plan::GraphPlan;

/// Shortening stops after looking at this many edges.
const MAX_LOOKS: usize = 5_000_000;

/// The edges without their loops, and with enough of them turned round that there is no cycle.
struct Acyclic {
    /// By node, the other end of each edge.
    next: Vec<Vec<usize>>,
    previous: Vec<Vec<usize>>,
    /// Each node comes before those that it leads to.
    order: Vec<usize>,
}

/// One or two ways to rank the nodes, from 0. They start with each node as early and as late as it
/// can be.
pub(super) fn rankings(plan: &GraphPlan) -> Vec<Vec<usize>> {
    let graph = Acyclic::new(plan);
    let mut early = vec![0; plan.node_count()];
    let mut late = early.clone();
    for &node in &graph.order {
        early[node] = graph.previous[node].iter().map(|&from| early[from] + 1).max().unwrap_or(0);
    }
    for &node in graph.order.iter().rev() {
        late[node] = graph.next[node].iter().map(|&to| late[to] - 1).min().unwrap_or(0);
    }
    let mut rankings = vec![shortened(early, &graph), shortened(late, &graph)];
    rankings.dedup();
    rankings
}

fn shortened(ranks: Vec<i64>, graph: &Acyclic) -> Vec<usize> {
    let mut shortener = Shortener { graph, is_member: vec![false; ranks.len()], ranks, looks: 0 };
    while shortener.shorten() {}
    let least = shortener.ranks.iter().copied().min().unwrap_or(0);
    shortener.ranks.iter().map(|rank| (rank - least) as usize).collect()
}

impl Acyclic {
    fn new(plan: &GraphPlan) -> Self {
        let order = depth_first_order(plan);
        let mut place_of = vec![0; order.len()];
        for (place, &node) in order.iter().enumerate() {
            place_of[node] = place;
        }
        let mut next = vec![Vec::new(); order.len()];
        let mut previous = next.clone();
        for edge in plan.edges.iter().filter(|edge| !edge.is_loop()) {
            let mut ends = [edge.from, edge.to];
            ends.sort_by_key(|&node| place_of[node]);
            next[ends[0]].push(ends[1]);
            previous[ends[1]].push(ends[0]);
        }
        Self { next, previous, order }
    }
}

/// The nodes from the last that a search leaves to the first. Only an edge that closes a cycle runs
/// against this order.
fn depth_first_order(plan: &GraphPlan) -> Vec<usize> {
    let mut untried = vec![Vec::new(); plan.node_count()];
    let mut is_source = vec![true; plan.node_count()];
    for edge in plan.edges.iter().rev().filter(|edge| !edge.is_loop()) {
        untried[edge.from].push(edge.to);
        is_source[edge.to] = false;
    }
    let mut starts: Vec<usize> = (0..plan.node_count()).collect();
    starts.sort_by_key(|&node| !is_source[node]);

    let mut is_reached = vec![false; plan.node_count()];
    let mut order = Vec::new();
    let mut way = Vec::new();
    for start in starts {
        let mut next = Some(start);
        loop {
            match next {
                Some(node) if !std::mem::replace(&mut is_reached[node], true) => way.push(node),
                Some(_) => {}
                None => order.extend(way.pop()),
            }
            let Some(&last) = way.last() else { break };
            next = untried[last].pop();
        }
    }
    order.reverse();
    order
}

struct Shortener<'a> {
    graph: &'a Acyclic,
    ranks: Vec<i64>,
    is_member: Vec<bool>,
    looks: usize,
}

impl Shortener<'_> {
    /// Tries to move each node either way. Returns whether any moved.
    fn shorten(&mut self) -> bool {
        let mut has_moved = false;
        for &node in self.graph.order.iter().rev() {
            for way in [1, -1] {
                has_moved |= self.looks < MAX_LOOKS && self.try_move(node, way);
            }
        }
        has_moved
    }

    /// Moves a node and all that it would push, if more edges get shorter than longer. Those that
    /// only hang on such a node come along.
    fn try_move(&mut self, node: usize, way: i64) -> bool {
        let Acyclic { next, previous, .. } = self.graph;
        let (ahead, behind) = if way > 0 { (next, previous) } else { (previous, next) };
        let mut members = vec![node];
        self.is_member[node] = true;
        let mut done = 0;
        while let Some(&member) = members.get(done) {
            let is_pushed = |&&other: &&usize| self.ranks[other] == self.ranks[member] + way;
            let hangs = |&&other: &&usize| ahead[other].len() > behind[other].len();
            let pushed = ahead[member].iter().filter(is_pushed);
            for &other in pushed.chain(behind[member].iter().filter(hangs)) {
                if !std::mem::replace(&mut self.is_member[other], true) {
                    members.push(other);
                }
            }
            self.looks += 1 + ahead[member].len() + behind[member].len();
            done += 1;
        }

        let mut gain = 0;
        let mut distance = i64::MAX;
        for &member in &members {
            gain += ahead[member].len() as i64 - behind[member].len() as i64;
            for &other in ahead[member].iter().filter(|&&other| !self.is_member[other]) {
                distance = distance.min((self.ranks[other] - self.ranks[member]).abs() - 1);
            }
        }
        for &member in &members {
            self.is_member[member] = false;
            if gain > 0 {
                self.ranks[member] += way * distance;
            }
        }
        gain > 0
    }
}
