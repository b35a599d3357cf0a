"""Collects a run's events, and ends the run at its bounds."""

from __future__ import annotations

import sys
import traceback
from collections.abc import Iterable
from math import inf
from types import FrameType
from typing import Any, Callable, NoReturn

from .program import Program
from .steps import Steps
from .wire import Message

MOST_BOUNDS = 8
# A sleep is an event of its own, so it counts as output lest a loop of them fill the memory.
CHARACTERS_PER_SLEEP = 10


class Stop(BaseException):
    """Unwinds the student's code. Catching it is no use: every later step raises it again."""


class Recorder:
    def __init__(self, request: Message, program: Program, builtins: dict[str, Any]) -> None:
        self.ending: Message | None = None
        # Text is gathered before it comes to `printed`. This hands over what has been held back.
        self.flush: Callable[[], object] | None = None
        self._muted = False
        self.steps = Steps(builtins, request["limits"]["steps"], program.loops, self)
        self._paths = program.texts
        self._events: list[Message] = []
        self._printed: list[str] = []
        self._characters_left: int = request["limits"]["output"]
        self._draws_left = request["stopAfter"].get("draws", inf)
        self._sleeps_left = request["stopAfter"].get("sleeps", inf)

    def take(self) -> list[Message]:
        """The events since this was last called."""
        self._catch_up()
        self._close_output()
        taken, self._events = self._events, []
        return taken

    def add(self, event: Message) -> None:
        self._catch_up()
        self.ensure_running()
        self._close_output()
        self._events.append(event)

    def printed(self, text: str) -> None:
        self.ensure_running()
        if text and not self._muted:
            self._printed.append(text[: self._characters_left])
        self._spend(len(text))

    def mute(self, muted: bool) -> None:
        """Says whether what is printed from now on is dropped."""
        self._catch_up()
        self._muted = muted

    def characters_left(self) -> int:
        self._catch_up()
        return self._characters_left

    def drew(self, bound: int, seeded: bool, fraction: float = 0) -> None:
        """Records a draw among `bound` values, where 0 stands for a fraction."""
        self._catch_up()
        self.ensure_running()
        if self.steps.draws_left == 0:
            self.overrun()
        self.steps.draws_left -= 1
        if self._printed or not self._events or self._events[-1]["kind"] != "draws":
            self.add({"kind": "draws", "count": 0, "seeded": 0, "bounds": []})
        draws = self._events[-1]
        draws["count"] += 1
        draws["seeded"] += seeded
        if bound not in draws["bounds"] and len(draws["bounds"]) < MOST_BOUNDS:
            draws["bounds"].append(min(bound, 2**64))
        if self.steps.draws is not None:
            # A run that stops after so many draws is never stuck.
            is_listed = bound > 0 and not seeded and self._draws_left == inf
            self.steps.draws.append((bound, int(fraction * bound)) if is_listed else None)
        self._draws_left -= 1
        if self._draws_left <= 0:
            self.stop("stopped")

    def slept(self, milliseconds: int) -> None:
        self._catch_up()
        self._spend(CHARACTERS_PER_SLEEP)
        self.add({"kind": "sleep", "milliseconds": milliseconds})
        if self.steps.draws is not None and self._sleeps_left < inf:
            # Nor is one that stops after so many sleeps.
            self.steps.draws.append(None)
        self._sleeps_left -= 1
        if self._sleeps_left <= 0:
            self.stop("stopped")

    def ensure_running(self) -> None:
        if self.ending:
            raise Stop

    def stop(self, kind: str, detail: str | None = None) -> NoReturn:
        """Ends the run from within the student's code."""
        orderly = kind in ("finished", "stopped")
        place = None if orderly else self._place_among(traceback.walk_stack(sys._getframe()))
        self.end(kind, detail=detail, place=place)
        raise Stop

    def end(self, kind: str, **details: object) -> None:
        """Settles the run's ending, unless it has one."""
        self._catch_up()
        if not self.ending:
            self.ending = {"kind": kind, **{name: it for name, it in details.items() if it}}
            self.steps.freeze()

    def place_of(self, error: BaseException) -> Message | None:
        """The student's own line that raised an error."""
        return self._place_among(reversed(list(traceback.walk_tb(error.__traceback__))))

    def _place_among(self, frames: Iterable[tuple[FrameType, int]]) -> Message | None:
        for frame, line in frames:
            if frame.f_code.co_filename in self._paths:
                return {
                    "file": frame.f_code.co_filename,
                    "line": line or frame.f_code.co_firstlineno,
                }
        return None

    def overrun(self, limit: str = "steps") -> NoReturn:
        self.stop("limit", limit)

    def _catch_up(self) -> None:
        """Takes in the text that is held back, so that events keep their order."""
        if self.flush and not self.ending:
            try:  # noqa: SIM105
                self.flush()
            except Stop:
                pass

    def _spend(self, characters: int) -> None:
        self._characters_left -= characters
        if self._characters_left < 0:
            # The text may have come from a flush, which cannot be entered twice.
            self.flush = None
            self.stop("limit", "output")

    def _close_output(self) -> None:
        if self._printed:
            text = "".join(self._printed).replace("\r\n", "\n")
            self._events.append({"kind": "output", "text": text})
            self._printed = []
