"""Puts a syntax error as Python does, and names its usual cure."""

from __future__ import annotations

import re

# Each pattern is tried on Python's message and, on the next line, the student's code.
HINTS = {
    r"expected an indented block": "Indent the lines that belong to the line ending in a colon. An empty block needs `pass`.",
    r"unexpected indent": "This line is indented further than the one before it. Line it up with its neighbours.",
    r"unindent does not match": "Line this up exactly with an earlier line. Use four spaces for each level.",
    r"inconsistent use of tabs": "The file mixes tabs and spaces. Indent with four spaces throughout.",
    r"Missing parentheses in call|\n.*\bprint +[\"']": "That is Python 2. In Python 3, write print(...).",
    r"\n\s*(else +if|elseif|elsif)\b": "Python writes that as elif.",
    r"\n\s*(//|/\*)": "A Python comment begins with #.",
    r"\n.*(&&|\|\|)": "Python writes && and || as `and` and `or`.",
    r"\n.*\w(\+\+|--)\s*;?\s*$": "Python has no ++ or --. Write += 1 or -= 1.",
    r"invalid character|invalid non-printable": "Type this line again: it holds a character from a word processor, such as a curly quote.",
    r"unterminated .*string|while scanning .*string": "A string's closing quote is missing.",
    r"never closed|unexpected EOF|unmatched|does not match opening": "Count the brackets on this line and the one before it.",
    r"\n\s*(if|elif|while)\b[^(]*[^=!<>:]=[^=]": "A single = assigns. To compare, write ==.",
    r"expected ':'|\n\s*(if|elif|else|for|while|def|class|try|except)\b[^:]*$": "This line must end with a colon.",
    r"outside (function|loop)|not properly in loop": "Check its indentation: it must lie within the function or loop that it belongs to.",
}


def explain(error: SyntaxError, text: str) -> tuple[str, str | None]:
    """The error's name and message, and a hint."""
    said = f"{type(error).__name__}: {error.msg}"
    line = "".join(text.split("\n")[(error.lineno or 1) - 1 :][:1]).strip()[:200]
    hints = (hint for pattern, hint in HINTS.items() if re.search(pattern, f"{said}\n{line}"))
    return said, next(hints, None)
