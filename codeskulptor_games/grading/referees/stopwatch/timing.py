"""Reads the clock at the times where formats go wrong, and sorts out how it is wrong."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from ...seeing.screen import Screen
from ...submission import Submission
from ...verdicts import Crashed, Lost, blocked
from .display import meanings, parts, written
from .watch import TENTH, Make, Watch

# In tenths. On and around ten seconds, a minute and a hundred seconds, and in later minutes.
_TIMES = (11, 58, 99, 100, 104, 321, 599, 600, 604, 613, 700, 1015, 1200, 1234)
_FIRST, _LAST = 3, 3657  # past six minutes, where the minutes may wrap as tens of seconds do
_FORM = re.compile(r"(?:0{1,2}:)?[0-9]{1,2}:[0-5][0-9]\.[0-9]")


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
    def has_seconds(self) -> bool:
        """Whether it is more than a bare count."""
        return len(parts(self.reading)) > 1

    @property
    def has_right_minutes(self) -> bool:
        """A clock that says 0:60.4 for a moment is only late in carrying."""
        figures = parts(self.reading)
        is_carried = len(figures) > 2 and (int(figures[-2]) < 60 or self.tenths % 600 < 10)
        return self.is_true and is_carried

    def __str__(self) -> str:
        return f"{written(self.tenths)} after {self.tenths / 10:g} seconds"


def read_at_many_times(submission: Submission, make: Make) -> tuple[list[Sample], Crashed | None]:
    """A wrong time is believed only if it is also wrong when every tenth is drawn."""
    watch = Watch(submission.start(), make)
    if not make.runs:
        return _asked_of_format(watch), None
    is_quick = make.pace == TENTH and not make.counts_frames
    samples, crash = _read(watch, watch.wait, (*_TIMES, _LAST) if is_quick else _TIMES)
    if is_quick and not all(each.is_true for each in samples if each.tenths < _LAST):
        watch = Watch(submission.start(), make)
        return _read(watch, watch.follow, _TIMES)
    return samples, crash


def _read(
    watch: Watch, wait: Callable[[float], str], times: Sequence[int]
) -> tuple[list[Sample], Crashed | None]:
    """A clock that runs fast or slow is read when it should show those times."""
    pace = watch.make.bearable_pace
    samples: list[Sample] = []
    try:
        watch.run()
        began = watch.player.frames
        watch.wait(_FIRST * pace / TENTH)
        # A count that was left at some other start is no fault of the format.
        lead = (watch.tenths or _FIRST) - _FIRST if watch.make.is_on_time else 0
        for tenths in (_FIRST + lead, *(min(time + lead // 600 * 600, _LAST) for time in times)):
            if (frames := (tenths - lead) * pace - watch.player.frames + began) < 0:
                continue
            reading = wait(frames / TENTH) if frames else watch.reading
            slack = 1 if watch.make.is_on_time else 1 + TENTH / pace + tenths / 2
            samples.append(Sample(tenths, reading, watch.now.screen, slack))
    except Crashed as crash:
        return samples, crash
    return samples + _zero(watch), None


def _zero(watch: Watch) -> list[Sample]:
    """What it opens with may be a placeholder, so the reading after Reset will do instead."""
    opening = Sample(0, watch.opening.clock(watch.make.clock), watch.opening.screen)
    with suppress(Crashed):
        if not opening.is_well_formed and watch.tries("Reset"):
            reset = Sample(0, watch.wait(1 / TENTH), watch.now.screen)
            return [reset] if reset.is_true else []
    return []


def _asked_of_format(watch: Watch) -> list[Sample]:
    """A clock that will not run may still be drawn by a `format` that works."""
    samples = []
    with suppress(Lost):
        for tenths in _TIMES if watch.now.times() else ():
            if isinstance(text := watch.player.call("format", tenths), str):
                samples.append(Sample(tenths, text.strip(), watch.now.screen, slack=0))
    if len(samples) < len(_TIMES) or len({sample.reading for sample in samples}) == 1:
        blocked("this cannot be tried until the clock runs", at=watch.opening.screen)
    return samples
