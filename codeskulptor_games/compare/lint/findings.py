"""Lists what would fail or change on CodeSkulptor 2, on Python 3 or on the shim. Nothing is run."""

import ast
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator

from ...api.checks import FACES
from ...dialect.evidence import Python, signs, verdict
from ...engine.program import Program
from ...errors import SkulptorError
from ...view import colours
from ..wording import quoted
from . import on_python3, on_shim, on_site
from .inference import outer
from .source import TARGETS, WIDTHS, Finding, Found, Source, Target


def python_of(program: Program) -> Python:
    sign = verdict(signs(program.source))
    return sign.python if sign else 2


def lint(
    program: Program, targets: Collection[Target] = TARGETS, python: Python | None = None
) -> list[Finding]:
    """In the order of their lines. The shim runs on Python 3, so it has those findings too."""
    rules: list[tuple[tuple[Target, ...], Callable[[Source], Iterator[Found]]]] = [
        (("2",), on_site.problems),
        (("3", "shim"), on_python3.problems),
        (("shim",), on_shim.problems),
        (("2", "3", "shim"), _everywhere),
        (("2", "3", "shim"), _late_globals),
    ]
    found: defaultdict[tuple[int, str, str], list[Target]] = defaultdict(list)
    try:
        source = Source(program, python or python_of(program))
        for affected, rule in rules:
            if wanted := [target for target in affected if target in targets]:
                for where, problem, fix in rule(source):
                    line = where if isinstance(where, int) else getattr(where, "lineno", 1)
                    found[line, problem, fix] = wanted
    except SyntaxError as error:
        problem = f"This cannot be read: {error.msg}."
        return [Finding(error.lineno or 1, tuple(targets), problem, "Mend it, and lint again.")]
    except RecursionError, MemoryError:
        raise SkulptorError(f"{program.name} is nested too deeply to check.") from None
    return sorted(Finding(line, tuple(on), *words) for (line, *words), on in found.items())


def _everywhere(source: Source) -> Iterator[Found]:
    value = source.inferred.value
    for node, colour in source.colours():
        if not colours.parse(colour):
            effect = "a browser keeps the colour before, and the shim draws red or crashes"
            yield node, f"{quoted(colour)} is no colour: {effect}.", _colour_fix(colour)
    for _, node in source.arguments(WIDTHS):
        if isinstance(width := value(node), int | float) and width <= 0:
            yield node, "A line's width must be above 0.", "Use a width of 1."
    for _, node in source.arguments({"draw_text": (4,), "get_canvas_textwidth": (2,)}):
        if isinstance(face := value(node), str) and face not in FACES:
            yield node, f"{quoted(face)} is no font face.", f"Use one of {', '.join(FACES)}."
    for _, node in source.arguments({"draw_text": (0,)}):
        if (kinds := outer(source.inferred.kinds(node))) and kinds <= {"int", "float"}:
            yield node, "draw_text takes only a string.", "Put str() around it."


def _late_globals(source: Source) -> Iterator[Found]:
    for node in source.nodes:
        if isinstance(node, ast.Global) and (function := source.inferred.function_of(node)):
            earlier = {
                each.id
                for each in ast.walk(function)
                if isinstance(each, ast.Name) and each.lineno < node.lineno
                if source.inferred.function_of(each) is function
            }
            for name in earlier.intersection(node.names):
                problem = f"{name} is used before it is declared global, which is a SyntaxError."
                yield node, problem, "Move this line to the top of the function."


def _colour_fix(colour: str) -> str:
    from difflib import get_close_matches

    from PIL.ImageColor import colormap

    if colours.parse(f"#{colour}"):
        return f'Use "#{colour}".'
    close = get_close_matches(colour.lower()[:40], colormap, 1, 0.75)
    return f'Did you mean "{close[0]}"?' if close else "Use a CSS name, or #rrggbb."
