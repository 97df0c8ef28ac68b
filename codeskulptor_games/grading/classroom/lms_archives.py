"""Reads who handed in what from the names in a course system's download.

Each reader takes a folder's listing, and gives the files that it knows as attempts of one file.
"""

import math
import re
import statistics
from collections import defaultdict
from collections.abc import Iterator

from ...errors import SkulptorError
from .hand_ins import Attempt, Person
from .limits import TABLE_BYTES
from .nodes import Node

GRADESCOPE_METADATA = "submission_metadata.yml"
RECEIPT = "receipt.html"  # our name for Blackboard's note on an attempt, where a link may be typed

_MOODLE = re.compile(r"(.+?)_(\d+)_assignsubmission_(file|onlinetext)(?:_(.*))?", re.DOTALL)
_BLACKBOARD = re.compile(r"(.+?)_attempt_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))", re.DOTALL)
_CANVAS_ANONYMOUS = re.compile(r"(LATE_)?anon_(\w+?)_(?:(\d{1,18})_(.+)|((?:link|text)\.html))")
_CANVAS_IDS = re.compile(
    r"(?=_([1-9]\d{0,17})_(?:([1-9]\d{0,17})_(.+)|((?:link|text)\.html))\Z)", re.DOTALL
)


def lms_attempts(listing: list[Node]) -> list[Attempt]:
    found = [*_gradescope(listing)] or [*_moodle(listing)] or [*_blackboard(listing)]
    files = defaultdict(list)
    for each in found or _canvas(listing):
        files[each.person, each.order if found else None].append(each)
    return [_joined(each) for each in files.values()]


def _joined(files: list[Attempt]) -> Attempt:
    files.sort(key=lambda each: each.order or 0)
    return files[-1]._replace(parts=tuple(part for each in files for part in each.parts))


def _moodle(listing: list[Node]) -> Iterator[Attempt]:
    for node in listing:
        if match := _MOODLE.fullmatch(node.name):
            name = "" if node.is_folder else match[4] or match[3]
            person = Person(match[1], "moodle", match[2])
            if match[1] == "Participant":
                person = person._replace(name=f"Participant {match[2]}")
            yield Attempt(person, node.where, ((name, node),))


def _blackboard(listing: list[Node]) -> Iterator[Attempt]:
    matches = [(node, match) for node in listing if (match := _BLACKBOARD.fullmatch(node.name))]
    title = _blackboard_title({match[1] for _, match in matches})
    for node, match in matches:
        user = match[1].removeprefix(title)
        parts = ((match[3] or RECEIPT, node),)
        order = int(match[2].replace("-", ""))
        yield Attempt(Person(user, "blackboard", match[1]), node.where, parts, order=order)


def _blackboard_title(starts: set[str]) -> str:
    """The title and a user's name may both hold underscores, but all share the title."""
    first, last = min(starts, default=""), max(starts, default="")
    ends = (place + 1 for place, letter in enumerate(first) if letter == "_")
    return first[: max((end for end in ends if last.startswith(first[:end])), default=0)]


def _gradescope(listing: list[Node]) -> Iterator[Attempt]:
    metadata = next((node for node in listing if node.name == GRADESCOPE_METADATA), None)
    if not metadata:
        return
    submitters = _submitters(metadata)
    for node in listing:
        if match := re.fullmatch(r"submission_(\d{1,18})|submission_(?!metadata).+", node.name):
            for person in submitters.get(node.name) or [Person(node.name)]:  # a row for each member
                yield Attempt(person, node.where, (("", node),), order=int(match[1] or 0))


def _submitters(metadata: Node) -> dict[str, list[Person]]:
    """Read as a stream, as the file holds every past result, and as text, for ids such as 0123."""
    import yaml

    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    people: dict[str, list[dict[str, str]]] = defaultdict(list)
    path: list[str | None] = []  # the key at each level; None while one is awaited, "-" in a list
    try:
        for event in yaml.parse(metadata.read(8 * TABLE_BYTES), loader):
            if isinstance(event, yaml.CollectionStartEvent):
                if path[1:] == [":submitters", "-"]:
                    people[str(path[0])].append({})
                path.append(None if isinstance(event, yaml.MappingStartEvent) else "-")
                if len(path) > 100:
                    raise yaml.YAMLError
                continue
            value = getattr(event, "value", "")
            if isinstance(event, yaml.CollectionEndEvent):
                path.pop()
            elif path and path[-1] is None:
                path[-1] = value if value != "-" else ""
                continue
            elif len(path) == 4 and path[1:3] == [":submitters", "-"]:
                people[str(path[0])][-1][str(path[3])] = value
            if path and path[-1] != "-":
                path[-1] = None
    except yaml.YAMLError:
        raise SkulptorError(f"{metadata.where} is damaged: download the export again.") from None
    return {key: [_submitter(key, each) for each in group] for key, group in people.items()}


def _submitter(key: str, fields: dict[str, str]) -> Person:
    name, sid, email = (fields.get(each, "") for each in (":name", ":sid", ":email"))
    return Person(name or email or key, "gradescope", sid or email, email)


def _canvas(listing: list[Node]) -> list[Attempt]:
    readings = [each for node in listing if not node.is_folder if (each := _canvas_readings(node))]
    sure = [each[0].order for each in readings if len(each) == 1 and each[0].order]
    usual = statistics.median(sure) if sure else None
    found = [min(each, key=lambda reading: _oddness(reading, usual)) for each in readings]
    # Names such as pong_2026_10_ann.py fit the pattern too, and must not become one student.
    attachments = [(each.person, each.order) for each in found if each.order]
    ids = {each.person.id for each in found}
    is_one_id = len(ids) == 1 and (len(found) > 4 or re.fullmatch(r"20\d\d", min(ids)))
    if is_one_id or len(set(attachments)) < len(attachments) or 2 * len(found) < len(listing):
        return []
    return found


def _canvas_readings(node: Node) -> list[Attempt]:
    """There are several if the student's name ends in a number, or the file's begins with one."""

    def attempt(person: Person, attachment: str | None, file: str, is_late: bool) -> Attempt:
        file = re.sub(r"-\d{1,2}(?=\.\w+\Z)", "", file)  # Canvas numbers a name uploaded again
        order = int(attachment) if attachment else None
        return Attempt(person, node.where, ((file, node),), order=order, is_late=is_late)

    if match := _CANVAS_ANONYMOUS.fullmatch(node.name):
        person = Person(f"anon_{match[2]}", "canvas", f"anon_{match[2]}")
        return [attempt(person, match[3], match[4] or match[5], bool(match[1]))]
    readings = []
    for match in _CANVAS_IDS.finditer(node.name):
        start = node.name[: match.start()]
        name = start.removesuffix("_LATE")
        if name == name.lower():
            person = Person(name or match[1], "canvas", match[1])
            readings.append(attempt(person, match[2], match[3] or match[4], name != start))
    return [each for each in readings if each.is_late] or readings


def _oddness(reading: Attempt, usual: float | None) -> tuple[bool, float]:
    """A class's attachments are numbered close together, and ids are seldom tiny."""
    distance = abs(math.log(reading.order / usual)) if reading.order and usual else 0
    return not usual and len(reading.person.id) < 3, distance
