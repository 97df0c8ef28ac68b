"""What would fail or change if a Python 2 program were run as Python 3."""

import ast
from collections.abc import Iterator

from ...dialect.respell import PRINT, respell
from .inference import FLOAT, INT, LAZY_IN_3, TEXT, called, outer
from .source import Found, Source

_SYNTAX = {
    "a print statement": "Use print(...), with one string if the site must read it too.",
    "an exec statement": "Use exec(...).",
    "backticks": "Use repr(...).",
    "the <> operator": "Use !=.",
    "`except Error, name`": "Use `except Error as name`.",
    "`raise Error, message`": "Use `raise Error(message)`.",
    "a tuple parameter": "Take one parameter, and unpack it.",
    "a long literal": "Drop the L.",
    "an octal literal": "Drop the leading 0, or write 0o.",
}
_GONE = {
    "xrange": "Use range.",
    "raw_input": "Use input.",
    "long": "Use int.",
    "unichr": "Use chr.",
    "unicode": "Use str.",
    "basestring": "Use str.",
    "cmp": "Use (a > b) - (a < b).",
    "reduce": "Import it from functools.",
}
_GONE_METHODS = {"has_key": "Use `key in mapping`."} | {
    f"iter{name}": f"Use {name}()." for name in ("items", "keys", "values")
}
_CHANGING = ("append", "extend", "insert", "pop", "remove", "reverse", "sort")
_RESIZING = ("add", "remove", "discard", "pop", "update", "difference_update")


def problems(source: Source) -> Iterator[Found]:
    if source.python == 2:
        for rule in (_syntax, _names, _numbers, _output, _comparisons, _lists, _loops):
            yield from rule(source)


def _syntax(source: Source) -> Iterator[Found]:
    old = set(respell(source.program.source).old_syntax)
    for line, what in old:
        yield line, f"Python 3 cannot read {what}.", _SYNTAX.get(what, "Rewrite it.")
    for call, count in source.prints():
        if count != 1 and called(call) != "print" and (call.lineno, "a print statement") not in old:
            yield call, "This prints a tuple, but would not on Python 3.", "Print one string."
    lines = source.program.source.split("\n")
    starts = sorted({node.lineno for node in source.nodes if isinstance(node, ast.stmt)})
    indents = {at: lines[at - 1].removesuffix(lines[at - 1].lstrip(" \t")) for at in starts}
    for before, at in zip(starts, starts[1:], strict=False):  # noqa: RUF007
        shorter, longer = sorted((indents[before], indents[at]), key=lambda x: len(x.expandtabs(4)))
        if not longer.startswith(shorter):
            yield at, "Python 3 refuses this mix of tabs and spaces.", "Indent with spaces alone."
            return


def _names(source: Source) -> Iterator[Found]:
    for node in source.nodes:
        is_gone = isinstance(node, ast.Name) and node.id in _GONE
        if is_gone and isinstance(node, ast.Name) and node.id not in source.inferred.defined:
            yield node, f"Python 3 has no {node.id}.", _GONE[node.id]
    for call in source.calls_of(*_GONE_METHODS):
        yield call, f"Python 3 has no {called(call)}.", _GONE_METHODS[called(call)]
    for statement, name in source.imports():
        if name == "urllib2":
            yield statement, "Python 3 has no urllib2.", "Use urllib.request, which reads bytes."


def _numbers(source: Source) -> Iterator[Found]:
    divisions = list(source.whole_divisions())
    for node in divisions:
        yield node, "This / rounds down, but would not on Python 3.", "Use //."
    explained = {getattr(node, "lineno", 0) for node in divisions}
    wanted = [
        each for call in source.calls_of("range", "randrange", "randint") for each in call.args
    ]
    for node in source.nodes:
        if isinstance(node, ast.Subscript) and "dict" not in source.inferred.kinds(node.value):
            wanted.append(node.slice)
    for number in wanted:
        if source.as_python3.kinds(number) == FLOAT and number.lineno not in explained:
            yield (
                number,
                "On Python 3 this is a float, where it must be an int.",
                "Use // or int().",
            )


