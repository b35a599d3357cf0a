"""A submission's files, compiled once for all its runs."""

from __future__ import annotations

import ast
import posixpath
from types import CodeType

from .definitions import only_definitions
from .rewrite import rewrite
from .stuck import ClosedLoops, closed_loops
from .wire import Message


class Program:
    def __init__(self, code: Message) -> None:
        self.entry: str = code["entry"]
        self.texts: dict[str, str] = {file["path"]: file["text"] for file in code["files"]}
        # The numbers and strings that are written in its code.
        self.literals: set[object] = set()
        # Each file by the path that an import would look for, without an upload's suffix or `.py`.
        self.modules: dict[str, str] = {
            posixpath.join(posixpath.dirname(file["path"]), file["name"]): file["path"]
            for file in code["files"]
        }
        self.loops: ClosedLoops = {}
        self._compiled: dict[tuple[str, bool], CodeType] = {}

    def compiled(self, path: str, for_calls: bool) -> CodeType:
        """A file's code. It raises SyntaxError as Python would."""
        if (path, for_calls) not in self._compiled:
            self._compiled[path, for_calls] = self._compile(path, for_calls)
        return self._compiled[path, for_calls]

    def _compile(self, path: str, for_calls: bool) -> CodeType:
        text = self.texts[path]
        try:
            tree = ast.parse(text, path)
            self.literals |= {it.value for it in ast.walk(tree) if isinstance(it, ast.Constant)}
            self.loops.update(closed_loops(tree, path))
            tree = rewrite(only_definitions(tree) if for_calls else tree, text)
            return compile(tree, path, "exec", dont_inherit=True)
        except (ValueError, RecursionError, MemoryError) as error:
            # These are how Python refuses a null character, and code that is nested too deeply.
            raise SyntaxError(str(error) or "too deeply nested", (path, 1, 1, "")) from error

    def locate(self, module: str) -> str | None:
        """Where a dotted name leads, beside the entry or in a folder above it. It may be a folder."""
        folders = self.entry.split("/")[:-1]
        for depth in range(len(folders), -1, -1):
            stem = "/".join(folders[:depth] + module.split("."))
            if any(f"{known}/".startswith(f"{stem}/") for known in self.modules):
                return stem
        return None
