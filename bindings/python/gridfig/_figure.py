"""Figures."""

import base64
import os
from collections.abc import Sequence
from typing import Literal, overload

from . import _native
from ._error import warn


class Figure:
    """One picture, laid out and checked. A notebook shows it."""

    __module__ = "gridfig"

    def __init__(self, native: _native.Figure, *, is_animated: bool) -> None:
        self._native = native
        self._is_animated = is_animated

    @property
    def width(self) -> int:
        """In pixels."""
        return self._native.width

    @property
    def height(self) -> int:
        """In pixels."""
        return self._native.height

    @property
    def case(self) -> int | None:
        """The number of the case shown, or `None` for a sheet of cases."""
        return self._native.case

    @property
    def step(self) -> int | None:
        """The step shown, if this is one of a case's steps."""
        return self._native.step

    @property
    def hash(self) -> str:
        """The hash of the pixels, as `gridfig draw --json` and baselines give it."""
        return self._native.hash()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a file whole or not at all. Its name ends in `.png`, `.svg`, `.pdf` or `.gif`."""
        self._native.save(path)

    def to_bytes(self, format: Literal["png", "svg", "pdf", "gif"] = "png") -> bytes:
        """The contents of a file. A GIF goes through the case's steps."""
        return self._native.to_bytes(format)

    def _repr_png_(self) -> bytes:
        return self.to_bytes("png")

    def _repr_html_(self) -> str | None:
        if not self._is_animated:
            return None
        return f'<img src="data:image/gif;base64,{base64.b64encode(self.to_bytes("gif")).decode()}">'

    def __repr__(self) -> str:
        return f"<gridfig.Figure {self.width}×{self.height}>"


class Figures(Sequence[Figure]):
    """Figures by case and then by step. Each is laid out when it is asked for."""

    __module__ = "gridfig"

    def __init__(self, native: _native.Figures, *, is_animated: bool) -> None:
        self._native = native
        self._is_animated = is_animated

    def __len__(self) -> int:
        return len(self._native)

    @overload
    def __getitem__(self, index: int) -> Figure: ...
    @overload
    def __getitem__(self, index: slice) -> list[Figure]: ...
    def __getitem__(self, index: int | slice) -> Figure | list[Figure]:
        picked = range(len(self))[index]
        if isinstance(picked, range):
            return [self[number] for number in picked]
        native = self._native.get(picked)
        warn(native.warnings())
        return Figure(native, is_animated=self._is_animated)

    def __repr__(self) -> str:
        return f"<gridfig.Figures of {len(self)}>"
