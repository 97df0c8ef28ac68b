"""Ends children that outrun their time, whether or not they say so.

On Linux it counts the child's own processor time, and time spent asleep while the host waits, so
that a busy machine changes nothing. Elsewhere it counts the time that the host waits.
"""

import sys
import threading
import time
from functools import cache

from .process import Child

_INTERVAL = 0.1


class Meter:
    def __init__(self, child: Child, silent_seconds: float, total_seconds: float) -> None:
        self.child, self.silent_seconds, self.total_seconds = child, silent_seconds, total_seconds
        self.is_waiting = False
        self.since_last_message = 0.0
        self.asleep = 0.0  # since it last did anything but say that it is busy
        self.exceeded = 0.0  # the limit that it ran past
        self._total = self._processor = 0.0
        self._spent()  # it may have run the program before
        _watched().add(self)

    def stop(self) -> None:
        _watched().discard(self)

    def check(self) -> None:
        spent = self._spent()
        self._total += spent
        self.since_last_message += spent
        silent = max(self.since_last_message, self.asleep)
        if silent > self.silent_seconds or self._total > self.total_seconds:
            self.exceeded = min(self.silent_seconds, self.total_seconds)
            self.stop()
            self.child.kill()

    def _spent(self) -> float:
        if sys.platform == "linux":
            from .linux.usage import usage

            if used := usage(self.child.pid):
                spent, self._processor = used[0] - self._processor, used[0]
                if spent or not (used[1] and self.is_waiting):
                    return spent
                self.asleep += _INTERVAL
                return _INTERVAL
        return _INTERVAL * self.is_waiting


@cache
def _watched() -> set[Meter]:
    meters: set[Meter] = set()

    def watch() -> None:
        while True:
            time.sleep(_INTERVAL)
            for meter in meters.copy():
                meter.check()

    threading.Thread(target=watch, name="watchdog", daemon=True).start()
    return meters
