"""Measures how gridfig finds and draws very large plain grids."""

from __future__ import annotations

import json
import random
import sys
from collections.abc import Iterator
from functools import partial

from harness import Bench, Line, main, race
from workloads import MAX_SIDE, random_field


def expect_shape(bench: Bench, command: tuple[str, ...], rows: int, columns: int) -> None:
    figure = json.loads(bench.draw(*command, "--json").stdout)
    if (figure["rows"], figure["columns"]) != (rows, columns):
        sys.exit(f"{' '.join(command)} did not find a grid of {rows}×{columns}")


def reading(bench: Bench, what: str, tenth: tuple[str, ...], whole: tuple[str, ...]) -> Iterator[Line]:
    small, large = race(partial(bench.draw, *tenth), partial(bench.draw, *whole))
    yield Line(f"reading {what}: CPU", large.cpu, "s", 10)
    yield Line("  over a tenth of that input", large.cpu / small.cpu, "×", 12)
    yield Line("  peak", large.mebibytes, "MiB")


def large_grid(bench: Bench, rng: random.Random) -> Iterator[Line]:
    sources = [bench.save(str(side), "grid", [random_field(rng, side)]) for side in (1295, MAX_SIDE)]
    tenth, whole = (("draw", source, "--crop", "1,1:10,10") for source in sources)
    expect_shape(bench, whole, MAX_SIDE, MAX_SIDE)
    yield from reading(bench, "a 4,096×4,096 grid", tenth, whole)


def many_cases(bench: Bench, rng: random.Random) -> Iterator[Line]:
    cases = [["".join(rng.choices(".#", k=8))] for _ in range(1_000_000)]
    tenth, whole = (
        ("draw", bench.save(str(count), "grid", cases[:count]), "--case", str(count))
        for count in (100_000, 1_000_000)
    )
    expect_shape(bench, whole, 1, 8)
    yield from reading(bench, "a million one-line cases", tenth, whole)


def distinct_numbers(bench: Bench, rng: random.Random) -> Iterator[Line]:
    rows, columns = 250, 400
    numbers = [str(number) for number in rng.sample(range(1_000_000), rows * columns)]
    lines = [" ".join(numbers[start : start + columns]) for start in range(0, len(numbers), columns)]
    command = ("draw", bench.write("numbers", "\n".join([f"{rows} {columns}", *lines, ""])))
    expect_shape(bench, command, rows, columns)
    runs = race(partial(bench.draw, *command), partial(bench.draw, *command, "--cell", "48"))
    for look, run in zip(("as colours", "as text at --cell 48"), runs, strict=True):
        yield Line(f"100,000 distinct numbers {look}: CPU", run.cpu, "s")
        yield Line("  peak", run.mebibytes, "MiB")


if __name__ == "__main__":
    main(__doc__, [large_grid, many_cases, distinct_numbers])
