"""Turns a call's arguments into what the library takes: options by name, files, fields and rows."""

import io
import os
import warnings
from collections.abc import Iterable, Mapping
from numbers import Number
from pathlib import Path
from typing import IO, Any, TypeGuard

from . import _words
from ._error import FigureWarning

Source = str | bytes | os.PathLike[str] | IO[str] | IO[bytes]
"""A `str` or `bytes` is the contents of a file. A `Path` is the file, which may also be given open."""
Data = Source | Iterable[Any] | None


def is_source(value: object) -> TypeGuard[Source]:
    return isinstance(value, (str, bytes, os.PathLike, io.IOBase))


def contents(source: Source) -> bytes:
    if isinstance(source, os.PathLike):
        return Path(source).read_bytes()
    held = source if isinstance(source, (str, bytes)) else source.read()
    return held.encode(errors="surrogateescape") if isinstance(held, str) else held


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
        self.fields: dict[str, _words.Field] = {}
        if fields is not None:
            self.fields = {name: _words.field(value) for name, value in fields.items()}
        self.data = self._data(data)
        if sketch or self.fields:
            self.options.append(("sketch", self._file("sketch", sketch)))
        if answer is not None:
            self.options.append(("answer", self._file("answer", answer)))
        # A sketch's sources are named from its folder.
        folder = os.path.dirname(sketch) if isinstance(sketch, os.PathLike) else ""
        for name, source in (files or {}).items():
            self.files[os.path.join(folder, name)] = contents(source)
        for name, value in options.items():
            self._add_option(name, value)

    def _data(self, data: Data) -> str | list[str] | list[list[str]] | None:
        if data is None:
            return None
        if is_source(data):
            return self._file("data", data)
        if not _words.is_list(data):
            raise TypeError(f"`data` is a text, a Path, a list or an array, not {type(data).__name__}")
        return _words.rows(data)

    def _file(self, name: str, source: Source) -> str:
        """The name under which the library finds a source."""
        if isinstance(source, os.PathLike):
            return os.fspath(source)
        if not is_source(source):
            raise TypeError(f"`{name}` is a text or a Path, not {type(source).__name__}")
        self.files[f"<{name}>"] = contents(source)
        return f"<{name}>"

    def _add_option(self, name: str, value: Any) -> None:
        if value is None:
            return
        # A theme is a name, or else the contents of a file.
        is_word = isinstance(value, str) and not (name == "theme" and "=" in value)
        if is_source(value) and not is_word:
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
