"""Measures gridfig against its budgets of size, memory and scaling: budgets.py PATH_TO_GRIDFIG

Needs Linux and GNU time, and no Python package. Exits 1 if a budget is missed.
"""

from __future__ import annotations

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from workloads import Grid, Workload, random_engine, random_room

MAX_SIDE = 4096


@dataclass(frozen=True)
class Run:
    seconds: float
    mebibytes: float
    stderr: str


@dataclass(frozen=True)
class Line:
    what: str
    value: float
    unit: str
    budget: float | None = None

    def is_met(self) -> bool:
        return self.budget is None or self.value <= self.budget

    def __str__(self) -> str:
        budget = "" if self.budget is None else f"at most {self.budget:.4g}"
        missed = "" if self.is_met() else "  MISSED"
        return f"{self.what:60} {self.value:8.2f} {self.unit:4} {budget}{missed}"


@dataclass(frozen=True)
class Bench:
    program: Path
    folder: Path

    def save(self, name: str, puzzle: str, cases: list[Grid]) -> str:
        (self.folder / f"{name}.in").write_text(Workload(name, puzzle, cases).text())
        return f"{name}.in"

    def run(self, *arguments: str, status: int = 0, limit: str = "unlimited") -> Run:
        # A child of this script would inherit the script's own peak, so GNU time measures it.
        script = f'ulimit -v {limit}; exec env time -q -f %M -o peak "$@"'
        command = ["sh", "-c", script, "sh", str(self.program), *arguments]
        start = time.perf_counter()
        done = subprocess.run(
            command,
            cwd=self.folder,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
            check=False,
        )
        seconds = time.perf_counter() - start
        if done.returncode != status:
            sys.exit(f"{' '.join(arguments)} exited {done.returncode}, not {status}: {done.stderr}")
        return Run(seconds, int((self.folder / "peak").read_text()) / 1024, done.stderr)

    def render(self, source: str, *options: str) -> Run:
        """The fastest of three runs, each into an empty folder."""
        runs = []
        for _ in range(3):
            with tempfile.TemporaryDirectory(dir=self.folder) as output:
                os.sync()
                runs.append(self.run("render", source, *options, "-o", output))
        return min(runs, key=lambda run: run.seconds)


def snake(side: int) -> Grid:
    """One chain of gears along every other row, with a starter at its head."""
    joints = ("." * (side - 1) + "*", "*" + "." * (side - 1))
    rows = [joints[r // 2 % 2] if r % 2 else "*" * side for r in range(side)]
    return ["I" + rows[0][1:], *rows[1:]]


def hall_of_mirrors(side: int) -> Grid:
    """A room whose beam zigzags along each pair of rows, striking nearly every cell."""
    rows = [["x"] + ["."] * (side - 2) + ["x"] for _ in range(side)]
    rows[0] = ["x"] * side
    rows[-1] = ["x"] * side
    rows[0][1] = "*"
    span = (side - 3) // 2 * 2
    for pair, top in enumerate(range(1, side - 2, 2)):
        columns = range(1, span + 2) if pair % 2 == 0 else range(span + 1, 0, -1)
        for index, column in enumerate(columns):
            mirror = "\\/"[(index + pair) % 2]
            rows[top][column] = "." if index == 0 else mirror
            rows[top + 1][column] = "." if index == span else mirror
    return ["".join(row) for row in rows]


def sizes(bench: Bench, rng: random.Random) -> Iterator[Line]:
    mixes = [(empty, 100 - empty, starters) for empty in range(0, 70, 10) for starters in (1, 10, 100)]
    engines = [["".join(rng.choices(".*I", mix, k=100)) for _ in range(100)] for mix in mixes]
    bench.run("render", bench.save("dense", "gears", engines), "-o", "dense")
    largest = max(png.stat().st_size for png in (bench.folder / "dense").iterdir())
    yield Line(f"largest PNG of {len(mixes)} random 100×100 engines", largest / 1024, "KiB", 256)


def memory(bench: Bench, rng: random.Random) -> Iterator[Line]:
    source = bench.save("million", "gears", [random_engine(rng, 1000, 1000)])
    render = bench.render(source, "--cell", "16")
    check = ("check", source, "--cell", "16", "--baseline", "baseline")
    bench.run(*check, "--accept")
    for name, run in (("render", render), ("passing check", bench.run(*check))):
        yield Line(f"1,000×1,000 engine at --cell 16, {name}: peak", run.mebibytes, "MiB", 150)
        yield Line("  time", run.seconds, "s")


def scaling(bench: Bench, rng: random.Random) -> Iterator[Line]:
    rooms = [random_room(rng, 20, 20) for _ in range(10_000)]
    few, many = (
        bench.render(bench.save("rooms", "funhouse", rooms[:n]), "--cell", "32") for n in (1000, 10_000)
    )
    yield Line("10,000 rooms over 1,000: time", many.seconds / few.seconds, "×", 12)
    yield Line("  time of 10,000", many.seconds, "s")
    yield Line("  peak of 10,000", many.mebibytes, "MiB")
    # The text and its cells are both held while a file is read.
    needed = 2 * (bench.folder / "rooms.in").stat().st_size / 2**20
    yield Line("  growth of the peak", many.mebibytes - few.mebibytes, "MiB", needed)
    small, large = (
        bench.render(bench.save("engine", "gears", [random_engine(rng, side, side)]), "--cell", "16")
        for side in (316, 1000)
    )
    yield Line("1,000×1,000 engine over 316×316: time", large.seconds / small.seconds, "×", 12)


def solvers(bench: Bench, _: random.Random) -> Iterator[Line]:
    for name, puzzle, make in (("snake", "gears", snake), ("hall of mirrors", "funhouse", hall_of_mirrors)):
        sources = [bench.save(str(side), puzzle, [make(side)]) for side in (1295, MAX_SIDE)]
        # Medians of alternating runs: the best of a few would favour the short one on a busy machine.
        rounds = [[bench.run("solve", source).seconds for source in sources] for _ in range(9)]
        small, large = (statistics.median(times) for times in zip(*rounds, strict=True))
        yield Line(f"solving a 4,096×4,096 {name}", large, "s")
        yield Line("  over one of a tenth the cells", large / small, "×", 12)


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
        yield Line(f"refusal under ulimit -v 1000000: {limit}", run.seconds, "s", 1)


def main(program: str) -> bool:
    all_met = True
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(program).resolve(), Path(folder))
        for measure in (sizes, memory, scaling, solvers, refusals):
            for line in measure(bench, random.Random(2007)):
                print(line, flush=True)
                all_met &= line.is_met()
    return all_met


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    sys.exit(0 if main(sys.argv[1]) else 1)
