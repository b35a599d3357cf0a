"""The harness's main loop: it keeps programs, and runs them when asked."""

import contextlib
import gc
import sys

from . import guard, wire
from .program import Program
from .run import Run

MEMORY_BYTES = 512 * 2**20


def limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        # Some systems refuse, and leave only the limit on steps.
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))


def serve() -> None:
    limit_memory()
    # What an ended run left behind fails when it is collected, which is no news to a later run.
    sys.unraisablehook = lambda _: None
    guard.install()
    gc.freeze()
    programs: dict[int, Program] = {}
    while True:
        message = wire.receive()
        if message["type"] == "load":
            programs[message["program"]] = Program(message["code"])
        elif message["type"] == "run":
            wire.send(Run(programs[message["program"]], message).play())
