"""The markers of one machine, and what a class run needs of any place that marks."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager
from typing import NamedTuple

from ...errors import SkulptorError
from .job import Outcome
from .marker import Marker, MarkerDied, Setup
from .work import Work

_TRIES = 3


class Markers(NamedTuple):
    submit: Callable[[Work], Future[Outcome | None]]  # None if it could not be finished
    capacity: Callable[[], int]  # how many can work at once


class Crew:
    """Each thread that calls `judge` gets a marker to itself. One that dies is replaced."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._lock = threading.Lock()
        self._idle: list[Marker] = []
        self._busy: set[Marker] = set()
        self._is_closed = False

    def check(self) -> None:
        try:
            with self._marker() as marker:
                marker.make_ready()
        except MarkerDied:
            raise SkulptorError("A process for marking could not be started.") from None

    def judge(self, work: Work) -> Outcome | None:
        for _ in range(_TRIES):
            try:
                with self._marker() as marker:
                    return marker.judge(work)
            except MarkerDied:
                continue
        return None

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            for marker in (*self._busy, *self._idle):
                marker.dismiss()
            while self._idle:
                self._idle.pop().close()

    @contextmanager
    def _marker(self) -> Iterator[Marker]:
        with self._lock:
            if self._is_closed:
                raise MarkerDied
            marker = self._idle.pop() if self._idle else Marker(self._setup)
            self._busy.add(marker)
        is_sound = False
        try:
            yield marker
            is_sound = True
        finally:
            with self._lock:
                self._busy.remove(marker)
                if is_kept := is_sound and not self._is_closed:
                    self._idle.append(marker)
            if not is_kept:
                marker.close()


@contextmanager
def local_markers(setup: Setup, jobs: int) -> Iterator[Markers]:
    with ThreadPoolExecutor(jobs) as threads, closing(Crew(setup)) as crew:
        crew.check()
        yield Markers(lambda work: threads.submit(crew.judge, work), lambda: jobs)
