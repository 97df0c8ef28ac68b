"""Who handed in what, before any of it is read."""

import os
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from ...errors import printable
from .nodes import Node

type System = Literal["canvas", "moodle", "blackboard", "gradescope", "list", ""]

_LONGEST_NAME = 200


class Person(NamedTuple):
    name: str
    system: System = ""
    id: str = ""  # in that system; only with one are two hand-ins known to be one person's
    email: str = ""


class Attempt(NamedTuple):
    person: Person
    where: str
    parts: tuple[tuple[str, Node], ...] = ()  # each under its student's name for it, or under ""
    text: str = ""  # typed instead of a file, such as a link
    order: float | None = None  # among this person's attempts, if the system tells
    is_late: bool = False


class HandIn(NamedTuple):
    student: str  # unique in the class, whatever the letter case
    attempts: tuple[Attempt, ...]  # the newest first

    @property
    def person(self) -> Person:
        return self.attempts[0].person


def plain_name(name: str) -> str:
    """One line of printable text."""
    words = unicodedata.normalize("NFC", name).split()
    return printable(" ".join(words))[:_LONGEST_NAME].strip()


def by_student(attempts: Iterable[Attempt]) -> list[HandIn]:
    people: dict[object, list[Attempt]] = defaultdict(list)
    for number, attempt in enumerate(attempts):
        name, system, identifier, _ = attempt.person
        people[(system, identifier, name.casefold()) if identifier else number].append(attempt)
    groups = [_newest_first(each) for each in people.values()]
    names = _unique_names([group[0] for group in groups])
    return sorted(map(HandIn, names, groups), key=lambda each: each.student.casefold())


def _newest_first(attempts: list[Attempt]) -> tuple[Attempt, ...]:
    if len(attempts) > 1 and any(each.order is None for each in attempts):
        attempts.sort(key=lambda each: max((n.modified() for _, n in each.parts), default=0))
    else:
        attempts.sort(key=lambda each: each.order or 0)
    return tuple(reversed(attempts))


def _unique_names(attempts: list[Attempt]) -> list[str]:
    """Those who share a name are told apart by the least that will do."""
    names = [plain_name(each.person.name) or "(no name)" for each in attempts]
    details: list[Callable[[Attempt], str]] = [
        lambda each: each.person.id or os.path.basename(os.path.dirname(each.where)),
        lambda each: os.path.basename(each.where),
        lambda each: each.where[-_LONGEST_NAME:],
    ]
    namesakes = defaultdict(list)
    for place, name in enumerate(names):
        namesakes[name.casefold()].append(place)
    for places in (each for each in namesakes.values() if len(each) > 1):
        for detail in details:
            told = [plain_name(detail(attempts[place])) for place in places]
            if all(told) and len({each.casefold() for each in told}) == len(told):
                for place, each in zip(places, told, strict=True):
                    names[place] += f" ({each})"
                break
    taken, repeats = set(), Counter[str]()
    for place, name in enumerate(names):
        while names[place].casefold() in taken:
            repeats[name.casefold()] += 1
            names[place] = f"{name} ({repeats[name.casefold()] + 1})"
        taken.add(names[place].casefold())
    return names
