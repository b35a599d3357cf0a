"""Names the cure for the errors that beginners usually meet."""

from __future__ import annotations

import builtins
import difflib
import re
import traceback
from collections.abc import Iterable
from importlib import import_module

from .library import PARTS, WHOLE
from .values import message_of

# The modules whose functions beginners call without importing them.
USUAL_MODULES = ("math", "random", "time", "statistics", "collections", "dataclasses")
OTHER_LANGUAGES = {
    "true": "True",
    "false": "False",
    "null": "None",
    "println": "print",
    "this": "self",
    "raw_input": "input",
    "xrange": "range",
}
CONVERT = "input() always gives text. Turn it into a number first, with int(...) or float(...)."

# Each pattern is tried on the error's name and message, and its groups fill the hint.
HINTS = {
    r"TypeError: can only concatenate str|for \+=?: '(?:int|float)' and 'str'": (
        "+ cannot join text and a number. To print both, write str(number) or use an f-string. "
        "To add them, turn the text into a number with int(...) or float(...)."
    ),
    r"not supported between instances of ('str' and '(int|float)'|'(int|float)' and 'str')": (
        f"This compares text with a number. {CONVERT}"
    ),
    r"TypeError: .*'NoneType'|AttributeError: 'NoneType'": (
        "A value here is None. Does the function that gave it reach a return on every path? "
        "print, sort, append and shuffle give None too."
    ),
    r"TypeError: .*'(builtin_function_or_method|function|method)'|AttributeError: '(builtin_function_or_method|function)'": (
        "A function is used here without being called. Put () after its name."
    ),
    r"unsupported operand.*'str'|can't multiply sequence|'str' object cannot be interpreted as an integer"
    r"|indices must be .*not '?str|must be (a )?real number, not str|not all arguments converted"
    r"|Unknown format code '[dfe]' for object of type 'str'|type str doesn't define __round__": (
        f"This needs a number, and was given text. {CONVERT}"
    ),
    r"'float' object cannot be interpreted as an integer|indices must be .*not float|non-integer .* randrange": (
        "This needs a whole number. / always gives a fraction, so divide with // instead."
    ),
    r"TypeError: '(\w+)' object is not callable": (
        "The name before the ( holds a value of type {0}. Does a variable have a function's name, or is a * missing?"
    ),
    r"takes \d+ positional arguments? but \d+ (was|were) given": (
        "Compare the call with the def. A method's first parameter must be self."
    ),
    r"TypeError: \w+\(\) takes no arguments": "A constructor is named __init__, with two underscores on each side.",
    r"'str' object does not support item assignment": "A string cannot be changed. Build a new one, or use a list.",
    r"UnboundLocalError: .*?'(\w+)'": (
        "{0} has no value yet in this function. Give it one first, pass it in as a parameter, "
        "or write `global {0}` if you mean the one outside."
    ),
    r"ValueError: invalid literal for int.*: '-?\d*\.\d+'": "int(...) takes only whole numbers. Use float(...) for decimals.",
    r"ValueError: (invalid literal for int|could not convert string to float)": (
        "That text is not one number. Is the program reading what it expects at this point?"
    ),
    r"ValueError: empty range": "The lower bound has passed the upper one, so there is no number to choose.",
    r"IndexError: .*out of range": "Indexes run from 0 to len(...) - 1, and an empty list or string has none.",
    r"ModuleNotFoundError": (
        "Check its spelling. A program can import only its own files and Python's standard library, and nothing from pip."
    ),
    r"EOFError": "The input has ended, so input() has nothing to give. Catch EOFError, or loop with `for line in sys.stdin:`.",
    r"'str' object has no attribute 'equals": "Python compares strings with ==.",
    r"'(str|list)' object has no attribute '(length|size|len)'": "Python gives a length with len(...).",
    r"'str' object has no attribute 'charAt'": "Python takes a character with brackets, as in word[0].",
    r"'list' object has no attribute '(add|push)'": "Python adds to a list with append(...).",
}


def _nearest(name: str, names: Iterable[str]) -> str | None:
    by_lower_case = {
        each.lower(): each for each in sorted(names) if each != name and each[:2] != "__"
    }
    close = difflib.get_close_matches(name.lower(), by_lower_case, 1, 0.7)
    return by_lower_case[close[0]] if close else None


def _unknown_name(error: BaseException, name: str, texts: list[str]) -> str:
    frame = list(traceback.walk_tb(error.__traceback__))[-1][0]
    code = "\n".join(texts)
    if name in OTHER_LANGUAGES:
        return f"In Python 3, that is written {OTHER_LANGUAGES[name]}."
    if name in WHOLE.union(PARTS) and re.search(rf"\b{name}\.\w", code):
        return f"Add `import {name}` at the top of the file."
    if re.search(rf"^\s*(def|class) {name}\b", code, re.MULTILINE):
        return f"Define {name} above the line that first runs it. If it is a method, write self.{name}."
    is_assigned = re.search(rf"^\s*{name} *=(?!=)", code, re.MULTILINE)
    for module in USUAL_MODULES if not is_assigned else ():
        if hasattr(import_module(module), name):
            return f"Add `from {module} import {name}` at the top of the file."
    near = _nearest(name, [*frame.f_locals, *frame.f_globals, *vars(builtins)])
    if near and not is_assigned:
        return f"Did you mean {near}? Spelling and capital letters count."
    return f"Give {name} a value before this line runs. A variable that is made in one function is unknown in the others."


def _unknown_attribute(holder: str, name: str, texts: list[str]) -> str | None:
    if holder in WHOLE or holder in PARTS:
        names = dir(import_module(holder))
    elif isinstance(getattr(builtins, holder, None), type):
        names = dir(getattr(builtins, holder))
    else:
        names = re.findall(r"(?:def |self\.)(\w+)", "\n".join(texts))
    near = _nearest(re.sub(r"^to(Lower|Upper)Case$", r"\1", name), names)
    return near and f"Did you mean {near}? Spelling and capital letters count."


def hint_for(error: BaseException, texts: list[str]) -> str | None:
    """The cure for an error, given the texts of the program's files."""
    said = f"{type(error).__name__}: {message_of(error)}"
    if found := re.match(r"NameError: name '(\w+)' is not defined", said):
        return _unknown_name(error, found[1], texts)
    for pattern, hint in HINTS.items():
        if found := re.search(pattern, said):
            return hint.format(*found.groups())
    if found := re.match(r"AttributeError: .*?'([\w.]+)'.* has no attribute '(\w+)'", said):
        return _unknown_attribute(found[1], found[2], texts)
    if found := re.match(r"ImportError: cannot import name '(\w+)' from '([\w.]+)'", said):
        return _unknown_attribute(found[2], found[1], texts)
    return None
