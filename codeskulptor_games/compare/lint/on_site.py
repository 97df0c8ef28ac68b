"""What would fail or change on CodeSkulptor 2, as the site was in early 2015."""

import ast
import builtins
import re
from collections.abc import Iterator

from ...dialect.evidence import SYNTAX, signs
from ...dialect.respell import respell
from ...dialect.tokens import split
from .inference import called, outer
from .source import Found, Source

_MODULES = {
    "codeskulptor": "file2url set_timeout",
    "collections": "Counter defaultdict",
    "math": "acos acosh asin asinh atan atan2 atanh ceil cos cosh degrees e exp fabs factorial "
    "floor hypot log log10 pi pow radians sin sinh sqrt tan tanh trunc",
    "numeric": "Matrix identity",
    "random": "choice randint random randrange seed shuffle",
    "re": "DOTALL I IGNORECASE L LOCALE M MULTILINE S U UNICODE VERBOSE X "
    "findall match search split",
    "simplegui": "Canvas Control Frame Image KEY_MAP Sound TextAreaControl Timer create_frame "
    "create_invisible_canvas create_sound create_timer load_image load_sound",
    "simplemap": "",  # not checked
    "simpleplot": "plot_bars plot_lines",
    "sys": "argv copyright getExecutionLimit modules path resetTimeout setExecutionLimit",
    "time": "time",
    "urllib2": "urlopen",
}
_BUILTINS = (
    "abs all any bin bool chr dict dir enumerate exit file filter float getattr hasattr hash hex "
    "input int isinstance len list long map max min object oct open ord pow print quit range "
    "raw_input reduce repr round set slice sorted str sum tuple type xrange zip True False None "
    "AssertionError AttributeError Exception ImportError IndentationError IndexError IOError "
    "KeyError NameError NotImplementedError OverflowError SystemExit TypeError ValueError "
    "ZeroDivisionError"
)
_LACKING = {*vars(builtins), "apply", "basestring", "cmp", "unichr", "unicode"} - {
    *_BUILTINS.split()
}
_METHODS = {
    str: "capitalize center count endswith find index isdigit join ljust lower lstrip partition "
    "replace rfind rindex rjust rpartition rstrip split startswith strip upper",
    list: "append count extend index insert pop remove reverse sort",
    dict: "get has_key items keys pop values",
    set: " ".join({*dir(set)} - {"clear"}),
}
_PYTHON2_METHODS = ("iteritems", "iterkeys", "itervalues")
_INSTEAD = {
    "cmp": "Use (a > b) - (a < b).",
    "divmod": "Use // and %.",
    "format": "Use the % operator.",
    "reversed": "Use items[::-1].",
    "super": "Call Parent.method(self).",
    "uniform": "Use low + (high - low) * random.random().",
    "sample": "Shuffle a copy, and take a slice.",
    "sleep": "Use a timer.",
    "copy": "Use list(...) or dict(...).",
    "clear": "Assign an empty one.",
    "zfill": 'Use rjust(width, "0").',
    "splitlines": 'Use split("\\n").',
    "__future__": "Remove the line. For true division, make one side a float.",
    "SimpleGUICS2Pygame": "Try `import simplegui` first, and the shim under `except ImportError`.",
    **{name: f"Use {name[4:]}()." for name in _PYTHON2_METHODS},
}
_STORED = r"(?:user\d\d?|poc|alg|examples|exercises|save\d*|comp\d+)_\w+"
_SYNTAX: dict[type, tuple[str, str]] = {
    ast.Set: ("cannot read a set in braces", "Use set([...])."),
    ast.SetComp: ("cannot read a set comprehension", "Use set([... for ...])."),
    ast.DictComp: ("cannot read a dict comprehension", "Use dict([(key, value) for ...])."),
    ast.JoinedStr: ("cannot read an f-string", "Use the % operator."),
    ast.AnnAssign: ("cannot read an annotation", "Use a `# type:` comment."),
    ast.With: ("skips a with statement, block and all", "Write the calls out."),
}
_SET_METHODS = {
    ast.BitOr: "union",
    ast.BitAnd: "intersection",
    ast.Sub: "difference",
    ast.BitXor: "symmetric_difference",
}
_NOT_ON_THE_SITE = ("draw_arc", "download_canvas_image")
_BY_POSITION = re.compile(
    r"draw_(?:text|point|line|circle|poly\w+|image)|add_(?:label|button|input)|create_(?:frame|timer)"
)
_IGNORED_KEYWORDS = {
    "min": ("key", "Take the first of sorted(items, None, key)."),
    "max": ("key", "Take the last of sorted(items, None, key)."),
    "sorted": ("", "Copy the list, and use its sort method."),
    "dict": ("", "Write the dict in braces."),
}


def problems(source: Source) -> Iterator[Found]:
    for rule in (_syntax, _modules, _names, _simplegui, _meanings):
        yield from rule(source)


