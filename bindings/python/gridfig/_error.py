"""Errors and warnings."""

import warnings
from collections.abc import Iterable


class Error(ValueError):
    """Bad input or options. Printing it shows the place, the cause and the likely mend.

    `line` and `column` count from 1 in `file`. Text that was given as such has the name `<data>`,
    `<sketch>` or `<answer>`. Each is `None` where the fault has no such place.
    """

    __module__ = "gridfig"

    def __init__(
        self, text: str, file: str | None = None, line: int | None = None, column: int | None = None
    ) -> None:
        super().__init__(text)
        self.file = file
        self.line = line
        self.column = column


class FigureWarning(UserWarning):
    """Something doubtful that gridfig worked around."""

    __module__ = "gridfig"


def warn(texts: Iterable[str]) -> None:
    """Blames the line that called the caller."""
    for text in texts:
        warnings.warn(text, FigureWarning, stacklevel=3)
