//! A graph with the place of each node and the way of each edge.

use super::adjacency::{Adjacency, Component};
use super::curve::Curve;
use super::node::{LOOP_REACH, Pill};
use super::placement::Placement;
use super::plan::{Edge, GraphPlan, LayoutKind};
use super::text_room::with_text_room;
use super::{layers, packing, ring, routing, stress, tree};
use crate::model::geometry::{Bounds, Point};

pub(crate) const MAX_TREE_NODES: usize = 100_000;
/// That of a graph with a cycle.
pub(crate) const MAX_NODES: usize = 2000;
pub(crate) const MAX_EDGES: usize = 100_000;

/// The bounds of a curve are found as if a cell had this many pixels.
const MEASURING_CELL: f64 = 8.0;

pub(crate) struct Graph {
    pub names: Vec<Box<str>>,
    pub(super) nodes: Vec<Pill>,
    /// The edges of all steps, and then the links.
    pub edges: Vec<Edge>,
    /// How many of those are no links.
    pub edge_count: usize,
    pub(super) curves: Vec<Curve>,
    /// The box round the nodes and the curves.
    pub(super) bounds: Bounds,
    /// Whether a cycle made some edge run against the layers.
    pub has_backward_edge: bool,
}

/// The graph has a cycle, and more nodes than such a one may.
pub(crate) struct TooManyNodes;

impl Graph {
    /// There is a name for each node of the plan.
    pub fn new(names: Vec<Box<str>>, plan: GraphPlan) -> Result<Self, TooManyNodes> {
        let Placement { centres, mut curves, has_backward_edge } = place(&plan)?;
        for &link in &plan.links {
            let in_row = plan.layout == Some(LayoutKind::Row);
            curves.push(Curve::Bent(if in_row { ring::arc_height(link, &centres) } else { 0.0 }));
        }
        let nodes = Pill::all(&centres, &plan.spines);
        routing::route(&plan, &nodes, &mut curves);

        let edge_count = plan.edges.len();
        let edges = [plan.edges, plan.links].concat();
        let mut bounds = nodes.iter().map(|node| node.bounds()).reduce(Bounds::union);
        for (edge, curve) in edges.iter().zip(&curves) {
            let line = Bounds::of(curve.line(nodes[edge.from], nodes[edge.to], MEASURING_CELL));
            bounds = bounds.map(|bounds| bounds.union(line));
        }
        let bounds = bounds.unwrap_or(Bounds::new(0.0, 0.0, 1.0, 1.0));
        Ok(Self { names, nodes, edges, edge_count, curves, bounds, has_backward_edge })
    }
}

fn place(plan: &GraphPlan) -> Result<Placement, TooManyNodes> {
    let adjacency = Adjacency::new(plan.node_count(), &plan.edges);
    let components = adjacency.components(&plan.edges);
    let is_forest = adjacency.pairs.len() + components.len() == plan.node_count();
    if !is_forest && plan.node_count() > MAX_NODES {
        return Err(TooManyNodes);
    }
    let as_tree = (is_forest || plan.root.is_some()).then_some(LayoutKind::Tree);
    let straight =
        |centres: Vec<Point>, plan: &GraphPlan| Placement::straight(centres, plan.edges.len());
    Ok(match plan.layout.or(as_tree) {
        Some(LayoutKind::Circle) => with_text_room(straight(ring::circle(plan), plan), plan),
        Some(LayoutKind::Row) => with_text_room(ring::row(plan), plan),
        Some(LayoutKind::Tree) => {
            side_by_side(plan, &components, true, |part| straight(tree::place(part), part))
        }
        Some(LayoutKind::Layers) => side_by_side(plan, &components, false, layers::place),
        None => side_by_side(plan, &components, false, |part| straight(stress::place(part), part)),
    })
}

/// Places each component by itself.
fn side_by_side(
    plan: &GraphPlan,
    components: &[Component],
    shares_tops: bool,
    place_part: impl Fn(&GraphPlan) -> Placement,
) -> Placement {
    let mut parts = Vec::new();
    let mut boxes = Vec::new();
    for component in components {
        let part_plan = plan_of(component, plan);
        let part = with_text_room(place_part(&part_plan), &part_plan);
        boxes.push(room_for(&part, &part_plan));
        parts.push(part);
    }

    let mut whole = Placement::straight(vec![Point::ORIGIN; plan.node_count()], plan.edges.len());
    let offsets = packing::offsets(&boxes, shares_tops);
    for ((component, part), offset) in components.iter().zip(parts).zip(offsets) {
        for (&node, centre) in component.nodes.iter().zip(part.centres) {
            whole.centres[node] = centre + offset;
        }
        for (&edge, mut curve) in component.edges.iter().zip(part.curves) {
            if let Curve::Through(corners) = &mut curve {
                corners.iter_mut().for_each(|corner| *corner = *corner + offset);
            }
            whole.curves[edge] = curve;
        }
        whole.has_backward_edge |= part.has_backward_edge;
    }
    whole
}

/// A component as a graph of its own.
fn plan_of(component: &Component, plan: &GraphPlan) -> GraphPlan {
    let index_of = |node: usize| component.nodes.partition_point(|&other| other < node);
    let renumbered = |edge: Edge| Edge { from: index_of(edge.from), to: index_of(edge.to), ..edge };
    GraphPlan {
        spines: component.nodes.iter().map(|&node| plan.spines[node]).collect(),
        edges: component.edges.iter().map(|&edge| renumbered(plan.edges[edge])).collect(),
        links: Vec::new(),
        text_width: plan.text_width,
        layout: plan.layout,
        root: plan.root.and_then(|root| component.nodes.binary_search(&root).ok()),
    }
}

/// The box round a component, with room for any loops at its sides.
fn room_for(part: &Placement, plan: &GraphPlan) -> Bounds {
    let nodes = Pill::all(&part.centres, &plan.spines);
    let mut bounds =
        nodes.iter().map(|node| node.bounds()).reduce(Bounds::union).unwrap_or_default();
    for (edge, curve) in plan.edges.iter().zip(&part.curves) {
        if edge.is_loop() && nodes.len() > 1 {
            let node = nodes[edge.from];
            bounds = bounds.union(Pill { spine: node.spine + LOOP_REACH / 2.0, ..node }.bounds());
        }
        if let Curve::Through(corners) = curve {
            bounds = bounds.union(Bounds::of(corners.iter().copied()));
        }
    }
    bounds
}
