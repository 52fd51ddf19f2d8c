//! Carries out each kind of action on a graph.

use std::sync::Arc;

use crate::diagram::Target;
use crate::model::{Anchor, Error, Result};
use crate::sketch::eval::evaluation::Evaluation;
use crate::sketch::eval::evaluator::Evaluator;
use crate::sketch::eval::network::{DrawnEdge, Leg, Network, Way};
use crate::sketch::eval::shapes::OnGraph;
use crate::sketch::syntax::{Action, Filling, Stops, Term};

impl Evaluator<'_, '_> {
    /// The statement is the one that its line is written out as after `earlier_count` others.
    pub fn evaluate_on_graph(
        &mut self,
        network: &Network,
        step: usize,
        earlier_count: usize,
    ) -> Result<Evaluation> {
        let names = &network.names;
        let shape = match self.statement.action {
            Action::Caption(ref text) => return Ok(Evaluation::Caption(Arc::clone(text))),
            Action::Label { ref places, ref text, style } => {
                let nodes = self.nodes(places, names)?.into_iter();
                let targets = nodes.map(|node| Target::Place(Anchor::Node(node))).collect();
                return Ok(Evaluation::Labels { targets, text: Arc::clone(text), style });
            }
            Action::Edge { ref ends, ref text, style, .. } => {
                let drawn = self.drawn_edge(ends, network, earlier_count)?;
                let head = drawn.is_directed.then_some(drawn.to);
                OnGraph::Edge { edge: drawn.edge, head, text: text.clone(), style }
            }
            Action::Fill { ref cells, filling: Filling::Plain(ink), opacity } => {
                OnGraph::Fill { nodes: self.nodes(cells, names)?, ink, opacity }
            }
            Action::Outline { ref cells, style } => {
                OnGraph::Outline { nodes: self.nodes(cells, names)?, style }
            }
            Action::Text { ref cells, ref text, style } => {
                OnGraph::Text { nodes: self.nodes(cells, names)?, text: text.clone(), style }
            }
            Action::Icon { ref cells, ref style } => {
                OnGraph::Icon { nodes: self.nodes(cells, names)?, style: style.clone() }
            }
            Action::Path { ref stops, ref text, style } => {
                let Way { nodes, edges } = self.way_through(stops, style.has_head, network)?;
                if nodes.is_empty() {
                    return Ok(Evaluation::Nothing);
                }
                OnGraph::Walk { nodes, edges, text: text.clone(), style }
            }
            Action::Route { ref ends, ref search, ref text, style } => {
                let Some(Way { nodes, edges }) =
                    self.lightest_way(ends, &search.avoid, network, step)?
                else {
                    return Ok(Evaluation::NoRoute);
                };
                OnGraph::Walk { nodes, edges, text: text.clone(), style }
            }
            // No other verb of a graph draws.
            _ => return Ok(Evaluation::Nothing),
        };
        Ok(Evaluation::OnGraph(Box::new(shape)))
    }

    /// Only a team's lines can have been left out of the survey.
    fn left_out(&self) -> Error {
        self.place(
            Error::limit("with these edges the graph is past its limits"),
            self.statement.offset,
        )
    }

    fn drawn_edge<'n>(
        &self,
        ends: &[Term; 2],
        network: &'n Network,
        index: usize,
    ) -> Result<&'n DrawnEdge> {
        for end in ends {
            self.node(end, &network.names)?;
        }
        let of_line = network.drawn_by.get(&self.index).cloned().unwrap_or_default();
        network.drawn[of_line].get(index).ok_or_else(|| self.left_out())
    }

    fn way_through(&mut self, stops: &Stops, has_head: bool, network: &Network) -> Result<Way> {
        let mut nodes = self.nodes_of_line(stops, &network.names)?;
        // Staying at a node is no move, unless that has a loop.
        nodes.dedup_by(|&mut to, &mut from| {
            from == to && !network.legs.contains_key(&Leg { from, to, has_head })
        });
        let mut edges = Vec::new();
        for pair in nodes.windows(2) {
            let leg = Leg { from: pair[0], to: pair[1], has_head };
            edges.push(*network.legs.get(&leg).ok_or_else(|| self.left_out())?);
        }
        Ok(Way { nodes, edges })
    }

    fn lightest_way(
        &mut self,
        [from, to]: &[Term; 2],
        avoid: &[Term],
        network: &Network,
        step: usize,
    ) -> Result<Option<Way>> {
        self.charge((network.names.count() + network.drawn.len()) as u64)?;
        for drawn in network.drawn.iter().filter(|drawn| drawn.steps.contains(&step)) {
            if let Some(weight) = drawn.weight.filter(|weight| weight.real() < 0.0) {
                let names = &network.graph.names;
                let edge = format!("from {:.40} to {:.40}", names[drawn.from], names[drawn.to]);
                let cause = format!(
                    "the edge {edge} weighs {weight}, but a route takes no negative weight"
                );
                return Err(self.error(
                    self.statement.offset,
                    cause,
                    "draw a way that you have with `path`",
                ));
            }
        }
        let starts = self.nodes(std::slice::from_ref(from), &network.names)?;
        let goals = self.nodes(std::slice::from_ref(to), &network.names)?;
        let is_closed = self.marked_nodes(avoid, &network.names)?;
        Ok(network.route(&starts, &goals, &is_closed, step))
    }
}
