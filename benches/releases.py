"""Measures drawing beside an earlier release, on the four workloads of compare.py."""

from __future__ import annotations

import random
from collections.abc import Iterator
from functools import partial

from harness import Bench, Line, main, race
from workloads import standard

ROUNDS = 101


def drawing(bench: Bench, _: random.Random) -> Iterator[Line]:
    contenders = {"ours": bench, "earlier": bench.with_earlier()}
    for workload in standard():
        is_plain = workload.puzzle == "grid"
        source = bench.write(workload.name, workload.text())
        command = ("draw" if is_plain else "render", source, "--cell", str(workload.cell))
        draws = [partial(contender.draw, *command) for contender in contenders.values()]
        # The harness's own shell is a fair part of so short a run.
        ours, earlier, idle = race(*draws, partial(bench.execute, "true"), rounds=ROUNDS)
        share = (ours.cpu - idle.cpu) / (earlier.cpu - idle.cpu)
        yield Line(f"{workload.name}: CPU over the earlier release's", share, "×", 0.6 if is_plain else 0.8)
        yield Line("  CPU", 1000 * (ours.cpu - idle.cpu), "ms")
        sizes = {}
        for name, contender in contenders.items():
            folder = f"{workload.name}-{name}"
            contender.run(*command, "-o", folder)
            sizes[name] = sum(png.stat().st_size for png in (bench.folder / folder).iterdir())
        yield Line("  size over the earlier release's", sizes["ours"] / sizes["earlier"], "×", 1.05)
        # This fails if any pixel differs.
        bench.run("diff", f"{workload.name}-ours", f"{workload.name}-earlier")


if __name__ == "__main__":
    main(__doc__, [drawing])
