"""The host's end of one child: it waits for rows, answers questions, and holds it to its limits."""

import math
from typing import Any, NamedTuple

from . import decoding
from .channel import ProtocolError
from .explain import Dialect
from .host import Host
from .process import Child, Sandbox
from .questions import NOTICES, answer
from .rows import Location, ProgramError, Row
from .watchdog import Meter

_GRACE_SECONDS = 2  # for a child too busy even to say where it is
_LONGEST_TIMEOUT = 600
_KEPT_OUTPUT = 2**20  # of one step, when the output has no limit


class Limits(NamedTuple):
    """`math.inf` lifts a limit on time or output."""

    handler_seconds: float = 10  # of processor time, for the top level or one call of a handler
    total_seconds: float = math.inf
    output: float = 10_000_000  # characters in all
    draw_calls: int = 100_000  # in one frame
    sandbox: Sandbox = Sandbox()
    extensible: bool = True  # whether codeskulptor.set_timeout can raise handler_seconds


class _Stopped(Exception):
    """The host ends the program, for the reason in its arguments."""


class Connection:
    def __init__(self, child: Child, host: Host, limits: Limits) -> None:
        self.child, self.host, self.limits = child, host, limits
        self.dialect: Dialect | None = None
        self.compiled: Any = None
        self._meter = Meter(child, limits.handler_seconds + _GRACE_SECONDS, limits.total_seconds)
        self._printed: list[str] = []
        self._output_size = 0
        self._last_seen: Location | None = None

    def release(self) -> Child:
        self._meter.stop()
        return self.child

    def close(self) -> None:
        self.release().close()

    def send(self, message: object) -> None:
        self._meter.is_waiting = True
        try:
            self.child.channel.send(message)
        except OSError, ValueError:
            self.child.kill()  # the next read finds out why
        finally:
            self._meter.is_waiting = False

    def next_row(self, previous: Row) -> Row:
        """If the child breaks a limit or dies, the row's error says so."""
        self._printed, self._last_seen = [], None
        try:
            while (message := self._receive())[0] != "row":
                self._handle(*message)
            row = decoding.row_from(message[1], previous)
            self._print(row.stdout)
        except _Stopped as stop:
            row = self._ended(previous, *stop.args)
        except ProtocolError as problem:
            row = self._ended(previous, "EngineError", f"the program was stopped: {problem}")
        return row._replace(stdout="".join(self._printed)) if self._printed else row

    def _ended(self, previous: Row, kind: str, message: str, hint: str = "") -> Row:
        where = self._last_seen
        error = ProgramError(kind, where and where.line, message, hint, (where,) if where else ())
        return Row(previous.step + 1, previous.frame, None, previous.controls, error=error)

    def _receive(self) -> tuple[str, list[Any]]:
        self._meter.is_waiting = True
        try:
            message = self.child.channel.receive()
        except EOFError, OSError, ValueError:
            if self._meter.exceeded:
                raise self._out_of_time() from None
            raise _Stopped("SystemExit", "the program's process ended") from None
        finally:
            self._meter.is_waiting, self._meter.since_last_message = False, 0
        if type(message) is not list or not message:
            raise ProtocolError("a message was not a list")
        if message[0] != "busy":
            self._meter.asleep = 0
        return decoding.text(message[0]), message[1:]

    def _handle(self, topic: str, arguments: list[Any]) -> None:
        record, text, number = decoding.record, decoding.text, decoding.number
        if topic == "busy":
            record(self._busy, number, decoding.optional(decoding.location))(arguments)
        elif topic == "printed":
            record(self._print, text, decoding.place)(arguments)
        elif topic == "timeout":
            record(self._extend_time, number)(arguments)
        elif topic == "compiled" and not self.dialect:  # later, the program could have forged it
            dialect = record(Dialect, decoding.integer, text, decoding.flag)
            record(self._compiled, dialect, decoding.optional(text))(arguments)
        else:
            reply = answer(self.host, topic, arguments)
            if topic not in NOTICES:
                self.send(reply)

    def _compiled(self, dialect: Dialect, frozen: str | None) -> None:
        self.dialect, self.compiled = dialect, frozen and (dialect, frozen)

    def _busy(self, seconds: float, where: Location | None) -> None:
        if where:
            self._last_seen = where
            self.host.busy(seconds, where)
        if seconds > self.limits.handler_seconds:
            raise self._out_of_time()

    def _out_of_time(self) -> _Stopped:
        seconds = min(self.limits.handler_seconds, self.limits.total_seconds)
        if self._meter.exceeded == self.limits.total_seconds:
            seconds = self.limits.total_seconds
        message = f"the program was still running after {seconds:g} seconds"
        return _Stopped("TimeLimitError", message, "Is there a loop that never ends?")

    def _extend_time(self, seconds: float) -> None:
        if self.limits.extensible and seconds > self.limits.handler_seconds:
            seconds = max(self.limits.handler_seconds, min(seconds, _LONGEST_TIMEOUT))
            self.limits = self.limits._replace(handler_seconds=seconds)
            self._meter.silent_seconds = seconds + _GRACE_SECONDS

    def _print(self, text: str, where: Location | None = None) -> None:
        room = self.limits.output - self._output_size
        self._output_size += len(text)
        if kept := text if len(text) <= room else text[: int(room)]:
            self.host.printed(kept)
            self._printed.append(kept)
            if room == math.inf and len(self._printed) > 32:
                self._printed = ["".join(self._printed)[-_KEPT_OUTPUT:]]
        if len(text) > room:
            self._last_seen = where
            most = f"{self.limits.output:,.0f}"
            raise _Stopped("OutputLimitError", f"the program printed more than {most} characters")
