"""Source to a code object, and the builtins that the code runs with."""

import ast
import builtins
import sys
import warnings
from types import CodeType
from typing import Any

from . import functions, operators
from .classes import build_class2, build_class3
from .containers import Dict, Set
from .evidence import Python
from .respell import respell
from .rewrite import Rewriter
from .text import Printer, to_repr


def parse(source: str, filename: str, python: Python, mode: str = "exec") -> Any:
    """The tree as written: Python 2 is respelled, but not yet given the site's meaning."""
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(respell(source).source if python == 2 else source, filename, mode)


def compile_source(source: str, filename: str, python: Python, mode: str = "exec") -> CodeType:
    """Compile a program. Raises SyntaxError, with the line as the student numbers it."""
    try:
        tree: Any = source
        if python == 2:
            tree = parse(source, filename, python, mode)
            tree = Rewriter(respell(source).tuple_parameters, _divides_truly(tree)).visit(tree)
        with warnings.catch_warnings(action="ignore"):
            code: CodeType = compile(tree, filename, mode, dont_inherit=True)
    except RecursionError, MemoryError:
        raise SyntaxError("the code is nested too deeply", (filename, 1, 1, "")) from None
    return code


def _divides_truly(tree: ast.Module | ast.Expression) -> bool:
    return isinstance(tree, ast.Module) and any(
        isinstance(statement, ast.ImportFrom)
        and statement.module == "__future__"
        and any(alias.name == "division" for alias in statement.names)
        for statement in tree.body
    )


def builtins_for(python: Python) -> dict[str, Any]:
    """A fresh `__builtins__` for code from `compile_source`."""
    names = {**vars(builtins), "exit": sys.exit, "quit": sys.exit, "__build_class__": build_class3}
    if python == 3:
        return names
    return names | functions.FUNCTIONS | _PYTHON2 | {f"__cs_{n}__": h for n, h in _HELPERS.items()}


def _evaluate(mode: str, code: Any, *namespaces: Any) -> Any:
    caller = sys._getframe(2)
    if isinstance(code, str):
        code = compile_source(code.strip(), "<string>", 2, mode)
    namespaces = namespaces or (caller.f_globals, caller.f_locals)
    namespaces[0].setdefault("__builtins__", caller.f_builtins)
    return eval(code, *namespaces)


printer = Printer()
_PYTHON2: dict[str, Any] = {
    "__build_class__": build_class2,
    "eval": lambda code, *namespaces: _evaluate("eval", code, *namespaces),
    "exec": lambda code, *namespaces: _evaluate("exec", code, *namespaces),
    "input": input,  # the site does not evaluate the answer
    "raw_input": input,
}
_HELPERS: dict[str, Any] = {
    "add": operators.add_to,
    "at_top_level": lambda statement: exec(statement, sys._getframe(1).f_globals),
    "dict": Dict,
    "div": operators.divide,
    "format_of": functions.format_of,
    "ge": operators.greater_or_equal,
    "gt": operators.greater,
    "index": operators.index,
    "int": int,
    "is": operators.same,
    "is_not": operators.not_same,
    "le": operators.less_or_equal,
    "lt": operators.less,
    "mod": operators.modulo,
    "next_of": functions.next_of,
    "ordered": operators.Ordered,
    "print": printer,
    "range": functions.FUNCTIONS["range"],
    "repr": to_repr,
    "set": Set,
    "sort_of": functions.sort_of,
    "truncated": operators.truncated,
    "xrange": range,
}
