"""Counts loop turns and calls."""

from __future__ import annotations

import sys
from itertools import chain, islice, repeat
from operator import length_hint
from typing import Any, Callable

from .stuck import ClosedLoops, StuckTest

# Rewritten code calls this built-in at each turn. No program can spell its name.
STEP = "<step>"

# Budgets suit compiled languages, which are some forty times as quick. So once a stretch between
# two lines of input has grown long, each further turn counts as forty steps.
SHORT_STRETCH = 100_000
SLOWNESS = 40
# At that point, this many turns are watched to see whether the program is going round in a circle.
WATCHED_TURNS = 50


class Steps:
    """The counter is made of built-in iterators, so that a turn runs no Python code of ours."""

    def __init__(
        self, builtins: dict[str, Any], budget: int, loops: ClosedLoops, overrun: Callable[[], bool]
    ) -> None:
        self._loops = loops
        self._builtins = builtins
        self._overrun = overrun
        self._allowed = min(budget, SHORT_STRETCH) + max(0, budget - SHORT_STRETCH) // SLOWNESS
        self._banked = 0
        self._left = repeat(True, self._allowed)
        self.renew()

    def taken(self) -> int:
        turns = self._allowed - length_hint(self._left)
        return self._banked + turns + max(0, turns - SHORT_STRETCH) * (SLOWNESS - 1)

    def renew(self) -> None:
        """Begins a new stretch, with the whole budget."""
        self._banked = self.taken()
        self._left = repeat(True, self._allowed)
        self._builtins[STEP] = chain(
            islice(self._left, SHORT_STRETCH),
            map(self._watch, repeat(StuckTest(self._loops)), islice(self._left, WATCHED_TURNS)),
            self._left,
            iter(self._overrun, None),
        ).__next__

    def _watch(self, test: StuckTest, turn: bool) -> bool:
        """A loop that is proved endless ends as if it had used its whole budget."""
        if not test.has_come_back(sys._getframe(1)):
            return turn
        self._left = repeat(True, 0)
        return self._overrun()

    def freeze(self) -> None:
        """Makes every further turn fail, so that a bare `except:` cannot keep the program going."""
        self._builtins[STEP] = self._overrun
