"""The job for one hand-in, which is the same on this machine and on a cluster."""

import posixpath
from typing import NamedTuple

from ...engine.host import Host
from ...engine.program import Program
from ...errors import SkulptorError
from ..assignment import Assignment
from ..results import Marks
from .choosing import Candidate
from .work import Work

_PICTURE_BYTES = 4 * 2**20  # of a student's own, in one page


class Outcome(NamedTuple):
    marks: Marks
    program: str = ""  # which of the work's files was marked
    doubt: str = ""  # why a teacher should look, though every item is decided
    pictures: dict[str, bytes] = {}  # noqa: RUF012  (the student's own, in the filmstrips)


def judge(assignment: Assignment, work: Work, *, must_confine: bool) -> Outcome:
    """If several files could be the program, the student gets the best of them."""
    if not work.candidates:
        return unjudged(assignment, work.problem, work.needs_teacher)
    tried = {each: _try(assignment, work, each, must_confine) for each in work.candidates}
    chosen = max(tried, key=lambda each: (tried[each].marks.score, not tried[each].marks.problem))
    best = tried[chosen]
    rivals = [
        each.path
        for each, outcome in tried.items()
        if not (each.is_imported or chosen.is_imported)
        and 2 * outcome.marks.score > best.marks.score
        and work.files[each.path] != work.files[chosen.path]
    ]
    if rivals:  # two tries by one student, or two students in one folder
        doubt = f"{chosen.path} scored best, but {rivals[0]} also looks like an answer."
        return best._replace(doubt=doubt)
    return best


def unjudged(assignment: Assignment, reason: str, needs_teacher: bool) -> Outcome:
    from ..marking import unmarkable

    marks = unmarkable(assignment, reason)
    if needs_teacher:
        marks = marks._replace(items=tuple(i._replace(status="review") for i in marks.items))
    return Outcome(marks)


def _try(assignment: Assignment, work: Work, candidate: Candidate, must_confine: bool) -> Outcome:
    from ..marking import mark

    path = candidate.path
    name = posixpath.basename(path)
    folder = path.removesuffix(name)
    files = {key.removeprefix(folder): v for key, v in work.files.items() if key.startswith(folder)}
    try:
        program = Program.from_bytes(work.files[path], name, files=files)
    except SkulptorError as error:
        return unjudged(assignment, str(error), needs_teacher=False)._replace(program=path)
    marks = mark(assignment, program, must_confine=must_confine)
    return Outcome(marks, path, pictures=_own_pictures(marks, Host(program)))


def _own_pictures(marks: Marks, host: Host) -> dict[str, bytes]:
    pictures, room = {}, _PICTURE_BYTES
    for url in image_urls(marks):
        if (content := host.local_media(url)) and len(content) <= room:
            pictures[url], room = content, room - len(content)
    return pictures


def image_urls(marks: Marks) -> list[str]:
    calls = (call for item in marks.items for still in item.filmstrip for call in still.draw)
    drawn = (call for call in calls if isinstance(call, list) and len(call) > 1)
    return sorted({call[1] for call in drawn if call[0] == "image" and isinstance(call[1], str)})
