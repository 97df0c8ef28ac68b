"""Where each student stands: the rubric's marks, with the teacher's laid over them."""

from typing import NamedTuple

from ..results import ItemResult
from .overrides import TOTAL, Override
from .records import Record


class Question(NamedTuple):
    """What a teacher must settle before a total is final."""

    item: str  # or TOTAL
    out_of: float
    why: str


class Standing(NamedTuple):
    record: Record
    overrides: dict[str | None, Override]

    @property
    def items(self) -> list[ItemResult]:
        return [self.settled(item) for item in self.record.marks.items]

    @property
    def score(self) -> float:
        total = self.overrides.get(None)
        return tidy(total.score if total else sum(item.score for item in self.items))

    @property
    def max_score(self) -> float:
        return tidy(self.record.marks.max_score)

    @property
    def lost(self) -> list[str]:
        """The ids of the items on which a program that ran lost points."""
        items = [] if self.record.marks.problem else self.items
        return [item.id for item in items if item.status in ("failed", "blocked")]

    @property
    def is_final(self) -> bool:
        return not self.questions

    @property
    def questions(self) -> list[Question]:
        record = self.record
        points = {item.id: item.max_score for item in record.marks.items}
        why = (
            "A newer hand-in has come since this override: delete its line, or change its comment."
        )
        outdated = [
            Question(item or TOTAL, points.get(item or "", self.max_score), why)
            for item, override in self.overrides.items()
            if override.work not in ("", record.work)
        ]
        if None in self.overrides:
            return outdated
        waiting = [
            Question(i.id, i.max_score, i.message) for i in self.items if i.status == "review"
        ]
        if whole := record.doubt or (waiting and record.marks.problem):
            return [*outdated, Question(TOTAL, self.max_score, whole)]
        return outdated + waiting

    def settled(self, item: ItemResult) -> ItemResult:
        if not (override := self.overrides.get(item.id)):
            return item
        return item._replace(
            score=tidy(override.score),
            status="passed" if override.score >= item.max_score else "failed",
            message=override.comment or "Your teacher set this mark.",
        )


def tidy(points: float) -> float:
    points = round(points, 4)
    return int(points) if points == int(points) else points
