"""Measures how the cost of labels follows their number."""

from __future__ import annotations

import math
import random
from collections.abc import Iterator
from functools import partial

from harness import Bench, Line, main, race

FEW = 1000
MANY = 10_000
POINTS = 'read side n (r c)[n]\ngrid side,side points\nicon r,c\nlabel r,c "P{i}"'
POINTERS = 'read side n (r c)[n]\ngrid 1,100\nlabel 1,r:1,r+c%20 "{i}" bottom arrow if r<=80'
BRACES = 'read side n (r c)[n]\ngrid side,side\nlabel r,1:r,c "{i}" top brace'


def records(rng: random.Random, side: int, count: int) -> str:
    places = "".join(f"{rng.randint(1, side)} {rng.randint(1, side)}\n" for _ in range(count))
    return f"{side} {count}\n{places}"


def compare(bench: Bench, what: str, sketch: str, few_text: str, many_text: str) -> Iterator[Line]:
    sources = [bench.write("few", few_text), bench.write("many", many_text)]
    options = ("-a", sketch, "--cell", "16", "--text-size", "9")
    draws = [partial(bench.draw, "draw", source, *options) for source in sources]
    few, many = race(*draws, rounds=5)
    yield Line(f"10,000 {what}: CPU over that of 1,000", many.cpu / few.cpu, "×", 12)
    yield Line("  CPU", many.cpu, "s")
    yield Line("  peak", many.mebibytes, "MiB")


def equally_dense(bench: Bench, rng: random.Random) -> Iterator[Line]:
    few, many = (records(rng, math.isqrt(10 * count), count) for count in (FEW, MANY))
    yield from compare(bench, "named points, one for ten places", POINTS, few, many)


def crowded(bench: Bench, rng: random.Random) -> Iterator[Line]:
    few, many = (records(rng, 80, count) for count in (FEW, MANY))
    yield from compare(bench, "named points on 80×80", POINTS, few, many)
    yield from compare(bench, "pointers under 100 cells", POINTERS, few, many)
    yield from compare(bench, "braces on 80×80", BRACES, few, many)


if __name__ == "__main__":
    main(__doc__, [equally_dense, crowded])
