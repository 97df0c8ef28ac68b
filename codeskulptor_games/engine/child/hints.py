"""What to try, for the slips that beginners make most."""

import ast
import re
from collections.abc import Iterable
from difflib import get_close_matches
from types import FrameType

from ...api.world import world
from .locating import Location, nodes_of, statement_at

_TAKES_TEXT = ("draw_text", "add_label", "add_button", "add_input", "get_canvas_textwidth")
_ARGUMENTS = {
    "draw": "the canvas",
    "click": "the position",
    "drag": "the position",
    "keydown": "the key",
    "keyup": "the key",
}


def hint_for(error: BaseException, frame: FrameType | None, where: Location) -> str:
    filename, line, function, _ = where
    message = str(error)
    match error:
        case UnboundLocalError() if frame and (name := re.search(r"'(\w+)'", message)):
            if name[1] in frame.f_globals:
                return f"To change the global one, put `global {name[1]}` first in {function}."
        case NameError(name=str(name)) if frame:
            return _unknown_name(name, frame)
        case AttributeError(obj=None, name=str()) if "NoneType" in message:
            return "A function with no `return` gives None, and so do sort, shuffle and append."
        case AttributeError(name=str(name)):
            return _did_you_mean(name, dir(error.obj))
        case TypeError() if not frame and "argument" in message:
            return _handler_parameters()
        case TypeError():
            return _wrong_type(message, filename, line)
        case ValueError() if "non-printing" in message:
            return (
                "CodeSkulptor 2 draws one line of plain ASCII. For CodeSkulptor3, use --python 3."
            )
        case RecursionError():
            return f"{function or 'A function'} keeps calling itself and never reaches an end."
        case EOFError() if "no answer" in message:
            return 'In an events file, {"do": "answer", "text": "..."} gives one.'
        case SyntaxError() if "'print'" in message:
            return "For CodeSkulptor 2, use --python 2."
    return ""


def _unknown_name(name: str, frame: FrameType) -> str:
    if name in ("random", "math", "time", "simplegui"):
        return f"Add `import {name}` at the top."
    for function in nodes_of(frame.f_code.co_filename):
        if isinstance(function, ast.FunctionDef) and _assigns_locally(function, name):
            return f"It is local to {function.name}. To share it, put `global {name}` first there."
    return _did_you_mean(name, [*frame.f_locals, *frame.f_globals, *frame.f_builtins])


def _assigns_locally(function: ast.FunctionDef, name: str) -> bool:
    nodes = list(ast.walk(function))
    stores = (n for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store))
    is_global = any(isinstance(node, ast.Global) and name in node.names for node in nodes)
    return not is_global and any(node.id == name for node in stores)


def _did_you_mean(name: str, known: Iterable[str]) -> str:
    by_lower = {each.lower(): each for each in known if not each.startswith("__")}
    close = get_close_matches(name.lower(), by_lower, n=1, cutoff=0.75)
    return f"Did you mean {by_lower[close[0]]}?" if close else ""


def _handler_parameters() -> str:
    handlers = world.frame._handlers if world.frame else {}
    for kind, handler in handlers.items():
        if handler is world.handler:
            return f"A {kind} handler takes one parameter: {_ARGUMENTS[kind]}."
    return "A timer's or a button's handler takes no parameters, and an input's takes the text."


def _wrong_type(message: str, filename: str, line: int) -> str:
    statement = statement_at(filename, line)
    for node in ast.walk(statement) if statement else ():
        if not isinstance(node, ast.Call) or not isinstance(node.func, ast.Attribute):
            continue
        if message.startswith("text must be") and node.func.attr in _TAKES_TEXT and node.args:
            return f"Try str({ast.unparse(node.args[0])})."
        if message.startswith("handler must be") and node.args:
            passed = node.args[0 if node.func.attr.startswith("set_") else 1]
            if isinstance(passed, ast.Call):
                return f"Pass {ast.unparse(passed.func)} itself: with brackets, it is called now."
    if re.search(r"concatenate str|for \+=?: '(int|float)' and 'str'", message):
        return "Turn the number into text with str(), or the text into a number with int()."
    if "color must be" in message:
        return 'Write a colour as text, such as "Red" or "rgb(255, 0, 0)".'
    return ""
