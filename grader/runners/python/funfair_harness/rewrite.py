"""Changes a syntax tree for grading, above all so that the program counts its own steps."""

from __future__ import annotations

import ast
import re

# Rewritten code calls this built-in at each turn. No program can spell its name.
STEP = "<step>"
# Rewritten code calls this built-in to end its run as blocked.
BLOCK = "<block>"
# The ways from an ordinary object to the harness's own.
REFLECTION = re.compile(r"__(globals|subclasses|closure|code|self)__|(tb|gi|cr|ag)_frame")
# No text edit can add a `try` and keep the line numbers, so `facts/statements.ts` asks for one thus.
CATCH_REQUEST = re.compile(r"^# funfair catches lines (\d+) to (\d+)$", re.MULTILINE)


def _call(name: str, *args: str) -> ast.expr:
    return ast.Call(ast.Name(name, ast.Load()), [ast.Constant(arg) for arg in args], [])


def _count_steps(node: ast.AST) -> None:
    if isinstance(node, (ast.For, ast.AsyncFor, ast.While)):
        node.body.insert(0, ast.Expr(_call(STEP)))
    elif isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
        node.body.insert(0 if ast.get_docstring(node) is None else 1, ast.Expr(_call(STEP)))
    elif isinstance(node, ast.comprehension):
        node.ifs.insert(0, _call(STEP))
    elif isinstance(node, ast.Lambda):
        node.body = ast.BoolOp(ast.And(), [_call(STEP), node.body])


def _ignoring(error: str, statements: list[ast.stmt]) -> ast.stmt:
    handler = ast.ExceptHandler(ast.Name(error, ast.Load()), None, [ast.Pass()])
    return ast.copy_location(ast.Try(statements, [handler], [], []), statements[0])


def _is_idle_import(statement: ast.stmt, used: set[str]) -> bool:
    """Editors add imports by accident, of packages that only the student's own machine has."""
    if not isinstance(statement, (ast.Import, ast.ImportFrom)):
        return False
    names = {(each.asname or each.name).partition(".")[0] for each in statement.names}
    return (
        not names & used and "*" not in names and getattr(statement, "module", "") != "__future__"
    )


def _catch(nodes: list[ast.AST], first: int, last: int) -> None:
    """Puts a `try` round the innermost run of statements that fills just these lines."""
    blocks = [
        getattr(node, part, None) for node in nodes for part in ("body", "orelse", "finalbody")
    ]
    for block in reversed([block for block in blocks if isinstance(block, list)]):
        run = [each for each in block if first <= each.lineno <= last]
        if run and (run[0].lineno, run[-1].end_lineno) == (first, last):
            start = block.index(run[0])
            block[start : start + len(run)] = [_ignoring("Exception", run)]
            return


def rewrite(tree: ast.Module, text: str) -> ast.Module:
    nodes = list(ast.walk(tree))
    used = {node.id for node in nodes if isinstance(node, ast.Name)}
    tree.body = [
        _ignoring("ModuleNotFoundError", [it]) if _is_idle_import(it, used) else it
        for it in tree.body
    ]
    for first, last in CATCH_REQUEST.findall(text):
        _catch(nodes, int(first), int(last))
    for node in nodes:
        _count_steps(node)
        if isinstance(node, ast.Attribute) and REFLECTION.fullmatch(node.attr):
            node.value = _call(BLOCK, node.attr)
    return ast.fix_missing_locations(tree)
