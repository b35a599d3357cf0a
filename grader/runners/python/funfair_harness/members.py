"""Finds what a call means. Calls name things as Java would."""

from __future__ import annotations

import inspect
import operator
import re
from functools import partial
from typing import Any, Callable, NamedTuple

from .terminal import without_addresses


class Member(NamedTuple):
    use: Callable[..., Any]
    # The call as Python code, with a `{}` for its arguments.
    code: str


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z\d])(?=[A-Z])", "_", name).lower()


def plainly(name: str) -> str:
    return name.replace("_", "").lower()


def name_in(holder: object, wanted: str) -> str | None:
    """The holder's own spelling of a name."""
    names = [name for name in dir(holder) if not name.endswith("__")]
    private = f"_{type(holder).__name__}__"
    alike = [name for name in names if plainly(name.removeprefix(private)) == plainly(wanted)]
    # A method `size` and a field `_size` are often both there.
    ranked = sorted(
        alike, key=lambda name: (name not in (wanted, snake_case(wanted)), name[0] == "_")
    )
    return ranked[0] if ranked else None


def function_in(holder: object, wanted: str, prefix: str) -> Member | None:
    name = name_in(holder, wanted)
    found = inspect.getattr_static(holder, name, None) if name else None
    if name and (callable(found) or isinstance(found, (staticmethod, classmethod))):
        return Member(getattr(holder, name), f"{prefix}{name}({{}})")
    return None


def _property_of(receiver: object, wanted: str, label: str) -> Member | None:
    """A property `balance` is Python's way to write `getBalance` and `setBalance`."""
    for spelling in (wanted, re.sub(r"^(get|set|is)(?=[A-Z])", "", wanted)):
        name = name_in(type(receiver), spelling)
        if name and isinstance(getattr(type(receiver), name), property):
            return _accessor(
                receiver, name, label, is_setter=wanted.startswith("set") and spelling != wanted
            )
    return None


def _accessor(receiver: object, name: str, label: str, is_setter: bool) -> Member:
    if is_setter:
        return Member(lambda value: setattr(receiver, name, value), f"{label}.{name} = {{}}")
    return Member(lambda: getattr(receiver, name), f"{label}.{name}")


def _compare(one: Any, other: Any) -> int:
    return -1 if one < other else 1 if other < one else 0


# Java's methods that Python writes with an operator or a built-in: what each needs, does and looks like.
OPERATORS: dict[str, tuple[str, Callable[..., Any], str]] = {
    "toString": ("__str__", lambda it: without_addresses(str(it)), "str({it})"),
    "equals": ("__eq__", operator.eq, "{it} == {args}"),
    "hashCode": ("__hash__", hash, "hash({it})"),
    "compareTo": ("__lt__", _compare, "({it} > {args}) - ({it} < {args})"),
    "size": ("__len__", len, "len({it})"),
    "length": ("__len__", len, "len({it})"),
    "contains": ("__contains__", operator.contains, "{args} in {it}"),
    "get": ("__getitem__", operator.getitem, "{it}[{args}]"),
    "add": ("__add__", operator.add, "{it} + {args}"),
    "subtract": ("__sub__", operator.sub, "{it} - {args}"),
    "multiply": ("__mul__", operator.mul, "{it} * {args}"),
    "divide": ("__truediv__", operator.truediv, "{it} / {args}"),
}


def method_of(receiver: object, wanted: str, label: str) -> Member | None:
    """An object's method, where `label` is the object's name in the code."""
    found = function_in(receiver, wanted, f"{label}.") or _property_of(receiver, wanted, label)
    if found or wanted not in OPERATORS:
        return found
    needs, use, code = OPERATORS[wanted]
    has_it = getattr(receiver, needs, None)
    return Member(partial(use, receiver), code.format(it=label, args="{}")) if has_it else None


def takes(member: Member, args: list[Any]) -> bool:
    try:
        inspect.signature(member.use).bind(*args)
    except TypeError:
        return False
    except ValueError:
        # Some built-ins do not say what they take.
        pass
    return True
