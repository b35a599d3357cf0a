"""The two packages with which beginners colour their text. As with output that is piped, none is added."""

from __future__ import annotations

from types import SimpleNamespace
from typing import Any

COLOURS = ["BLACK", "RED", "GREEN", "YELLOW", "BLUE", "MAGENTA", "CYAN", "WHITE"]


def _codes(*names: str) -> SimpleNamespace:
    return SimpleNamespace(**dict.fromkeys(names, ""))


def colorama_module() -> dict[str, Any]:
    names = [*COLOURS, *(f"LIGHT{colour}_EX" for colour in COLOURS), "RESET"]
    return {
        "Fore": _codes(*names),
        "Back": _codes(*names),
        "Style": _codes("BRIGHT", "DIM", "NORMAL", "RESET_ALL"),
        **dict.fromkeys(["init", "deinit", "just_fix_windows_console"], lambda *_, **__: None),
    }


def termcolor_module() -> dict[str, Any]:
    return {
        "colored": lambda text, *_, **__: str(text),
        "cprint": lambda text, *_, end="\n", **__: print(text, end=end),
    }
