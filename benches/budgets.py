"""Measures gridfig against its budgets of size, memory and scaling."""

from __future__ import annotations

import random
import sys
from collections.abc import Iterator
from functools import partial

from harness import Bench, Line, main, race
from workloads import MAX_SIDE, hall_of_mirrors, random_engine, random_room, snake


def sizes(bench: Bench, rng: random.Random) -> Iterator[Line]:
    mixes = [(empty, 100 - empty, starters) for empty in range(0, 70, 10) for starters in (1, 10, 100)]
    engines = [["".join(rng.choices(".*I", mix, k=100)) for _ in range(100)] for mix in mixes]
    bench.run("render", bench.save("dense", "gears", engines), "-o", "dense")
    largest = max(png.stat().st_size for png in (bench.folder / "dense").iterdir())
    yield Line(f"largest PNG of {len(mixes)} random 100×100 engines", largest / 1024, "KiB", 256)


def memory(bench: Bench, rng: random.Random) -> Iterator[Line]:
    source = bench.save("million", "gears", [random_engine(rng, 1000, 1000)])
    check = ("check", source, "--cell", "16", "--baseline", "baseline")
    bench.run(*check, "--accept")
    runs = race(partial(bench.draw, "render", source, "--cell", "16"), partial(bench.run, *check))
    for name, run in zip(("render", "passing check"), runs, strict=True):
        yield Line(f"1,000×1,000 engine at --cell 16, {name}: peak", run.mebibytes, "MiB", 150)
        yield Line("  CPU", run.cpu, "s")


def scaling(bench: Bench, rng: random.Random) -> Iterator[Line]:
    rooms = [random_room(rng, 20, 20) for _ in range(10_000)]
    sources = [bench.save(f"rooms-{n}", "funhouse", rooms[:n]) for n in (1000, 10_000)]
    few, many = race(*(partial(bench.draw, "render", source, "--cell", "32") for source in sources))
    yield Line("10,000 rooms over 1,000: CPU", many.cpu / few.cpu, "×", 12)
    yield Line("  CPU of 10,000", many.cpu, "s")
    yield Line("  peak of 10,000", many.mebibytes, "MiB")
    # The text and its cells are both held while a file is read.
    needed = 2 * (bench.folder / sources[-1]).stat().st_size / 2**20
    yield Line("  growth of the peak", many.mebibytes - few.mebibytes, "MiB", needed)
    sources = [bench.save(str(side), "gears", [random_engine(rng, side, side)]) for side in (316, 1000)]
    small, large = race(*(partial(bench.draw, "render", source, "--cell", "16") for source in sources))
    yield Line("1,000×1,000 engine over 316×316: CPU", large.cpu / small.cpu, "×", 12)


def solvers(bench: Bench, _: random.Random) -> Iterator[Line]:
    for name, puzzle, make in (("snake", "gears", snake), ("hall of mirrors", "funhouse", hall_of_mirrors)):
        sources = [bench.save(str(side), puzzle, [make(side)]) for side in (1295, MAX_SIDE)]
        small, large = race(*(partial(bench.run, "solve", source) for source in sources), rounds=5)
        yield Line(f"solving a 4,096×4,096 {name}: CPU", large.cpu, "s")
        yield Line("  over one of a tenth the cells", large.cpu / small.cpu, "×", 12)


def refusals(bench: Bench, _: random.Random) -> Iterator[Line]:
    largest = bench.save("largest", "gears", [snake(MAX_SIDE)])
    (bench.folder / "wide.in").write_text("5000 5000\n")
    with (bench.folder / "heavy.in").open("wb") as heavy:
        heavy.truncate(2**28 + 1)
    for limit, arguments in (
        ("2^30 pixels", (largest, "--cell", "64")),
        ("2^30 pixels, with a legend", (largest, "--cell", "64", "--legend")),
        ("cells of an SVG", (largest, "--format", "svg")),
        ("pixels of a GIF", (largest, "--format", "gif")),
        ("steps", (largest, "--steps")),
        ("cells a side", ("wide.in",)),
        ("bytes of input", ("heavy.in",)),
    ):
        run = bench.run("render", *arguments, status=2, limit="1000000")
        if "limit" not in run.stderr:
            sys.exit(f"refused for another reason: {run.stderr}")
        yield Line(f"refusal under ulimit -v 1000000: {limit}", run.cpu, "s", 1)


if __name__ == "__main__":
    main(__doc__, [sizes, memory, scaling, solvers, refusals])
