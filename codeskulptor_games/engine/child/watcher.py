"""A thread that tells the host where a long-running handler is. The host decides what to do."""

import _thread
import os
import sys
import time
from types import FrameType

from ...api.console import output
from ...api.world import world

_INTERVAL = 0.1
_PATIENCE = 0.4  # seconds of processor time before a handler counts as busy


class Watcher:
    def __init__(self) -> None:
        self.is_running = False
        self._program_thread = _thread.get_ident()
        self._lines_seen: dict[FrameType, set[int]] = {}  # in the frames that have never returned

    def start(self) -> None:
        _thread.start_new_thread(self._watch, ())

    def _watch(self) -> None:
        turn, began = -1, 0.0
        while True:
            time.sleep(_INTERVAL)
            if turn != world.turn or not self.is_running:
                turn, began, self._lines_seen = world.turn, time.process_time(), {}
            try:
                self._report(time.process_time() - began)
            except OSError:  # the host has gone
                os._exit(0)
            except MemoryError:
                continue

    def _report(self, seconds: float) -> None:
        where = self._stuck_at(seconds) if self.is_running else None
        with world.speaking:
            if self.is_running:
                output.send()
                world.tell("busy", seconds, where)

    def _stuck_at(self, seconds: float) -> tuple[str, int, str, str] | None:
        stack = world.program_frames(sys._current_frames().get(self._program_thread))
        seen = self._lines_seen
        self._lines_seen = {
            frame: seen.get(frame, set()) | {frame.f_lineno or 1}
            for frame in stack
            if frame in seen or not seen
        }
        if seconds < _PATIENCE or not self._lines_seen:
            return None
        from .locating import loop_around

        frame, lines = next(iter(self._lines_seen.items()))
        return loop_around(frame.f_code, lines)
