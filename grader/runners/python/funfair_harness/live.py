"""Runs a program for a person at the terminal, as `python` would, with no guard."""

from __future__ import annotations

import os
import random
import sys
import traceback
from pathlib import Path
from types import ModuleType
from typing import Any

from .hints import hint_for
from .syntax_hints import explain

INTERRUPTED = 130


def fix_dice(seed: int) -> None:
    """Every generator that is given no seed takes one from this sequence."""
    seeds = random.Random(seed)
    really_seed = random.Random.seed

    def seed_from_sequence(self: random.Random, a: Any = None, version: int = 2) -> None:
        really_seed(self, seeds.getrandbits(64) if a is None else a, version)

    setattr(random.Random, "seed", seed_from_sequence)  # noqa: B010
    vars(random)["seed"] = vars(random)["_inst"].seed
    random.seed()


def report(error: Exception, folder: str) -> None:
    """Prints a traceback of the student's own lines, and the cure where one is known."""
    frames = [
        it for it in traceback.extract_tb(error.__traceback__) if it.filename.startswith(folder)
    ]
    heading = ["Traceback (most recent call last):\n"] if frames else []
    lines = (
        heading
        + traceback.format_list(frames)
        + traceback.format_exception_only(type(error), error)
    )
    if isinstance(error, SyntaxError) and (error.filename or "").startswith(folder):
        _, hint = explain(error, Path(error.filename or "").read_text("utf-8"))
    else:
        hint = hint_for(error, [path.read_text("utf-8") for path in Path(folder).rglob("*.py")])
    sys.stdout.flush()
    sys.stderr.write(
        "".join(lines).replace(folder + os.sep, "") + (f"Hint: {hint}\n" if hint else "")
    )


def play() -> None:
    """The arguments are a copy of the program's folder, its entry, a seed or nothing, and its own."""
    folder, entry, seed, *args = sys.argv[1:]
    path = Path(folder, entry)
    if seed:
        fix_dice(int(seed))
    sys.path[:0] = [str(above) for above in path.parents if str(above).startswith(folder)]
    sys.argv = [path.name, *args]
    module = sys.modules["__main__"] = ModuleType("__main__")
    # Data that the program looks for beside itself is in the folder where the person is.
    module.__file__ = os.path.abspath(path.name)
    try:
        exec(compile(path.read_text("utf-8"), path, "exec", dont_inherit=True), vars(module))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except Exception as error:
        report(error, folder)
        sys.exit(1)
