"""The slowest event in each tile game, at its largest, on our engine.

python benchmarks/game_handlers.py
"""

import time
from pathlib import Path
from typing import Literal

from codeskulptor_games import games
from codeskulptor_games.engine.program import Program
from codeskulptor_games.engine.session import Session

# Keys: step up to the largest board, then deal and ask for hints.
KEYS = {
    "memory": "bbbbffc" + "n" * 20,
    "link": "sssss" + "nh" * 20 + "g" + "nh" * 20,
    "sliding_puzzle": "nh" * 300 + "ss" + "nh" * 20,
}
PYTHONS: tuple[Literal[2, 3], ...] = (2, 3)


def slowest(game: str, python: Literal[2, 3]) -> float:
    """In seconds, with the round trip to the program's process."""
    program = Program.load(Path(games.__file__).with_name(f"{game}.py"))
    times = []
    with Session(program, python=python) as session:
        for key in KEYS[game]:
            began = time.perf_counter()
            session.keydown(key)
            handled = time.perf_counter()
            session.wait()
            times += [handled - began, time.perf_counter() - handled]
            session.keyup(key)
    return max(times)


if __name__ == "__main__":
    for game in KEYS:
        figures = (f"Python {python}: {1000 * slowest(game, python):3.0f} ms" for python in PYTHONS)
        print(f"{game:15}", *figures, sep="   ")
