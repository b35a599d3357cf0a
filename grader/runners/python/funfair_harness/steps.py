"""Counts loop turns and calls."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from itertools import chain, islice, repeat
from operator import length_hint
from typing import Any, NoReturn, Protocol

from .rewrite import STEP
from .stuck import ClosedLoops, Draw, StuckTest

# Budgets suit compiled languages, which are some forty times as quick. So once a stretch between
# two lines of input has grown long, each further turn counts as forty steps.
SHORT_STRETCH = 100_000
SLOWNESS = 40
# After this many turns, and again when the stretch has grown long, the program is watched to see
# whether it is stuck. Watching is slow, so it ends after so many turns, or so many that led nowhere.
FIRST_WATCH = 2_000
WATCHED_TURNS = 10_000
MOST_SETBACKS = 50


class Stoppable(Protocol):
    """What the counter needs of its run."""

    def characters_left(self) -> int: ...

    def overrun(self, limit: str = "steps") -> NoReturn: ...


class Steps:
    """The counter is made of built-in iterators, so that a turn runs no Python code of ours."""

    def __init__(
        self, builtins: dict[str, Any], budget: int, loops: ClosedLoops, run: Stoppable
    ) -> None:
        # While the program is watched, what it has drawn since its last turn began.
        self.draws: list[Draw] | None = None
        self._loops = loops
        self._builtins = builtins
        self._run = run
        self._allowed = min(budget, SHORT_STRETCH) + max(0, budget - SHORT_STRETCH) // SLOWNESS
        # One turn may draw many numbers, as a shuffle does, so a stretch's draws are bounded too.
        self._draws_allowed = max(self._allowed, SHORT_STRETCH)
        self.draws_left = self._draws_allowed
        self._banked = 0
        self._left = repeat(True, self._allowed)
        self.renew()

    def taken(self) -> int:
        turns = self._allowed - length_hint(self._left)
        draws = self._draws_allowed - self.draws_left
        if draws > SHORT_STRETCH:
            turns = max(turns, draws)
        return self._banked + turns + max(0, turns - SHORT_STRETCH) * (SLOWNESS - 1)

    def renew(self) -> None:
        """Begins a new stretch, with the whole budget."""
        self._banked = self.taken()
        self._left = repeat(True, self._allowed)
        self.draws_left = self._draws_allowed
        self.draws = None
        self._builtins[STEP] = chain(
            islice(self._left, FIRST_WATCH),
            self._watch(),
            islice(self._left, SHORT_STRETCH),
            self._watch(),
            self._left,
            iter(self._run.overrun, None),
        ).__next__

    def _watch(self) -> Iterator[bool]:
        test = StuckTest(self._loops)
        room = self._run.characters_left()
        for watched, turn in enumerate(islice(self._left, WATCHED_TURNS)):
            draws, self.draws = self.draws or [], []
            if test.is_stuck(sys._getframe(1), draws):
                self._end_early(watched, room)
            yield turn
            if test.setbacks > MOST_SETBACKS:
                break
        self.draws = None

    def _end_early(self, watched: int, room: int) -> NoReturn:
        """Ends an endless loop by the limit that it would reach first, at the rate that it prints."""
        left = self._run.characters_left()
        if (room - left) * length_hint(self._left) > left * watched:
            self._run.overrun("output")
        self._left = repeat(True, 0)
        self._run.overrun("steps")

    def freeze(self) -> None:
        """Makes every further turn fail, so that a bare `except:` cannot keep the program going."""
        self._builtins[STEP] = self._run.overrun
