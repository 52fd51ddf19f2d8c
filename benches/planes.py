"""Measures drawing on a plane, beside matplotlib."""

from __future__ import annotations

import math
import random
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from harness import Bench, Cost, Line, main, race

PEER = Path(__file__).resolve().with_name("plane_peer.py")
SIDE = 1_000_000


def compare(bench: Bench, what: str, kind: str, text: str, sketch: str) -> Iterator[Line]:
    source = bench.write(kind, text)
    whole = partial(bench.execute, sys.executable, str(PEER), kind, source, "1")

    def warm() -> Cost:
        run = bench.execute(sys.executable, str(PEER), kind, source, "2")
        return Cost(float(run.stdout), run.mebibytes)

    our, their, their_warm = race(partial(bench.draw, "draw", source, "-a", sketch), whole, warm, rounds=5)
    yield Line(f"{what}: CPU over that of matplotlib", our.cpu / their.cpu, "×", 1 / 3)
    yield Line("  over that of its second figure, without starting it", our.cpu / their_warm.cpu, "×")
    yield Line("  CPU", 1000 * our.cpu, "ms")
    yield Line("  matplotlib's", 1000 * their.cpu, "ms")
    yield Line("  peak", our.mebibytes, "MiB")


def points(bench: Bench, rng: random.Random) -> Iterator[Line]:
    text = "100000\n" + "".join(f"{rng.randint(0, SIDE)} {rng.randint(0, SIDE)}\n" for _ in range(100_000))
    yield from compare(bench, "100,000 points", "points", text, "read n (x y)[n]\nplane\nicon x,y blue")


def polygon(rng: random.Random, reach: float) -> str:
    x, y = rng.uniform(0, SIDE), rng.uniform(0, SIDE)
    angles = sorted(rng.uniform(0, math.tau) for _ in range(rng.randint(3, 9)))
    corners = (f"{x + reach * math.cos(angle):.0f} {y + reach * math.sin(angle):.0f}" for angle in angles)
    return f"{len(angles)} {' '.join(corners)}\n"


def polygons(bench: Bench, rng: random.Random) -> Iterator[Line]:
    sketch = "read n (k (x y)[k])[n]\nplane\narea x,y"
    for name, reach in [("a tenth", SIDE / 20), ("half", SIDE / 2)]:
        text = "1000\n" + "".join(polygon(rng, reach) for _ in range(1000))
        yield from compare(bench, f"1,000 polygons, {name} of the plane across", "polygons", text, sketch)


def outside(bench: Bench, _: random.Random) -> Iterator[Line]:
    sketch = "plane -5,-5:5,5\ncircle k/1000-{radius},0 r={radius} opacity=0.01 for k=1..1000"
    near, far = race(*(partial(bench.draw, "draw", "-a", sketch.format(radius=r)) for r in (100, 10**12)))
    yield Line("1,000 circles of radius 10^12 in a small window, over 100", far.cpu / near.cpu, "×", 1.5)


if __name__ == "__main__":
    main(__doc__, [points, polygons, outside])
