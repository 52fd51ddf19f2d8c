"""Turns a contest input file into finished figures.

    gridfig.draw(["S.#", "..G"], "route @S @G").save("maze.png")

Each flag of `gridfig draw --help` is a keyword, such as `cell=24` or `zero_based=True`.
"""

import os
from collections.abc import Iterable, Mapping
from typing import cast

from . import _native
from ._error import Error, FigureWarning, warn
from ._figure import Figure, Figures
from ._request import Data, Request, Source, contents, is_source

__all__ = ["Error", "Figure", "FigureWarning", "Figures", "draw", "figures", "render", "solve"]
__version__ = _native.VERSION


def draw(
    data: Data = None,
    sketch: Source = "",
    *,
    answer: Source | None = None,
    fields: Mapping[str, object] | None = None,
    files: Mapping[str, Source] | None = None,
    **options: object,
) -> Figure:
    """Draws any problem's grid, plane or graph. Several cases make a sheet, unless `case=` picks one.

    A `str` is contents and a `Path` is a file. `data` may also be a list of rows, or an array of one
    or two dimensions, which is taken as it is. `fields` are numbers and lists, as the sketch's `read`
    would give them. `files` are the sources that the sketch names.
    """
    request = Request(data, sketch, answer, fields, files, {"puzzle": "grid", **options})
    native = _native.figure(request)
    warn(native.warnings())
    return Figure(native, is_animated=request.is_animated())


def render(
    data: Data,
    sketch: Source = "",
    *,
    answer: Source | None = None,
    fields: Mapping[str, object] | None = None,
    files: Mapping[str, Source] | None = None,
    **options: object,
) -> Figure:
    """Solves and draws rooms or engines. It takes what `draw` does."""
    request = Request(data, sketch, answer, fields, files, options)
    native = _native.figure(request)
    warn(native.warnings())
    return Figure(native, is_animated=request.is_animated())


def figures(
    data: Data = None,
    sketch: Source = "",
    *,
    answer: Source | None = None,
    fields: Mapping[str, object] | None = None,
    files: Mapping[str, Source] | None = None,
    **options: object,
) -> Figures:
    """Each figure that `gridfig draw` would write: one for each case, or for each step.

    It takes what `draw` does. With `puzzle="funhouse"`, `"gears"` or `None`, which recognises either,
    they are those of `gridfig render`.
    """
    request = Request(data, sketch, answer, fields, files, {"puzzle": "grid", **options})
    return Figures(_native.figures(request), is_animated=request.is_animated())


def solve(data: Source | Iterable[str]) -> str:
    """The judges' output for some rooms or engines."""
    source = data if is_source(data) else "\n".join(cast(Iterable[str], data))
    output, doubts = _native.solve(source if isinstance(source, os.PathLike) else contents(source))
    warn(doubts)
    return output
