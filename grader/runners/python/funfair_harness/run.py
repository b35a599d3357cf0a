"""One execution of a program, from fresh state to its ending."""

from __future__ import annotations

import contextlib
import sys

from . import guard, terminal
from .modules import Modules
from .program import Program
from .recorder import Stop
from .values import message_of
from .wire import Message
from .world import World

# Python's usual depth, with room for the harness's own calls below and above the program's.
RECURSION_LIMIT = 1000 + 30


def _let_go(variables: dict[str, object]) -> None:
    """When a program ends, Python calls the `__del__` of the objects that it still holds."""
    for name in [name for name, it in variables.items() if "__del__" in vars(type(it))]:
        del variables[name]


class Run:
    def __init__(self, program: Program, request: Message) -> None:
        self._program = program
        self._request = request
        self._world = World(program, request)
        self._recorder = self._world.recorder
        self._screen = terminal.Screen(self._recorder)
        self._modules = Modules(self._world, for_calls="calls" in request)
        self._ran_out_of_memory = False

    def play(self) -> Message:
        """Runs the program, and gives the `end` message."""
        try:
            for path in self._program.texts:
                self._program.compiled(path, for_calls=False)
        except SyntaxError as error:
            self._refuse(error)
        else:
            self._watch()
        self._modules.unload()
        return {
            "type": "end",
            "events": self._recorder.take(),
            "ending": self._recorder.ending,
            "steps": self._recorder.steps.taken(),
            "spent": self._ran_out_of_memory or self._modules.views.left_traces(),
            **({"files": self._world.folder.texts()} if "files" in self._request else {}),
        }

    def _watch(self) -> None:
        terminal.connect(self._world.keyboard, self._screen)
        sys.argv = [self._program.entry.rpartition("/")[2], *self._request.get("args", [])]
        guard.on_refusal = self._world.block
        try:
            self._execute()
        except Stop:
            pass
        except MemoryError as error:
            self._modules.unload()
            self._ran_out_of_memory = True
            self._recorder.end("limit", detail="memory", place=self._recorder.place_of(error))
        except RecursionError as error:
            self._recorder.end("limit", detail="stack", place=self._recorder.place_of(error))
        except BaseException as error:
            self._crash(error)
        self._recorder.end("finished")
        guard.on_refusal = None

    def _execute(self) -> None:
        sys.setrecursionlimit(RECURSION_LIMIT)
        try:
            if "calls" in self._request:
                # This and the hints are imported late, since most runs need neither.
                from .calls import Calls

                Calls(self._recorder, self._program, self._modules, self._request).make()
            else:
                variables = vars(self._modules.load("__main__", self._program.entry))
                self._call_at_exit()
                _let_go(variables)
        except SystemExit as leaving:
            if not isinstance(leaving.code, (int, type(None))):
                self._screen.write(f"{leaving.code}\n".encode(errors="replace"))
        finally:
            sys.setrecursionlimit(RECURSION_LIMIT)
            self._call_at_exit()
            self._world.folder.flush()
            with contextlib.suppress(ValueError, AttributeError):
                sys.stdout.flush()

    def _call_at_exit(self) -> None:
        while self._world.at_exit and not self._recorder.ending:
            self._world.at_exit.pop()()

    def _crash(self, error: BaseException) -> None:
        from .hints import hint_for

        if self._recorder.ending:
            return
        name, message = type(error).__name__, message_of(error)
        detail = f"{name}: {message}" if message else name
        hint = hint_for(error, list(self._program.texts.values()))
        self._recorder.end(
            "crashed", detail=detail, place=self._recorder.place_of(error), hint=hint
        )

    def _refuse(self, error: SyntaxError) -> None:
        from .syntax_hints import explain

        path = error.filename if error.filename in self._program.texts else self._program.entry
        detail, hint = explain(error, self._program.texts[path])
        place = {"file": path, "line": error.lineno or 1}
        self._recorder.end("crashed", detail=detail, place=place, hint=hint)
