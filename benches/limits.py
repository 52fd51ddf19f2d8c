"""Runs a job just within each stated limit, one a tenth its size and one just past it, in 2 GB."""

from __future__ import annotations

import random
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import limit_jobs
from harness import Bench, Line, Run, main
from limit_jobs import Limit

# In KiB of address space.
CAP = "2000000"
# Ten times the work may cost this many times as much. Caches suit the smaller job better.
MAX_GROWTH = 15
# A shorter time is mostly the start of the process.
MIN_SECONDS = 0.02
# Some limits are only found to be passed by counting up to them.
MAX_REFUSAL_SECONDS = 3


def run_job(bench: Bench, limit: Limit, size: int, status: int) -> Run:
    with tempfile.TemporaryDirectory(dir=bench.folder) as folder:
        own = replace(bench, folder=Path(folder))
        return own.run(*limit.job(own, size), status=status, limit=CAP)


def measure(bench: Bench, limits: list[Limit]) -> Iterator[Line]:
    for limit in limits:
        tenth = run_job(bench, limit, limit.within // 10, limit.status)
        whole = run_job(bench, limit, limit.within, limit.status)
        past = run_job(bench, limit, limit.past, 2)
        if "limit" not in past.stderr:
            sys.exit(f"{limit.name}: refused for another reason: {past.stderr}")
        yield Line(f"{limit.name}: CPU", whole.cpu, "s")
        yield Line("  peak", whole.mebibytes, "MiB")
        yield Line("  CPU over a tenth's", whole.cpu / max(tenth.cpu, MIN_SECONDS), "×", MAX_GROWTH)
        yield Line("  peak over a tenth's", whole.mebibytes / tenth.mebibytes, "×", MAX_GROWTH)
        yield Line("  refusing more", past.cpu, "s", MAX_REFUSAL_SECONDS)


def files(bench: Bench, _: random.Random) -> Iterator[Line]:
    return measure(bench, limit_jobs.FILES)


def grids(bench: Bench, _: random.Random) -> Iterator[Line]:
    return measure(bench, limit_jobs.GRIDS)


def figures(bench: Bench, _: random.Random) -> Iterator[Line]:
    return measure(bench, limit_jobs.FIGURES)


def sketches(bench: Bench, _: random.Random) -> Iterator[Line]:
    return measure(bench, limit_jobs.SKETCHES)


def records(bench: Bench, _: random.Random) -> Iterator[Line]:
    return measure(bench, limit_jobs.RECORDS)


def planes(bench: Bench, _: random.Random) -> Iterator[Line]:
    return measure(bench, limit_jobs.PLANES)


def graphs(bench: Bench, _: random.Random) -> Iterator[Line]:
    return measure(bench, limit_jobs.GRAPHS)


if __name__ == "__main__":
    main(__doc__, [files, grids, figures, sketches, records, planes, graphs])
