"""One run of one program, driven a step at a time."""

from collections.abc import Iterable, Iterator
from itertools import batched
from typing import Literal, Self

from ..api.clock import DEFAULT_EPOCH
from ..errors import SkulptorError
from .connection import Connection, Limits
from .events import Event, checked
from .explain import Dialect
from .host import Host
from .process import Child, new_child
from .program import Program
from .rows import Row

_BATCH = 2000  # events sent at once; the child answers each as it goes


class ProgramEnded(SkulptorError):
    """A step was asked of a program that has failed or been closed."""


class Session:
    """Starts a program and runs its top level, which gives `first`. Each event gives another row.

    >>> with Session(Program("print 7 / 2")) as session:
    ...     session.first.stdout
    '3\\n'

    `child` is a process started early, to save time. `origins` and `coverage` fill in those parts
    of each row. With `must_confine`, the program runs confined or not at all.
    """

    def __init__(
        self,
        program: Program,
        *,
        seed: int = 1,
        python: Literal[2, 3] | None = None,
        host: Host | None = None,
        limits: Limits = Limits(),  # noqa: B008
        epoch: float = DEFAULT_EPOCH,
        origins: bool = False,
        coverage: bool = False,
        must_confine: bool = False,
        child: Child | None = None,
    ) -> None:
        self.program, self.seed, self.host = program, seed, host or Host(program)
        child = child or new_child(limits.sandbox)
        self._connection = Connection(child, self.host, limits)
        self._unread = 1
        self._is_closed = False
        self.last = Row(-1)
        if compiled := program.compiled.get(python):
            self._connection.dialect = compiled[0]
        try:
            self.unconfined_because = _greeting(child)
            if must_confine and self.unconfined_because:
                raise SkulptorError(f"Programs cannot be confined: {self.unconfined_because}.")
            self._connection.send(
                {
                    "name": program.name,
                    "source": program.source,
                    "folder": program.folder and str(program.folder),
                    "compiled": compiled,
                    "python": python,
                    "seed": seed,
                    "epoch": epoch,
                    "draw_calls": limits.draw_calls,
                    "origins": origins,
                    "coverage": coverage,
                }
            )
            self.first = self._read()
        except BaseException:
            self.close()
            raise
        self.dialect = self._connection.dialect or Dialect(python or 2, "", False)
        if self._connection.compiled:
            program.compiled[python] = self._connection.compiled

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        if not self._is_closed:
            self._is_closed = True
            self._connection.close()

    def release(self) -> Child | None:
        """As `close`, but spare the process if it can be the `child` of this program's next run."""
        if self._is_closed or self._unread or not self.program.leaves_no_trace:
            self.close()
            return None
        self._is_closed = True
        return self._connection.release()

    def kill(self) -> None:
        """End the program from another thread. A step in progress returns with an error."""
        self._connection.child.kill()

    @property
    def has_ended(self) -> bool:
        return self._is_closed

    def stream(self, events: Iterable[Event]) -> Iterator[Row]:
        """A row for each event, as it comes. A row with an error is the last."""
        return self.stream_unchecked(map(checked, events))

    def stream_unchecked(self, events: Iterable[Event]) -> Iterator[Row]:
        """As `stream`, for events known to be in their plain spelling."""
        for batch in batched(events, _BATCH, strict=False):
            while self._unread and not self._is_closed:  # left by a caller that stopped early
                self._read()
            if self._is_closed:
                return
            self._connection.send(batch)
            self._unread = len(batch)
            while self._unread and not self._is_closed:
                yield self._read()

    def play(self, events: Iterable[Event]) -> list[Row]:
        return list(self.stream(events))

    def do(self, event: Event) -> Row:
        for row in self.play([event]):
            return row
        raise ProgramEnded(f"{self.program.name} has ended, so it takes no more events.")

    def wait(self, frames: int = 1) -> Row:
        return self.do({"do": "wait", "frames": frames})

    def click(self, x: float, y: float) -> Row:
        return self.do({"do": "click", "pos": [x, y]})

    def drag(self, x: float, y: float) -> Row:
        return self.do({"do": "drag", "pos": [x, y]})

    def keydown(self, key: int | str) -> Row:
        return self.do({"do": "keydown", "key": key})

    def keyup(self, key: int | str) -> Row:
        return self.do({"do": "keyup", "key": key})

    def button(self, which: int | str) -> Row:
        """Press a button, given by its index or its label."""
        return self.do({"do": "button", "label" if isinstance(which, str) else "index": which})

    def input(self, which: int | str, text: str) -> Row:
        """Type into an input, given by its index or its caption, and press Enter."""
        key = "label" if isinstance(which, str) else "index"
        return self.do({"do": "input", key: which, "text": text})

    def _read(self) -> Row:
        self.last = self._connection.next_row(self.last)
        self._unread -= 1
        if self.last.error:
            self.close()
        return self.last


def _greeting(child: Child) -> str:
    """The child speaks first, before it has seen the program, so this much can be trusted."""
    if child.unconfined_because is None:
        try:
            child.unconfined_because = str(child.channel.receive()[1])
        except EOFError, OSError, ValueError:
            raise SkulptorError("The engine's process could not be started.") from None
    return child.unconfined_because
