"""Measures sketches: a distance map beside matplotlib, and searches in very large mazes."""

from __future__ import annotations

import math
import random
import time
from collections.abc import Iterator
from functools import partial

from distance_map import distances, with_matplotlib
from harness import Bench, Cost, Line, main, race
from workloads import random_field, random_maze


def beside_matplotlib(bench: Bench, rng: random.Random) -> Iterator[Line]:
    side, cell = 30, 32
    field = random_field(rng, side)
    middle = side // 2
    start = (middle, field[middle].index(".", middle))
    table = distances(field, start)

    def peer() -> Cost:
        before = time.process_time()
        with_matplotlib(table, side, cell, bench.folder / "peer.png")
        return Cost(time.process_time() - before, mebibytes=math.nan)

    peer()  # Its first figure loads the fonts, which counts as start-up.
    sketch = ("--zero-based", "-a", f"distances {start[0]},{start[1]} heat")
    command = ("draw", bench.save("field", "grid", [field]), "--cell", str(cell), *sketch)
    ours, theirs = race(partial(bench.draw, *command), peer, rounds=5)
    yield Line(f"30×30 map of {len(table)} distances: CPU over matplotlib's", ours.cpu / theirs.cpu, "×", 0.1)
    yield Line("  gridfig", ours.cpu, "s")
    yield Line("  matplotlib", theirs.cpu, "s")


def large_mazes(bench: Bench, rng: random.Random) -> Iterator[Line]:
    options = ("--cell", "4", "-a", "distances @S heat", "-a", "route @S @G")
    sources = [bench.save(str(side), "grid", [random_maze(rng, side)]) for side in (1000, 3162)]
    small, large = race(*(partial(bench.draw, "draw", source, *options) for source in sources))
    yield Line("1,000×1,000 maze with a route and distances: CPU", small.cpu, "s", 1.2)
    yield Line("  peak", small.mebibytes, "MiB", 300)
    yield Line("ten times the cells: CPU over that", large.cpu / small.cpu, "×", 12)
    yield Line("  peak over that", large.mebibytes / small.mebibytes, "×", 12)
    yield Line("  CPU", large.cpu, "s")
    yield Line("  peak", large.mebibytes, "MiB")


if __name__ == "__main__":
    main(__doc__, [beside_matplotlib, large_mazes])
