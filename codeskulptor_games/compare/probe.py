"""Writes a script that plays a program on the CodeSkulptor site, and prints its trace.

The site cannot run text as code or redirect `print`. So the program stands in the script as it is,
indented by one level, with its print statements turned into calls.
"""

import builtins
import json
import re
from importlib.resources import files

from ..api.clock import DEFAULT_EPOCH
from ..dialect.evidence import Python
from ..dialect.tokens import CLOSERS, OPENERS, is_blank, split, untab
from ..engine.events import Event, Recording
from ..engine.program import Program
from ..engine.rows import Row
from ..errors import SkulptorError
from .duel import Duel
from .explorer import Explorer
from .lint.findings import lint, python_of
from .media import Media
from .noticing import Judge
from .recorded import checksum
from .sides import Live, Script

MAX_EVENTS = 5000
SITES = {2: "py2.codeskulptor.org", 3: "py3.codeskulptor.org"}
_PREFIX = "probe_"
_MOVES = 40
_SITE_MODULE = r"(?:user\d+|poc|alg|examples|exercises|save\d*|comp\d+)_\w+\.py"
_DEFINED = re.compile(r"^(?:def |class |import |for )?(\w+)", re.MULTILINE)
_INTRODUCTION = """\
# A probe, written by `skulptor probe`. Paste all of it into {site} and press Run.
# Copy all of the output into a file, and give that file to `skulptor compare`.
"""


def python_for(program: Program, recording: Recording | None) -> Python:
    """A program that is fit for both sites goes to CodeSkulptor 2, whose behaviour is known."""
    if recording and recording.python:
        return recording.python
    return python_of(program) if lint(program, ["2"]) else 2


def probe(
    program: Program,
    python: Python,
    recording: Recording | None = None,
    seed: int | None = None,
    download: bool = False,
) -> str:
    """With no recording, the explorer chooses a short play."""
    side = Live(program, python, Media(measures=False), download)
    if recording:
        script = Script.of(recording, seed)
    else:
        duel = Duel(Judge((side, Live(program, python, side.media, download)), side.media, True))
        script = Explorer(duel, 1 if seed is None else seed, skips=False).tour(_MOVES)
    if len(script.events) > MAX_EVENTS:
        raise SkulptorError(f"A probe plays at most {MAX_EVENTS:,} events.")
    with side.start(script) as session:
        rows = [session.first, *session.stream_unchecked(script.events)]
    _check_fit(side, rows[0])
    before = rows + rows[-1:] * len(script.events)
    events = [_by_index(event, row) for event, row in zip(script.events, before, strict=False)]
    return _script(side, script._replace(events=events))


def _check_fit(side: Live, first: Row) -> None:
    side.check_modules()
    if first.error and first.error.type == "SyntaxError":
        place = f"{side.name}, line {first.error.line}"
        raise SkulptorError(f"{place}: {first.error.message}. A probe needs a program that parses.")
    for name in list(side.sources)[1:]:
        if not re.fullmatch(_SITE_MODULE, name):
            raise SkulptorError(
                f"A probe holds one file, but {side.name} imports {name}: "
                "save that on the site, and import it by the name that it gets there."
            )
    if side.questions:
        raise SkulptorError(f"{side.name} calls input(), whose dialog a probe cannot answer.")


def _by_index(event: Event, before: Row) -> Event:
    if "label" not in event:
        return event
    names = [each.caption or each.text for each in before.controls if each.kind == event["do"]]
    names = [name.strip().casefold() for name in [*names, event["label"]]]
    return {k: v for k, v in event.items() if k != "label"} | {"index": names.index(names[-1])}


def _script(side: Live, script: Script) -> str:
    python = side.dialect.python
    settings = script.as_file()[0] | {"python": python, "checksum": checksum(side.program)}
    played = json.dumps([settings, *script.events], separators=(",", ":"))
    data = {
        "PYTHON": python,
        "SEED": script.seed % 2**32,
        "EPOCH": round((script.epoch or DEFAULT_EPOCH) * 1000),
        "EVENTS": script.events,
        "SETTINGS": played.replace(" ", "\\u0020").replace("<", "\\u003c").replace("&", "\\u0026"),
        "WIDTHS": {f"{face} {text}": ems for (text, face), ems in side.text_widths.items()},
    }
    harness = "".join(f"{name} = {value!r}\n" for name, value in data.items())
    for name in ["probe_harness.txt"] + ["probe_harness3.txt"] * (python == 3):
        harness += files(__package__).joinpath(name).read_text("utf-8")
    # The site stops a run after 5 seconds, and the whole probe is one run.
    patience = f"import codeskulptor as {_PREFIX}site\n{_PREFIX}site.set_timeout(300)\n"
    return (
        _INTRODUCTION.format(site=SITES[python])
        + patience
        + _renamed(harness, python)
        + f"print = {_PREFIX}say3\n" * (python == 3)
        + f"\n{_PREFIX}Exception = Exception\ntry:\n    # The program\n"
        + _indented(untab(side.program.source), python)
        + f"\n\n    # The play\n    {_PREFIX}play_events()\n"
        + f"except {_PREFIX}Exception as {_PREFIX}error:\n    {_PREFIX}fail({_PREFIX}error)\n"
        + f"{_PREFIX}close()\n"
    )


def _renamed(harness: str, python: Python) -> str:
    """Keep the harness and the program out of each other's names, as they share one module."""
    tokens = split(harness)
    own = set(_DEFINED.findall(harness))
    plain = {"True", "False", "None"} | ({"print"} if python == 2 else set())
    borrowed = {token for token in tokens if token in vars(builtins)} - plain - own - {"_"}
    borrowed = {name for name in borrowed if not name.startswith("__")}
    spelt = [f"{_PREFIX}{name} = {name}\n" for name in sorted(borrowed)]
    for token, before in zip(tokens, ["\n", *tokens], strict=False):
        is_renamed = (token in own or token in borrowed) and before != "."
        spelt.append(_PREFIX * is_renamed + token)
    return re.sub(
        rf"^import {_PREFIX}(\w+)", rf"import \1 as {_PREFIX}\1", "".join(spelt), flags=re.M
    )


def _indented(source: str, python: Python) -> str:
    """A string of several lines is one token, so its inside stays as it was."""
    tokens = ["\n", *split(source), "\n"]
    if python == 2:
        _turn_prints_into_calls(tokens)
    return "".join(token + "    " * token.endswith("\n") for token in tokens)[1:].rstrip()


def _turn_prints_into_calls(tokens: list[str]) -> None:
    """A call for each item, since Python 2 prints one before it works out the next."""
    say, end_line = f"{_PREFIX}say(", f"{_PREFIX}end_line()"
    start, last, depth = 0, 0, 0
    original = tokens.copy()
    for at, token in enumerate(original):
        depth += (token in OPENERS) - (token in CLOSERS)
        if token == "print" and not depth and original[last][-1] in "\n;:":
            start, tokens[at] = at, say
        elif start and not depth and token == ",":
            tokens[at] = f") or {say}"
        elif start and not depth and token in ("\n", ";"):
            if last == start:
                tokens[last] = end_line
            else:
                tokens[last] = ")" if original[last] == "," else f"{tokens[last]}) or {end_line}"
            start = 0
        last = last if is_blank(token) else at
