"""The part of the standard library that a program may use."""

from __future__ import annotations

import functools
import os
import posixpath
import re
import sys
from collections.abc import Iterator
from importlib.machinery import PathFinder
from types import SimpleNamespace
from typing import Any, Callable

from .clock import datetime_module, time_module
from .colours import colorama_module, termcolor_module
from .dice import random_module, secrets_module, uuid_module
from .folder import HOME
from .world import World

# These modules can be used whole, though some of their names have stand-ins.
WHOLE = frozenset(
    [
        "__future__",
        "abc",
        "argparse",
        "array",
        "ast",
        "base64",
        "binascii",
        "bisect",
        "calendar",
        "cmath",
        "codecs",
        "collections",
        "collections.abc",
        "colorsys",
        "contextlib",
        "copy",
        "csv",
        "dataclasses",
        "datetime",
        "decimal",
        "difflib",
        "enum",
        "errno",
        "fnmatch",
        "fractions",
        "functools",
        "graphlib",
        "hashlib",
        "heapq",
        "html",
        "io",
        "itertools",
        "json",
        "json.decoder",
        "keyword",
        "locale",
        "logging",
        "math",
        "numbers",
        "operator",
        "pickle",
        "pprint",
        "queue",
        "random",
        "re",
        "reprlib",
        "secrets",
        "shlex",
        "statistics",
        "string",
        "struct",
        "textwrap",
        "time",
        "traceback",
        "types",
        "typing",
        "unicodedata",
        "uuid",
        "warnings",
        "weakref",
    ]
)

# Of these modules, only the names listed and the stand-ins can be used.
PARTS = {
    "os": "F_OK R_OK W_OK PathLike curdir error extsep fspath pardir strerror terminal_size",
    "sys": """
        __stdin__ __stdout__ __stderr__ argv byteorder exc_info exit float_info getdefaultencoding
        getrecursionlimit getsizeof hexversion int_info intern maxsize maxunicode
        set_int_max_str_digits setrecursionlimit stderr stdin stdout version version_info
    """,
    "inspect": "cleandoc",
    "platform": "python_version python_version_tuple",
}

# Using one of these changes the process in a way that is not undone, so the process is replaced.
LASTING = re.compile(
    r"logging\..*|calendar\.setfirstweekday|csv\.((un)?register_dialect|field_size_limit)"
    r"|decimal\.\w+Context|warnings\.(\w*filter\w*|resetwarnings)|codecs\.register\w*"
    r"|sys\.set_int_max_str_digits"
)

# Beginners clear or tint the terminal with these. They seem to succeed, though nothing is started.
COSMETIC = re.compile(
    r"(cmd(\.exe)? /c )?(|cls|(/usr/bin/)?clear|tput \w+|reset|pause.*|color( \w+)?|chcp \d+.*|title .*|mode .*)",
    re.IGNORECASE,
)

Names = dict[str, Any]


def _pick(source: object, names: str) -> Names:
    return {name: getattr(source, name) for name in names.split()}


def _command(world: World, what: str, result: object) -> Callable[..., object]:
    def run(args: Any, **_: object) -> object:
        commands = re.split(r"[|&;]+", args if isinstance(args, str) else " ".join(args))
        if not all(COSMETIC.fullmatch(command.strip()) for command in commands):
            world.block(what)
        return result

    return run


def _terminal_size(*_: object, **__: object) -> os.terminal_size:
    return os.terminal_size((80, 24))


def _os(world: World) -> Names:
    def process_id() -> int:
        return world.clock.nanoseconds() % 2**22

    return {
        **_pick(world.disk, "access chdir getcwd listdir makedirs mkdir remove rename rmdir walk"),
        "unlink": world.disk.remove,
        "replace": world.disk.rename,
        "stat": lambda path: SimpleNamespace(st_size=world.disk.getsize(path)),
        "name": "posix",
        "sep": "/",
        "linesep": "\n",
        "environ": {},
        "getenv": lambda key, default=None: default,
        "getpid": process_id,
        "isatty": lambda _: False,
        "get_terminal_size": _terminal_size,
        "system": _command(world, "os.system", 0),
        "urandom": world.dice.random_bytes,
        "_exit": lambda _: world.recorder.stop("finished"),
    }


