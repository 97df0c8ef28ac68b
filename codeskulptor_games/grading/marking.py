"""Marks one program, by running the rubric's own pytest tests in this process."""

import threading
from collections.abc import Collection
from pathlib import Path
from typing import Literal

from ..engine.program import Program
from .assignment import Assignment
from .collecting import collected
from .results import Marks
from .sheet import Sheet, unjudged
from .submission import Submission

__all__ = ["Assignment", "mark", "submission_for", "unmarkable"]

_one_at_a_time = threading.RLock()  # a rubric's tests and fixtures are shared


def mark(assignment: Assignment, program: Program, *, must_confine: bool = True) -> Marks:
    """Raises SkulptorError only if no program could be marked, as when none can be confined."""
    with _one_at_a_time:
        sheet = collected(assignment.folder)
        submission = Submission(program, must_confine=must_confine)
        marks = _run(sheet, submission)
        if marks.score < marks.max_score and (other := _other_python(submission)):
            second = Submission(program, other, must_confine=must_confine)
            short = Marks(tuple(item for item in marks.items if item.status != "passed"))
            if _merit(_run(sheet, second, {item.id for item in short.items})) > _merit(short):
                marks = max(marks, _run(sheet, second), key=_merit)
        return marks


def unmarkable(assignment: Assignment, reason: str) -> Marks:
    """For a hand-in that holds nothing to run."""
    return unjudged(assignment.items, reason)


def submission_for(folder: Path, program: Program) -> Submission:
    """For plain pytest, which runs each test once: in the Python that `mark` would settle on."""
    submission = Submission(program)
    if submission.dialect.reason and not submission.dialect.is_doubtful:
        return submission
    submission.close()
    return Submission(program, mark(Assignment.load(folder), program, must_confine=False).python)


def _other_python(submission: Submission) -> Literal[2, 3] | None:
    dialect = submission.dialect
    if dialect.is_doubtful or (submission.has_crashed and not dialect.reason):
        return 3 if dialect.python == 2 else 2
    return None


def _merit(marks: Marks) -> tuple[float, float]:
    return marks.score, sum(item.max_score for item in marks.items if item.status == "review")


def _run(sheet: Sheet, submission: Submission, only: Collection[str] = ()) -> Marks:
    sheet.begin(submission)
    tests = [test for test, item in sheet.tests.items() if not only or item.id in only]
    try:
        for test, following in zip(tests, [*tests[1:], None], strict=True):
            try:
                test.ihook.pytest_runtest_protocol(item=test, nextitem=following)
                if sheet.refusal:
                    raise sheet.refusal
            except BaseException:  # no fixture may be left for the next program
                test.ihook.pytest_runtest_teardown(item=test, nextitem=None)
                raise
        return sheet.marks()
    finally:
        submission.close()
