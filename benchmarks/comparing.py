"""How many one-line changes `skulptor compare` finds with no events given, and how long it takes.

python benchmarks/comparing.py [--changes N] [PROGRAM...]

A change counts if a blind player, who shares nothing with the explorer, sees it on the screen.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from codeskulptor_games import games
from codeskulptor_games.dialect.tokens import is_string, split
from codeskulptor_games.engine.connection import Limits
from codeskulptor_games.engine.events import Event
from codeskulptor_games.engine.program import Program
from codeskulptor_games.engine.rows import Row
from codeskulptor_games.engine.session import Session
from codeskulptor_games.engine.shapes import Sprite
from codeskulptor_games.view import painter, stand_ins

GAMES = sorted(Path(games.__file__).parent.glob("[a-z]*.py"))
_PAIRS = ("+ -", "< >", "== !=", "and or", "True False", "min max", "* +")
_SWAPS = {one: other for pair in _PAIRS for one, other in (pair.split(), pair.split()[::-1])}
_KEYS = (37, 38, 39, 40, 32, 87, 83, 65, 68)
_SEEDS = (901, 902, 903)  # beyond the explorer's
_CLEAR_GAP = 32  # of 255
_MOST_PAINTED = 25
_LIMITS = Limits(handler_seconds=1)  # a change may make a loop endless


class Change(NamedTuple):
    line: int
    kind: str
    source: str


class Play(NamedTuple):
    seed: int
    events: list[Event]
    rows: list[Row]


class Outcome(NamedTuple):
    differs: bool
    seconds: float  # for the whole command, with shrinking and the page


class Figures(NamedTuple):
    with_itself: Outcome
    changes: list[Outcome]


def changes_of(source: str, line: int) -> Iterator[Change]:
    """The slips that a porter could make on one line."""
    lines = source.split("\n")
    tokens = split(lines[line - 1])

    def change(kind: str, *parts: str) -> Change:
        return Change(line, kind, "\n".join([*lines[: line - 1], "".join(parts), *lines[line:]]))

    for at, token in enumerate(tokens):
        before, after = tokens[:at], tokens[at + 1 :]
        if token.isdigit():
            yield change("number", *before, str(int(token) + 1), *after)
        elif token.replace(".", "", 1).isdigit():
            yield change("number", *before, f"{float(token) * 1.05:.6f}", *after)
        elif is_string(token) and token[1:2].isalpha() and "/" not in token:
            yield change("text", *before, token[0], token[2:], *after)
        elif token in ("<", ">"):
            rest = after[1:] if after[:1] == ["="] else ["=", *after]
            yield change("boundary", *before, token, *rest)
        if token in _SWAPS:
            yield change("operator", *before, _SWAPS[token], *after)
        elif (pair := "".join(tokens[at : at + 2])) in _SWAPS:
            yield change("operator", *before, _SWAPS[pair], *after[1:])
    if tokens and tokens[0].isspace() and ":" not in tokens:
        yield change("dropped", tokens[0], "pass")


def blind_move(row: Row, random: Random) -> list[Event]:
    kinds = [control.kind for control in row.controls]
    handlers = row.frame.handlers if row.frame else ()
    moves: list[tuple[float, Event]] = [(1, {"do": "wait", "frames": random.randint(1, 20)})]
    if count := kinds.count("button"):
        weight = 0.02 if len(handlers) > 1 else 1  # there a button mostly starts the game again
        moves.append((weight, {"do": "button", "index": random.randrange(count)}))
    if count := kinds.count("input"):
        text = str(random.randrange(100))
        moves.append((8, {"do": "input", "index": random.randrange(count), "text": text}))
    if row.frame and "click" in handlers:
        pos = [int(random.random() * side) for side in (row.frame.width, row.frame.height)]
        moves.append((4, {"do": "click", "pos": pos}))
    if "keydown" in handlers:
        moves += [(2, {"do": kind, "key": random.choice(_KEYS)}) for kind in ("keydown", "keyup")]
    weights, events = zip(*moves, strict=True)
    return [*random.choices(events, weights), {"do": "wait", "frames": random.randint(1, 6)}]


def blind_play(program: Program, seed: int, moves: int = 200) -> Play:
    random, events = Random(seed), []
    with Session(program, seed=seed, coverage=True) as session:
        rows = [session.first]
        for _ in range(moves // 10):
            batch = [event for _ in range(10) for event in blind_move(session.last, random)]
            events += batch
            rows += session.play(batch)
    return Play(seed, events, rows)


def first_seen(program: Program, play: Play) -> int | None:
    """The step of a play at which a changed program first looks or sounds otherwise."""
    redrawn = 0
    with Session(program, seed=play.seed, limits=_LIMITS) as session:
        if _told(session.first) != _told(play.rows[0]):
            return 0
        for old, new in zip(play.rows[1:], session.stream(play.events), strict=False):
            if _told(old) != _told(new):
                return old.step
            if old.draw != new.draw:
                redrawn += 1
                is_painted = redrawn <= _MOST_PAINTED or redrawn % _MOST_PAINTED == 0
                if is_painted and np.abs(_painted(old) - _painted(new)).max() > _CLEAR_GAP:
                    return old.step
    return None


def _told(row: Row) -> object:
    texts = [control.text.split() for control in row.controls]
    window = row.frame and (row.frame.title, row.frame.width, row.frame.height)
    return row.stdout.split(), texts, set(row.sounds), window, row.error and row.error.type


def _painted(row: Row) -> np.ndarray:
    assert row.frame
    urls = {shape.url for shape in row.shapes if isinstance(shape, Sprite)}
    images = {url: file for url in urls if (file := stand_ins.image(url))}
    size = row.frame.width, row.frame.height
    return painter.pixels(size, row.frame.background, row.draw or (), images).astype(int)


def visible_changes(program: Program, count: int) -> list[Change]:
    """Changes that still start, each on another line."""
    random = Random(program.name)
    plays = [blind_play(program, seed) for seed in _SEEDS]
    lines = sorted({place.line for play in plays for row in play.rows for place in row.lines})
    found: list[Change] = []
    for line in random.sample(lines, len(lines)):
        if len(found) < count and (choices := list(changes_of(program.source, line))):
            change = random.choice(choices)
            changed = Program(change.source)
            if _starts(changed) and any(first_seen(changed, play) is not None for play in plays):
                found.append(change)
    return found


def _starts(program: Program) -> bool:
    with Session(program, limits=_LIMITS) as session:
        return not session.first.error


def compare(original: str, other: str) -> Outcome:
    with tempfile.TemporaryDirectory() as folder:
        for name, source in (("original.py", original), ("other.py", other)):
            Path(folder, name).write_text(source, encoding="utf-8")
        command = [sys.executable, "-m", "codeskulptor_games", "compare", "original.py", "other.py"]
        began = time.perf_counter()
        status = subprocess.run(command, cwd=folder, capture_output=True).returncode
        return Outcome(status == 1, time.perf_counter() - began)


def measure(path: Path, changes: int = 10) -> Figures:
    program = Program.load(path)
    sources = [change.source for change in visible_changes(program, changes)]
    itself, *others = (compare(program.source, each) for each in [program.source, *sources])
    return Figures(itself, others)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", nargs="*", type=Path, metavar="PROGRAM")
    parser.add_argument("--changes", type=int, default=10, metavar="N", help="for each program")
    arguments = parser.parse_args()
    for path in arguments.programs or GAMES:
        itself, changes = measure(path, arguments.changes)
        verdict = "DIFFERS from" if itself.differs else "like"
        found = f"{sum(each.differs for each in changes)} of {len(changes)} changes found"
        median = statistics.median([each.seconds for each in changes] or [0])
        print(
            f"{path.stem:15} {verdict} itself in {itself.seconds:.2f} s; {found} in {median:.2f} s"
        )


if __name__ == "__main__":
    main()
