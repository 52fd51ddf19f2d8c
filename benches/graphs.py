"""Measures the layouts and the speed of graphs, beside Graphviz. Needs its `neato` and `dot`."""

from __future__ import annotations

import itertools
import json
import math
import random
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from harness import Bench, Line, main, race

Edge = tuple[int, int]
Point = tuple[float, float]
Curve = list[Point]

GRAPH_COUNT = 200
SKETCH = "read n m (u v)[m]\ngraph n {words}\nedge u v"
# In pixels, at a cell size of 64.
NODE_RADIUS = 23.0
SAMPLES_PER_BEZIER = 8


@dataclass(frozen=True)
class Graph:
    node_count: int
    edges: list[Edge]

    def text(self) -> str:
        return f"{self.node_count} {len(self.edges)}\n" + "".join(f"{u} {v}\n" for u, v in self.edges)

    def dot(self, *, is_directed: bool = False) -> str:
        kind, link = ("digraph", "->") if is_directed else ("graph", "--")
        nodes = "".join(f"{node};" for node in range(1, self.node_count + 1))
        edges = "".join(f"{u}{link}{v};" for u, v in self.edges)
        return f"{kind} {{ rankdir=LR; node [shape=circle]; {nodes} {edges} }}"


@dataclass(frozen=True)
class Drawing:
    nodes: list[Point]
    radius: float
    curves: dict[Edge, Curve]


def random_graph(rng: random.Random, node_count: int, edge_count: int) -> Graph:
    """It is connected, and has no cycle if its edges are taken as directed."""
    pairs = {(rng.randrange(node), node) for node in range(1, node_count)}
    while len(pairs) < edge_count:
        first, second = sorted(rng.sample(range(node_count), 2))
        pairs.add((first, second))
    names = rng.sample(range(1, node_count + 1), node_count)
    edges = [(names[first], names[second]) for first, second in sorted(pairs)]
    rng.shuffle(edges)
    return Graph(node_count, edges)


def small_graphs(rng: random.Random) -> Iterator[Graph]:
    for _ in range(GRAPH_COUNT):
        node_count = rng.randint(6, 30)
        yield random_graph(rng, node_count, rng.randint(node_count, 2 * node_count))


def ours(bench: Bench, graph: Graph, words: str) -> Drawing:
    source = bench.write("graph", graph.text())
    options = ("-a", SKETCH.format(words=words), "--cell", "64", "-o", "g.svg", "--json")
    line = json.loads(bench.run("draw", source, *options).stdout)
    curves = []
    for data in re.findall(r'<path fill="none"[^>]* d="([^"]*)"', (bench.folder / "g.svg").read_text()):
        for piece in data.split("M")[1:]:
            points = (point.split() for point in piece.split("L"))
            curves.append([(float(x), float(y)) for x, y in points])
    return Drawing(
        [(x, y) for x, y in line["nodes"].values()], NODE_RADIUS, dict(zip(graph.edges, curves, strict=True))
    )


def flattened(controls: Curve) -> Curve:
    curve = [controls[0]]
    for start in range(0, len(controls) - 1, 3):
        for sample in range(1, SAMPLES_PER_BEZIER + 1):
            t = sample / SAMPLES_PER_BEZIER
            weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3]
            weighted = list(zip(weights, controls[start : start + 4], strict=True))
            curve.append((sum(w * x for w, (x, _) in weighted), sum(w * y for w, (_, y) in weighted)))
    return curve


def theirs(bench: Bench, graph: Graph, program: str) -> Drawing:
    source = bench.write("graph", graph.dot(is_directed=program == "dot"))
    nodes, radii = [], []
    curves = {}
    for line in bench.execute(program, "-Tplain", source).stdout.splitlines():
        words = line.split()
        if words[0] == "node":
            nodes.append((float(words[2]), float(words[3])))
            radii.append(float(words[4]) / 2)
        elif words[0] == "edge":
            numbers = [float(word) for word in words[4 : 4 + 2 * int(words[3])]]
            controls = list(zip(numbers[::2], numbers[1::2], strict=True))
            curves[int(words[1]), int(words[2])] = flattened(controls)
    return Drawing(nodes, min(radii), curves)


def side(start: Point, end: Point, point: Point) -> bool:
    return (end[0] - start[0]) * (point[1] - start[1]) > (end[1] - start[1]) * (point[0] - start[0])


def cross(one: Curve, other: Curve) -> bool:
    legs = itertools.product(itertools.pairwise(one), itertools.pairwise(other))
    return any(side(a, b, c) != side(a, b, d) and side(c, d, a) != side(c, d, b) for (a, b), (c, d) in legs)


