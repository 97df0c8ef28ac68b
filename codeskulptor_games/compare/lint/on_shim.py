"""What would fail or change on SimpleGUICS2Pygame 2.1.0, beyond its being Python 3."""

import ast
import re
from collections.abc import Iterator

from ...api.keys import OTHER_CODES
from ...api.library import SHIM
from ...view import colours
from ..wording import key_name, quoted
from .inference import called, outer
from .source import WIDTHS, Found, Source

_MODULES = {"simplegui": "simpleguics2pygame"} | {
    name: name for name in ("codeskulptor", "numeric", "simpleplot")
}
_WHOLE, _REAL = r" *[-+]?\d+ *", r" *[-+]?(?:\d+\.?\d*|\.\d+)"
_UNDERSTOOD = re.compile(
    rf"[a-z]+|#(?:[\da-f]{{3}}){{1,2}}|rgb\({_WHOLE},{_WHOLE},{_WHOLE}\)"
    rf"|rgba\({_WHOLE},{_WHOLE},{_WHOLE},{_REAL} *\)"
    rf"|hsl\({_REAL} *,{_REAL}%,{_REAL}%\)|hsla\({_REAL} *,{_REAL}%,{_REAL}%,{_REAL} *\)",
    re.IGNORECASE,
)
_SAME_CODES = ("backspace", "tab", "enter", "alt", "escape")
_OTHER_KEYS = {code for name, code in OTHER_CODES.items() if name not in _SAME_CODES}


def problems(source: Source) -> Iterator[Found]:
    for rule in (_imports, _start, _controls, _drawing, _media, _keys):
        yield from rule(source)


def _imports(source: Source) -> Iterator[Found]:
    for node, name in source.imports():
        if name in _MODULES:
            fix = f"Under `except ImportError`, add `import {SHIM}.{_MODULES[name]} as {name}`."
            yield node, f"There is no module {name} off the site.", fix


def _start(source: Source) -> Iterator[Found]:
    inferred = source.inferred
    starts = [
        call
        for call in source.calls
        if isinstance(call.func, ast.Attribute) and call.func.attr == "start"
        if "frame" in inferred.kinds(call.func.value)
    ]
    for call in starts:
        statement = inferred.parents[call]
        block = getattr(inferred.parents[statement], "body", [])
        later = block[block.index(statement) + 1 :] if statement in block else []
        if acts := [each for each in later if _does_something(each)]:
            problem = "This runs only once the window has closed, as frame.start() waits for that."
            yield acts[0], problem, f"Move line {call.lineno} to the end."
    unknown = [
        c for c in source.calls if called(c) == "start" and isinstance(c.func, ast.Attribute)
    ]
    frames = source.calls_of("create_frame")
    if frames and not starts and all(_is_timer(source, call) for call in unknown):
        problem = "The frame is never started, so it would not answer."
        yield frames[0], problem, "Call frame.start() last."


def _is_timer(source: Source, start: ast.Call) -> bool:
    return isinstance(start.func, ast.Attribute) and source.inferred.kinds(start.func.value) == {
        "timer"
    }


def _does_something(statement: ast.stmt) -> bool:
    """Stopping timers and sounds after start() is how programs for the shim tidy up."""
    match statement:
        case ast.Expr(ast.Constant()) | ast.Pass() | ast.Return(None):
            return False
        case ast.Expr(value):
            return called(value) not in ("stop", "pause", "rewind", "exit", "quit")
    return True


def _controls(source: Source) -> Iterator[Found]:
    for call, text in source.arguments({"set_text": (0,)}):
        kinds = outer(source.inferred.kinds(text))
        owner = (
            source.inferred.kinds(call.func.value) if isinstance(call.func, ast.Attribute) else ()
        )
        if kinds and not kinds & {"str", "?"}:
            yield call, "The shim's set_text takes only a string.", "Put str() around it."
        elif "input" in owner and source.inferred.function_of(call):
            problem = "If this clears or shortens what was typed, the shim crashes on the next key."
            yield call, problem, "Leave the text in the box."


def _drawing(source: Source) -> Iterator[Found]:
    for node, colour in source.colours():
        if colours.parse(colour) and not _UNDERSTOOD.fullmatch(colour):
            yield node, f"The shim misreads the colour {quoted(colour)}.", "Use #rrggbb or rgba()."
    for call, node in source.arguments(WIDTHS):
        width = source.inferred.value(node)
        is_open = called(call) != "draw_circle" and (
            called(call) != "draw_polygon" or len(call.args) < 4
        )
        if isinstance(width, float) and 0 < width <= 0.5 and is_open:
            yield node, "The shim leaves out a line this thin.", "Use a width of 1."
    for call, image in source.arguments({"draw_image": (0,)}):
        if source.inferred.kinds(image) == {"canvas"}:
            yield call, "The shim cannot draw an invisible canvas.", "Draw its shapes directly."


def _media(source: Source) -> Iterator[Found]:
    for call in source.calls_of("create_sound"):
        yield call, "The shim's create_sound is silent.", "Load a sound file."
    for call, node in source.arguments({"load_image": (0,), "load_sound": (0,)}):
        if isinstance(url := source.inferred.value(node), str) and url and ":" not in url[2:]:
            own = f"_load_local_{called(call).removeprefix('load_')}"
            yield call, f"The shim's {called(call)} takes only a URL.", f"Use a URL, or {own}."


def _keys(source: Source) -> Iterator[Found]:
    setters = source.calls_of("set_keydown_handler", "set_keyup_handler")
    names = {ast.unparse(each).rpartition(".")[2] for call in setters for each in call.args}
    for handler in source.nodes:
        if not (
            isinstance(handler, ast.FunctionDef) and handler.name in names and handler.args.args
        ):
            continue
        for node in ast.walk(handler):
            match node:
                case ast.Compare(ast.Name(name), [ast.Eq()], [other]):
                    code = source.inferred.value(other)
                    if name == handler.args.args[-1].arg and code in _OTHER_KEYS:
                        problem = f"The shim has another code for {key_name(code)}."
                        yield node, problem, "Use a key of simplegui.KEY_MAP."
