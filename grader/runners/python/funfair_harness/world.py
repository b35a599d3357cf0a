"""All that lies outside a program during one run."""

from __future__ import annotations

import builtins
import sys
from types import ModuleType
from typing import Callable, NoReturn

from .clock import Clock
from .dice import Dice
from .file_system import FileSystem
from .folder import Folder
from .program import Program
from .recorder import Recorder
from .rewrite import BLOCK
from .terminal import Keyboard
from .wire import Message


class World:
    def __init__(self, program: Program, request: Message) -> None:
        self.program = program
        # The program has a copy of its own, so what it changes there is gone with the run.
        self.builtins = ModuleType("builtins")
        names = vars(self.builtins)
        names.update(vars(builtins))
        self.recorder = Recorder(request, program, names)
        self.clock = Clock(int(request["clock"]), self.recorder)
        self.keyboard = Keyboard(request, self.recorder, self.clock)
        self.dice = Dice(request["dice"], self.recorder, self._is_chosen)
        self.folder = Folder(request.get("files"), self.recorder)
        self.disk = FileSystem(self.folder)
        # What the program has asked to have called when it ends.
        self.at_exit: list[Callable[[], object]] = []
        names.update({BLOCK: self.block, "open": self.disk.open, "exit": _exit, "quit": _exit})
        names["breakpoint"] = lambda: self.block("breakpoint")

    def block(self, what: str) -> NoReturn:
        self.recorder.stop("blocked", what)

    def _is_chosen(self, seed: object) -> bool:
        """A seed is the student's choice unless it may have come from the clock or the dice."""
        if not (self.clock.was_read or self.dice.drawn):
            return True
        is_written = isinstance(seed, (int, float, str)) and seed in self.program.literals
        return is_written or str(seed) in self.keyboard.typed


def _exit(code: str | int | None = None) -> NoReturn:
    sys.exit(code)