def _output(source: Source) -> Iterator[Found]:
    shown = [each for call in source.calls_of("str") for each in call.args]
    for call in source.calls_of(PRINT):
        shown += (items := call.args[2:])
        for item in items[:-1]:
            if str(source.inferred.value(item)).endswith("\n"):
                problem = "Python 3's print would put a space after this line break."
                yield item, problem, "Join the pieces with +."
    for node in shown:
        was, will_be = source.inferred.kinds(node), source.as_python3.kinds(node)
        if "float" in was and will_be == INT:
            yield node, "This shows 3.0 where Python 3 shows 3.", "Put int() or float() around it."


def _comparisons(source: Source) -> Iterator[Found]:
    for node in source.nodes:
        match node:
            case ast.Compare(left, [ast.Lt() | ast.LtE() | ast.Gt() | ast.GtE()], [right]):
                one, other = (outer(source.inferred.kinds(each)) for each in (left, right))
                if any(
                    number and number <= {"int", "float"} and rest and rest <= {"str", "list"}
                    for number, rest in ((one, other), (other, one))
                ):
                    problem = "Python 3 cannot order a number against a string or a list."
                    yield node, problem, "Compare like with like, as with int(text)."
            case ast.Compare(left, [ast.Is() | ast.IsNot()], [right]):
                if source.inferred.kinds(right) in (TEXT, FLOAT):
                    yield node, "On Python 3, `is` may not hold for equal values.", "Use == or !=."


def _lists(source: Source) -> Iterator[Found]:
    for node in source.nodes:
        match node:
            case ast.BinOp(left, ast.Add() | ast.Mult(), right):
                used = [left, right]
            case ast.AugAssign(whole, ast.Add() | ast.Mult()):
                used = [whole]
            case ast.Call(ast.Attribute(whole, method)) if method in _CHANGING:
                used = [whole]
            case ast.Call(_, [whole]) if called(node) == "shuffle":
                used = [whole]
            case ast.Subscript(whole, _, ast.Store() | ast.Del()):
                used = [whole]
            case ast.Subscript(whole) if "range" not in outer(source.inferred.kinds(whole)):
                used = [whole]
            case ast.Call(_, [whole]) if called(node) == "choice":
                used = [] if "range" in outer(source.inferred.kinds(whole)) else [whole]
            case _:
                continue
        for each in used:
            if lazy := _lazy_kind(source, each, node):
                yield each, f"On Python 3, {lazy}() gives no list.", f"Use list({lazy}(...))."


def _lazy_kind(source: Source, value: ast.expr, use: ast.AST) -> str:
    """A name that also holds lists counts only by what its own block has just bound to it."""
    kinds = outer(source.inferred.kinds(value))
    if len(kinds) > 1:
        ancestors = [use, *source.inferred.ancestors(use)]
        statement = next(each for each in ancestors if isinstance(each, ast.stmt))
        block = getattr(source.inferred.parents[statement], "body", [])
        spelt = ast.unparse(value)
        for earlier in block[: block.index(statement)] if statement in block else ():
            if isinstance(earlier, ast.Assign) and spelt in map(ast.unparse, earlier.targets):
                kinds = {called(earlier.value)}
    return next(iter(kinds)) if len(kinds) == 1 and kinds <= set(LAZY_IN_3) else ""


def _loops(source: Source) -> Iterator[Found]:
    for loop in source.nodes:
        if not isinstance(loop, ast.For) or "set" not in outer(source.inferred.kinds(loop.iter)):
            continue
        for node in (each for statement in loop.body for each in ast.walk(statement)):
            match node:
                case ast.Call(ast.Attribute(owner, method)) if method in _RESIZING:
                    leaves = any(
                        isinstance(each, ast.Break | ast.Return) for each in ast.walk(loop)
                    )
                    if ast.dump(owner) == ast.dump(loop.iter) and not leaves:
                        fix = f"Loop over list({ast.unparse(owner)})."
                        yield node, "Python 3 stops if a set changes in a loop over it.", fix
