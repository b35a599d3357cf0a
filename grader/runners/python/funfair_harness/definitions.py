"""Lets a check call the functions of a script that starts itself with no `if __name__` test."""

from __future__ import annotations

import ast

# A statement that mentions one of these is the program at work, and not a definition.
STARTING_NAMES = frozenset(["input", "stdin", "argv", "main", "exit", "quit"])
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def _mentions(statement: ast.stmt, names: set[str]) -> bool:
    return any(
        (isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id in names)
        or (isinstance(node, ast.Attribute) and node.attr in names)
        for node in ast.walk(statement)
    )


def _starting_names(tree: ast.Module) -> set[str]:
    """Adds the functions and classes that reach a starting name, themselves or through others."""
    names = set(STARTING_NAMES)
    definitions = [node for node in ast.walk(tree) if isinstance(node, DEFINITIONS)]
    while more := {each.name for each in definitions if _mentions(each, names)} - names:
        names |= more
    return names


def only_definitions(tree: ast.Module) -> ast.Module:
    """Leaves out the top-level statements that read input or exit, and those that need them."""
    names = _starting_names(tree)
    kept: list[ast.stmt] = []
    defined: set[str] = set()
    for statement in tree.body:
        assigned = {
            node.id
            for node in ast.walk(statement)
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
        }
        if isinstance(statement, DEFINITIONS):
            kept.append(statement)
        elif _mentions(statement, names):
            names |= assigned - defined
        else:
            kept.append(statement)
            defined |= assigned
            names -= assigned
    return ast.Module(kept, [])
