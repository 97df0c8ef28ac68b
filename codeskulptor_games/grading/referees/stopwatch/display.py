"""Tells the clock from the rest of what a stopwatch shows, and reads it."""

import re
from collections.abc import Sequence
from functools import cached_property

from ...seeing.readouts import Place, Slot, readouts
from ...seeing.screen import Screen

# Numbers and what joins them. Pieces that are drawn one by one may stand a little apart.
_JOIN = r"""(?: *[:.'"] *|,| *(?:m|min)\b *)"""
_PIECE = rf"(?: *: *[0-9] +[0-9](?= *[:.] *[0-9](?![0-9]))|{_JOIN}[0-9]{{1,30}})"
_FIGURES = re.compile(rf"[0-9]{{1,30}}{_PIECE}{{0,4}}")
_COUNTS = re.compile(r"(?i)[0-9]+ *(?:/|of|out of) *[0-9]+|(?:score|hits?|stops)[ :=]*[0-9/]+")


class Display:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen

    def then(self, screen: Screen) -> Display:
        """The next look. A stopped watch mostly looks the same, and is not read twice."""
        later, row = Display(screen), self.screen.row
        if screen.row._replace(step=row.step) == row:
            later.texts, later.figures = self.texts, self.figures
        return later

    @cached_property
    def texts(self) -> dict[Place, str]:
        return readouts(self.screen.labels, self.screen.lines)

    @cached_property
    def figures(self) -> dict[Slot, re.Match[str]]:
        return {
            (place, order): found
            for place, text in self.texts.items()
            for order, found in enumerate(_FIGURES.finditer(text))
        }

    @property
    def may_show_clock(self) -> bool:
        """Whether it has figures besides a score. A clock that never runs can be told no better."""
        rest = (_COUNTS.sub("", text) for text in self.texts.values())
        return any(map(_FIGURES.search, rest))

    def times(self) -> frozenset[str]:
        """Whatever has the form of a time."""
        return frozenset(found[0] for found in self.figures.values() if len(parts(found[0])) > 2)

    def clock(self, slot: Slot | None) -> str:
        """Empty if no clock is shown."""
        return found[1][0].replace(" ", "") if (found := self._clock(slot)) else ""

    def rest(self, slot: Slot | None) -> dict[Place, str]:
        """The texts without the clock, or any other time such as a lap's."""
        texts = dict(self.texts)
        if found := self._clock(slot):
            (place, _), figures = found
            texts[place] = f"{figures.string[: figures.start()]} {figures.string[figures.end() :]}"
        return {
            place: _FIGURES.sub(lambda m: "" if len(parts(m[0])) > 2 else m[0], text).strip()
            for place, text in texts.items()
        }

    def _clock(self, slot: Slot | None) -> tuple[Slot, re.Match[str]] | None:
        """Where it was found. Failing that it has moved, and is known by its form."""
        figures = self.figures
        times = [item for item in figures.items() if len(parts(item[1][0])) > 2]
        if slot in figures and not any(other[0] == slot[0] for other, _ in times):
            return slot, figures[slot]
        times.sort(key=lambda item: (item[0] != slot, not slot or item[0][0] != slot[0]))
        return times[0] if times and slot else None


def find_clock(running: Sequence[Display]) -> Slot | None:
    """The figures that change most while the watch runs."""
    seen: dict[Slot, set[str]] = {}
    for display in running:
        for slot, found in display.figures.items():
            seen.setdefault(slot, set()).add(found[0])
    changing = [slot for slot, texts in seen.items() if len(texts) > 1]
    times = [slot for slot, texts in seen.items() if any(len(parts(t)) > 2 for t in texts)]
    has_moved = len({display.times() for display in running}) > 1

    def merit(slot: Slot) -> tuple[int, int, bool]:
        return max(len(parts(text)) for text in seen[slot]), len(seen[slot]), not slot[0].is_label

    return max(changing or (times if has_moved else ()), key=merit, default=None)


def find_started(idle: Sequence[Display], running: Sequence[Display]) -> Slot | None:
    """Figures that stood at zero, and then differed at every look."""
    for slot in idle[0].figures:
        waited = all(set("".join(parts(each.clock(slot)))) == {"0"} for each in idle)
        if waited and len({each.clock(slot) for each in running}) == len(running) > 1:
            return slot
    return None


def parts(clock: str) -> list[str]:
    return re.findall(r"[0-9]+", clock)


def written(tenths: int) -> str:
    """As it should read."""
    return f"{tenths // 600}:{tenths // 10 % 60:02}.{tenths % 10}"


def meanings(clock: str) -> list[int]:
    """The times, in tenths of a second, that a person could take it for. The likeliest is first."""
    *whole, last = parts(clock) or [""]
    if not whole:
        return [int(last), 10 * int(last)] if last else []
    seconds = sum(int(part) * 60**power for power, part in enumerate(reversed(whole)))
    tenths = [int(last[0]), *([int(last)] if int(last) < 10 else [])]
    found = [10 * seconds + tenth for tenth in tenths]
    return [*found, 10 * (60 * seconds + int(last))] if len(whole) == 1 and ":" in clock else found
