"""Refuses real files, processes and the network, whatever route the program has found to them."""

from __future__ import annotations

import os
import re
import sys
from typing import Any, Callable

FORBIDDEN = re.compile(
    r"(os|subprocess|socket|ctypes|_?winapi|winreg|msvcrt|_posixsubprocess|pty|fcntl|mmap|resource"
    r"|signal|syslog|sqlite3|shutil|tempfile|webbrowser|_thread|gc)\.|open$|sys\.(addaudithook|settrace|setprofile)"
)
READING = ("open", "os.listdir", "os.scandir")
WRITING_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND

# Ends the run under way as blocked. Between runs there is none.
on_refusal: Callable[[str], None] | None = None


def install() -> None:
    """Adds an audit hook, which Python gives no way to remove."""
    library = tuple(os.path.join(os.path.abspath(folder), "") for folder in sys.path)

    def reads_library(event: str, args: tuple[Any, ...]) -> bool:
        if event not in READING or not isinstance(args[0], str):
            return False
        if event == "open" and (args[2] & WRITING_FLAGS or set(args[1] or "") & set("wax+")):
            return False
        return os.path.join(os.path.abspath(args[0]), "").startswith(library)

    def audit(event: str, args: tuple[Any, ...]) -> None:
        if not FORBIDDEN.match(event) or reads_library(event, args):
            return
        # To quote a line in a syntax error, Python tries to open even a name such as `<string>`.
        if on_refusal and not (event == "open" and str(args[0]).startswith("<")):
            on_refusal(f"the file {args[0]}" if event == "open" else event)
        raise PermissionError(f"{event} is not allowed")

    sys.addaudithook(audit)
