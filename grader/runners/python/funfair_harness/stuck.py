"""Proves that a loop is endless, so that it need not use its whole budget.

A `while` loop is closed if it can only compute with its variables. When those hold plain values, and
come back to the same ones with no other loop turn or call between, it will go round for ever.
"""

from __future__ import annotations

import ast
import builtins
from types import FrameType
from typing import NamedTuple

PLAIN = (int, float, str, bool, type(None))
# On plain values, these give the same answer each time and change nothing.
PURE = [
    getattr(builtins, name)
    for name in ("abs", "bool", "float", "int", "len", "max", "min", "round", "str")
]
# These let something from outside into a loop, let other code run between its turns, or have turns
# of their own that can share its line.
OPENINGS = (
    *(ast.Import, ast.ImportFrom),
    *(ast.Yield, ast.YieldFrom, ast.Await),
    *(ast.comprehension, ast.Lambda),
)


class ClosedLoop(NamedTuple):
    # Every name in the loop.
    names: frozenset[str]
    # Those that can steer it. A count that is only added to cannot.
    read: tuple[str, ...]


# By the file and line that each begins on.
ClosedLoops = dict[tuple[str, int], ClosedLoop]


def closed_loops(tree: ast.Module, path: str) -> ClosedLoops:
    found = {}
    for loop in ast.walk(tree):
        if not isinstance(loop, ast.While):
            continue
        nodes = list(ast.walk(loop))
        names = [node for node in nodes if isinstance(node, ast.Name)]
        if not any(isinstance(node, OPENINGS) for node in nodes):
            read = {name.id for name in names if isinstance(name.ctx, ast.Load)}
            found[path, loop.lineno] = ClosedLoop(frozenset(it.id for it in names), tuple(read))
    return found


class StuckTest:
    """Is shown some turns in a row, and tells when they have come full circle."""

    def __init__(self, loops: ClosedLoops) -> None:
        self._loops = loops
        self._site: object = None
        self._states: list[object] = []

    def has_come_back(self, frame: FrameType) -> bool:
        site = (id(frame), frame.f_lasti)
        state = self._state_of(frame)
        if site != self._site or state is None:
            self._site, self._states = site, []
        if state is None:
            return False
        self._states.append(state)
        return state in self._states[:-1]

    def _state_of(self, frame: FrameType) -> object:
        """All that the next turn depends on, or None where the loop's variables do not show it."""
        loop = self._loops.get((frame.f_code.co_filename, frame.f_lineno))
        # Within a class, Python respells a name that has two leading underscores.
        if loop is None or any(name.startswith("__") for name in loop.names):
            return None
        known = {**frame.f_builtins, **frame.f_globals, **frame.f_locals}
        values = [known.get(name) for name in loop.names]
        if not all(type(it) in PLAIN or any(it is pure for pure in PURE) for it in values):
            return None
        return [(name in known, type(known.get(name)), known.get(name)) for name in loop.read]
