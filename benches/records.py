"""Measures sketches over records: a million of them, a long trace as a GIF, and refusals."""

from __future__ import annotations

import random
from collections.abc import Iterator
from functools import partial

from harness import Bench, Line, main, race

FILLS = ("-a", "read R C n (r c)[n]", "-a", "grid R,C", "-a", "fill r,c")
TRACE = (
    *("-a", "read n (r c d)[]", "-a", "grid n,n", "-a", "fill r,c blue grow"),
    *("-a", 'text r,c "{d}" grow', "-a", "outline r,c orange grow once"),
)


def scattered(rng: random.Random, side: int, count: int) -> list[tuple[int, int]]:
    return [(rng.randint(1, side), rng.randint(1, side)) for _ in range(count)]


def as_records(side: int, cells: list[tuple[int, int]]) -> str:
    return f"{side} {side} {len(cells)}\n" + "".join(f"{row} {column}\n" for row, column in cells)


def as_characters(side: int, cells: list[tuple[int, int]]) -> str:
    rows = [["."] * side for _ in range(side)]
    for row, column in cells:
        rows[row - 1][column - 1] = "_"
    return f"{side} {side}\n" + "".join("".join(row) + "\n" for row in rows)


def million_fills(bench: Bench, rng: random.Random) -> Iterator[Line]:
    side = 1000
    cells = scattered(rng, side, 1_000_000)
    commands = [
        ("draw", bench.write("records", as_records(side, cells)), *FILLS),
        ("draw", bench.write("characters", as_characters(side, cells)), "-a", "fill @_"),
        ("draw", bench.write("tenth", as_records(side, cells[:100_000])), *FILLS),
    ]
    for command, name in zip(commands[:2], ("a.png", "b.png"), strict=True):
        bench.run(*command, "-o", name)
    bench.run("diff", "a.png", "b.png")
    records, characters, tenth = race(*(partial(bench.draw, *command) for command in commands), rounds=5)
    yield Line("a million records of `fill r,c`: CPU over characters'", records.cpu / characters.cpu, "×", 3)
    yield Line("  records", records.cpu, "s")
    yield Line("  characters", characters.cpu, "s")
    yield Line("  peak", records.mebibytes, "MiB", 300)
    yield Line("  CPU over a tenth of the records", records.cpu / tenth.cpu, "×", 12)
    yield Line("  peak over that", records.mebibytes / tenth.mebibytes, "×", 12)


def walk(rng: random.Random, side: int, count: int) -> str:
    row = column = side // 2
    lines = [f"{side}\n"]
    for step in range(count):
        row = min(side, max(1, row + rng.randint(-1, 1)))
        column = min(side, max(1, column + rng.randint(-1, 1)))
        lines.append(f"{row} {column} {step % 100}\n")
    return "".join(lines)


def long_trace(bench: Bench, rng: random.Random) -> Iterator[Line]:
    options = (*TRACE, "--cell", "24", "--every", "10", "--format", "gif")
    for side in (10, 70):
        sources = [bench.write(f"trace-{count}", walk(rng, side, count)) for count in (500, 5000)]
        short, long = race(*(partial(bench.draw, "draw", source, *options) for source in sources))
        yield Line(f"GIF of 5,000 records on {side}×{side}: CPU over that of 500", long.cpu / short.cpu, "×", 12)
        yield Line("  CPU", long.cpu, "s")
        yield Line("  peak", long.mebibytes, "MiB")


def refusals(bench: Bench, _: random.Random) -> Iterator[Line]:
    source = bench.write("huge", "1000000000000 3\n")
    for what, lines in [
        ("a false count", "read n a[n]\ngrid 2,2"),
        ("a count of empty records", "read n (a[0])[n]\ngrid 2,2"),
        ("a huge loop", "read n\ngrid 2,2\nfill 1,1 for k=1..n"),
        ("two large loops", "grid 2,2\nfill 1,1 for a=1..20000 for b=1..20000 if b=0"),
        ("too many lines", "grid 2,2\nfill 1,1 for a=1..2000 for b=1..2000"),
    ]:
        run = bench.run("draw", source, "-a", lines, "-o", "none.png", status=2, limit="1000000")
        yield Line(f"refusing {what}", run.cpu, "s", 1)


if __name__ == "__main__":
    main(__doc__, [million_fills, long_trace, refusals])
