"""Copies what a call gave back into values that JSON can hold."""

from __future__ import annotations

import enum
import numbers
from collections.abc import Iterable, Mapping, Set
from math import isfinite, isnan
from types import ModuleType
from typing import Any

from .recorder import Recorder

MOST_DEPTH = 32
MOST_VALUES = 1_000_000
LONGEST_MESSAGE = 500


def message_of(error: BaseException) -> str:
    try:
        return str(error)[:LONGEST_MESSAGE]
    except BaseException:
        # The student's own `__str__` may fail in any way.
        return ""


def _number(value: Any) -> object:
    try:
        number = float(value)
    except OverflowError:
        return {"unusual": "Infinity" if value > 0 else "-Infinity"}
    if isfinite(number):
        return value if isinstance(value, int) else number
    return {"unusual": "NaN" if isnan(number) else "Infinity" if number > 0 else "-Infinity"}


class Values:
    def __init__(
        self, recorder: Recorder, own: Mapping[str, ModuleType], names: Mapping[int, str]
    ) -> None:
        """An object whose id is in `names` is given as that name."""
        self._recorder = recorder
        self._own = own
        self._names = names
        self._enclosing: list[int] = []
        self._count = 0

    def is_own(self, value: object) -> bool:
        return type(value).__module__ in self._own and not isinstance(value, enum.Enum)

    def plain(self, value: Any) -> Any:
        self._count += 1 + (len(value) if isinstance(value, str) else 0)
        if self._count > MOST_VALUES:
            self._recorder.stop("limit", "output")
        if isinstance(value, enum.Enum):
            return value.name
        if value is None or isinstance(value, (str, bool)):
            return value
        if isinstance(value, numbers.Number) and not isinstance(value, complex):
            return _number(value)
        if id(value) in self._names:
            return {"object": self._names[id(value)]}
        if id(value) in self._enclosing or len(self._enclosing) >= MOST_DEPTH:
            return {"unusual": "circular"}
        self._enclosing.append(id(value))
        copy = self._compound(value)
        self._enclosing.pop()
        return copy

    def _compound(self, value: Any) -> Any:
        # To go through the student's own object would be a call that nobody asked for.
        if self.is_own(value) and not isinstance(value, (list, tuple, dict)):
            slots = {name: getattr(value, name, None) for name in getattr(value, "__slots__", ())}
            value = {**slots, **getattr(value, "__dict__", {})}
        if isinstance(value, Mapping):
            return {str(key): self.plain(item) for key, item in value.items()}
        if isinstance(value, Iterable):
            items = [self.plain(item) for item in value]
            return sorted(items, key=_in_order) if isinstance(value, Set) else items
        return {"unusual": type(value).__name__}


def _in_order(item: object) -> tuple[float, str]:
    return (item, "") if isinstance(item, (int, float)) else (0, str(item))
