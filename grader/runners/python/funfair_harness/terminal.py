"""The keyboard and the screen. Python's own `input` and `print` work on top of them."""

from __future__ import annotations

import io
import re
import sys
from typing import Any

from . import wire
from .clock import Clock
from .recorder import Recorder

TYPING_MILLISECONDS = 1000
# A read is so slow that a loop which waits for more input would take minutes to use its steps.
READS_AFTER_END = 100_000
ADDRESS = re.compile(r"(?<= at 0x)[0-9a-fA-F]+(?=>)")


def without_addresses(text: str) -> str:
    """An object's default text holds its address, which would differ from one run to the next."""
    return ADDRESS.sub("7f1b6d358600", text) if " at 0x" in text else text


class _Printer(io.RawIOBase):
    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        self._recorder.printed(without_addresses(str(data, "utf-8", "replace")))
        return len(data)


class Screen(io.BufferedWriter):
    """Gathers text without running any Python code, since a runaway prints millions of pieces."""

    def __init__(self, recorder: Recorder) -> None:
        super().__init__(_Printer(recorder))
        recorder.flush = self.flush

    def close(self) -> None:
        """Stays open, since a wrapper that the program drops would close it for the others."""


class Keyboard(io.RawIOBase):
    """Standard input as at a terminal: one line a read."""

    def __init__(self, request: wire.Message, recorder: Recorder, clock: Clock) -> None:
        self.typed: list[str] = []
        self._script = iter(request["lines"])
        self._may_end = request.get("endOfInput", False)
        self._recorder = recorder
        self._clock = clock
        self._unread = b""
        self._ended = False
        self._reads_after_end = 0

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        if self._ended:
            self._reads_after_end += 1
            if self._reads_after_end > READS_AFTER_END:
                self._recorder.stop("limit", "steps")
        elif not self._unread:
            self._await_line()
        taken, self._unread = self._unread[: len(buffer)], self._unread[len(buffer) :]
        buffer[: len(taken)] = taken
        return len(taken)

    def close(self) -> None:
        """Stays open, as the screen does."""

    def _await_line(self) -> None:
        self._recorder.ensure_running()
        text = next(self._script, None)
        if text is None:
            wire.send({"type": "wait", "events": self._recorder.take()})
            text = wire.receive().get("text")
        if text is None:
            if not self._may_end:
                self._recorder.stop("waiting")
            self._recorder.add({"kind": "end-of-input"})
            self._ended = True
            return
        self._recorder.add({"kind": "input", "text": text})
        self._recorder.steps.renew()
        self._clock.advance(TYPING_MILLISECONDS)
        self.typed.append(text.strip())
        self._unread = f"{text}\n".encode(errors="replace")


def connect(keyboard: Keyboard, screen: Screen) -> None:
    """Makes these the standard streams."""
    streams: dict[str, object] = {"stdin": io.TextIOWrapper(io.BufferedReader(keyboard), "utf-8")}
    for name in ("stdout", "stderr"):
        streams[name] = io.TextIOWrapper(screen, "utf-8", "replace", "\n", write_through=True)
    for name, stream in streams.items():
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
