"""`import`, for one run."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.util import resolve_name
from types import ModuleType
from typing import Any

from .folder import HOME
from .library import STAND_INS, is_standard
from .views import Views
from .world import World


class Modules:
    def __init__(self, world: World, for_calls: bool) -> None:
        self.views = Views(world)
        # The student's modules that have been loaded, by name.
        self.own: dict[str, ModuleType] = {}
        self._world = world
        self._program = world.program
        self._for_calls = for_calls
        self._registered: list[str] = []
        vars(world.builtins)["__import__"] = self._import

    def load(self, name: str, path: str | None, is_package: bool = False) -> ModuleType:
        """Runs a file as a module. A folder with no `__init__.py` has no file."""
        module = self.own[name] = ModuleType(name)
        module.__package__ = name if is_package else name.rpartition(".")[0]
        vars(module)["__builtins__"] = self._world.builtins
        # Dataclasses, enums and pickle look for a class's module in the real table.
        if name == "__main__" or not is_standard(name):
            sys.modules[name] = module
            self._registered.append(name)
        if path:
            module.__file__ = f"{HOME}/{path.rpartition('/')[2]}"
            exec(self._program.compiled(path, self._for_calls), vars(module))
        return module

    def unload(self) -> None:
        for name in self._registered:
            sys.modules.pop(name, None)
        for module in self.own.values():
            vars(module).clear()

    def _import(
        self,
        name: str,
        globals: Any = None,
        locals: Any = None,
        fromlist: Sequence[str] | None = None,
        level: int = 0,
    ) -> ModuleType:
        if fromlist == []:
            # Only C code asks in this way, as `strptime` does, and then it reads the real table.
            import_module(name)
            return self.views.of(name)
        if level > 0:
            name = resolve_name("." * level + name, globals.get("__package__"))
        module = self._module(name)
        if not fromlist:
            return self._module(name.partition(".")[0])
        for part in fromlist:
            if name in self.own and self._program.locate(f"{name}.{part}"):
                self._module(f"{name}.{part}")
        return module

    def _module(self, name: str) -> ModuleType:
        if name in self.own:
            return self.own[name]
        stem = self._program.locate(name)
        path = self._program.modules.get(f"{stem}/__init__") or self._program.modules.get(
            stem or ""
        )
        if path in (None, self._program.entry) and (name in STAND_INS or is_standard(name)):
            return self.views.of(name)
        if not stem:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        above, _, last = name.rpartition(".")
        package = self._module(above) if above else None
        module = self.own.get(name) or self.load(name, path, stem not in self._program.modules)
        if package:
            setattr(package, last, module)
        return module
