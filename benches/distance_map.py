"""A distance map drawn with matplotlib: `imshow`, and a `text` for each cell."""

from __future__ import annotations

import math
from collections import deque
from pathlib import Path

from matplotlib.figure import Figure

from workloads import Cell, Grid

DPI = 100


def distances(grid: Grid, start: Cell) -> dict[Cell, int]:
    floor = {(r, c) for r, row in enumerate(grid) for c, ch in enumerate(row) if ch != "#"}
    found = {start: 0}
    pending = deque([start])
    while pending:
        r, c = pending.popleft()
        for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if cell in floor and cell not in found:
                found[cell] = found[r, c] + 1
                pending.append(cell)
    return found


def with_matplotlib(table: dict[Cell, int], side: int, cell: int, path: Path) -> None:
    """Leaves out pyplot, axes and automatic layout, which would only slow it."""
    inches = (side + 1) * cell / DPI
    figure = Figure(figsize=(inches, inches), dpi=DPI)
    axes = figure.add_axes((0, 0, 1, 1))
    axes.set_axis_off()
    heat = [[table.get((r, c), math.nan) for c in range(side)] for r in range(side)]
    axes.imshow(heat, interpolation="nearest")
    for (r, c), distance in table.items():
        axes.text(c, r, str(distance), ha="center", va="center")
    figure.savefig(path)
