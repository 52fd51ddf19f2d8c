"""Runs commands, measures them, and prints each figure beside its budget. Needs Linux and GNU time."""

from __future__ import annotations

import argparse
import random
import resource
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from workloads import Grid, Workload


@dataclass(frozen=True)
class Cost:
    cpu: float
    mebibytes: float


@dataclass(frozen=True)
class Run(Cost):
    stdout: str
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
        return f"{self.what:64} {self.value:9.3f} {self.unit:4} {budget}{missed}"


@dataclass(frozen=True)
class Bench:
    program: Path
    folder: Path
    # A build of an earlier release, for the scripts that race one.
    earlier: Path | None = None

    def with_earlier(self) -> Bench:
        if self.earlier is None:
            sys.exit("this needs --earlier; docs/performance.md says how to build one")
        return Bench(self.earlier.resolve(), self.folder)

    def save(self, name: str, puzzle: str, cases: list[Grid]) -> str:
        return self.write(name, Workload(name, puzzle, cases).text())

    def write(self, name: str, text: str) -> str:
        (self.folder / f"{name}.in").write_text(text)
        return f"{name}.in"

    def execute(self, *command: str, status: int = 0, limit: str = "unlimited") -> Run:
        """Runs any program, with its address space limited to `limit` KiB."""
        # A child of this script would inherit the script's own peak, so GNU time measures it.
        script = f'ulimit -v {limit}; exec env time -q -f %M -o peak "$@"'
        start = children_cpu_seconds()
        done = subprocess.run(
            ["sh", "-c", script, "sh", *command], cwd=self.folder, capture_output=True, text=True, check=False
        )
        cpu = children_cpu_seconds() - start
        if done.returncode != status:
            sys.exit(f"{' '.join(command)} exited {done.returncode}, not {status}: {done.stderr}")
        return Run(cpu, int((self.folder / "peak").read_text()) / 1024, done.stdout, done.stderr)

    def run(self, *arguments: str, status: int = 0, limit: str = "unlimited") -> Run:
        return self.execute(str(self.program), *arguments, status=status, limit=limit)

    def draw(self, *arguments: str) -> Run:
        """Runs a command that writes figures, into an empty folder."""
        # It stays until the measure ends, as ext4 can be slow to make files just after deleting many.
        return self.run(*arguments, "-o", tempfile.mkdtemp(dir=self.folder))


Measure = Callable[[Bench, random.Random], Iterator[Line]]


def children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def cpu_seconds() -> float:
    return time.process_time() + children_cpu_seconds()


def png_size(data: bytes) -> tuple[int, int]:
    width, height = struct.unpack(">II", data[16:24])
    return width, height


def race(*contenders: Callable[[], Cost], rounds: int = 3) -> list[Cost]:
    """Each contender's median cost. They take turns, so that a busy spell slows them alike."""
    results = [[contender() for contender in contenders] for _ in range(rounds)]
    return [
        Cost(statistics.median(run.cpu for run in runs), statistics.median(run.mebibytes for run in runs))
        for runs in zip(*results, strict=True)
    ]


def main(description: str | None, measures: list[Measure]) -> None:
    """Takes the measures that the command line names, or all, and exits 1 if a budget is missed."""
    by_name = {measure.__name__: measure for measure in measures}
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("gridfig", type=Path, help="an optimised build")
    parser.add_argument("--earlier", type=Path, help="an optimised build of release ef9d6ea")
    parser.add_argument("--only", nargs="+", choices=by_name, default=list(by_name))
    options = parser.parse_args()
    all_met = True
    for name in options.only:
        with tempfile.TemporaryDirectory() as folder:
            bench = Bench(options.gridfig.resolve(), Path(folder), options.earlier)
            for line in by_name[name](bench, random.Random(2007)):
                print(line, flush=True)
                all_met &= line.is_met()
    sys.exit(0 if all_met else 1)
