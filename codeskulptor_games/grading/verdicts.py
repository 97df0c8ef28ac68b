"""The ways that a rubric's test can end, short of passing. Each is data, worded elsewhere."""

from typing import TYPE_CHECKING, NoReturn

if TYPE_CHECKING:
    from ..engine.rows import Row
    from .seeing.screen import Screen

type Moment = Row | Screen


class Verdict(Exception):
    """`at` is the moment that the filmstrip ends on. By default it is the latest."""

    def __init__(
        self,
        expected: str,
        seen: str = "",
        *,
        earns: float = 0,
        done: str = "",
        hint: str = "",
        at: Moment | None = None,
    ) -> None:
        super().__init__(expected, seen)
        self.expected, self.seen, self.earns = expected, seen, earns
        self.done, self.hint, self.at = done, hint, at


class Lost(Verdict):
    """The program has not earned all the points."""


class Crashed(Lost):
    """The program stopped with an error, or broke a limit."""


class Blocked(Verdict):
    """Another fault keeps this item from being tried."""


class Undecided(Verdict):
    """A person must look."""


def expect(
    holds: object,
    expected: str,
    seen: str = "",
    *,
    earns: float = 0,
    done: str = "",
    hint: str = "",
    at: Moment | None = None,
) -> None:
    """Unless it holds, end the test with only the points that it `earns`."""
    if not holds:
        raise Lost(expected, seen, earns=earns, done=done, hint=hint, at=at)


def fail(
    expected: str,
    seen: str = "",
    *,
    earns: float = 0,
    done: str = "",
    hint: str = "",
    at: Moment | None = None,
) -> NoReturn:
    raise Lost(expected, seen, earns=earns, done=done, hint=hint, at=at)


def blocked(why: str, *, at: Moment | None = None) -> NoReturn:
    """End the test with no points, since a fault that another item names is in the way."""
    raise Blocked("", why, at=at)


def review(why: str, *, earns: float = 0, at: Moment | None = None) -> NoReturn:
    """Leave the item to a person. `earns` is what is certain already."""
    raise Undecided("", why, earns=earns, at=at)
