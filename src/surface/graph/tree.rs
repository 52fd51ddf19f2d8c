//! A tidy tree in linear time: Walker's method, as Buchheim, Jünger and Leipert mended it. It takes
//! the nodes in breadth-first order, and so needs no recursion.

use std::ops::Range;

use super::adjacency::Adjacency;
use super::node::{CLEARANCE, LOOP_REACH, RADIUS, SPACING};
use super::plan::GraphPlan;
use crate::model::geometry::Point;

/// The least distance between levels, as a share of an edge's usual length.
const LEVEL_GAP: f64 = 0.8;
const LEVEL_GAP_WITH_TEXT: f64 = 1.8;
/// A node with so many children that this is not enough has them only as dots.
const MAX_LEVEL_GAP: f64 = 150.0;
/// An edge falls by at least this share of its width.
const LEAST_SLOPE: f64 = 0.3;
/// Cousins stand this much further apart than siblings.
const COUSIN_GAP: f64 = 0.2;

/// A node, which the others know by its index in breadth-first order.
struct Knot {
    node: usize,
    parent: usize,
    children: Range<usize>,
    depth: usize,
    half_width: f64,
    /// Its x among its siblings.
    x: f64,
    /// What all below it are moved by.
    modifier: f64,
    /// For a leaf, the next node on the contour of a tree that holds it.
    thread: Option<usize>,
    ancestor: usize,
    /// These put off the moves of the smaller subtrees between two large ones.
    shift: f64,
    change: f64,
}

/// A place on one side of a subtree, with the sum of the modifiers above it.
#[derive(Clone, Copy)]
struct Contour {
    knot: usize,
    offset: f64,
}

struct Tree {
    knots: Vec<Knot>,
}

/// Where a graph of one component has a cycle, it places a tree of shortest ways.
pub(super) fn place(plan: &GraphPlan) -> Vec<Point> {
    let mut tree = Tree::new(plan);
    for parent in (0..tree.knots.len()).rev() {
        tree.arrange_children(parent);
    }
    let xs = tree.final_xs();
    let ys = tree.level_ys(&xs, plan);
    let mut centres = vec![Point::ORIGIN; plan.node_count()];
    for (knot, x) in tree.knots.iter().zip(xs) {
        centres[knot.node] = Point::new(x, ys[knot.depth]);
    }
    centres
}

/// The node that all edges lead away from or towards, if there is one; else the first.
fn usual_root(plan: &GraphPlan) -> usize {
    if plan.edges.iter().any(|edge| !edge.is_directed) {
        return 0;
    }
    let mut is_source = vec![true; plan.node_count()];
    let mut is_sink = is_source.clone();
    for edge in plan.edges.iter().filter(|edge| !edge.is_loop()) {
        is_sink[edge.from] = false;
        is_source[edge.to] = false;
    }
    let only = |flags: &[bool]| {
        let first = flags.iter().position(|&flag| flag)?;
        (!flags[first + 1..].contains(&true)).then_some(first)
    };
    // A chain has both, and hangs from its end if that has the loop of a root or comes first.
    let is_root = |&sink: &usize| sink == 0 || plan.looped_nodes()[sink];
    only(&is_sink).filter(is_root).or(only(&is_source)).or(only(&is_sink)).unwrap_or(0)
}

impl Tree {
    fn new(plan: &GraphPlan) -> Self {
        let adjacency = Adjacency::new(plan.node_count(), &plan.edges);
        let has_loop = plan.looped_nodes();
        // The texts of two edges stand halfway down, where they are half as far apart.
        let least_half_width = (SPACING / 2.0).max(plan.text_width * 0.9);
        let knot = |index: usize, node: usize, parent: usize, depth: usize| {
            let has_side_loop = has_loop[node] && adjacency.neighbours[node].len() > 1;
            let reach = plan.spines[node] + if has_side_loop { LOOP_REACH } else { 0.0 };
            Knot {
                node,
                parent,
                children: 0..0,
                depth,
                half_width: least_half_width.max(SPACING / 2.0 + reach),
                x: 0.0,
                modifier: 0.0,
                thread: None,
                ancestor: index,
                shift: 0.0,
                change: 0.0,
            }
        };

        let root = plan.root.unwrap_or_else(|| usual_root(plan));
        let mut is_reached = vec![false; plan.node_count()];
        is_reached[root] = true;
        let mut knots = vec![knot(0, root, 0, 0)];
        for parent in 0..plan.node_count() {
            let first = knots.len();
            for &child in &adjacency.neighbours[knots[parent].node] {
                if !std::mem::replace(&mut is_reached[child], true) {
                    knots.push(knot(knots.len(), child, parent, knots[parent].depth + 1));
                }
            }
            knots[parent].children = first..knots.len();
        }
        Self { knots }
    }

    fn distance(&self, left: usize, right: usize) -> f64 {
        let [left, right] = [&self.knots[left], &self.knots[right]];
        let gap = if left.parent == right.parent { 0.0 } else { COUSIN_GAP };
        left.half_width + right.half_width + gap
    }

