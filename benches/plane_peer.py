"""Reads and draws points or polygons with matplotlib, at gridfig's size, some number of times.

It prints the CPU seconds of the last time.
"""

from __future__ import annotations

import sys
import time
from pathlib import Path

from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure

BLUE = "#0072b2"
POINTS_PER_PIXEL = 0.72


def draw(kind: str, source: Path) -> None:
    figure = Figure(figsize=(7.2, 6.9), dpi=100)
    FigureCanvasAgg(figure)
    axes = figure.add_axes((0.09, 0.05, 0.89, 0.93))
    axes.set_aspect("equal")
    axes.grid()
    lines = [[int(word) for word in line.split()] for line in source.read_text().splitlines()[1:]]
    if kind == "points":
        axes.scatter(*zip(*lines, strict=True), s=(2 * POINTS_PER_PIXEL) ** 2, color=BLUE, linewidths=0)
    else:
        corners = [list(zip(line[1::2], line[2::2], strict=True)) for line in lines]
        axes.add_collection(PolyCollection(corners, facecolors=f"{BLUE}38", edgecolors=BLUE, linewidths=0.8))
        axes.autoscale()
    figure.savefig("theirs.png")


if __name__ == "__main__":
    kind, source, times = sys.argv[1:]
    for _ in range(int(times)):
        start = time.process_time()
        draw(kind, Path(source))
    print(time.process_time() - start)
