"""Reads the clock at the times where formats go wrong, and sorts out how it is wrong."""

import re
from typing import NamedTuple

from ...seeing.screen import Screen
from ...verdicts import Crashed
from .display import meanings, parts, written
from .watch import TENTH, Watch

# In tenths. Each side of ten seconds, of a minute, and of a hundred seconds, and the second minute.
_TIMES = (3, 11, 58, 97, 104, 321, 596, 604, 613, 702, 1015, 1234)
_FORM = re.compile(r"(?:0{1,2}:)?[0-9]{1,2}:[0-5][0-9]\.[0-9]")
_SLOWEST = 12  # times too slow, beyond which it would take too long


class Sample(NamedTuple):
    tenths: int
    reading: str
    screen: Screen
    slack: float = 1  # a clock may tick as it starts, or round the other way

    @property
    def is_true(self) -> bool:
        """Whatever its form."""
        return any(abs(time - self.tenths) <= self.slack for time in meanings(self.reading))

    @property
    def is_well_formed(self) -> bool:
        return self.is_true and bool(_FORM.fullmatch(self.reading))

    @property
    def has_right_seconds(self) -> bool:
        *whole, last = parts(self.reading) or [""]
        seconds = [int(each) for each in (*whole[-1:], last)] if whole else []
        return any(abs(each - self.tenths / 10 % 60) < 1.2 for each in seconds)

    @property
    def has_right_minutes(self) -> bool:
        """A clock that says 0:60.4 for a moment is only late in carrying."""
        figures = parts(self.reading)
        is_carried = len(figures) > 2 and (int(figures[-2]) < 60 or self.tenths < 610)
        return self.is_true and is_carried

    def __str__(self) -> str:
        return f"{written(self.tenths)} after {self.tenths / 10:g} seconds"


def read_at_many_times(watch: Watch) -> tuple[list[Sample], Crashed | None]:
    """A clock that runs fast or slow is read when it should show those times."""
    pace = min(watch.make.pace or TENTH, _SLOWEST * TENTH)
    slack = 1 + TENTH / pace
    is_shown = watch.reading and not watch.make.opens_running
    offset = (watch.tenths or 0) if is_shown else 0
    samples = [Sample(offset, watch.reading, watch.now.screen)] if is_shown else []
    watch.run()
    began = watch.player.frames
    try:
        for tenths in _TIMES:
            reading = watch.wait((tenths * pace - watch.player.frames + began) / TENTH)
            if watch.make.is_on_time:
                samples.append(Sample(tenths + offset, reading, watch.now.screen))
            else:  # its pace is known only roughly
                samples.append(Sample(tenths, reading, watch.now.screen, slack + tenths / 2))
    except Crashed as crash:
        return samples, crash
    return samples, None
