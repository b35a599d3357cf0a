"""What `open`, `os` and `shutil` do to a run's folder."""

from __future__ import annotations

import errno
import posixpath
import sys
from collections.abc import Iterator
from typing import Any

from .folder import HOME, Folder, refuse


class FileSystem:
    """Each method has the name and the parameters of the function that it stands in for."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder

    def open(
        self,
        file: Any,
        mode: str = "r",
        buffering: int = -1,
        encoding: Any = None,
        errors: Any = None,
        newline: Any = None,
        closefd: bool = True,
    ) -> Any:
        if not isinstance(file, int):
            return self._folder.open(file, mode, encoding, errors, newline)
        stream: Any = sys.__stdin__ if file == 0 else sys.__stdout__
        return stream.buffer if "b" in mode else stream

    def getcwd(self) -> str:
        return self._folder.current

    def abspath(self, path: Any) -> str:
        return self._folder.absolute(path)

    def isfile(self, path: Any) -> bool:
        return self._folder.find(path) in self._folder.files

    def isdir(self, path: Any) -> bool:
        return self._folder.find(path) in self._folder.folders

    def exists(self, path: Any) -> bool:
        return self.isfile(path) or self.isdir(path)

    def access(self, path: Any, mode: int) -> bool:
        return self.exists(path)

    def getsize(self, filename: Any) -> int:
        return 0 if self.isdir(filename) else len(self._folder.content(filename))

    def chdir(self, path: Any) -> None:
        if self.abspath(path) != self.getcwd():
            self._folder.current = self._existing_folder(path)

    def listdir(self, path: Any = ".") -> list[str]:
        found = self._existing_folder(path)
        entries = map(posixpath.split, [*self._folder.files, *self._folder.folders])
        return sorted(name for parent, name in entries if parent == found)

    def walk(self, top: Any) -> Iterator[tuple[str, list[str], list[str]]]:
        names = self.listdir(top) if self.isdir(top) else []
        folders = [name for name in names if self.isdir(posixpath.join(top, name))]
        yield top, folders, [name for name in names if name not in folders]
        for name in folders:
            yield from self.walk(posixpath.join(top, name))

    def mkdir(self, path: Any, mode: int = 0o777) -> None:
        if self.exists(path):
            refuse(errno.EEXIST, path)
        self._folder.folders.add(self._folder.make_room(path))

    def makedirs(self, name: Any, mode: int = 0o777, exist_ok: bool = False) -> None:
        parent = posixpath.dirname(self.abspath(name))
        if parent.startswith(HOME):
            self.makedirs(parent, exist_ok=True)
        if not (exist_ok and self.isdir(name)):
            self.mkdir(name)

    def rmdir(self, path: Any) -> None:
        if self.listdir(path):
            refuse(errno.ENOTEMPTY, path)
        self._folder.folders.remove(self.abspath(path))

    def remove(self, path: Any) -> None:
        self._folder.content(path)
        del self._folder.files[self.abspath(path)]

    def rename(self, src: Any, dst: Any) -> None:
        content = self._folder.content(src)
        target = self._target(src, dst)
        self.remove(src)
        self._folder.files[target] = content

    def copy(self, src: Any, dst: Any) -> Any:
        content = self._folder.content(src)
        self._folder.grow(len(content))
        self._folder.files[self._target(src, dst)] = content.copy()
        return dst

    def _target(self, src: Any, dst: Any) -> str:
        into = posixpath.join(dst, posixpath.basename(src)) if self.isdir(dst) else dst
        return self._folder.make_room(into)

    def _existing_folder(self, path: Any) -> str:
        if not self.isdir(path):
            refuse(errno.ENOTDIR if self.isfile(path) else errno.ENOENT, path)
        return self.abspath(path)
