"""`skulptor trace` beside a copy of CodeSkulptor 2, each as a whole process.

The peer is any command that takes PROGRAM EVENTS and prints the site's trace.
"""

import argparse
import os
import random
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from codeskulptor_games import games
from codeskulptor_games.engine.events import Event, as_lines

GAMES = sorted(Path(games.__file__).parent.glob("[a-z]*.py"))
COMPUTING = sorted(Path(__file__).with_name("programs").glob("*.py"))
_EVENTS = 150


class Timing(NamedTuple):
    ours: float
    site: float  # NaN with no peer

    @property
    def ratio(self) -> float:
        return self.site / self.ours


def random_events(chance: random.Random) -> Iterator[Event]:
    while True:
        key = chance.choice(b"WS %&'(")  # and space and the arrows
        yield chance.choice(
            [
                *({"do": "wait", "frames": chance.choice([1, 2, 6, 30])} for _ in range(3)),
                {"do": "click", "pos": [chance.randrange(600), chance.randrange(100)]},
                {"do": "click", "pos": [chance.randrange(600), chance.randrange(400)]},
                {"do": "keydown", "key": key},
                {"do": "keyup", "key": key},
                {"do": "button", "index": chance.randrange(3)},
                {"do": "input", "index": 0, "text": str(chance.randrange(100))},
            ]
        )


def timed(program: Path, site: Sequence[str], events: int = _EVENTS, runs: int = 5) -> Timing:
    """Medians, in seconds. The two sides take turns."""
    with tempfile.TemporaryDirectory() as folder:
        path, endless = Path(folder, "events.jsonl"), random_events(random.Random(program.name))
        path.write_text(as_lines(next(endless) for _ in range(events)))
        ours = [str(Path(sys.executable).with_name("skulptor")), "trace", str(program), "--events"]
        commands = [[*ours, str(path)], [*site, str(program), str(path)] if site else []]
        turns = [[_seconds(command) for command in commands] for _ in range(runs)]
    return Timing(*map(statistics.median, zip(*turns, strict=True)))


def _seconds(command: list[str]) -> float:
    if not command:
        return float("nan")
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    began = time.perf_counter()
    subprocess.run(command, env=environment, check=True, capture_output=True)
    return time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", nargs="*", type=Path, metavar="PROGRAM")
    parser.add_argument("--site", type=shlex.split, default=[], metavar="COMMAND")
    arguments = parser.parse_args()
    programs, site = arguments.programs, arguments.site
    groups = [(programs, _EVENTS)] if programs else [(GAMES, _EVENTS), (COMPUTING, 0)]
    for paths, events in groups:
        ratios = []
        for path in paths:
            timing = timed(path, site, events)
            ratios.append(timing.ratio)
            beside = f"   site {1000 * timing.site:6.0f} ms   {timing.ratio:.1f}x" if site else ""
            print(f"{path.stem[:24]:24} ours {1000 * timing.ours:5.0f} ms{beside}", flush=True)
        if site:
            print(f"{'median':24} {statistics.median(ratios):.1f}x")


if __name__ == "__main__":
    main()
