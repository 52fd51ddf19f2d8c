//! Gathers the nodes and the edges of all of a graph's steps, and has them laid out.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use rustc_hash::{FxHashMap, FxHashSet};

use super::nodes::no_such_node;
use super::walk_through::Surveyor;
use crate::model::{Error, Result, grouped};
use crate::sketch::eval::evaluator::Evaluator;
use crate::sketch::eval::network::{DrawnEdge, Leg, Network, NodeNames};
use crate::sketch::records::Moment;
use crate::sketch::syntax::{Action, GraphLine, NodeName, Number, Places, Term};
use crate::surface::graph::{
    Edge, Graph, GraphPlan, MAX_EDGES, MAX_NODES, MAX_TREE_NODES, TooManyNodes, edge_text_width,
    spine_for,
};

pub(super) struct GraphSurvey<'a> {
    line: &'a GraphLine,
    names: NodeNames,
    /// It has a spine for each node, but not yet that of its name.
    plan: GraphPlan,
    /// The spine for the texts that all nodes get.
    spine_of_all: f64,
    drawn: Vec<DrawnEdge>,
    drawn_by: BTreeMap<usize, Range<usize>>,
    /// For each two nodes, the edges that `once` has drawn between them, the earliest first.
    passing: FxHashMap<[usize; 2], VecDeque<PassingEdge>>,
    /// In the order in which lines first take them.
    legs: Vec<Leg>,
    known_legs: FxHashSet<Leg>,
}

struct PassingEdge {
    edge: usize,
    step: usize,
    /// It is empty if the edge shows for all of its step.
    moment: Moment,
}

pub(super) fn past_limit(limit: usize, things: &str) -> Error {
    Error::limit(format!("the graph is past the limit of {} {things}", grouped(limit)))
        .with_help("draw a smaller case, or pick a part with `if`")
}

impl Surveyor for GraphSurvey<'_> {
    fn check(&mut self, evaluator: &mut Evaluator<'_, '_>, term: &Term) -> Result<()> {
        evaluator.check_node(term, &self.names)
    }

    fn take(
        &mut self,
        evaluator: &mut Evaluator<'_, '_>,
        step: usize,
        moment: &[u32],
    ) -> Result<()> {
        let statement = evaluator.statement;
        for term in statement.action.operands().places {
            self.make_node(term).map_err(|error| evaluator.place(error, term.offset))?;
        }
        match &statement.action {
            Action::Edge { ends, text, weight, is_directed, .. } => {
                let edge = Edge {
                    from: evaluator.node(&ends[0], &self.names)?,
                    to: evaluator.node(&ends[1], &self.names)?,
                    is_directed: *is_directed || self.line.is_directed,
                    text_width: text.as_deref().map_or(0.0, edge_text_width),
                };
                self.add_drawn(evaluator, edge, *weight, step, moment)?;
                self.plan.text_width = self.plan.text_width.max(edge.text_width);
            }
            Action::Text { cells, text: Some(text), style } => {
                self.widen(evaluator, cells, spine_for(text, style.size))?;
            }
            Action::Path { stops, style, .. } => {
                let nodes = evaluator.nodes_of_line(stops, &self.names)?;
                self.add_legs(&nodes, style.has_head)
                    .map_err(|error| evaluator.place(error, statement.offset))?;
            }
            _ => {}
        }
        Ok(())
    }
}

impl<'a> GraphSurvey<'a> {
    pub fn new(line: &'a GraphLine, names: NodeNames) -> Self {
        Self {
            line,
            plan: GraphPlan {
                spines: vec![0.0; names.count()],
                layout: line.layout,
                ..GraphPlan::default()
            },
            names,
            spine_of_all: 0.0,
            drawn: Vec::new(),
            drawn_by: BTreeMap::new(),
            passing: FxHashMap::default(),
            legs: Vec::new(),
            known_legs: FxHashSet::default(),
        }
    }

    fn make_node(&mut self, term: &Term) -> Result<()> {
        let (NodeNames::Named(indices), Places::Node(name)) = (&mut self.names, &term.places)
        else {
            return Ok(());
        };
        if indices.contains_key(name) {
            return Ok(());
        }
        if indices.len() == MAX_TREE_NODES {
            return Err(past_limit(MAX_TREE_NODES, "nodes"));
        }
        indices.insert(name.clone(), indices.len());
        self.plan.spines.push(0.0);
        Ok(())
    }

    fn widen(&mut self, evaluator: &Evaluator<'_, '_>, terms: &[Term], spine: f64) -> Result<()> {
        for term in terms {
            let widened = match term.places {
                Places::All => &mut self.spine_of_all,
                _ => &mut self.plan.spines[evaluator.node(term, &self.names)?],
            };
            *widened = widened.max(spine);
        }
        Ok(())
    }

    fn add_drawn(
        &mut self,
        evaluator: &Evaluator<'_, '_>,
        edge: Edge,
        weight: Option<Number>,
        step: usize,
        moment: &[u32],
    ) -> Result<()> {
        let statement = evaluator.statement;
        let moment = if statement.grows { moment } else { &[] };
        let index = match self.take_passed(edge, step, moment) {
            Some(index) => index,
            None if self.plan.edges.len() == MAX_EDGES => {
                return Err(evaluator.place(past_limit(MAX_EDGES, "edges"), statement.offset));
            }
            None => {
                self.plan.edges.push(edge);
                self.plan.edges.len() - 1
            }
        };
        if statement.is_once {
            let passing = PassingEdge { edge: index, step, moment: moment.into() };
            self.passing.entry(edge.pair()).or_default().push_back(passing);
        }
        let Edge { from, to, is_directed, .. } = edge;
        let steps = step..if statement.is_once { step + 1 } else { usize::MAX };
        let first = self.drawn.len();
        self.drawn.push(DrawnEdge { edge: index, from, to, is_directed, weight, steps });
        self.drawn_by.entry(evaluator.index).or_insert(first..first).end += 1;
        Ok(())
    }