    /// Each child's own subtree is done, and its `x` is the middle of its own children.
    fn arrange_children(&mut self, parent: usize) {
        let children = self.knots[parent].children.clone();
        if children.is_empty() {
            return;
        }
        let mut default_ancestor = children.start;
        for child in children.start + 1..children.end {
            let x = self.knots[child - 1].x + self.distance(child - 1, child);
            let knot = &mut self.knots[child];
            knot.modifier = x - knot.x;
            knot.x = x;
            self.clear_left_siblings(child, &mut default_ancestor);
        }
        let mut shift = 0.0;
        let mut change = 0.0;
        for knot in self.knots[children.clone()].iter_mut().rev() {
            knot.x += shift;
            knot.modifier += shift;
            change += knot.change;
            shift += knot.shift + change;
        }
        self.knots[parent].x =
            (self.knots[children.start].x + self.knots[children.end - 1].x) / 2.0;
    }

    fn contour_at(&self, knot: usize) -> Contour {
        Contour { knot, offset: 0.0 }
    }

    /// One level down the left side of a subtree, or its right side.
    fn below(&self, contour: Contour, is_left: bool) -> Option<Contour> {
        let Knot { children, thread, modifier, .. } = &self.knots[contour.knot];
        let child = if is_left { children.clone().next() } else { children.clone().next_back() };
        Some(Contour { knot: child.or(*thread)?, offset: contour.offset + modifier })
    }

    /// Moves a subtree right until it is clear of those of its left siblings at every level.
    fn clear_left_siblings(&mut self, child: usize, default_ancestor: &mut usize) {
        let parent = self.knots[child].parent;
        let mut their_left = self.contour_at(self.knots[parent].children.start);
        let mut their_right = self.contour_at(child - 1);
        let mut our_left = self.contour_at(child);
        let mut our_right = our_left;
        loop {
            let (theirs, ours) = match (self.below(their_right, false), self.below(our_left, true))
            {
                (Some(theirs), Some(ours)) => (theirs, ours),
                (Some(deeper), None) => return self.add_thread(our_right, deeper),
                (None, Some(deeper)) => {
                    *default_ancestor = child;
                    return self.add_thread(their_left, deeper);
                }
                (None, None) => return,
            };
            their_right = theirs;
            our_left = ours;
            their_left = self.below(their_left, true).unwrap_or(their_left);
            our_right = self.below(our_right, false).unwrap_or(our_right);
            self.knots[our_right.knot].ancestor = child;

            let x_of = |contour: Contour| self.knots[contour.knot].x + contour.offset;
            let overlap = x_of(theirs) + self.distance(theirs.knot, ours.knot) - x_of(ours);
            if overlap > 0.0 {
                let ancestor = self.knots[theirs.knot].ancestor;
                let is_sibling = self.knots[parent].children.contains(&ancestor);
                self.push_apart(
                    if is_sibling { ancestor } else { *default_ancestor },
                    child,
                    overlap,
                );
                our_left.offset += overlap;
                our_right.offset += overlap;
            }
        }
    }

    /// Lets a contour that has ended go on along a deeper one.
    fn add_thread(&mut self, end: Contour, deeper: Contour) {
        let knot = &mut self.knots[end.knot];
        knot.thread = Some(deeper.knot);
        knot.modifier = deeper.offset - end.offset;
    }

    /// Moves the right one of two siblings, and notes that those between them share the room.
    fn push_apart(&mut self, left: usize, right: usize, by: f64) {
        let share = by / (right - left) as f64;
        self.knots[left].change += share;
        let right = &mut self.knots[right];
        right.change -= share;
        right.shift += by;
        right.x += by;
        right.modifier += by;
    }

    fn final_xs(&self) -> Vec<f64> {
        let mut offsets = vec![0.0; self.knots.len()];
        for (index, knot) in self.knots.iter().enumerate().skip(1) {
            offsets[index] = offsets[knot.parent] + self.knots[knot.parent].modifier;
        }
        self.knots.iter().zip(offsets).map(|(knot, offset)| knot.x + offset).collect()
    }

    /// Each level lies so far under the last that no edge grazes the neighbour of one of its ends.
    fn level_ys(&self, xs: &[f64], plan: &GraphPlan) -> Vec<f64> {
        let least_gap = if plan.text_width > 0.0 {
            LEVEL_GAP_WITH_TEXT
        } else {
            LEVEL_GAP * plan.edge_length()
        };
        let mut gaps = vec![least_gap; self.knots[self.knots.len() - 1].depth + 1];
        let slope_past = |index: usize, way: f64| {
            let other = if way < 0.0 { index.wrapping_sub(1) } else { index + 1 };
            match self.knots.get(other) {
                Some(knot) if knot.depth == self.knots[index].depth => {
                    CLEARANCE / ((xs[other] - xs[index]).abs() - plan.spines[knot.node] - RADIUS)
                }
                _ => 0.0,
            }
        };
        for (index, knot) in self.knots.iter().enumerate().skip(1) {
            let run = xs[index] - xs[knot.parent];
            let slope = slope_past(knot.parent, run).max(slope_past(index, -run)).max(LEAST_SLOPE);
            gaps[knot.depth] = gaps[knot.depth].max((run.abs() * slope).min(MAX_LEVEL_GAP));
        }
        let mut y = 0.0;
        for gap in &mut gaps {
            y += *gap;
            *gap = y;
        }
        gaps
    }
}
