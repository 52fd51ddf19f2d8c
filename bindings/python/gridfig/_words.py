"""Spells Python's values as the words that an input file would hold."""

from collections.abc import Iterable, Mapping
from typing import Any

from ._error import Error
from ._native import MAX_SIDE

Field = str | list[str] | list[list[str]]


def is_list(value: object) -> bool:
    """Whether a value has items, as a list or an array does and a text does not."""
    if isinstance(value, (str, bytes, Mapping)) or getattr(value, "ndim", None) == 0:
        return False
    return isinstance(value, Iterable)


def is_bool(value: object) -> bool:
    """NumPy's booleans are not Python's."""
    return isinstance(value, bool) or getattr(value, "dtype", None) == bool


def word(value: object) -> str:
    if isinstance(value, bool):
        return "1" if value else "0"
    if isinstance(value, (int, float, str)):
        return str(value)
    if value is None:
        return ""
    if is_list(value):
        raise TypeError("gridfig takes lists and arrays of one or two dimensions, and not of mixed depth")
    if is_bool(value):
        return word(bool(value))
    return value.decode() if isinstance(value, bytes) else str(value)


def option(value: object) -> str:
    """A value as its flag would take it."""
    if is_bool(value):
        return "true" if value else "false"
    # A width that was worked out by dividing is still a whole number.
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value)


def items(values: Any) -> Any:
    """What to iterate over. A table of pandas would give only its headings."""
    return values.to_numpy() if hasattr(values, "to_numpy") else values


def words(values: Any) -> list[str]:
    values = items(values)
    # This is several times as fast. A 32-bit 0.1 would become 0.10000000149, so it is left as it is.
    if hasattr(values, "dtype") and values.dtype.kind != "f":
        values = values.tolist()
    return [word(value) for value in values]


def field(value: Any) -> Field:
    if not is_list(value):
        return word(value)
    values = items(value)
    if getattr(values, "ndim", None) == 1 and values.dtype.kind != "O":
        return words(values)
    values = list(values)
    if values and all(map(is_list, values)):
        return [words(row) for row in values]
    return words(values)


def rows(data: Any) -> list[str] | list[list[str]]:
    """The rows of a grid, each a text or a list of cells. A flat list of numbers is one row."""
    data = items(data)
    # Spelling such an array would take minutes, only for it to be refused.
    if getattr(data, "size", 0) > MAX_SIDE**2:
        raise Error(f"this array is past the limit of {MAX_SIDE:,} a side")
    # A subclass such as `numpy.matrix` has rows of two dimensions.
    listed = list(data.A if hasattr(data, "getA") else data)
    if all(isinstance(row, str) for row in listed):
        return listed
    if not any(map(is_list, listed)):
        return [words(listed)]
    spelled: list[list[str]] = []
    for row in listed:
        if not is_list(row) and not isinstance(row, str):
            raise TypeError(f"row {len(spelled) + 1} is not a list or a text, as the other rows are")
        spelled.append(words(row))
    return spelled