    /// An edge between the same nodes that no longer shows, and so can be used again.
    fn take_passed(&mut self, edge: Edge, step: usize, moment: &[u32]) -> Option<usize> {
        let has_passed = |earlier: &mut PassingEdge| {
            let is_timed = !earlier.moment.is_empty() && earlier.moment.len() == moment.len();
            earlier.step < step || (is_timed && *earlier.moment < *moment)
        };
        Some(self.passing.get_mut(&edge.pair())?.pop_front_if(has_passed)?.edge)
    }

    fn add_legs(&mut self, nodes: &[usize], has_head: bool) -> Result<()> {
        for pair in nodes.windows(2) {
            let leg = Leg { from: pair[0], to: pair[1], has_head };
            if self.known_legs.insert(leg) {
                self.legs.push(leg);
            }
            if self.legs.len() > 2 * MAX_EDGES {
                return Err(past_limit(2 * MAX_EDGES, "different moves of paths and lines"));
            }
        }
        Ok(())
    }

    /// Its errors have no place yet.
    pub fn finish(mut self, root: Option<&NodeName>) -> Result<Network> {
        let names = self.names_in_order();
        for (spine, name) in self.plan.spines.iter_mut().zip(&names) {
            *spine = spine.max(self.spine_of_all).max(spine_for(name, None));
        }
        if let Some(root) = root.filter(|_| !names.is_empty()) {
            self.plan.root =
                Some(self.names.index_of(root).ok_or_else(|| no_such_node(root, &self.names))?);
        }
        let legs = self.edges_of_legs();
        let graph = Graph::new(names, self.plan).map_err(|TooManyNodes| {
            past_limit(MAX_NODES, "nodes for one with a cycle")
                .and_help(format!("a forest may have {}", grouped(MAX_TREE_NODES)))
        })?;
        let Self { names, drawn, drawn_by, .. } = self;
        Ok(Network { graph: Arc::new(graph), names, drawn, drawn_by, legs, exits: OnceLock::new() })
    }

    /// Numbers are put in rising order. Other names stay in the order in which they were first named.
    fn names_in_order(&mut self) -> Vec<Box<str>> {
        let indices = match &mut self.names {
            NodeNames::Named(indices) => indices,
            NodeNames::Counted { first, count } => {
                return (*first..).take(*count).map(|number| number.to_string().into()).collect();
            }
        };
        let are_numbers = indices.keys().all(|name| matches!(name, NodeName::Number(_)));
        let mut entries: Vec<(&NodeName, &mut usize)> = indices.iter_mut().collect();
        entries.sort_by_key(|(name, index)| match name {
            NodeName::Number(number) if are_numbers => *number,
            _ => **index as i64,
        });
        let mut names = Vec::new();
        let mut new_indices = vec![0; entries.len()];
        for (name, index) in entries {
            new_indices[*index] = names.len();
            *index = names.len();
            names.push(name.to_string().into());
        }
        self.renumber(&new_indices);
        names
    }

    fn renumber(&mut self, new_indices: &[usize]) {
        for (&index, spine) in new_indices.iter().zip(self.plan.spines.clone()) {
            self.plan.spines[index] = spine;
        }
        let of_edges = self.plan.edges.iter_mut().flat_map(|edge| [&mut edge.from, &mut edge.to]);
        let of_drawn = self.drawn.iter_mut().flat_map(|drawn| [&mut drawn.from, &mut drawn.to]);
        let of_legs = self.legs.iter_mut().flat_map(|leg| [&mut leg.from, &mut leg.to]);
        for node in of_edges.chain(of_drawn).chain(of_legs) {
            *node = new_indices[*node];
        }
    }

    /// Each leg takes the lightest edge that runs its way. Failing that, a line takes one that runs
    /// the other way. Any other leg gets a link.
    fn edges_of_legs(&mut self) -> FxHashMap<Leg, usize> {
        let mut edges = FxHashMap::default();
        if self.legs.is_empty() {
            return edges;
        }
        let mut by_weight: Vec<&DrawnEdge> = self.drawn.iter().collect();
        by_weight.sort_by_key(|drawn| drawn.cost());
        let mut by_ends = FxHashMap::default();
        for drawn in by_weight {
            by_ends.entry((drawn.from, drawn.to)).or_insert(drawn.edge);
            if !drawn.is_directed {
                by_ends.entry((drawn.to, drawn.from)).or_insert(drawn.edge);
            }
        }
        for &leg in &self.legs {
            let Leg { from, to, has_head } = leg;
            let backwards = by_ends.get(&(to, from)).filter(|_| !has_head);
            if let Some(&edge) = by_ends.get(&(from, to)).or(backwards) {
                edges.insert(leg, edge);
            } else if from != to {
                let link = self.plan.edges.len() + self.plan.links.len();
                self.plan.links.push(Edge { from, to, is_directed: has_head, text_width: 0.0 });
                by_ends.insert((from, to), link);
                edges.insert(leg, link);
            }
        }
        edges
    }
}
