"""The teacher's page: the distribution, the most-missed items, the review queue and everyone."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple
from urllib.parse import quote

from ..classroom.standings import Standing
from ..classroom.tables import figure, safe_line
from ..items import Item
from .pages import template, title_of
from .sheets import remarks
from .student_page import page_name

_MOST_BARS = 21


class Bar(NamedTuple):
    label: str
    students: int


class Tally:
    """Figures for a class. Totals under review are counted, but kept out of the averages."""

    def __init__(self, standings: Iterable[Standing]) -> None:
        self.students = self.under_review = self.not_run = 0
        self.totals, self.missed = Counter[float](), Counter[str]()
        for standing in standings:
            self.students += 1
            if standing.is_final:
                self.totals[standing.score] += 1
            else:
                self.under_review += 1
            self.not_run += bool(standing.record.marks.problem)
            self.missed.update(standing.lost)

    @property
    def mean(self) -> float | None:
        return sum(self.totals.elements()) / self.totals.total() if self.totals else None

    @property
    def median(self) -> float | None:
        scores = sorted(self.totals.elements())
        return (scores[len(scores) // 2] + scores[~(len(scores) // 2)]) / 2 if scores else None

    def bars(self, max_score: float) -> list[Bar]:
        width = math.ceil((max_score + 1) / _MOST_BARS)
        counts = Counter(int(score // width) for score in self.totals.elements())
        places = range(int(max_score // width) + 1)
        return [Bar(figure(place * width) + "+" * (width > 1), counts[place]) for place in places]


def overview(
    assignment: str,
    items: list[Item],
    standings: Callable[[], Iterable[Standing]],
    tally: Tally,
    skipped: list[str],
) -> Iterator[str]:
    max_score = sum(item.points for item in items)
    page = template("overview.html").stream(
        assignment=title_of(assignment),
        max_score=max_score,
        tally=tally,
        bars=tally.bars(max_score),
        items=sorted(items, key=lambda item: -tally.missed[item.id]),
        titles={item.id: item.title for item in items},
        standings=standings,
        skipped=skipped,
        remarks=remarks,
        link=lambda student: quote(page_name(student)),
        line=lambda student, item: safe_line([student, item, ""]).strip(),
    )
    page.enable_buffering(200)
    return page
