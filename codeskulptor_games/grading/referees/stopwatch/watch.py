"""A stopwatch in the hand: three buttons, and a clock to look at."""

import re
from collections.abc import Hashable
from contextlib import suppress
from typing import NamedTuple

from ...player import Player
from ...seeing.readouts import Slot
from ...submission import Submission
from ...verdicts import Crashed, Lost, blocked, fail
from .display import Display, find_clock, meanings, parts

TENTH = 6  # frames. Every wait is whole tenths, so a timer that never stops keeps its phase.
_NAMES = {
    "Start": ("start", "go", "run", "resume", "begin", "play", "continue"),
    "Stop": ("stop", "pause", "halt"),
    "Reset": ("reset", "restart", "clear", "new game", "zero"),
}
_EXTRAS = re.compile(r"(?i)quit|exit|close|help|lap|split|colou?r|mode")


class Make(NamedTuple):
    """What a first trial shows of this program."""

    clock: Slot | None = None  # None if no figures change, as on a dial
    runs: bool = False
    opens_running: bool = False
    counts_frames: bool = True  # so its draw handler must run in every frame
    pace: float | None = None  # frames for each tenth shown, if the clock can be read
    sense: int = 0  # which of a reading's meanings is the true one

    @property
    def is_on_time(self) -> bool:
        return self.pace is None or 0.9 < self.pace / TENTH < 1.1


class Watch:
    def __init__(self, player: Player, make: Make) -> None:
        self.player, self.make = player, make
        self._buttons = _find_buttons(player)
        self.opening = self.now = Display(player.look())

    @property
    def reading(self) -> str:
        return self.now.clock(self.make.clock)

    @property
    def tenths(self) -> int | None:
        """The time shown, if it can be trusted."""
        return _time(self.reading, self.make.sense) if self.reading and self.make.pace else None

    @property
    def is_toggled(self) -> bool:
        """Whether one button both starts and stops it."""
        return self._buttons.get("Stop") == self._buttons.get("Start")

    @property
    def has_plain_stop(self) -> bool:
        """Whether Stop is only that. A button called Pause may also carry on."""
        is_own = "Stop" in self._buttons and not self.is_toggled
        return is_own and self.player.buttons[self._buttons["Stop"]].strip().lower() == "stop"

    @property
    def is_at_zero(self) -> bool:
        if self.make.clock:
            return not any(map(int, parts(self.reading)))
        return self.now.screen.row.draw == self.opening.screen.row.draw

    def press(self, name: str) -> None:
        if name not in self._buttons:
            self.player.press(*_NAMES[name][:1])  # which says what is missing
        self.player.press(self._buttons[name])

    def tries(self, name: str) -> bool:
        """Press a button whose faults are another item's business. Says whether that worked."""
        try:
            self.press(name)
        except Lost:
            return False
        return True

    def wait(self, tenths: float = 1) -> str:
        """Gives the reading afterwards."""
        frames = max(1, round(tenths * TENTH))
        self.now = Display(self.player.wait(frames, draw=self.make.counts_frames))
        return self.reading

    def is_running(self) -> bool:
        """A tenth passes first, since a clock may take that long to settle."""
        self.wait()
        before = self._face()
        for tenths in (3, 11) if self.make.clock else (3, 4, 7):
            self.wait(tenths)
            if self._face() != before:
                return True
        return False

    def run(self, tenths: int = 0) -> None:
        """Set a watch that has just opened going."""
        if not self.make.runs:
            blocked("this cannot be tried until the clock runs")
        if not self.make.opens_running:
            self.press("Start")
        if tenths:
            self.wait(tenths)

    def _face(self) -> Hashable:
        return self.reading if self.make.clock else repr(self.now.screen.row.draw)


def try_out(submission: Submission) -> Make:
    """Leave it alone for a while, then start it."""
    with submission.start() as player:
        watch = Watch(player, Make())
        if not player.rows[-1].frame:
            fail("a frame with a stopwatch in it", "no frame")
        idle, running = _observe(watch, (3, 12)), []
        opens_running = bool(find_clock(idle))
        if not opens_running and player.buttons:
            with suppress(Crashed):  # the item on Start will meet it again
                watch.press("Start")
                running = _observe(watch, (3, 11, 20))[1:]
    clock = find_clock(idle if opens_running else running)
    if not clock:  # perhaps a dial, or digits that are pictures
        has_time = bool(idle[0].times())
        opens_running = _differ(idle) and not has_time
        return Make(None, opens_running or (_differ(running) and not has_time), opens_running)
    make = Make(clock, True, opens_running, counts_frames=False)
    with submission.start() as player, suppress(Crashed):
        quick = Watch(player, make)
        quick.run()
        frames_drawn = idle[-1] if opens_running else running[1]
        counts_frames = quick.wait(15 if opens_running else 14) != frames_drawn.clock(clock)
        make = make._replace(counts_frames=counts_frames)
    spans, shown = ((3, 12), idle) if opens_running else ((11, 20), running)
    times = [[_time(each.clock(clock), sense) for each in shown] for sense in (0, 1)]
    sense = min((0, 1), key=lambda each: abs(times[each][-1] - times[each][0] - sum(spans)))
    return make._replace(pace=_pace(times[sense], spans), sense=sense)


def _observe(watch: Watch, waits: tuple[int, ...]) -> list[Display]:
    seen = [watch.now]
    for tenths in waits:
        watch.wait(tenths)
        seen.append(watch.now)
    return seen


def _differ(displays: list[Display]) -> bool:
    return any(each.screen.row.draw != displays[0].screen.row.draw for each in displays)


def _time(reading: str, sense: int) -> int:
    return meanings(reading or "0")[: sense + 1][-1]


def _pace(times: list[int], spans: tuple[int, int]) -> float | None:
    """None unless the readings rise evenly."""
    first, second, third = times
    rate = (third - first) / sum(spans)
    if rate <= 0 or abs(second - first - rate * spans[0]) > 1 + rate / 2:
        return None
    return TENTH if abs(third - first - sum(spans)) <= 1 else TENTH / rate


def _find_buttons(player: Player) -> dict[str, int]:
    """By name. Those with other names, as in another language, are taken in the usual order."""
    found = {name: player.button(*words) for name, words in _NAMES.items()}
    spare = [
        index
        for index, label in enumerate(player.buttons)
        if index not in found.values() and not _EXTRAS.search(label)
    ]
    missing = [name for name, index in found.items() if index is None]
    if len(spare) < len(missing) and "Stop" in missing:
        missing.remove("Stop")
    found.update(zip(missing, spare, strict=False))
    if found["Stop"] is None:
        found["Stop"] = found["Start"]
    return {name: index for name, index in found.items() if index is not None}
