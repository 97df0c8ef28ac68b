"""One run of a program in real time. It has its own thread, so the window never waits for it."""

import math
import threading
from collections import deque
from contextlib import suppress
from itertools import pairwise
from queue import Empty, Queue, ShutDown, SimpleQueue
from time import monotonic
from typing import Literal, NamedTuple

from codeskulptor_games.engine.connection import Limits
from codeskulptor_games.engine.events import Event, Recording
from codeskulptor_games.engine.explain import dialect_note
from codeskulptor_games.engine.process import Child
from codeskulptor_games.engine.program import Program
from codeskulptor_games.engine.rows import Row
from codeskulptor_games.engine.session import Session
from codeskulptor_games.view.recorder import Recorder
from codeskulptor_games.view.window_host import HostNews, WindowHost

FRAME_SECONDS = 1 / 60
_NO_LIMITS = Limits(handler_seconds=math.inf, output=math.inf)
_CATCH_UP_FRAMES, _CATCH_UP_SECONDS = 6, 0.05
_MOST_ORDERS_AT_ONCE = 16
_BACKLOG = 64  # a program that outruns the window or the terminal waits for it


class Start(NamedTuple):
    seed: int
    python: Literal[2, 3] | None
    epoch: float


class Stepped(NamedTuple):
    event: Event  # empty for the top level
    row: Row


class ReplayEnded:
    pass


type News = HostNews | Stepped | ReplayEnded | Exception
type _Order = Event | Literal["pause", "resume", "step", "stop"]


class LiveRun:
    """Runs the top level at once. Time starts at `resume`. All that happens is put in `news`."""

    def __init__(
        self,
        program: Program,
        child: Child,
        start: Start,
        *,
        offline: bool = False,
        replay: Recording | None = None,
        recorder: Recorder | None = None,
    ) -> None:
        self.program, self.start, self.recorder = program, start, recorder
        self.is_replay = replay is not None
        self.news: Queue[News] = Queue(_BACKLOG)
        answers = replay.answers if replay else ()
        self.host = WindowHost(
            program, self._post, offline=offline, trusted=not replay, answers=answers
        )
        self.host.waits_for_images = bool(recorder or replay)  # or the two would differ
        self.host.on_answer = lambda text: self._record({"do": "answer", "text": text})
        self._child = child
        self._script = deque(_playable(replay.events) if replay else ())
        self._orders: SimpleQueue[_Order] = SimpleQueue()
        self._is_paused, self._is_stopped = True, False
        self._due = 0.0
        self._busy_since: float | None = self._now()
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    def order(self, order: _Order) -> None:
        self._orders.put(order)

    def busy_seconds(self) -> float:
        """How long the present step has taken."""
        since = self._busy_since
        return 0 if since is None or self.host.is_asking else self._now() - since

    def stop(self) -> None:
        self._is_stopped = True
        self._child.kill()
        self.host.close()
        self.order("stop")
        self.news.shutdown(immediate=True)
        self._thread.join(0.5)  # it may be in a download, and then does nothing more
        if self.recorder:
            self.recorder.close()

    def _post(self, news: News) -> None:
        with suppress(ShutDown):
            self.news.put(news)

    def _now(self) -> float:
        return monotonic() - self.host.seconds_waited

    def _record(self, event: Event) -> None:
        if self.recorder and not self._is_stopped:
            self.recorder.add(event)

    def _work(self) -> None:
        seed, python, epoch = self.start
        try:
            with Session(
                self.program,
                seed=seed,
                python=python,
                epoch=epoch,
                host=self.host,
                limits=_NO_LIMITS,
                child=self._child,
            ) as self._session:
                if note := dialect_note(self._session.dialect, self.program.name):
                    self.host.note(note)
                self._finish_step({}, self._session.first)
                while not (self._session.has_ended or self._is_stopped):
                    self._turn()
        except Exception as error:  # the window's thread raises it
            self._post(error)

    def _turn(self) -> None:
        for order in self._orders_until_next_frame():
            if isinstance(order, dict):
                self._do(order)
            else:
                self._is_paused, self._due = order != "resume", self._now()
                if order == "step":
                    self._tick()
        if not self._is_paused and self._due <= self._now():
            self._tick()

    def _orders_until_next_frame(self) -> list[_Order]:
        spare = None if self._is_paused else max(self._due - self._now(), 0)
        try:
            orders = [self._orders.get(timeout=spare)]
        except Empty:
            return []
        orders += [self._orders.get() for _ in range(self._orders.qsize())]
        if len(orders) <= _MOST_ORDERS_AT_ONCE:
            return orders
        # A slow handler would fall ever further behind the mouse, so keep the end of each drag.
        return [a for a, b in pairwise(orders) if not (_is_drag(a) and _is_drag(b))] + orders[-1:]

    def _tick(self) -> None:
        if self._script:
            self._due = max(self._due, self._now() - 1)
            self._replay_frame()
        else:
            if not self._is_paused:  # a single step is exactly one frame
                self._catch_up()
            self._do({"do": "wait", "frames": 1})

    def _catch_up(self) -> None:
        """After a slow frame, fire the timers of the frames missed, and skip their drawing."""
        began = self._now()
        while (missed := int((began - self._due) / FRAME_SECONDS)) > 0:
            if self._now() - began > _CATCH_UP_SECONDS:  # the timers themselves are too slow
                self._due = self._now()
                return
            frames = min(missed, _CATCH_UP_FRAMES)
            self._do({"do": "wait", "frames": frames, "skip": frames})

    def _replay_frame(self) -> None:
        """Play the recording up to and including its next frame."""
        while (event := self._script.popleft())["do"] != "wait":
            self._do(event)
        frames, skip = event["frames"], event.get("skip", 0)
        if frames > 1:
            self._script.appendleft({"do": "wait", "frames": frames - 1, "skip": max(skip - 1, 0)})
        self._do({"do": "wait", "frames": 1} | ({"skip": 1} if skip else {}))
        if not self._script:
            self._is_paused = True
            self._post(ReplayEnded())

    def _do(self, event: Event) -> None:
        self._due += event.get("frames", 0) * FRAME_SECONDS
        if not self._session.has_ended:
            self._record(event)  # first, as this may be the event that hangs
            self._busy_since = self._now()
            for row in self._session.stream_unchecked([event]):
                self._finish_step(event, row)

    def _finish_step(self, event: Event, row: Row) -> None:
        self._busy_since = self.host.stuck_at = None
        self._post(Stepped(event, row))


def _is_drag(order: object) -> bool:
    return isinstance(order, dict) and order["do"] == "drag"


def _playable(events: list[Event]) -> list[Event]:
    """The events that do something, ending with a frame that shows what they did."""
    kept = [event for event in events if event["do"] != "answer" and event.get("frames") != 0]
    return kept if kept and kept[-1]["do"] == "wait" else [*kept, {"do": "wait", "frames": 1}]
