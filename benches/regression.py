"""Measures `check`, its report, and `diff` beside odiff, whose native program $ODIFF must name."""

from __future__ import annotations

import os
import random
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PIL import Image

from harness import Bench, Line, main, race
from workloads import random_engine, random_room, standard

GRIDFIG_DIFFERS = 1
ODIFF_DIFFERS = 22


def passing_check(bench: Bench, _: random.Random) -> Iterator[Line]:
    for workload in standard():
        source = bench.write(workload.name, workload.text())
        figures = (source, "--puzzle", workload.puzzle, "--cell", str(workload.cell))
        command = ("check", *figures, "--baseline", workload.name)
        bench.run(*command, "--accept")
        check, render = race(partial(bench.run, *command), partial(bench.draw, "render", *figures), rounds=5)
        yield Line(f"passing check of {workload.name}: CPU over render's", check.cpu / render.cpu, "×", 1)
        yield Line("  check", check.cpu, "s")
        yield Line("  render", render.cpu, "s")


def draw_engines(bench: Bench, rng: random.Random) -> None:
    """Writes three engines of 13.6 megapixels, each as NAME-own.png and as NAME-rgb.png."""
    old = random_engine(rng, 100, 100)
    edited = [*old[:50], old[50].replace(".", "*", 1), *old[51:]]
    for name, engine in (("old", old), ("edited", edited), ("unrelated", random_engine(rng, 100, 100))):
        bench.run("render", bench.save(name, "gears", [engine]), "--cell", "32", "-o", f"{name}-own.png")
        with Image.open(bench.folder / f"{name}-own.png") as image:
            image.convert("RGB").save(bench.folder / f"{name}-rgb.png")


def beside_odiff(bench: Bench, rng: random.Random) -> Iterator[Line]:
    if "ODIFF" not in os.environ:
        sys.exit("set ODIFF to odiff's native program; requirements.txt says how to get it")
    odiff = str(Path(os.environ["ODIFF"]).resolve())
    draw_engines(bench, rng)
    for kind, budget in (("own", 1 / 1.5), ("rgb", 1)):
        for change in ("edited", "unrelated"):
            pair = (f"old-{kind}.png", f"{change}-{kind}.png")
            ours, theirs = race(
                partial(bench.run, "diff", *pair, status=GRIDFIG_DIFFERS),
                partial(bench.execute, odiff, *pair, "-t", "0", status=ODIFF_DIFFERS),
                rounds=5,
            )
            yield Line(f"diff of {kind} PNGs, {change}: CPU over odiff's", ours.cpu / theirs.cpu, "×", budget)
            yield Line("  gridfig", ours.cpu, "s")
            yield Line("  odiff", theirs.cpu, "s")
            yield Line(
                "  gridfig's peak, with odiff's as the budget", ours.mebibytes, "MiB", theirs.mebibytes
            )


def report(bench: Bench, rng: random.Random) -> Iterator[Line]:
    command = ("check", "rooms.in", "--cell", "32", "--baseline", "baseline")
    bench.save("rooms", "funhouse", [random_room(rng, 20, 20) for _ in range(1000)])
    bench.run(*command, "--accept")
    bench.save("rooms", "funhouse", [random_room(rng, 20, 20) for _ in range(1000)])
    alone = bench.run(*command, status=GRIDFIG_DIFFERS)
    reported = bench.run(*command, "--report", "report", status=GRIDFIG_DIFFERS)
    yield Line("report of 1,000 changed rooms: CPU over the check's", reported.cpu / alone.cpu, "×", 3)
    yield Line("  with the report", reported.cpu, "s")
    yield Line("  the check alone", alone.cpu, "s")


def many_figures(bench: Bench, rng: random.Random) -> Iterator[Line]:
    """A million figures, or as many as $FIGURES says."""
    count = int(os.environ.get("FIGURES", "1000000"))
    source = bench.save("engines", "gears", [random_engine(rng, 2, 2) for _ in range(count)])
    command = ("check", source, "--cell", "4", "--baseline", "baseline")
    budget = 1024 * count / 1_000_000
    for what, run in (("accepting", bench.run(*command, "--accept")), ("checking", bench.run(*command))):
        yield Line(f"{what} {count:,} figures: peak", run.mebibytes, "MiB", budget)
        yield Line("  CPU", run.cpu, "s")


if __name__ == "__main__":
    main(__doc__, [passing_check, beside_odiff, report, many_figures])
