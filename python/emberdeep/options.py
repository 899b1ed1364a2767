"""Checks of the types of options. The rules check their values."""

import operator
import os
from collections.abc import Iterable
from typing import SupportsIndex

PathLike = str | os.PathLike[str]


def whole_number(name: str, value: SupportsIndex, limit: int = 2**31) -> int:
    """Gives the value as an int from 0 up to, but not including, the limit."""
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(
            f"{name} must be a whole number, not {value!r}"
        ) from None
    if not 0 <= number < limit:
        raise ValueError(f"{name} is out of range: {number} is not from 0 to "
                         f"{limit - 1}")
    return number


def flag(name: str, value: object) -> bool:
    if value not in (True, False):
        raise TypeError(f"{name} must be True or False, not {value!r}")
    return bool(value)


def text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a string, not {value!r}")
    if not value.isprintable():
        raise ValueError(f"{name} must be printable text, not {value!r}")
    return value


def path(name: str, value: PathLike) -> str:
    is_path = isinstance(value, os.PathLike)
    return text(name, os.fspath(value) if is_path else value)


def paths(name: str, value: PathLike | Iterable[PathLike] | None) -> list[str]:
    """Takes none, one or many."""
    if value is None:
        return []
    if isinstance(value, str) or not isinstance(value, Iterable):
        return [path(name, value)]
    return [path(name, each) for each in value]
