"""What the user asked to run, and how each start and restart of it is set up."""

import os
import time
from pathlib import Path
from typing import Literal, NamedTuple

from codeskulptor_games.api.clock import DEFAULT_EPOCH
from codeskulptor_games.engine.events import header, read_recording
from codeskulptor_games.engine.process import Child
from codeskulptor_games.engine.program import Program
from codeskulptor_games.errors import SkulptorError
from codeskulptor_games.view.live import LiveRun, Start
from codeskulptor_games.view.recorder import Recorder
from codeskulptor_games.view.storage import new_file


class Launch(NamedTuple):
    location: str  # a file or a CodeSkulptor link
    seed: int | None = None
    python: Literal[2, 3] | None = None
    offline: bool = False
    watch: bool = False
    record: Path | None = None
    replay: Path | None = None

    def begin(self, child: Child, is_restart: bool = False) -> LiveRun:
        program = Program.load(self.location, offline=self.offline)
        if self.watch and not program.folder:
            raise SkulptorError("--watch needs a file on this computer, not a link.")
        replay = read_recording(self.replay) if self.replay else None
        if replay:  # with the defaults of `trace`
            seed = 1 if replay.seed is None else replay.seed
            start = Start(seed, self.python or replay.python, replay.epoch or DEFAULT_EPOCH)
        else:
            start = Start(fresh_seed(), self.python, round(time.time(), 3))
        if self.seed is not None:
            start = start._replace(seed=self.seed)
        recorder = None
        if path := self.record:
            if self.replay and path.exists() and path.samefile(self.replay):
                raise SkulptorError(f"{path} is being replayed: record to another file.")
            recorder = Recorder(new_file(path) if is_restart else path, header(*start))
        return LiveRun(
            program, child, start, offline=self.offline, replay=replay, recorder=recorder
        )


def fresh_seed() -> int:
    """Short enough to read off the toolbar and type."""
    return int.from_bytes(os.urandom(4)) % 1_000_000
