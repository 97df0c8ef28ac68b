"""What runs on Gradescope: marks the submission, and prints its results.json."""

import json
import sys
from contextlib import closing
from typing import Any

from ...errors import SkulptorError, printable
from ..assignment import Assignment
from ..classroom.crew import Crew
from ..classroom.hand_ins import Attempt, HandIn, Person
from ..classroom.job import Outcome
from ..classroom.marker import Setup
from ..classroom.nodes import DiskNode
from ..classroom.work import work_of
from ..results import ItemResult
from ..wording import reasons

_PROVISIONAL = "This score is not final: your teacher has to look at your work."


def results(assignment_folder: str, submission: str, *, must_confine: bool) -> dict[str, Any]:
    attempt = Attempt(Person(""), submission, (("", DiskNode(submission, follow=True)),))
    try:
        assignment = Assignment.load(assignment_folder)
        work = work_of(HandIn("", (attempt,)), assignment.name)
        setup = Setup(str(assignment.folder), assignment.fingerprint(), must_confine)
        with closing(Crew(setup)) as crew:
            outcome = crew.judge(work)
    except SkulptorError as error:
        print(printable(str(error)), file=sys.stderr)  # for the teacher: it may quote the rubric
        outcome = None
    if not outcome:
        output = "Your work could not be marked, through no fault of yours. Tell your teacher."
        return {"score": 0, "output": f"{output} {_PROVISIONAL}", "stdout_visibility": "hidden"}
    return {
        "score": outcome.marks.score,
        "output": _remarks(outcome),
        "output_format": "text",
        "stdout_visibility": "hidden",
        "tests": [_test(number, item) for number, item in enumerate(outcome.marks.items, 1)],
    }


def _remarks(outcome: Outcome) -> str:
    is_open = outcome.doubt or any(item.status == "review" for item in outcome.marks.items)
    said = [outcome.marks.problem or f"Marked {outcome.program}.", outcome.doubt]
    return printable(" ".join(filter(None, [*said, _PROVISIONAL * bool(is_open)])))


def _test(number: int, item: ItemResult) -> dict[str, Any]:
    return {
        "name": item.title + " (for your teacher to decide)" * (item.status == "review"),
        "number": str(number),
        "score": item.score,
        "max_score": item.max_score,
        "status": "passed" if item.status == "passed" else "failed",
        "output": "\n".join(reasons(item)),
        "output_format": "text",
        "visibility": "hidden" if item.hidden else "visible",
    }


if __name__ == "__main__":
    folder, work_folder, confinement = sys.argv[1:]
    output, sys.stdout = sys.stdout, sys.stderr  # a rubric may print
    json.dump(results(folder, work_folder, must_confine=confinement != "unconfined"), output)
    output.flush()
