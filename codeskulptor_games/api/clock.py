"""The virtual clock. It counts thirds of a millisecond, so that a frame is a whole number."""

from collections.abc import Callable

FRAME, MILLISECOND = 50, 3
SHORTEST_PERIOD_MS = 4
DEFAULT_EPOCH = 1e9


class Clock:
    def __init__(self) -> None:
        self.epoch = DEFAULT_EPOCH
        self.now = 0
        self.slept = 0.0
        self._due: dict[Callable[[], None], int] = {}  # in the order started
        self._periods: dict[Callable[[], None], int] = {}

    def time(self) -> float:
        return (round(self.epoch * 1000) + self.now // MILLISECOND) / 1000 + self.slept

    def start(self, tick: Callable[[], None], interval_ms: float) -> None:
        if tick not in self._due:
            period = int(max(SHORTEST_PERIOD_MS, min(interval_ms, 2**31))) * MILLISECOND
            self._periods[tick], self._due[tick] = period, self.now + period

    def stop(self, tick: Callable[[], None]) -> None:
        self._due.pop(tick, None)
        self._periods.pop(tick, None)

    def stop_all(self) -> None:
        self._due.clear()
        self._periods.clear()

    def is_running(self, tick: Callable[[], None]) -> bool:
        return tick in self._due

    def running(self) -> int:
        return len(self._due)

    def pass_frame(self, count: int = 1) -> None:
        """Fire the timers due up to and including the last frame's end."""
        end, due = self.now + FRAME * count, self._due
        while due and due[tick := min(due, key=due.__getitem__)] <= end:
            self.now = due[tick]
            due[tick] += self._periods[tick]
            tick()
        self.now = end
