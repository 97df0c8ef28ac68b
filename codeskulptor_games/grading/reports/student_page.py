"""One student's page. It stands alone, and holds nothing of hidden items or of other students."""

import base64
import hashlib
import posixpath
import re
import shlex
import sys
import unicodedata
from typing import NamedTuple

from markupsafe import Markup

from ...engine import course_media
from ...engine.events import as_lines
from ...view.svg import Gallery
from ..classroom.job import Outcome, image_urls
from ..classroom.standings import Standing
from ..classroom.store import PAGES
from ..results import ItemResult, Marks, Still
from .pages import template, title_of

_DEVICES = re.compile(r"(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|\Z)", re.IGNORECASE)  # on Windows
_PICTURE_CHARACTERS = 8 * 2**20  # in one page: a program chooses how much it draws


class Shown(NamedTuple):
    item: ItemResult
    is_overridden: bool
    stills: list[tuple[Still, Markup]]
    events_name: str
    events_link: str
    replay: str


def page_name(student: str) -> str:
    """A name that has to be changed gains a digest, so that no two students share a file."""
    encoding = sys.getfilesystemencoding()
    nameable = student.encode(encoding, "replace").decode(encoding)
    safe = re.sub(r"[^\w.-]+", "_", nameable)[:50].strip("._-")
    if student != safe or _DEVICES.match(safe) or not unicodedata.is_normalized("NFKC", safe):
        digest = hashlib.sha256(student.encode()).hexdigest()[:10]
        safe = f"{safe.replace('.', '_')}+{digest}"
    return f"{PAGES}/{safe}.html"


def student_page(assignment: str, standing: Standing, outcome: Outcome) -> str:
    items = [standing.settled(item) for item in outcome.marks.items if not item.hidden]
    program = posixpath.basename(outcome.program)
    film = _Film(_pictures(Marks(tuple(items)), outcome.pictures))
    shown = [_shown(item, item.id in standing.overrides, program, film) for item in items]
    return template("student.html").render(
        assignment=title_of(assignment),
        student=standing.record.person.name or standing.record.student,
        program=program,
        python=outcome.marks.python,
        problem=outcome.marks.problem,
        shown=shown,
        score=sum(item.score for item in items),
        max_score=sum(item.max_score for item in items),
        is_whole=len(items) == len(outcome.marks.items),
        total=standing.overrides.get(None),
        out_of=standing.max_score,
        is_final=standing.is_final,
        images=Markup(film.gallery.defs()),
    )


class _Film:
    def __init__(self, pictures: dict[str, bytes]) -> None:
        self.gallery, self._pictures, self._room = Gallery(), pictures, _PICTURE_CHARACTERS

    def picture(self, still: Still) -> Markup:
        is_console_game = still.stdout and not still.draw
        if not still.size or is_console_game or self._room <= 0:
            return Markup()
        svg = self.gallery.svg(still.size, still.background, still.draw, self._pictures)
        self._room -= len(svg)
        return Markup(svg if self._room > 0 else "")


def _shown(item: ItemResult, is_overridden: bool, program: str, film: _Film) -> Shown:
    if item.status == "passed":
        return Shown(item, is_overridden, [], "", "", "")
    name = re.sub(r"[^\w-]", "_", item.id) + ".jsonl"
    recording = base64.b64encode(as_lines(item.events).encode()).decode()
    argument = f"./{program}" if program.startswith("-") else program
    return Shown(
        item,
        is_overridden,
        [(still, film.picture(still)) for still in item.filmstrip],
        name,
        recording and f"data:application/jsonl;base64,{recording}",
        shlex.join(["skulptor", "run", argument, "--replay", name]),
    )


def _pictures(marks: Marks, own: dict[str, bytes]) -> dict[str, bytes]:
    if not (urls := list(filter(course_media.picture, image_urls(marks)))):
        return own
    from ...view import stand_ins

    return {url: stand_ins.image(url) or b"" for url in urls} | own