def crossings(drawing: Drawing) -> int:
    """The pairs of edges with no common node that cross. They run to the centres, or nodes would hide some."""
    ends = drawing.nodes
    curves = [[ends[u - 1], *curve, ends[v - 1]] for (u, v), curve in drawing.curves.items()]
    pairs = itertools.combinations(curves, 2)
    return sum(cross(one, other) for one, other in pairs if not {one[0], one[-1]} & {other[0], other[-1]})


def distance(point: Point, start: Point, end: Point) -> float:
    run = complex(*end) - complex(*start)
    way = complex(*point) - complex(*start)
    share = min(1.0, max(0.0, (way / run).real)) if run else 0.0
    return abs(way - share * run)


def collisions(drawing: Drawing) -> int:
    """The nodes that touch each other, and those that an edge runs through."""
    count = sum(math.dist(a, b) < 2 * drawing.radius for a, b in itertools.combinations(drawing.nodes, 2))
    for node, curve in itertools.product(drawing.nodes, drawing.curves.values()):
        count += any(distance(node, *leg) < 0.95 * drawing.radius for leg in itertools.pairwise(curve))
    return count


def compare(bench: Bench, rng: random.Random, words: str, program: str) -> Iterator[Line]:
    pairs = [(ours(bench, graph, words), theirs(bench, graph, program)) for graph in small_graphs(rng)]
    counts = [(crossings(our), crossings(their)) for our, their in pairs]
    their_total = sum(their for _, their in counts)
    yield Line(
        f"Crossings in {GRAPH_COUNT} graphs; {program} sets the budget",
        sum(our for our, _ in counts),
        "",
        their_total,
    )
    yield Line(f"  graphs with more than {program} has", sum(our > their for our, their in counts), "")
    yield Line("  nodes that touch a node or an edge", sum(collisions(our) for our, _ in pairs), "", 0)
    yield Line(f"  the same for {program}", sum(collisions(their) for _, their in pairs), "")


def stress(bench: Bench, rng: random.Random) -> Iterator[Line]:
    yield from compare(bench, rng, "", "neato")


def layers(bench: Bench, rng: random.Random) -> Iterator[Line]:
    yield from compare(bench, rng, "directed layers", "dot")


def speed(bench: Bench, rng: random.Random) -> Iterator[Line]:
    for node_count, rounds in [(30, 21), (1000, 3)]:
        graph = random_graph(rng, node_count, node_count * 3 // 2)
        draw = partial(
            bench.run,
            "draw",
            bench.write("ours", graph.text()),
            "-a",
            SKETCH.format(words=""),
            "-o",
            "ours.png",
        )
        neato = partial(
            bench.execute, "neato", "-Tpng", bench.write("theirs", graph.dot()), "-o", "theirs.png"
        )
        our, their, idle = race(draw, neato, partial(bench.execute, "true"), rounds=rounds)
        yield Line(
            f"{node_count:,} nodes: CPU over that of neato -Tpng",
            (our.cpu - idle.cpu) / (their.cpu - idle.cpu),
            "×",
            1 / 3,
        )
        yield Line("  CPU", 1000 * (our.cpu - idle.cpu), "ms")
        yield Line("  neato's", 1000 * (their.cpu - idle.cpu), "ms")


def trees(bench: Bench, rng: random.Random) -> Iterator[Line]:
    parents: dict[str, Callable[[int], int]] = {
        "path": lambda node: node - 1,
        "star": lambda _: 1,
        "random tree": lambda node: rng.randint(1, node - 1),
        "deep random tree": lambda node: rng.randint(max(1, node - 5), node - 1),
    }
    for name, parent in parents.items():
        tree = Graph(100_000, [(parent(node), node) for node in range(2, 100_001)])
        run = bench.draw("draw", bench.write("tree", tree.text()), "-a", SKETCH.format(words=""))
        yield Line(f"A {name} of 100,000 nodes: peak", run.mebibytes, "MiB", 300)
        yield Line("  CPU", run.cpu, "s")


def limits(bench: Bench, rng: random.Random) -> Iterator[Line]:
    sketch = SKETCH.format(words="")
    densest = bench.draw(
        "draw", bench.write("densest", random_graph(rng, 2000, 100_000).text()), "-a", sketch
    )
    yield Line("2,000 nodes and 100,000 edges: CPU", densest.cpu, "s")
    yield Line("  peak", densest.mebibytes, "MiB")
    past = {
        "2,001 nodes with a cycle": random_graph(rng, 2001, 100_000),
        "200,000 edges": random_graph(rng, 2000, 200_000),
        "10^9 nodes": Graph(10**9, []),
    }
    for name, graph in past.items():
        run = bench.run("draw", bench.write("past", graph.text()), "-a", sketch, status=2, limit="1000000")
        yield Line(f"Refusing {name}", run.cpu, "s", 1)


if __name__ == "__main__":
    main(__doc__, [stress, layers, speed, trees, limits])
