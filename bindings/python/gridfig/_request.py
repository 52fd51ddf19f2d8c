"""Turns a call's arguments into what the library takes: options by name, files, fields and rows."""

import os
import warnings
from collections.abc import Iterable, Mapping
from numbers import Number
from typing import Any

from . import _words
from ._error import FigureWarning

Source = str | bytes | os.PathLike[str]
"""A `str` or `bytes` is the contents of a file, and a `Path` is the file."""
Data = Source | Iterable[Any] | None


def as_bytes(contents: str | bytes) -> bytes:
    return contents.encode(errors="surrogateescape") if isinstance(contents, str) else contents


class Request:
    """`src/request.rs` reads its attributes."""

    def __init__(
        self,
        data: Data,
        sketch: Source,
        answer: Source | None,
        fields: Mapping[str, object] | None,
        files: Mapping[str, Source] | None,
        options: Mapping[str, object],
    ) -> None:
        for source in (data, sketch, answer):
            if isinstance(source, str) and "\n" not in source and os.path.isfile(source):
                doubt = f"a str is taken as contents; to read that file, give Path({source!r})"
                warnings.warn(doubt, FigureWarning, stacklevel=3)

        self.options: list[tuple[str, str]] = []
        self.files: dict[str, bytes] = {}
        self.fields = {name: _words.field(value) for name, value in (fields or {}).items()}
        self.data = self._data(data)
        if sketch or fields:
            self.options.append(("sketch", self._file("sketch", sketch)))
        if answer is not None:
            self.options.append(("answer", self._file("answer", answer)))
        # A sketch's sources are named from its folder.
        folder = os.path.dirname(sketch) if isinstance(sketch, os.PathLike) else ""
        for name, source in (files or {}).items():
            self.files[os.path.join(folder, name)] = _contents(source)
        for name, value in options.items():
            self._add_option(name, value)

    def _data(self, data: Data) -> str | list[str] | list[list[str]] | None:
        if data is None:
            return None
        if isinstance(data, (str, bytes, os.PathLike)):
            return self._file("data", data)
        if not _words.is_list(data):
            raise TypeError(f"`data` is a text, a Path, a list or an array, not {type(data).__name__}")
        return _words.rows(data)

    def _file(self, name: str, source: Source) -> str:
        """The name under which the library finds a source."""
        if isinstance(source, os.PathLike):
            return os.fspath(source)
        if not isinstance(source, (str, bytes)):
            raise TypeError(f"`{name}` is a text or a Path, not {type(source).__name__}")
        self.files[f"<{name}>"] = as_bytes(source)
        return f"<{name}>"

    def _add_option(self, name: str, value: Any) -> None:
        if value is None:
            return
        # A theme is a name, or else the contents of a file.
        is_theme_file = name == "theme" and isinstance(value, str) and "=" in value
        if is_theme_file or isinstance(value, (bytes, os.PathLike)):
            self.options.append((name, self._file(name, value)))
        elif _words.is_list(value):
            self._add_list(name, list(value))
        else:
            self.options.append((name, _words.option(value)))

    def _add_list(self, name: str, values: list[object]) -> None:
        """Numbers are one value, such as a place. Anything else repeats the option."""
        if values and all(isinstance(value, Number) for value in values):
            self.options.append((name, ",".join(map(_words.option, values))))
            return
        for value in values:
            self._add_option(name, value)

    def is_animated(self) -> bool:
        return ("format", "gif") in self.options or ("spin", "true") in self.options


def _contents(source: Source) -> bytes:
    if not isinstance(source, os.PathLike):
        return as_bytes(source)
    with open(source, "rb") as file:
        return file.read()
