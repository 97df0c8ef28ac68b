"""The parts of `time` and `datetime` that read the clock."""

import time
from typing import Any

from .clock import DEFAULT_EPOCH
from .world import world

_POLLS_BEFORE_TIME_PASSES = 20_000


class _Polls:
    """Lets a handler that waits in a loop on the clock, as the site allows, come to an end."""

    turn, count = 0, 0


def now() -> float:
    _Polls.count = _Polls.count + 1 if _Polls.turn == world.turn else 0
    _Polls.turn = world.turn
    if _Polls.count > _POLLS_BEFORE_TIME_PASSES and _Polls.count % 100 == 0:
        sleep(0.01)
    seconds = world.clock.time()
    return int(seconds) if world.python == 2 and seconds.is_integer() else seconds


def sleep(seconds: float) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    world.ask("sleep", float(seconds))
    world.clock.slept += seconds


def elapsed() -> float:
    return now() - world.clock.epoch


def localtime(seconds: float | None = None) -> time.struct_time:
    """On the made-up date, the machine's time zone must not change a trace."""
    convert = time.gmtime if world.clock.epoch == DEFAULT_EPOCH else time.localtime
    return convert(now() if seconds is None else seconds)


def time_functions() -> dict[str, Any]:
    stopwatches = ("clock", "monotonic", "perf_counter", "process_time")
    return {
        **dict.fromkeys(stopwatches, elapsed),
        **dict.fromkeys((name + "_ns" for name in stopwatches), lambda: round(elapsed() * 1e9)),
        "time": now,
        "time_ns": lambda: round(now() * 1000) * 10**6,
        "sleep": sleep,
        "localtime": localtime,
        "gmtime": lambda seconds=None: time.gmtime(now() if seconds is None else seconds),
        "asctime": lambda moment=None: time.asctime(moment or localtime()),
        "ctime": lambda seconds=None: time.asctime(localtime(seconds)),
        "strftime": lambda layout, moment=None: time.strftime(layout, moment or localtime()),
    }


def datetime_classes() -> dict[str, Any]:
    import datetime

    def current(cls: Any, tz: Any = None) -> Any:
        return cls.fromtimestamp(now(), tz) if tz else cls(*localtime()[:6], int(now() % 1 * 1e6))

    def today(cls: Any) -> Any:
        return cls(*localtime()[:3])

    moments = dict.fromkeys(("now", "today"), classmethod(current))
    return {
        "datetime": type("datetime", (datetime.datetime,), moments),
        "date": type("date", (datetime.date,), {"today": classmethod(today)}),
    }
