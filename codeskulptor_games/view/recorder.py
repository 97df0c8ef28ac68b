"""Writes events to a file as they happen, so that no way of ending can lose them."""

import json
from pathlib import Path

from codeskulptor_games.engine.events import Event, as_lines
from codeskulptor_games.engine.program import read_limited
from codeskulptor_games.errors import SkulptorError

_LONGEST_HEADER = 1000


class Recorder:
    """An earlier recording at `path` is replaced only once there is something to record."""

    def __init__(self, path: Path, header: Event) -> None:
        if path.exists() and not (path.is_file() and _is_replaceable(path)):
            raise SkulptorError(f"{path} exists and is not a recording: choose another name.")
        path.touch()
        self.path = path
        self.has_begun = False
        self._file = path.open("r+b", buffering=0)
        self._header = header
        self._waited = self._last_line_at = 0

    def begin(self) -> None:
        if not self.has_begun:
            self.has_begun = True
            self._file.truncate()
            self._write(self._header)

    def add(self, event: Event) -> None:
        self.begin()
        if event["do"] != "wait" or "skip" in event:
            self._waited = 0
            self._write(event)
            return
        if self._waited:  # the line only ever grows, so one write replaces it whole
            self._file.seek(self._last_line_at)
        self._waited += event["frames"]
        self._write({"do": "wait", "frames": self._waited})

    def close(self) -> None:
        self._file.close()

    def _write(self, event: Event) -> None:
        self._last_line_at = self._file.tell()
        self._file.write(as_lines([event]).encode())


def _is_replaceable(path: Path) -> bool:
    """Empty, or written by a recorder. An events file written by hand has no header."""
    if not (start := read_limited(path, _LONGEST_HEADER)):
        return True
    try:
        first = json.loads(start.splitlines()[0])
    except ValueError, RecursionError:
        return False
    return isinstance(first, dict) and {"do", "format", "seed"} <= first.keys()
