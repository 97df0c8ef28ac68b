"""A stopwatch in the hand: three buttons, and a clock to look at."""

import re
from collections.abc import Hashable
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from ...controls import best_match
from ...player import Player
from ...seeing.readouts import Slot
from ...submission import Submission
from ...verdicts import Crashed, Lost, blocked, fail
from .display import Display, find_clock, find_started, meanings, parts

TENTH = 6  # frames. Every wait is whole tenths, so a timer that never stops keeps its phase.
_SLOWEST = 12  # times too slow, beyond which it would take too long
_TRIAL = (3, 14, 25)  # tenths between the first looks at a clock, which end on unlike digits
_NAMES = {
    "Start": ("start", "go", "run", "resume", "begin", "play", "continue", "iniciar", "开始"),
    "Stop": ("stop", "pause", "halt", "parar", "detener", "停止"),
    "Reset": ("reset", "restart", "clear", "new game", "zero", "reiniciar", "重置"),
}
_EXTRAS = re.compile(r"(?i)quit|exit|close|help|lap|split|colou?r|mode")


class Make(NamedTuple):
    """What a first trial shows of this program."""

    clock: Slot | None = None  # None if no figures change, as on a dial
    runs: bool = False
    opens_running: bool = False
    counts_frames: bool = True  # so its draw handler must run in every frame
    pace: float | None = None  # frames for each tenth shown, if the clock can be read
    readings: tuple[str, ...] = ()  # what it showed in the trial

    @property
    def is_on_time(self) -> bool:
        return self.pace is None or 0.9 < self.pace / TENTH < 1.1

    @property
    def bearable_pace(self) -> float:
        """The frames to wait for each tenth."""
        return min(self.pace or TENTH, _SLOWEST * TENTH)


class Watch:
    def __init__(self, player: Player, make: Make) -> None:
        self.player, self.make = player, make
        self._buttons = dict(_find_buttons(tuple(player.buttons)))
        if make.opens_running and "Stop" in self._buttons:  # a toggle then opens as Stop
            self._buttons.setdefault("Start", self._buttons["Stop"])
        self.opening = self.now = Display(player.look())

    @property
    def reading(self) -> str:
        return self.now.clock(self.make.clock)

    @property
    def tenths(self) -> int | None:
        """The time shown, if it can be trusted."""
        return meanings(self.reading)[0] if self.reading and self.make.pace else None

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
        """A button that was not there at first is asked for by name, which says what is missing."""
        self.player.press(self._buttons.get(name, _NAMES[name][0]))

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
        self.now = self.now.then(self.player.wait(frames, draw=self.make.counts_frames))
        return self.reading

    def gain(self, tenths: int, pressing: str | None = None) -> float | None:
        """Wait, and give the real time that the clock added, if it can be read."""
        before, form = self.tenths, len(parts(self.reading))
        if pressing:
            self.press(pressing)
        self.wait(tenths)
        if before is None or self.tenths is None or len(parts(self.reading)) != form:
            return None
        return (self.tenths - before) * min((self.make.pace or TENTH) / TENTH, 1)

    def lasts(self, tenths: float) -> bool:
        """Wait, and say whether it survived. An error as time passes is the format's business."""
        try:
            self.wait(tenths)
        except Crashed:
            return False
        return True

    def follow(self, tenths: float) -> str:
        """As `wait`, but drawing at every tenth, for a clock that carries as it is drawn."""
        whole, rest = divmod(round(tenths * TENTH), TENTH)
        self.player.play([{"do": "wait", "frames": TENTH, "skip": TENTH - 1}] * (whole - 1))
        return self.wait(min(whole, 1) + rest / TENTH)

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
    """Drawing few frames is quicker, and will do for any clock that keeps time that way."""
    quick = _trial(submission, counts_frames=False)
    if quick.pace == TENTH:
        return quick
    thorough = _trial(submission, counts_frames=True)
    return quick if quick.readings and quick.readings == thorough.readings else thorough


def _trial(submission: Submission, *, counts_frames: bool) -> Make:
    """Leave it alone for a while, then start it."""
    with submission.start() as player:
        watch = Watch(player, Make(counts_frames=counts_frames))
        if not player.rows[-1].frame:
            fail("a frame with a stopwatch in it", "no frame")
        idle, running = _observe(watch, _TRIAL[:2]), []
        if is_restless := bool(find_clock(idle)):
            with suppress(Lost):
                idle += _observe(watch, _TRIAL[2:])[1:]
        with suppress(Lost):  # the item on Start will meet it again
            watch.press("Start")
            running = _observe(watch, _TRIAL)[1:]
    # What changes by itself may be the time of day, or a message that blinks.
    clock = find_started(idle, running) if is_restless else find_clock(running)
    if opens_running := is_restless and not clock:
        running = idle[1:] if len(idle) > len(_TRIAL) else []
        clock = find_clock(running)
    if not clock:  # perhaps a dial, or digits that are pictures
        has_time = bool(idle[0].times())
        opens_running = _differ(idle) and not has_time
        return Make(None, opens_running or (_differ(running) and not has_time), opens_running)
    readings = tuple(each.clock(clock) for each in running)
    return Make(clock, True, opens_running, counts_frames, _pace(readings), readings)


def _observe(watch: Watch, waits: tuple[int, ...]) -> list[Display]:
    seen = [watch.now]
    for tenths in waits:
        watch.wait(tenths)
        seen.append(watch.now)
    return seen


def _differ(displays: list[Display]) -> bool:
    return any(each.screen.row.draw != displays[0].screen.row.draw for each in displays)


def _pace(readings: tuple[str, ...]) -> float | None:
    """None unless they rise evenly. A wrong pace in a wrong form is a garbled reading."""
    if not all(readings):
        return None
    first, second, third = (meanings(reading)[0] for reading in readings)
    span = sum(_TRIAL[1:])
    rate = (third - first) / span
    if rate <= 0 or abs(second - first - rate * _TRIAL[1]) > 1.5:
        return None
    if abs(third - first - span) <= 1:
        return TENTH
    return TENTH / rate if len(parts(readings[-1])) != 2 else None


@lru_cache(maxsize=64)
def _find_buttons(labels: tuple[str, ...]) -> dict[str, int]:
    """By name. Those with other names, as in another language, are taken in the usual order."""
    found = {name: best_match(labels, words) for name, words in _NAMES.items()}
    spare = [
        index
        for index, label in enumerate(labels)
        if index not in found.values() and not _EXTRAS.search(label)
    ]
    missing = [name for name, index in found.items() if index is None]
    if len(spare) < len(missing) and "Stop" in missing:
        missing.remove("Stop")
    found.update(zip(missing, spare, strict=False))
    if found["Stop"] is None:
        found["Stop"] = found["Start"]
    return {name: index for name, index in found.items() if index is not None}
