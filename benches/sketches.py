"""Measures sketches: a distance map beside matplotlib, and searches in very large mazes."""

from __future__ import annotations

import math
import random
import string
import time
from collections.abc import Iterator
from functools import partial

from distance_map import distances, with_matplotlib
from harness import Bench, Cost, Line, main, race
from workloads import MAX_SIDE, random_field, random_maze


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


def many_steps(bench: Bench, rng: random.Random) -> Iterator[Line]:
    for line in ('cells {place} "x"', "fill {place}", "block {place}"):
        draws = []
        for count in (1000, 10_000):
            places = [f"{rng.randint(1, 30)},{rng.randint(1, 30)}" for _ in range(count)]
            sketch = bench.write(
                str(count), "".join(f"step\n{line.format(place=place)}\n" for place in places)
            )
            draws.append(partial(bench.draw, "draw", "--blank", "30x30", "--sketch", sketch))
        few, many = race(*draws, rounds=5)
        yield Line(
            f"10,000 times `step` and `{line.split()[0]}`: CPU over 1,000", many.cpu / few.cpu, "×", 12
        )
        yield Line("  CPU", many.cpu, "s")


def long_text(bench: Bench, _: random.Random) -> Iterator[Line]:
    run = bench.draw("draw", "--blank", "1000x1000", "-a", f'text 500,500 "{"abcdefghij" * 10}" size=2')
    yield Line("a text of 100 characters on 1,000×1,000: peak", run.mebibytes, "MiB", 100)


def many_lines(bench: Bench, rng: random.Random) -> Iterator[Line]:
    lines = [f"fill {rng.randint(1, 999)},{rng.randint(1, 999)}\n" for _ in range(1_200_000)]
    run = bench.draw("draw", "--blank", "1000x1000", "--sketch", bench.write("fills", "".join(lines)))
    yield Line("1,200,000 `fill` lines: peak", run.mebibytes, "MiB", 400)
    yield Line("  CPU", run.cpu, "s")


def many_regions(bench: Bench, rng: random.Random) -> Iterator[Line]:
    letters = ["".join(rng.choices(string.ascii_lowercase, k=MAX_SIDE)) for _ in range(MAX_SIDE)]
    command = ("draw", bench.save("letters", "grid", [letters]), "-a", "regions all equal")
    refused = bench.run(*command, status=2, limit="2000000")
    yield Line("refusing the regions of 4,096×4,096 random letters", refused.cpu, "s", 3)
    cropped = bench.run(*command, "--crop", "1,1:20,20", limit="2000000")
    yield Line("  drawing a crop of them", cropped.cpu, "s")
    yield Line("  peak", cropped.mebibytes, "MiB")


if __name__ == "__main__":
    main(__doc__, [beside_matplotlib, large_mazes, many_steps, long_text, many_lines, many_regions])
