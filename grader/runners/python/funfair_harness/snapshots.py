"""Copies a program's values, to tell later whether they have come back to what they were."""

from __future__ import annotations

from types import FunctionType, MethodType
from typing import Any

from .rewrite import STEP

PLAIN = (int, str, bool, type(None))
# On plain values, these do the same each time, and change nothing that a program can see.
PURE = (abs, bool, float, int, len, list, max, min, print, range, round, sorted, str, sum)
# The functions of the library that choose among a few outcomes, or only let time pass.
HARMLESS = ("choice", "randint", "randrange", "sample", "shuffle", "sleep")
HARMLESS_MODULES = ("random", "time", f"{__package__}.clock")
# Longer lists, and deeper nesting, take too long to copy.
LONGEST_LIST = 200
DEEPEST = 3


def _is_own_function(value: object) -> bool:
    """Whether this is a function of the student's, which cannot run without taking a step."""
    return type(value) is FunctionType and STEP in value.__code__.co_names and not vars(value)


def _parts_of(value: Any) -> list[object] | None:
    """All that a list, a dictionary or a simple object of the student's holds."""
    kind = type(value)
    if kind in (list, tuple, set, dict):
        if len(value) > LONGEST_LIST:
            return None
        return [*value, *value.values()] if kind is dict else [*value]
    members = vars(kind)
    is_own = any(map(_is_own_function, members.values()))
    if not is_own or kind.__bases__ != (object,) or "__slots__" in members:
        return None
    fields = object.__getattribute__(value, "__dict__")
    shared = [it for name, it in members.items() if callable(it) or not name.startswith("__")]
    return [*fields, *fields.values(), *shared]


def snapshot_of(value: Any, depth: int = DEEPEST) -> object:
    """Something that is equal only for values that act alike, or None if there is no telling."""
    if type(value) in PLAIN or _is_own_function(value) or any(value is pure for pure in PURE):
        return type(value), value
    if type(value) is float:
        return float, repr(value)
    if type(value) is MethodType and value.__name__ in HARMLESS:
        return (MethodType, value) if value.__module__ in HARMLESS_MODULES else None
    parts = _parts_of(value) if depth > 0 else None
    if parts is None:
        return None
    copies = tuple(snapshot_of(part, depth - 1) for part in parts)
    # Two names may share one list, so it matters which list this is.
    return None if None in copies else (id(type(value)), id(value), copies)
