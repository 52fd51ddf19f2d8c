//! Finds the nodes that a line names.

use crate::model::{Error, Result, counted};
use crate::sketch::eval::evaluator::Evaluator;
use crate::sketch::eval::network::NodeNames;
use crate::sketch::syntax::{NodeName, Places, Stops, Term};

/// The error for a name that the graph does not have. It has no place yet.
pub(super) fn no_such_node(name: &NodeName, names: &NodeNames) -> Error {
    let cause = format!("there is no node {:.40}", name.to_string());
    let NodeNames::Counted { first, count } = *names else {
        return Error::input(cause).with_help("no line names it");
    };
    let held = match count {
        0 | 1 => format!("the graph has {}", counted(count, "node")),
        _ => format!("the nodes run from {first} to {}", first + count as i64 - 1),
    };
    let help = match name {
        NodeName::Number(0) => "if they count from 0, add zero-based to the `graph` line",
        NodeName::Number(number) if first == 0 && *number == count as i64 => {
            "if they count from 1, leave zero-based out"
        }
        _ => "without a number on the `graph` line, naming a node makes it",
    };
    Error::input(format!("{cause}: {held}")).with_help(help)
}

impl Evaluator<'_, '_> {
    /// The nodes of some terms in order, less those of `except=`.
    pub(super) fn nodes(&mut self, terms: &[Term], names: &NodeNames) -> Result<Vec<usize>> {
        let mut nodes = Vec::with_capacity(terms.len());
        for term in terms {
            self.add_nodes(term, names, &mut nodes)?;
        }
        if !self.statement.extras().except.is_empty() {
            let is_left_out = self.marked_nodes(&self.statement.extras().except, names)?;
            nodes.retain(|&node| !is_left_out[node]);
        }
        Ok(nodes)
    }

    /// For each node, whether some terms name it. Leaving a node out does not make it.
    pub(super) fn marked_nodes(&mut self, terms: &[Term], names: &NodeNames) -> Result<Vec<bool>> {
        self.charge_scan(names.count())?;
        let mut nodes = Vec::new();
        for term in terms {
            let is_unknown =
                matches!(&term.places, Places::Node(name) if names.index_of(name).is_none());
            if !is_unknown || matches!(names, NodeNames::Counted { .. }) {
                self.add_nodes(term, names, &mut nodes)?;
            }
        }
        let mut is_marked = vec![false; names.count()];
        nodes.into_iter().for_each(|node| is_marked[node] = true);
        Ok(is_marked)
    }

    /// The nodes that a line goes through. One that comes twice in a row takes a loop.
    pub(super) fn nodes_of_line(&mut self, stops: &Stops, names: &NodeNames) -> Result<Vec<usize>> {
        let mut nodes = self.nodes(&stops.terms, names)?;
        if stops.is_closed && nodes.first() != nodes.last() {
            nodes.push(nodes[0]);
        }
        Ok(nodes)
    }

    /// Refuses a number that the `graph` line does not have.
    pub fn check_node(&self, term: &Term, names: &NodeNames) -> Result<()> {
        if let (NodeNames::Counted { .. }, Places::Node(_)) = (names, &term.places) {
            self.node(term, names)?;
        }
        Ok(())
    }

    pub(super) fn node(&self, term: &Term, names: &NodeNames) -> Result<usize> {
        let Places::Node(name) = &term.places else {
            let help = "add `for k=1..n`, and name the node k";
            return Err(self.error(term.offset, "this names all nodes, where one is needed", help));
        };
        names.index_of(name).ok_or_else(|| self.place(no_such_node(name, names), term.offset))
    }

    fn add_nodes(&mut self, term: &Term, names: &NodeNames, nodes: &mut Vec<usize>) -> Result<()> {
        if let Places::All = term.places {
            nodes.extend(0..names.count());
            return self.charge(names.count() as u64);
        }
        nodes.push(self.node(term, names)?);
        self.charge(1)
    }
}
