"""For each limit that the docs state, a job of any size. `limits.py` runs them."""

from __future__ import annotations

import math
import random
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from harness import Bench
from workloads import MAX_SIDE, Grid, hall_of_mirrors, random_engine, random_room

Command = list[str]
MEBIBYTE = 2**20


@dataclass(frozen=True)
class Limit:
    name: str
    # A size just within the limit, and one just past it.
    within: int
    past: int
    # It writes the files for a job of some size, and gives the command.
    job: Callable[[Bench, int], Command]
    status: int = 0


def dice() -> random.Random:
    return random.Random(2021)


def noise(symbols: str, rows: int, columns: int) -> Grid:
    table = bytes(ord(symbols[byte % len(symbols)]) for byte in range(256))
    rng = dice()
    return [rng.randbytes(columns).translate(table).decode() for _ in range(rows)]


def square(bench: Bench, symbols: str, cells: int, puzzle: str = "grid") -> str:
    side = math.isqrt(cells)
    return bench.save("square", puzzle, [noise(symbols, side, side)])


def sketched(bench: Bench, sketch: str, *arguments: str) -> Command:
    return ["draw", *arguments, "--sketch", bench.write("sketch", sketch + "\n")]


def records(bench: Bench, count: int, width: int, greatest: int) -> str:
    """The count, and then so many lines of `width` random numbers."""
    rng = dice()
    numbers = [str(number) for number in range(1, greatest + 1)]
    columns = [rng.choices(numbers, k=count) for _ in range(width)]
    return bench.write("records", f"{count}\n" + "\n".join(map(" ".join, zip(*columns, strict=True))) + "\n")


