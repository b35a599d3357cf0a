"""A run's working folder, which is held in memory."""

from __future__ import annotations

import contextlib
import errno
import io
import os
import posixpath
import weakref
from typing import Any, NoReturn

from .recorder import Recorder

HOME = "/submission"
MOST_ENTRIES = 200
MOST_BYTES = 2_000_000


def refuse(code: int, path: Any) -> NoReturn:
    raise OSError(code, os.strerror(code), os.fspath(path))


class Folder:
    def __init__(self, given: dict[str, str] | None, recorder: Recorder) -> None:
        self.current = HOME
        self.files = {
            f"{HOME}/{path}": bytearray(text.encode(errors="replace"))
            for path, text in (given or {}).items()
        }
        self.folders = {HOME}
        for path in self.files:
            while (path := posixpath.dirname(path)) not in self.folders:
                self.folders.add(path)
        self._is_given = given is not None
        self._recorder = recorder
        self._most_entries = len(self.files) + len(self.folders) + MOST_ENTRIES
        self._most_bytes = sum(map(len, self.files.values())) + MOST_BYTES
        self._open: weakref.WeakSet[Any] = weakref.WeakSet()

    def absolute(self, path: Any) -> str:
        return posixpath.normpath(
            posixpath.join(self.current, os.fsdecode(path).replace("\\", "/"))
        )

    def find(self, path: Any) -> str:
        """The absolute form of a path that is about to be used."""
        self._recorder.ensure_running()
        if not self._is_given:
            self._recorder.stop("blocked", f"the file {os.fsdecode(path)}")
        return self.absolute(path) if os.fspath(path) else ""

    def content(self, path: Any) -> bytearray:
        found = self.find(path)
        if found not in self.files:
            refuse(errno.EISDIR if found in self.folders else errno.ENOENT, path)
        return self.files[found]

    def make_room(self, path: Any) -> str:
        """The absolute form of a path at which something is about to be made."""
        found = self.find(path)
        if posixpath.dirname(found) not in self.folders:
            refuse(errno.ENOENT, path)
        if len(self.files) + len(self.folders) >= self._most_entries:
            self._recorder.stop("limit", "files")
        return found

    def grow(self, count: int) -> None:
        self._recorder.ensure_running()
        if sum(map(len, self.files.values())) + count > self._most_bytes:
            self._recorder.stop("limit", "files")

    def open(self, path: Any, mode: str, encoding: Any, errors: Any, newline: Any) -> Any:
        """Opens a file with Python's own buffers, so that unflushed text behaves as on a disk."""
        if set(mode) - set("rwxabt+") or sum(map(mode.count, "rwxa")) != 1:
            raise ValueError(f"invalid mode: {mode!r}")
        found = self.find(path)
        if "x" in mode and found in self.files:
            refuse(errno.EEXIST, path)
        if "r" not in mode and found not in self.files and found not in self.folders:
            self.files[self.make_room(path)] = bytearray()
        raw = OpenFile(self, path, mode)
        one_way: Any = io.BufferedReader if "r" in mode else io.BufferedWriter
        stream: Any = io.BufferedRandom(raw) if "+" in mode else one_way(raw)
        if "b" not in mode:
            stream = io.TextIOWrapper(
                stream,
                encoding or "utf-8",
                errors,
                "" if newline is None and not raw.readable() else newline,
            )
            stream.mode = mode
        self._open.add(stream)
        return stream

    def flush(self) -> None:
        """Python writes out the files that are still open when a program ends, even by a crash."""
        for stream in list(self._open):
            with contextlib.suppress(ValueError):
                stream.flush()

    def texts(self) -> dict[str, str]:
        return {
            path[len(HOME) + 1 :]: data.decode(errors="replace")
            for path, data in self.files.items()
        }


class OpenFile(io.RawIOBase):
    def __init__(self, folder: Folder, path: Any, mode: str) -> None:
        self.name = os.fspath(path)
        self.mode = mode
        self._folder = folder
        self._data = folder.content(path)
        if "w" in mode:
            self._data.clear()
        self._at = len(self._data) if "a" in mode else 0

    def readable(self) -> bool:
        return "r" in self.mode or "+" in self.mode

    def writable(self) -> bool:
        return "r" not in self.mode or "+" in self.mode

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = 0) -> int:
        self._at = max(0, (0, self._at, len(self._data))[whence] + offset)
        return self._at

    def readinto(self, buffer: Any) -> int:
        taken = self._data[self._at : self._at + len(buffer)]
        buffer[: len(taken)] = taken
        self._at += len(taken)
        return len(taken)

    def write(self, data: Any) -> int:
        start = len(self._data) if "a" in self.mode else self._at
        self._at = start + len(data)
        self.truncate(max(self._at, len(self._data)))
        self._data[start : self._at] = data
        return len(data)

    def truncate(self, size: int | None = None) -> int:
        size = self._at if size is None else size
        self._folder.grow(size - len(self._data))
        self._data[size:] = bytes(max(0, size - len(self._data)))
        return size
