"""Measures drawing beside an earlier release, on the four workloads of compare.py."""

from __future__ import annotations

import random
from collections.abc import Iterator
from statistics import median

from harness import Bench, Line, main
from workloads import standard

ROUNDS = 101


def drawing(bench: Bench, _: random.Random) -> Iterator[Line]:
    contenders = {"ours": bench, "earlier": bench.with_earlier()}
    for workload in standard():
        is_plain = workload.puzzle == "grid"
        source = bench.write(workload.name, workload.text())
        command = ("draw" if is_plain else "render", source, "--cell", str(workload.cell))
        times = []
        shares = []
        # The machine's speed drifts, so each run is set beside the one next to it.
        for _round in range(ROUNDS):
            # The harness's own shell is a fair part of so short a run.
            idle = bench.execute("true").cpu
            ours, earlier = (contender.draw(*command).cpu - idle for contender in contenders.values())
            times.append(ours)
            shares.append(ours / earlier)
        yield Line(
            f"{workload.name}: CPU over the earlier release's", median(shares), "×", 0.6 if is_plain else 0.8
        )
        yield Line("  CPU", 1000 * median(times), "ms")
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
