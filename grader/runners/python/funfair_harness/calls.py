"""Calls a student's functions, classes and methods in place of the program, and keeps the objects."""

from __future__ import annotations

import posixpath
from collections.abc import Iterator
from types import ModuleType
from typing import Any

from .members import Member, function_in, method_of, name_in, plainly, snake_case, takes
from .modules import Modules
from .program import Program
from .recorder import Recorder, Stop
from .values import Values, message_of
from .wire import Message

# An author names an exception as Java does, so each of Python's also counts as those that it stands for.
JAVA_NAMES: list[tuple[type | tuple[type, ...], str]] = [
    (Exception, "RuntimeException"),
    ((ValueError, TypeError), "IllegalArgumentException"),
    ((ValueError, RuntimeError, IndexError), "IllegalStateException"),
    (ValueError, "NumberFormatException"),
    (ArithmeticError, "ArithmeticException"),
    (IndexError, "IndexOutOfBoundsException"),
    ((LookupError, StopIteration), "NoSuchElementException"),
    (NotImplementedError, "UnsupportedOperationException"),
    (FileNotFoundError, "FileNotFoundException"),
    (OSError, "IOException"),
]


def _kept_name(value: Any) -> Any:
    """The name in `{ object: name }`, which stands for a kept object."""
    return value["object"] if isinstance(value, dict) and list(value) == ["object"] else None


def _kept_names(value: Any) -> list[str]:
    if isinstance(value, list):
        return [name for item in value for name in _kept_names(item)]
    return [_kept_name(value)] if _kept_name(value) else []


def _as_code(values: list[Any]) -> str:
    return ", ".join(
        f"[{_as_code(it)}]" if isinstance(it, list) else _kept_name(it) or repr(it) for it in values
    )


class Calls:
    def __init__(
        self, recorder: Recorder, program: Program, modules: Modules, request: Message
    ) -> None:
        self._recorder = recorder
        self._program = program
        self._modules = modules
        self._calls: list[Message] = request["calls"]
        self._traces = request.get("trace", False)
        self._kept: dict[str, Any] = {}

    def make(self) -> None:
        for index, call in enumerate(self._calls):
            lacks_receiver = "on" in call and self._kept.get(call["on"]) is None
            if lacks_receiver or any(name not in self._kept for name in _kept_names(call["args"])):
                self._kept.pop(call.get("keep", ""), None)
                continue
            member = self._find(call)
            for _ in range(call.get("times", 1)):
                if self._traces:
                    target = f"{call['keep']} = " if "keep" in call else ""
                    code = target + member.code.replace("{}", _as_code(call["args"]))
                    self._recorder.add({"kind": "call", "index": index, "code": code})
                self._recorder.add({"kind": "return", **self._outcome(call, member)})

    def _argument(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self._argument(item) for item in value]
        return self._kept[_kept_name(value)] if _kept_name(value) else value

    def _outcome(self, call: Message, member: Member) -> Message:
        args = self._argument(call["args"])
        names = {
            id(self._kept[name]): name for name in _kept_names(call["args"]) if name in self._kept
        }
        values = Values(self._recorder, self._modules.own, {})
        try:
            result = member.use(*args)
            event = {"value": values.plain(result)}
        except (Stop, SystemExit, MemoryError, RecursionError):
            raise
        except BaseException as error:
            if not self._traces:
                raise
            event = {"value": None, "thrown": self._describe(error)}
            self._kept.pop(call.get("keep", ""), None)
        else:
            if "keep" in call:
                self._kept[call["keep"]] = result
            if self._traces and values.is_own(result):
                event["instanceOf"] = type(result).__name__
        if self._traces:
            event["args"] = Values(self._recorder, self._modules.own, names).plain(args)
        return event

    def _describe(self, error: BaseException) -> Message:
        own_type, *supertypes = [each.__name__ for each in type(error).__mro__[:-1]]
        supertypes += [java for kind, java in JAVA_NAMES if isinstance(error, kind)]
        place = self._recorder.place_of(error)
        described = {"type": own_type, "supertypes": supertypes, "message": message_of(error)}
        return {**described, "place": place} if place else described

    def _find(self, call: Message) -> Member:
        """What the call means. If that is nothing, the run ends."""
        owner, method = call["owner"], call["method"]
        name = snake_case(method)
        if "on" in call:
            member = method_of(self._kept[call["on"]], method, call["on"])
            absent, unfit = f"The method {name} of {owner}", f"A method {name} of {owner}"
        elif method == "new":
            member = next((Member(it, f"{it.__name__}({{}})") for it in self._classes(owner)), None)
            absent, unfit = f"The class {owner}", f"A constructor of {owner}"
        else:
            member = next(filter(None, self._functions(owner, method)), None)
            absent, unfit = f"The function {name}", f"A function {name}"
        if not member:
            self._recorder.stop("missing", absent)
        if not takes(member, call["args"]):
            taking = f"({_as_code(call['args'])})" if call["args"] else "no arguments"
            self._recorder.stop("missing", f"{unfit} that takes {taking}")
        return member

    def _functions(self, owner: str, method: str) -> Iterator[Member | None]:
        for holder in self._classes(owner):
            yield function_in(holder, method, f"{holder.__name__}.")
        for module in self._files(owner):
            yield function_in(module, method, "")

    def _classes(self, owner: str) -> Iterator[type]:
        for module in self._files(owner):
            named = [getattr(module, name or "", None) for name in (owner, name_in(module, owner))]
            yield from (
                it for it in named if isinstance(it, type) and it.__module__ in self._modules.own
            )

    def _files(self, owner: str) -> list[ModuleType]:
        """The file that is named for the owner, or else the entry, and then all that it imports."""
        names = {path: posixpath.basename(stem) for stem, path in self._program.modules.items()}
        path = next(
            (path for path, name in names.items() if plainly(name) == plainly(owner)),
            self._program.entry,
        )
        if names[path] not in self._modules.own:
            # What a file prints as it is loaded, such as its own tests, is no part of any call.
            self._recorder.mute(True)
            self._modules.load(names[path], path)
            self._recorder.mute(False)
        return [self._modules.own[names[path]], *self._modules.own.values()]
