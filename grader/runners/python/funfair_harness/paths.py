"""`pathlib`, on a run's folder."""

from __future__ import annotations

import pathlib
from collections.abc import Iterator
from types import SimpleNamespace
from typing import Any

from .file_system import FileSystem


def pathlib_module(disk: FileSystem) -> dict[str, Any]:
    class Path(pathlib.PurePosixPath):
        @classmethod
        def cwd(cls) -> Path:
            return cls(disk.getcwd())

        home = cwd

        def resolve(self, strict: bool = False) -> Path:
            return Path(disk.abspath(self))

        absolute = resolve

        def expanduser(self) -> Path:
            return self

        def exists(self) -> bool:
            return disk.exists(self)

        def is_file(self) -> bool:
            return disk.isfile(self)

        def is_dir(self) -> bool:
            return disk.isdir(self)

        def stat(self) -> SimpleNamespace:
            return SimpleNamespace(st_size=disk.getsize(self))

        def open(self, *args: Any, **settings: Any) -> Any:
            return disk.open(self, *args, **settings)

        def read_text(self, *args: Any, **settings: Any) -> Any:
            return self.open("r", -1, *args, **settings).read()

        def read_bytes(self) -> Any:
            return self.open("rb").read()

        def write_text(self, data: str, *args: Any, **settings: Any) -> Any:
            with self.open("w", -1, *args, **settings) as file:
                return file.write(data)

        def write_bytes(self, data: bytes) -> Any:
            with self.open("wb") as file:
                return file.write(data)

        def touch(self, mode: int = 0o666, exist_ok: bool = True) -> None:
            self.open("a" if exist_ok else "x").close()

        def iterdir(self) -> Iterator[Path]:
            return (self / name for name in disk.listdir(self))

        def glob(self, pattern: str) -> Iterator[Path]:
            return (path for path in self.iterdir() if path.match(pattern))

        def mkdir(self, mode: int = 0o777, parents: bool = False, exist_ok: bool = False) -> None:
            if not (exist_ok and self.is_dir()):
                (disk.makedirs if parents else disk.mkdir)(self)

        def rmdir(self) -> None:
            disk.rmdir(self)

        def unlink(self, missing_ok: bool = False) -> None:
            if self.exists() or not missing_ok:
                disk.remove(self)

        def rename(self, target: Any) -> Path:
            disk.rename(self, target)
            return Path(target)

        replace = rename

    pure = {name: getattr(pathlib, name) for name in pathlib.__all__ if name.startswith("Pure")}
    return {**pure, "Path": Path, "PosixPath": Path}
