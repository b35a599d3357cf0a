"""Proves that a loop is endless, so that it need not use its whole budget.

A `while` loop is closed if it can only compute with its variables, print, sleep and draw whole
numbers. Its next turn then depends on nothing but the dice and its state, which is the values of
those variables. Once every state that it has reached has been left by every possible fall of the
dice, and each time for another of those states, it will go round for ever. A turn that calls a
function of the student's, or enters another loop, takes a step there, and the proof begins again.
"""

from __future__ import annotations

import ast
from collections import ChainMap
from math import prod
from types import FrameType, ModuleType
from typing import NamedTuple, Optional

from .snapshots import HARMLESS, HARMLESS_MODULES, snapshot_of

# These let something from outside into a loop, let other code run between its turns, or have turns
# of their own that can share its line.
OPENINGS = (
    *(ast.Import, ast.ImportFrom),
    *(ast.Yield, ast.YieldFrom, ast.Await),
    *(ast.comprehension, ast.Lambda),
)
# A loop with more states than this is left to its budget.
MOST_STATES = 200

# One draw, as its bound and the number drawn. None is a draw whose outcomes cannot be listed.
Draw = Optional[tuple[int, int]]


class ClosedLoop(NamedTuple):
    # Every name in the loop.
    names: frozenset[str]
    # Those that can steer it. A count that is only added to and printed cannot, nor a name that
    # each turn sets first.
    read: frozenset[str]
    # Those that are used only to call a harmless function, as in `random.randint(1, 6)`.
    called_on: frozenset[str]


# By the file and line that each begins on.
ClosedLoops = dict[tuple[str, int], ClosedLoop]


def _shown_by(node: ast.AST) -> list[ast.expr]:
    """What a call of `print` only shows: its arguments, and the fields of those that are f-strings."""
    if not (isinstance(node, ast.Call) and getattr(node.func, "id", "") == "print"):
        return []
    parts = [part for it in node.args if isinstance(it, ast.JoinedStr) for part in it.values]
    return [*node.args, *(it.value for it in parts if isinstance(it, ast.FormattedValue))]


def _read_in(tree: ast.AST) -> set[str]:
    """The names whose values make a difference to more than what is printed."""
    shown = {part for node in ast.walk(tree) for part in _shown_by(node)}
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name) and node not in shown]
    return {name.id for name in names if isinstance(name.ctx, ast.Load)}


def _set_first(loop: ast.While) -> set[str]:
    """The names that the opening lines of a turn give a value, before anything has read them."""
    read: set[str] = set()
    found: set[str] = set()
    for statement in loop.body:
        if not isinstance(statement, ast.Assign):
            break
        read |= _read_in(statement)
        found |= {it.id for it in statement.targets if isinstance(it, ast.Name)} - read
    return found


def closed_loops(tree: ast.Module, path: str) -> ClosedLoops:
    found = {}
    for loop in ast.walk(tree):
        nodes = list(ast.walk(loop)) if isinstance(loop, ast.While) else []
        if not isinstance(loop, ast.While) or any(isinstance(it, OPENINGS) for it in nodes):
            continue
        names = [node for node in nodes if isinstance(node, ast.Name)]
        sources = [
            it.value for it in nodes if isinstance(it, ast.Attribute) and it.attr in HARMLESS
        ]
        every = frozenset(name.id for name in names)
        read = frozenset(_read_in(loop) - _set_first(loop))
        called_on = every - {name.id for name in names if name not in sources}
        found[path, loop.lineno] = ClosedLoop(every, read, called_on)
    return found


class StuckTest:
    """Is shown some turns in a row, and tells when there is no way out of them."""

    def __init__(self, loops: ClosedLoops) -> None:
        self._loops = loops
        # How many of the turns shown could be no part of a proof.
        self.setbacks = 0
        self._site: object = None
        self._state: object = None
        # For each state, the falls of the dice by which it has been left.
        self._falls: dict[object, set[object]] = {}
        # The chance of the other falls, where there are any, as a numerator and a denominator.
        self._unseen: dict[object, tuple[int, int]] = {}

    def is_stuck(self, frame: FrameType, draws: list[Draw]) -> bool:
        """Takes the frame that begins a turn, and what was drawn since the turn before."""
        site = (id(frame), frame.f_lasti)
        state = self._state_of(frame) if len(self._falls) < MOST_STATES else None
        if site != self._site or state is None or None in draws:
            self.setbacks += 1 + len(self._falls)
            self._site, self._falls, self._unseen = site, {}, {}
        elif self._state is not None:
            self._note_fall(tuple(draw for draw in draws if draw))
        self._state = state
        if state is not None and state not in self._falls:
            self._falls[state] = set()
            self._unseen[state] = (1, 1)
        return state is not None and not self._unseen

    def _note_fall(self, fall: tuple[tuple[int, int], ...]) -> None:
        if fall in self._falls[self._state] or self._state not in self._unseen:
            return
        self._falls[self._state].add(fall)
        ways = prod(bound for bound, _ in fall)
        share, whole = self._unseen.pop(self._state)
        if whole % ways:
            share, whole = share * ways, whole * ways
        if share != whole // ways:
            self._unseen[self._state] = (share - whole // ways, whole)

    def _state_of(self, frame: FrameType) -> object:
        """All that the next turn depends on, or None where the loop's variables do not show it."""
        loop = self._loops.get((frame.f_code.co_filename, frame.f_lineno))
        # Within a class, Python respells a name that has two leading underscores.
        if loop is None or any(name.startswith("__") for name in loop.names):
            return None
        known = ChainMap(frame.f_locals, frame.f_globals, frame.f_builtins)
        state = []
        for name in loop.names:
            value = known.get(name)
            is_library = type(value) is ModuleType and value.__name__ in HARMLESS_MODULES
            snapshot = name if is_library and name in loop.called_on else snapshot_of(value)
            if snapshot is None:
                return None
            if name in loop.read:
                state.append((name in known, snapshot))
        return tuple(state)