def repeated(grid: Grid, size: int) -> str:
    """As many copies of a square case as fit in some bytes."""
    case = "\n".join([f"{len(grid)} {len(grid)}", *grid, ""])
    return case * (size // len(case))


def zigzag(columns: int, moves: int) -> str:
    there_and_back = "R" * (columns - 1) + "D" + "L" * (columns - 1) + "D"
    return (there_and_back * math.ceil(moves / len(there_and_back)))[:moves]


def file_of_rooms(bench: Bench, size: int) -> Command:
    return ["render", bench.write("rooms", repeated(random_room(dice(), 20, 20), size)), "--case", "1"]


def file_of_grids(bench: Bench, size: int) -> Command:
    return ["draw", bench.write("grids", repeated(noise("....#", 100, 100), size)), "--case", "1"]


def file_of_numbers(bench: Bench, size: int) -> Command:
    table = [" ".join(row) for row in noise("0123456789", 100, 100)]
    return ["draw", bench.write("numbers", repeated(table, size)), "--case", "1"]


def searched_lines(bench: Bench, count: int) -> Command:
    return ["draw", bench.write("lines", "1 3\n.#.\n" * (count // 2)), "--case", "1"]


def engine(bench: Bench, cells: int) -> Command:
    return ["render", square(bench, "......***I", cells, "gears")]


def room(bench: Bench, cells: int) -> Command:
    return ["render", bench.save("room", "funhouse", [hall_of_mirrors(math.isqrt(cells))])]


def on_grid(symbols: str, sketch: str, bench: Bench, cells: int) -> Command:
    source = square(bench, symbols, cells)
    return sketched(bench, sketch, source, "--header", "R C")


def contents(sketch: str, bench: Bench, count: int) -> Command:
    side = math.isqrt(count)
    rows = [" ".join(map(str, range(row * side, (row + 1) * side))) for row in range(side)]
    return sketched(bench, sketch, bench.write("numbers", "\n".join([f"{side} {side}", *rows])))


def large_cells(bench: Bench, pixels: int) -> Command:
    source = bench.save("room", "funhouse", [random_room(dice(), 20, 20)])
    return ["render", source, "--cell", str(math.isqrt(pixels) // 4), "--scale", "4"]


def image(bench: Bench, pixels: int) -> Command:
    return ["draw", square(bench, "...#ab", pixels // 32**2), "--cell", "32"]


def gif_image(bench: Bench, pixels: int) -> Command:
    source = square(bench, "....#", pixels // 32**2)
    sketch = "step\nfill @. blue\nstep\nfill @. red"
    return sketched(bench, sketch, source, "--cell", "32", "--format", "gif")


def vector(kind: str, bench: Bench, cells: int) -> Command:
    return [*engine(bench, cells), "--format", kind]


def vector_points(bench: Bench, count: int) -> Command:
    source = records(bench, count, 2, 10_000)
    return sketched(bench, "read n (x y)[n]\nplane\nicon x,y", source, "--format", "svg")


def pages(bench: Bench, cells: int) -> Command:
    sketch = f"fill 1+floor(k/100),1+k%100 for k=1..{cells // 200**2} grow"
    return sketched(bench, sketch, square(bench, "....#", 200**2), "--steps", "-o", "pages.pdf")


def steps(options: str, bench: Bench, count: int) -> Command:
    sketch = f"path 1,1 moves={zigzag(40, count - 1)} grow"
    return sketched(bench, sketch, "--blank", "40x40", "--steps", "--cell", "8", *options.split())


def engines(options: str, bench: Bench, count: int) -> Command:
    rng = dice()
    source = bench.save("engines", "gears", [random_engine(rng, 2, 2) for _ in range(count)])
    return ["render", source, "--puzzle", "gears", *options.split()]


def marks(bench: Bench, count: int) -> Command:
    flags = [f"--mark={mark // 40 + 1},{mark % 40 + 1}:mark {mark}" for mark in range(count)]
    return ["draw", "--blank", "40x40", *flags]


def title(_: Bench, length: int) -> Command:
    return [
        "draw",
        "--blank",
        "40x40",
        "--title",
        ("some words " * length)[:length].strip().ljust(length, "s"),
    ]


def diffed(bench: Bench, pixels: int) -> Command:
    source = square(bench, "....#", pixels // 32**2)
    bench.run("draw", source, "--cell", "32", "-o", "old.png")
    bench.run("draw", source, "--cell", "32", "-o", "new.png", "-a", "fill @. blue")
    return ["diff", "old.png", "new.png", "--report", "out"]


def long_sketch(line: str, bench: Bench, size: int) -> Command:
    """A line, with a new place each time, until the sketch has some bytes."""
    lines = []
    rng = dice()
    while size > 0:
        lines.append(line.format(place=f"{rng.randint(1, 99)},{rng.randint(1, 99)}"))
        size -= len(lines[-1]) + 1
    return sketched(bench, "\n".join(lines), "--blank", "100x100")


def moves(bench: Bench, count: int) -> Command:
    return sketched(bench, f"path 1,1 moves={zigzag(1000, count)}", "--blank", f"{count // 1000 + 2}x1000")


def named_cells(line: str, bench: Bench, count: int) -> Command:
    source = square(bench, "....#", 1000**2)
    return sketched(bench, "\n".join([line] * (count // 1000**2)), source)


def regions(bench: Bench, sides: int) -> Command:
    # Three in four sides part two different letters.
    return on_grid("abcd", "regions all equal", bench, sides // 3)


def outlines(bench: Bench, count: int) -> Command:
    rng = dice()
    lines = [f"outline {rng.randint(1, 99)},{rng.randint(1, 99)}" for _ in range(count)]
    return sketched(bench, "\n".join(lines), "--blank", "100x100")


def walls(bench: Bench, count: int) -> Command:
    return on_grid(".", "wall all left", bench, count)


def legend_labels(bench: Bench, count: int) -> Command:
    lines = [f'fill 1,{1 + label % 20} label="entry {label}"' for label in range(count)]
    return sketched(bench, "\n".join(lines), "--blank", "20x20", "--legend")


def labels(bench: Bench, count: int) -> Command:
    side = math.isqrt(4 * count)
    sketch = f'read n (r c)[n]\ngrid {side},{side}\nlabel r,c "{{i}}"'
    return sketched(bench, sketch, records(bench, count, 2, side), "--cell", "16", "--text-size", "9")


def words(bench: Bench, count: int) -> Command:
    return sketched(bench, 'read n a[n]\ngrid 1,1\ncaption "{sum(a)}"', records(bench, count - 1, 1, 999))


def characters(bench: Bench, count: int) -> Command:
    source = bench.write("characters", "ab" * (count // 2))
    return sketched(bench, 'read s:chars\ngrid 1,1\ncaption "{len(s)}"', source)


def cases(bench: Bench, count: int) -> Command:
    sketch = "read T cases[T]: r c\ngrid 9,9\nfill r,c"
    return sketched(bench, sketch, records(bench, count, 2, 9), "--case", "1")


def nesting(bench: Bench, depth: int) -> Command:
    return sketched(bench, "grid 2,2\nfill 1,1" + "".join(f" for k{level}=1..1" for level in range(depth)))


def operators(bench: Bench, count: int) -> Command:
    return sketched(bench, "grid 2,2\nfill 1,k" + "*1" * count + " for k=1..2")


def over_records(sketch: str, width: int, bench: Bench, count: int) -> Command:
    return sketched(bench, sketch, records(bench, count, width, 1000))


def tried_records(bench: Bench, count: int) -> Command:
    return sketched(bench, f"grid 2,2\nfill 1,1 for a=1..{count // 10_000} for b=1..9999 if b=0")


def corners(bench: Bench, distance: int) -> Command:
    return sketched(bench, f"grid {distance - 9},1:{distance},9 rulers")


def circles(greatest_radius: int, bench: Bench, count: int) -> Command:
    sketch = f"read n (x y r)[n]\nplane 0,0:1000,1000\ncircle x,y r=r*{greatest_radius}/1000"
    return over_records(sketch, 3, bench, count)


def plane_side(bench: Bench, pixels: int) -> Command:
    sketch = "read n (x y)[n]\nplane 0,0:1000,1000\narea x,y\nicon x,y"
    return [*over_records(sketch, 2, bench, 30), "--cell", str(math.isqrt(pixels) / 1000)]


def graph(bench: Bench, nodes: int, edges: list[tuple[int, int]], layout: str) -> Command:
    source = bench.write("graph", f"{nodes}\n" + "".join(f"{u} {v}\n" for u, v in edges))
    return sketched(bench, f"read n (u v)[]\ngraph n {layout}\nedge u v", source)


def tree(layout: str, bench: Bench, nodes: int) -> Command:
    rng = dice()
    return graph(bench, nodes, [(rng.randint(1, node - 1), node) for node in range(2, nodes + 1)], layout)


def random_graph(layout: str, bench: Bench, nodes: int, edges: int) -> Command:
    rng = dice()
    ring = [(node, node % nodes + 1) for node in range(1, nodes + 1)]
    chords = [(rng.randint(1, nodes), rng.randint(1, nodes)) for _ in range(edges - nodes)]
    return graph(bench, nodes, ring + chords, layout)


def graph_nodes(layout: str, bench: Bench, nodes: int) -> Command:
    return random_graph(layout, bench, nodes, nodes * 3 // 2)


def graph_edges(layout: str, bench: Bench, edges: int) -> Command:
    return random_graph(layout, bench, 2000, edges)


def at(name: str, limit: int, job: Callable[[Bench, int], Command]) -> Limit:
    """A limit that a job can reach exactly."""
    return Limit(name, limit, limit + 1, job)


def near(name: str, limit: int, job: Callable[[Bench, int], Command]) -> Limit:
    """A limit that margins or whole cases keep a job from reaching exactly."""
    return Limit(name, limit * 98 // 100, limit * 102 // 100, job)


def largest_grid(name: str, job: Callable[[Bench, int], Command]) -> Limit:
    return Limit(name, MAX_SIDE**2, (MAX_SIDE + 1) ** 2, job)


FILES = [
    near("a file of rooms", 256 * MEBIBYTE, file_of_rooms),
    near("a file of plain grids", 256 * MEBIBYTE, file_of_grids),
    near("a file of tables", 256 * MEBIBYTE, file_of_numbers),
    near("lines that are searched", 2**23, searched_lines),
]

GRIDS = [
    largest_grid("an engine", engine),
    largest_grid("a room", room),
    largest_grid("a grid of letters", partial(on_grid, "abcdefghijklmnopqrstuvwxyz", "")),
    near("different contents", 2**23, partial(contents, "fill all heat")),
    near("contents with a colour each", 2_000_000, partial(contents, "fill all auto")),
    largest_grid("distances", partial(on_grid, "....#", "distances 1,* heat\nroute 1,* 999,*")),
    largest_grid("few regions", partial(on_grid, "." * 255 + "#", "regions @.")),
    largest_grid("an outline", partial(on_grid, "..#", "outline @.")),
    largest_grid("icons and fills", partial(on_grid, "ab#", "icon @a star\nfill @b red")),
]

FIGURES = [
    Limit("--cell times --scale", 1024**2, 1028**2, large_cells),
    near("pixels of an image", 2**30, image),
    near("pixels of a GIF", 2**26, gif_image),
    near("cells of an SVG", 2_000_000, partial(vector, "svg")),
    near("cells of a PDF", 2_000_000, partial(vector, "pdf")),
    near("points of an SVG", 2_000_000, vector_points),
    near("cells on all pages", 20_000_000, pages),
    at("steps as files", 1000, partial(steps, "")),
    at("steps on a sheet", 1000, partial(steps, "--sheet")),
    at("steps of a GIF", 1000, partial(steps, "--format gif")),
    at("cases on a sheet", 100_000, partial(engines, "--sheet")),
    at("figures from a file", 1_000_000, partial(engines, "--cell 8")),
    at("marks", 1000, marks),
    at("characters of a title", 5000, title),
    replace(near("pixels of a diff", 2**27, diffed), status=1),
]

SKETCHES = [
    near("a sketch of fills", 16 * MEBIBYTE, partial(long_sketch, "fill {place}")),
    near("a sketch of icons", 16 * MEBIBYTE, partial(long_sketch, "icon {place} star")),
    near("a sketch of steps", 16 * MEBIBYTE, partial(long_sketch, "step")),
    at("moves", 1_000_000, moves),
    near("cells that are filled", 2**28, partial(named_cells, "fill all")),
    near("cells that are outlined", 2**28, partial(named_cells, "outline all")),
    near("cells that are searched", 2**28, partial(named_cells, "distances 1,*")),
    near("sides of regions", 2**24, regions),
    # A lone cell has four sides, and a shape counts as twelve more.
    near("pieces", 2**20, partial(over_records, "read n (r c)[n]\npiece r,c:r,c", 2)),
    near("outlines", 2**20, outlines),
    near("lines on a grid", 2**24 // 18, partial(over_records, "read n (r c)[n]\nline r,c r+1,c+2", 2)),
    near("sides with walls", 2**23, walls),
    at("entries of a legend", 100, legend_labels),
    at("labels", 250_000, labels),
]

RECORDS = [
    at("words", 10_000_000, words),
    near("characters", 20_000_000, characters),
    at("cases", 1_000_000, cases),
    at("loops in loops", 32, nesting),
    at("operators", 200, operators),
    at("texts written out", 2_000_000, partial(over_records, 'read n (r c)[n]\ntext r,c "{i}"', 2)),
    at("places in a line", 2_000_000, partial(over_records, "read n (r c)[n]\noutline r,c", 2)),
    near("records tried", 100_000_000, tried_records),
    at("a grid's corners", 16_777_215, corners),
]

PLANES = [
    at("points", 2_000_000, partial(over_records, "read n (x y)[n]\nplane\nicon x,y", 2)),
    at("segments", 2_000_000, partial(over_records, "read n (x y)[n]\nplane\nline x,y x+9,y+5", 2)),
    at("areas", 1_000_000, partial(over_records, "read n (x y)[n]\nplane\narea x,y:x+3,y+3", 2)),
    at("small circles", 100_000, partial(circles, 10)),
    at("large circles", 100_000, partial(circles, 500)),
    at("labels on a plane", 250_000, partial(over_records, 'read n (x y)[n]\nplane\nlabel x,y "{i}"', 2)),
    near("a plane's side", 30_000**2, plane_side),
]

GRAPHS = [
    *(
        at(f"a tree as {layout}", 100_000, partial(tree, layout))
        for layout in ("tree", "layers", "circle", "row")
    ),
    at("nodes", 2000, partial(graph_nodes, "")),
    at("nodes in layers", 2000, partial(graph_nodes, "layers")),
    at("edges", 100_000, partial(graph_edges, "")),
    at("edges in layers", 100_000, partial(graph_edges, "layers")),
]
