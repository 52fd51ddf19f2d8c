//! Where a graph's nodes lie, as `--json` tells it.

use std::collections::BTreeMap;

use crate::dice::Dice;
use crate::support::*;

type Edges = Vec<(usize, usize)>;
type Point = [f64; 2];

const RADIUS: f64 = 23.0;

impl Dice {
    /// A tree and some more edges, each from a lesser node to a greater.
    fn graph(&mut self, node_count: usize, extra: usize) -> Edges {
        let mut edges: Edges = (1..node_count).map(|node| (self.below(node), node)).collect();
        while edges.len() < node_count - 1 + extra {
            let edge = (self.below(node_count), self.below(node_count));
            if edge.0 < edge.1 && !edges.contains(&edge) {
                edges.push(edge);
            }
        }
        edges
    }
}

/// The centres of the nodes of each graph, which count from 0.
fn layouts(graphs: &[(usize, Edges)], words: &str) -> Vec<Vec<Point>> {
    let mut input = String::new();
    for (node_count, edges) in graphs {
        input += &format!("{node_count} {}\n", edges.len());
        input.extend(edges.iter().map(|(from, to)| format!("{from} {to}\n")));
    }
    let sandbox = Sandbox::new();
    sandbox.write(
        "graphs.sketch",
        format!("read cases: n m (u v)[m]\ngraph n zero-based {words}\nedge u v"),
    );
    let lines =
        sandbox.pipe(0, "draw --sketch graphs.sketch --cell 64 --format svg --json", input).json();
    let centres = |line: &serde_json::Value| {
        let nodes: BTreeMap<usize, Point> = serde_json::from_value(line["nodes"].clone()).unwrap();
        nodes.into_values().collect()
    };
    lines.iter().map(centres).collect()
}

fn layout(node_count: usize, edges: &[(usize, usize)], words: &str) -> Vec<Point> {
    layouts(&[(node_count, edges.to_vec())], words).remove(0)
}

fn distance_to_line(point: Point, from: Point, to: Point) -> f64 {
    let run = [to[0] - from[0], to[1] - from[1]];
    let way = [point[0] - from[0], point[1] - from[1]];
    let share = ((way[0] * run[0] + way[1] * run[1])
        / (run[0] * run[0] + run[1] * run[1]).max(1e-9))
    .clamp(0.0, 1.0);
    let [x, y] = [way[0] - share * run[0], way[1] - share * run[1]];
    (x * x + y * y).sqrt()
}

fn distance(from: Point, to: Point) -> f64 {
    distance_to_line(from, to, to)
}

