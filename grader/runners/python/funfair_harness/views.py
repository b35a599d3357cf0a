"""A run's own view of each standard module, so that no run sees what another did to one."""

from __future__ import annotations

import sys
from importlib import import_module
from types import ModuleType
from typing import Any, NoReturn

from .library import LASTING, PARTS, STAND_INS, WHOLE
from .world import World

STREAMS = ("stdin", "stdout", "stderr")


class Forbidden:
    """Stands for a name that may not be used. Only to import it costs nothing."""

    def __init__(self, world: World, name: str) -> None:
        self._world = world
        self._name = name

    def _use(self, *_: object, **__: object) -> NoReturn:
        self._world.block(self._name)

    __call__ = __getattr__ = __getitem__ = __iter__ = __mro_entries__ = __str__ = _use


class SysView(ModuleType):
    """`print` and `input` look for the streams in the real `sys`, so a new one must go there."""

    def __setattr__(self, name: str, value: object) -> None:
        if name in STREAMS:
            setattr(sys, name, value)
        else:
            super().__setattr__(name, value)


def _state_of(value: object) -> object:
    """A shallow copy of what could be changed in a shared value."""
    if isinstance(value, (list, dict, set)):
        return value.copy()
    # Python itself fills in some underscored attributes when they are first needed.
    attributes = getattr(value, "__dict__", {}).items()
    return {name: it for name, it in attributes if callable(it) or not name.startswith("_")}


class Views:
    def __init__(self, world: World) -> None:
        self._world = world
        self._views: dict[str, ModuleType] = {"builtins": world.builtins}
        # The classes, functions and tables that the program has shared with later runs.
        self._shared: list[tuple[object, object]] = []
        self._used_lasting = False

    def left_traces(self) -> bool:
        """Whether the run has changed something that a later one would see."""
        return self._used_lasting or any(_state_of(it) != before for it, before in self._shared)

    def of(self, name: str) -> ModuleType:
        if name not in self._views:
            view = self._views[name] = (SysView if name == "sys" else ModuleType)(name)
            if name in STAND_INS:
                vars(view).update(STAND_INS[name](self._world))
            vars(view)["__getattr__"] = lambda attribute: self._look_up(view, attribute)
            vars(view)["__dir__"] = lambda: self._names_in(view)
        return self._views[name]

    def _names_in(self, view: ModuleType) -> list[str]:
        """What `from … import *` takes."""
        module = view.__name__
        if module in WHOLE:
            real = import_module(module)
            names = getattr(real, "__all__", None) or dir(real)
        elif module in STAND_INS:
            names = [*vars(view), *PARTS.get(module, "").split()]
        else:
            self._world.block(module)
        return [name for name in names if not name.startswith("_")]

    def _look_up(self, view: ModuleType, attribute: str) -> Any:
        module = view.__name__
        name = f"{module}.{attribute}"
        self._used_lasting |= bool(LASTING.fullmatch(name))
        if attribute == "__all__":
            return self._names_in(view)
        if name in STAND_INS:
            return self.of(name)
        if attribute in PARTS.get(module, "").split():
            return getattr(import_module(module), attribute)
        is_misspelt = module in PARTS and not hasattr(import_module(module), attribute)
        if is_misspelt or attribute.startswith("__"):
            raise AttributeError(f"module {module!r} has no attribute {attribute!r}")
        if module not in WHOLE or attribute.startswith("_"):
            return Forbidden(self._world, name)
        value = getattr(import_module(module), attribute)
        if isinstance(value, ModuleType):
            value = self.of(value.__name__)
        else:
            self._shared.append((value, _state_of(value)))
        vars(view)[attribute] = value
        return value