def _syntax(source: Source) -> Iterator[Found]:
    text, explained = source.program.source, set()
    for node in source.nodes:
        if found := _SYNTAX.get(type(node)):
            explained.add(getattr(node, "lineno", 0))
            yield node, f"The site {found[0]}.", found[1]
        match node:
            case ast.arg(_, ast.expr()) | ast.FunctionDef(returns=ast.expr()):
                explained.add(node.lineno)
                yield node, "The site cannot read an annotation.", _SYNTAX[ast.AnnAssign][1]
            case ast.Try(finalbody=[first, *_]):
                yield (
                    first,
                    "The site does not run a finally block.",
                    "Put its lines after the try.",
                )
            case ast.ExceptHandler(ast.Tuple()):
                yield node, "The site fails on several types in one except.", "Give each its own."
            case ast.ClassDef(bases=[ast.Name(base)]) if re.search("Error$|^Exception$", base):
                if base not in source.inferred.defined:
                    yield node, "The site cannot subclass an exception.", "Raise ValueError."
            case ast.Call(ast.Name("print"), _, [_, *_]):
                yield (
                    node,
                    "The site cannot read print's options.",
                    "Build one string, and print it.",
                )
    for sign in signs(text, every=True) if source.python == 3 else ():
        if sign.python == 3 and sign.weight == SYNTAX and sign.line not in explained:
            yield sign.line, f"The site cannot read {sign.what}.", "Write it as Python 2 would."
    for line, what in respell(text).old_syntax if source.python == 2 else ():
        if what in ("backticks", "a tuple parameter", "an exec statement"):
            yield line, f"The site does not support {what}.", "Write it as Python 3 would."
    line = 1
    for token in split(text):
        if token[0] != "#" and not token.isascii():
            yield line, "The site refuses text that is not ASCII.", "Use plain letters and signs."
        line += token.count("\n")


def _modules(source: Source) -> Iterator[Found]:
    node: ast.AST
    for node, name in source.imports():
        top = name.partition(".")[0]
        if top in _MODULES or re.fullmatch(_STORED, top):
            continue
        if source.program.read(f"{top}.py") is not None:
            fix = "Save it on the site, and import it by the name that it gets there."
            yield node, f"The site cannot see your {top}.py.", fix
        else:
            yield node, f"The site has no module {top}.", _INSTEAD.get(top, "Do without it.")
    modules = {
        alias.asname or alias.name: alias.name
        for node in source.nodes
        if isinstance(node, ast.Import)
        for alias in node.names
        if _MODULES.get(alias.name)
    }
    for node in source.nodes:
        match node:
            case ast.Attribute(ast.Name(name), member, ast.Load()) if name in modules:
                used = [] if name in source.inferred.assigned else [(modules[name], member)]
            case ast.ImportFrom(str(name), aliases) if _MODULES.get(name):
                used = [(name, alias.name) for alias in aliases if alias.name != "*"]
            case _:
                continue
        for module, member in used:
            if member not in _MODULES[module].split() and not source.is_guarded(node):
                fix = _INSTEAD.get(member, "Do without it, or write your own.")
                yield node, f"The site has no {module}.{member}.", fix


def _names(source: Source) -> Iterator[Found]:
    inferred = source.inferred
    for node in source.nodes:
        match node:
            case ast.Name(name, ast.Load()) if name in _LACKING and not name.startswith("_"):
                if name not in inferred.defined and not source.is_guarded(node):
                    fix = _INSTEAD.get(name, "Do without it, or write your own.")
                    yield node, f"The site has no working {name}.", fix
            case ast.Call(ast.Attribute(owner, name)):
                kinds = outer(inferred.kinds(owner))
                for kind, known in _METHODS.items():
                    is_real = hasattr(kind, name) or (kind is dict and name in _PYTHON2_METHODS)
                    is_lacking = kinds == {kind.__name__} and is_real and name not in known.split()
                    if is_lacking and not source.is_guarded(node):
                        fix = _INSTEAD.get(name, "Do without it, or write your own.")
                        yield node, f"The site's {kind.__name__} has no method {name}.", fix


def _simplegui(source: Source) -> Iterator[Found]:
    for call in source.calls_of(*_NOT_ON_THE_SITE):
        if not source.is_guarded(call):
            yield call, f"Only CodeSkulptor3 has {called(call)}.", "Do without it."
    for call in source.calls:
        name = called(call)
        if call.keywords and _BY_POSITION.fullmatch(name) and name not in source.inferred.defined:
            yield call, f"The site's {name} takes no argument by name.", "Pass them in order."
    for _, argument in source.arguments({"draw_text": (0,)}):
        for part in ast.walk(argument) if isinstance(argument, ast.BinOp) else [argument]:
            text = source.inferred.value(part) if isinstance(part, ast.expr) else None
            is_joined = part is argument or isinstance(source.inferred.parents[part], ast.BinOp)
            if is_joined and isinstance(text, str) and not (text.isascii() and text.isprintable()):
                fix = "Draw each line by itself, in plain ASCII with no tab."
                yield part, "The site refuses to draw this text.", fix


def _meanings(source: Source) -> Iterator[Found]:
    for call in source.calls_of(*_IGNORED_KEYWORDS):
        only, fix = _IGNORED_KEYWORDS[called(call)]
        for word in call.keywords if isinstance(call.func, ast.Name) else ():
            if only in ("", word.arg):
                yield call, f"The site's {called(call)} ignores arguments given by name.", fix
    for node in source.nodes:
        match node:
            case ast.BinOp(left, op, _) | ast.AugAssign(left, op, _) if type(op) in _SET_METHODS:
                if outer(source.inferred.kinds(left)) == {"set"}:
                    fix = f"Use the method {_SET_METHODS[type(op)]}."
                    yield node, "The site's sets have no operators.", fix
    if source.python == 2:
        return
    for node in source.whole_divisions():
        yield node, "On the site this / rounds down.", "Make one side a float, or use //."
    for call, count in source.prints():
        if count != 1 and not call.keywords:
            yield call, "On the site this prints a tuple.", "Print one string."