fn crossings(nodes: &[Point], edges: &[(usize, usize)]) -> usize {
    let turn = |a: usize, b: usize, c: usize| {
        let [a, b, c] = [a, b, c].map(|node| nodes[node]);
        (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
    };
    let pairs = edges.iter().flat_map(|&one| {
        edges.iter().filter(move |&&other| one < other).map(move |&other| (one, other))
    });
    pairs
        .filter(|&((a, b), (c, d))| {
            turn(a, b, c) * turn(a, b, d) < 0.0 && turn(c, d, a) * turn(c, d, b) < 0.0
        })
        .count()
}

#[track_caller]
fn assert_clear(nodes: &[Point], straight_edges: &[(usize, usize)]) {
    for (node, &centre) in nodes.iter().enumerate() {
        assert!(
            nodes[..node].iter().all(|&other| distance(centre, other) > 2.0 * RADIUS + 3.0),
            "{node} in {nodes:?}"
        );
        for &(from, to) in straight_edges.iter().filter(|edge| edge.0 != node && edge.1 != node) {
            assert!(
                distance_to_line(centre, nodes[from], nodes[to]) > RADIUS,
                "{node} in {straight_edges:?}"
            );
        }
    }
}

#[test]
fn a_tree_is_tidy() {
    let mut dice = Dice::new(1);
    let trees: Vec<(usize, Edges)> = (2..70).map(|count| (count, dice.graph(count, 0))).collect();
    for (nodes, (_, edges)) in layouts(&trees, "").iter().zip(&trees) {
        assert_clear(nodes, edges);
        assert_eq!(crossings(nodes, edges), 0);
        for (parent, &[x, y]) in nodes.iter().enumerate() {
            let children: Vec<Point> =
                edges.iter().filter(|edge| edge.0 == parent).map(|edge| nodes[edge.1]).collect();
            let (Some(first), Some(last)) = (children.first(), children.last()) else { continue };
            assert!(children.is_sorted_by(|left, right| left[0] < right[0] && left[1] == right[1]));
            assert!(
                first[1] > y && (first[0].midpoint(last[0]) - x).abs() <= 0.5,
                "{parent} in {edges:?}"
            );
        }
    }
}

#[test]
fn a_tree_hangs_from_its_root_and_a_forest_stands_side_by_side() {
    let top =
        |nodes: Vec<Point>| (0..nodes.len()).min_by_key(|&node| nodes[node][1] as u32).unwrap();
    let towards_two = [(0, 2), (1, 2), (3, 1)];
    assert_eq!(top(layout(4, &towards_two, "")), 0);
    assert_eq!(top(layout(4, &towards_two, "directed")), 2);
    assert_eq!(top(layout(4, &towards_two, "root=3")), 3);

    let forest = layout(6, &[(0, 1), (3, 4), (3, 5)], "");
    assert!(forest[0][1] == forest[2][1] && forest[2][1] == forest[3][1]);
    assert!(forest[1][0] < forest[2][0] && forest[2][0] < forest[4][0]);
    assert_clear(&layout(300, &[], ""), &[]);
}

#[test]
fn nodes_keep_off_each_other_and_off_edges() {
    let mut dice = Dice::new(2);
    let graphs: Vec<(usize, Edges)> =
        (6..=30).map(|count| (count, dice.graph(count, 1 + count / 2))).collect();
    let mut crossing_count = 0;
    for (nodes, (_, edges)) in layouts(&graphs, "").iter().zip(&graphs) {
        assert_clear(nodes, edges);
        crossing_count += crossings(nodes, edges);
    }
    assert!(crossing_count <= 170, "{crossing_count}");
    for words in ["circle", "row", "tree", "layers"] {
        layouts(&graphs, words).iter().for_each(|nodes| assert_clear(nodes, &[]));
    }
    assert_clear(&layout(400, &dice.graph(400, 300), ""), &[]);
}

#[test]
fn regular_graphs_look_regular_whatever_the_order_of_their_edges() {
    let mut mesh: Edges =
        (0..20).filter(|node| node % 5 != 4).map(|node| (node, node + 1)).collect();
    mesh.extend((0..15).map(|node| (node, node + 5)));
    let nodes = layout(20, &mesh, "");
    for &(from, to) in &mesh {
        let along = usize::from(to == from + 1);
        assert!(
            nodes[from][along] == nodes[to][along] && nodes[from][1 - along] < nodes[to][1 - along]
        );
    }
    let reversed: Edges = mesh.iter().rev().map(|&(from, to)| (to, from)).collect();
    assert_eq!(layout(20, &reversed, ""), nodes);

    let cycle: Edges = (0..9).map(|node| (node * 4 % 9, (node + 1) * 4 % 9)).collect();
    let nodes = layout(9, &cycle, "");
    assert_eq!(crossings(&nodes, &cycle), 0);
    assert!(cycle.iter().all(|&(from, to)| (distance(nodes[from], nodes[to]) - 108.8).abs() < 1.0));
}

#[test]
fn layers_run_from_left_to_right_with_short_edges() {
    let mut dice = Dice::new(3);
    let graphs: Vec<(usize, Edges)> =
        (4..25).map(|count| (count, dice.graph(count, count / 2))).collect();
    for (nodes, (_, edges)) in layouts(&graphs, "directed layers").iter().zip(&graphs) {
        assert!(edges.iter().all(|&(from, to)| nodes[from][0] + 2.0 * RADIUS < nodes[to][0]));
    }
    let late_source = layout(5, &[(0, 1), (1, 2), (2, 3), (4, 3)], "directed layers");
    assert_eq!(late_source[4][0], late_source[2][0]);
    let twisted = [(0, 5), (1, 4), (2, 3), (0, 3), (1, 5)];
    assert_eq!(crossings(&layout(6, &twisted, "directed layers"), &twisted), 0);
}

#[test]
fn a_circle_and_a_row_keep_the_order() {
    let row = layout(5, &[(0, 3), (4, 1)], "row");
    assert!(row.is_sorted_by(|left, right| left[0] < right[0] && left[1] == right[1]));
    let circle = layout(8, &[(0, 3), (4, 1)], "circle");
    assert!(circle[0][0] == circle[4][0] && circle[0][1] < circle[4][1]);
    assert!(circle[2][1] == circle[6][1] && circle[2][0] > circle[6][0]);
}

#[test]
fn a_steep_edge_between_layers_keeps_off_the_node_that_it_rounds() {
    let edges = "8 4 5 8 8 11 12 3 12 2 9 16 7 2 7 1 11 6 7 16 14 16 11 12 4 15 5 6 11 9 7 17 8 7 7 10 8 14 8 10 7 14 1 2 5 1 4 16 12 9 2 13 5 15 7 3 5 16 1 17 8 15 11 14 15 13";
    let sandbox = Sandbox::new();
    sandbox.write("g.sketch", "read (u v)[]\ngraph 17 directed layers\nedge u v");
    let json = sandbox.pipe(0, "draw --sketch g.sketch --cell 64 -o g.svg --json", edges).json();
    let nodes: BTreeMap<usize, Point> = serde_json::from_value(json[0]["nodes"].clone()).unwrap();
    let svg = sandbox.text("g.svg");
    let stroked = svg.split("<path fill=\"none\"").nth(1).unwrap();
    let data = stroked.split(" d=\"").nth(1).unwrap().split('"').next().unwrap();
    let point = |text: &str| {
        let (x, y) = text.split_once(' ').unwrap();
        [x.parse().unwrap(), y.parse().unwrap()]
    };
    let lines: Vec<Vec<Point>> =
        data.split('M').skip(1).map(|line| line.split('L').map(point).collect()).collect();
    assert_eq!(lines.len(), edges.split(' ').count() / 2);
    for leg in lines.iter().flat_map(|line| line.windows(2)) {
        assert!(nodes.values().all(|&node| distance_to_line(node, leg[0], leg[1]) > RADIUS - 1.0));
    }
}