def _os_path(world: World) -> Names:
    return {
        **_pick(posixpath, "basename dirname isabs join normpath sep split splitext"),
        **_pick(world.disk, "abspath exists getsize isdir isfile"),
        "realpath": world.disk.abspath,
        "relpath": lambda path, start=".": posixpath.relpath(
            world.disk.abspath(path), world.disk.abspath(start)
        ),
        "expanduser": os.fspath,
    }


def _locale(_: World) -> Names:
    """Every locale is that of the United States, whichever the machine has."""
    import locale

    vars(locale)["_override_localeconv"].update(
        currency_symbol="$",
        int_curr_symbol="USD ",
        mon_decimal_point=".",
        negative_sign="-",
        **dict.fromkeys(["thousands_sep", "mon_thousands_sep"], ","),
        grouping=[3, 0],
        mon_grouping=[3, 0],
        **dict.fromkeys(["frac_digits", "int_frac_digits"], 2),
        **dict.fromkeys(["p_cs_precedes", "n_cs_precedes", "p_sign_posn", "n_sign_posn"], 1),
        **dict.fromkeys(["p_sep_by_space", "n_sep_by_space"], 0),
    )
    return {"setlocale": lambda category, locale=None: "en_US.UTF-8"}


def _pathlib(world: World) -> Names:
    # Importing pathlib is slow, and few programs need it.
    from .paths import pathlib_module

    return pathlib_module(world.disk)


def _lines_of(world: World, files: Any = None, **_: object) -> Iterator[str]:
    """The lines of these files, or else of those that the arguments name, or else of the input."""
    for file in [files] if isinstance(files, str) else files or sys.argv[1:] or [0]:
        yield from world.disk.open(file)


def _atexit(world: World) -> Names:
    def register(function: Callable[..., object], *args: object, **named: object) -> object:
        world.at_exit.append(functools.partial(function, *args, **named))
        return function

    return {"register": register}


def _decimal(_: World) -> Names:
    import decimal

    decimal.setcontext(decimal.Context())
    return {}


# For each module, what replaces the names that reach outside the program. A run makes each once.
STAND_INS: dict[str, Callable[[World], Names]] = {
    "atexit": _atexit,
    "codecs": lambda world: {
        "open": lambda filename, mode="r", encoding=None: world.disk.open(
            filename, mode, -1, encoding
        )
    },
    "colorama": lambda _: colorama_module(),
    "datetime": lambda world: datetime_module(world.clock),
    "decimal": _decimal,
    # A script's own tests are no part of its work, so here and in `unittest` they are left out.
    "doctest": lambda _: {"testmod": lambda *_, **__: None},
    "fileinput": lambda world: {"input": functools.partial(_lines_of, world)},
    "getpass": lambda _: {"getpass": lambda prompt="Password: ", stream=None: input(prompt)},
    "io": lambda world: {"open": world.disk.open},
    "locale": _locale,
    "os": _os,
    "os.path": _os_path,
    "pathlib": _pathlib,
    "platform": lambda _: {"system": lambda: "Linux"},
    "random": lambda world: random_module(world.dice),
    "secrets": lambda world: secrets_module(world.dice),
    "shutil": lambda world: {
        **dict.fromkeys(["copy", "copy2", "copyfile"], world.disk.copy),
        "move": world.disk.rename,
        "get_terminal_size": _terminal_size,
    },
    "signal": lambda _: {
        "signal": lambda number, handler: None,
        "SIG_DFL": 0,
        "SIG_IGN": 1,
        "SIGINT": 2,
        "SIGTERM": 15,
    },
    "subprocess": lambda world: {
        "call": _command(world, "subprocess.call", 0),
        "run": _command(world, "subprocess.run", SimpleNamespace(returncode=0)),
    },
    "sys": lambda _: {"path": [HOME], "modules": {}, "platform": "linux", "executable": "python3"},
    "termcolor": lambda _: termcolor_module(),
    "time": lambda world: time_module(world.clock),
    "timeit": lambda world: {"default_timer": world.clock.seconds},
    "unittest": lambda _: {"TestCase": type("TestCase", (), {}), "main": lambda *_, **__: None},
    "uuid": lambda world: uuid_module(world.dice),
}


@functools.cache
def is_standard(name: str) -> bool:
    """Whether Python comes with a module. Asking runs none of its code."""
    top = name.partition(".")[0]
    is_found = top in sys.builtin_module_names or PathFinder.find_spec(top) is not None
    return is_found and top != __package__
