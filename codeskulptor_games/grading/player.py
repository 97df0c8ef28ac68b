"""The hands and eyes that a rubric's test has on one run of a program."""

import marshal
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, Any, NoReturn, Self

from ..api.clock import DEFAULT_EPOCH
from ..engine.connection import Limits
from ..engine.events import Event, checked
from ..engine.explain import error_text
from ..engine.rows import ProgramError, Row
from ..engine.session import Session
from ..engine.shapes import Point
from .controls import Name, best_match
from .remote import MISSING, Object, packed, unpacked
from .sealed import SealedHost
from .seeing.screen import Screen
from .verdicts import Crashed, Undecided, fail

if TYPE_CHECKING:
    from .submission import Submission

FRAMES_A_SECOND = 60


class Player:
    """Time passes only in `wait`, `look` and `film`. An error in the program raises `Crashed`."""

    def __init__(self, session: Session, limits: Limits, submission: Submission) -> None:
        assert isinstance(session.host, SealedHost)
        self.session, self.host, self._limits = session, session.host, limits
        self.submission = submission
        self.rows = [session.first]  # row n follows event n - 1
        self.events: list[Event] = []
        self.frames = 0  # how many have passed
        self._image_size = cache(self.host.known_size)
        self._drawn = session.first
        self.kept_bytes = 0  # roughly, of all that has been drawn
        submission.note(self)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self.submission.spare(self.session.release())

    # Doing

    def play(self, events: Iterable[Event]) -> list[Row]:
        """Many events, as in an events file, in one round trip. Gives a row for each."""
        return self._send([checked(event) for event in events])

    def click(self, *positions: Point) -> Row:
        return self.play({"do": "click", "pos": _pixel(pos)} for pos in positions)[-1]

    def drag(self, *positions: Point) -> Row:
        return self.play({"do": "drag", "pos": _pixel(pos)} for pos in positions)[-1]

    def hold(self, *keys: int | str) -> Row:
        return self.play({"do": "keydown", "key": key} for key in keys)[-1]

    def release(self, *keys: int | str) -> Row:
        return self.play({"do": "keyup", "key": key} for key in keys)[-1]

    def tap(self, key: int | str) -> None:
        self.play({"do": action, "key": key} for action in ("keydown", "keyup"))

    def press(self, *names: Name | int) -> Row:
        """Press the button that best fits one of the names, or the one with that index."""
        self.check_alive()
        index = names[0] if isinstance(names[0], int) else self.button(*names)  # type: ignore[arg-type]
        if index is None:
            found = ", ".join(f'"{label}"' for label in self.buttons[:12])
            wanted = getattr(names[0], "pattern", names[0])
            fail(f'a button such as "{wanted}"', f"only {found}" if found else "no buttons")
        return self.play([{"do": "button", "index": index}])[0]

    def enter(self, text: object, into: Name | int = 0) -> Row:
        """Type into an input, given by its caption or its index, and press Enter."""
        self.check_alive()
        index = into if isinstance(into, int) else best_match(self.inputs, [into])
        if index is None or index >= len(self.inputs):
            fail("an input box to type into", "none that fits" if self.inputs else "none")
        return self.play([{"do": "input", "index": index, "text": str(text)}])[0]

    def wait(self, frames: int = 0, *, seconds: float = 0, draw: bool = True) -> Screen:
        """Without `draw`, timers run but only the last frame is drawn, which is quicker."""
        frames = frames + round(seconds * FRAMES_A_SECOND) or 1
        skip = {} if draw else {"skip": frames - 1}
        return self.screen_of(self.play([{"do": "wait", "frames": frames, **skip}])[0])

    # Seeing

    def look(self) -> Screen:
        """Let one frame pass, and see it."""
        return self.wait(1)

    def film(self, frames: int, every: int = 1) -> list[Screen]:
        """Let the frames pass, and see one in `every`."""
        rows = self._send([checked({"do": "wait", "frames": every})] * (frames // every))
        return [self.screen_of(row) for row in rows]

    def screen_of(self, row: Row) -> Screen:
        return Screen(row, self._image_size)

    @property
    def screen(self) -> Screen:
        """The last frame drawn. No time passes."""
        return self.screen_of(self._drawn)

    @property
    def output(self) -> str:
        """All that has been printed. A row's `stdout` holds what one action printed."""
        return "".join(row.stdout for row in self.rows)

    @property
    def error(self) -> ProgramError | None:
        return self.rows[-1].error

    @property
    def buttons(self) -> list[str]:
        return [each.text for each in self.rows[-1].controls if each.kind == "button"]

    @property
    def labels(self) -> list[str]:
        return [each.text for each in self.rows[-1].controls if each.kind == "label"]

    @property
    def inputs(self) -> list[str]:
        """Their captions."""
        return [each.caption for each in self.rows[-1].controls if each.kind == "input"]

    def button(self, *names: Name) -> int | None:
        """The index of the button that best fits one of the names."""
        return best_match(self.buttons, names)

    # Names that an assignment fixes

    def has(self, name: str, of: Object | None = None) -> bool:
        return self._ask("get", name, of) is not MISSING

    def get(self, name: str, of: Object | None = None) -> Any:
        """A global of the program, or an attribute of one of its objects."""
        return self._defined(name, self._ask("get", name, of))

    def call(self, name: str, *arguments: Any, of: Object | None = None) -> Any:
        """Call a function or a class, or a method `of` an object that an earlier call gave."""
        return self._defined(name, self._ask("call", name, of, arguments))

    def _ask(self, kind: str, name: str, of: Object | None, arguments: Iterable[Any] = ()) -> Any:
        target = {"do": kind, "name": name, "of": of and of.number}
        [row] = self._send([target | {"arguments": [packed(each) for each in arguments]}])
        try:
            return unpacked(row.result)
        except ValueError, TypeError:
            raise Undecided("", f"the value of {name} could not be read", at=row) from None

    def _defined(self, name: str, value: Any) -> Any:
        if value is MISSING:
            fail(f"the program defines {name}", "there is nothing of that name")
        return value

    # The run itself

    def repeat(self, events: list[Event]) -> None:
        """Do what another player has done, as its `events` have it."""
        self._send(events)

    def has_row(self, row: Row) -> bool:
        return 0 <= row.step < len(self.rows) and self.rows[row.step] is row

    def check_alive(self) -> None:
        """Raise `Crashed` if the program has stopped with an error."""
        if error := self.error:
            self._crashed(error)

    def _send(self, events: list[Event]) -> list[Row]:
        self.check_alive()
        if self.session.has_ended:
            raise RuntimeError("this player has been closed")
        begun, most = len(self.rows), self.kept_bytes + self.submission.room
        for event, row in zip(events, self.session.stream_unchecked(events), strict=False):
            self.events.append(event)
            self.rows.append(row)
            self.frames += event.get("frames", 0)
            if row.draw is not None:
                self._drawn = row
                self.kept_bytes += len(marshal.dumps(row.draw))
                if self.kept_bytes > most:
                    self.close()
                    raise Undecided("", "the program draws too much to be followed", at=row)
        self.submission.note(self)
        self.check_alive()
        return self.rows[begun:]

    def _crashed(self, error: ProgramError) -> NoReturn:
        at = self.rows[-1]
        if error.type == "TimeLimitError" and f" {self._limits.total_seconds:g} " in error.message:
            raise Undecided("", "the program is too slow to be played to the end", at=at)
        raise Crashed("the program runs with no error", error_text(error), at=at)


def epoch_of(seed: int) -> float:
    """Each seed starts at its own time, for programs that seed `random` from the clock."""
    return DEFAULT_EPOCH + (seed - 1) % 10**9


def _pixel(pos: Point) -> list[int]:
    """A mouse gives whole numbers, and programs divide them to get an index."""
    return [round(pos[0]), round(pos[1])]
