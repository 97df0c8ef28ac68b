"""What is kept of one student's marking, and its form in the store."""

import base64
import json
import zlib
from typing import NamedTuple

from ..results import ItemResult, Marks, Still
from .hand_ins import Person
from .job import Outcome


class Record(NamedTuple):
    """All but the filmstrips and recordings, which only the student's page needs."""

    student: str
    person: Person
    file: str
    program: str
    is_late: bool
    notes: tuple[str, ...]
    doubt: str
    marks: Marks
    work: str  # a digest of what was handed in
    rubric: str  # the fingerprint of what marked it; empty if it must be marked again


def without_evidence(marks: Marks) -> Marks:
    return marks._replace(items=tuple(i._replace(events=(), filmstrip=()) for i in marks.items))


def record_text(record: Record) -> str:
    items = [_filled(item) for item in record.marks.items]
    marks = record.marks._asdict() | {"items": items}
    return json.dumps(record._asdict() | {"person": record.person._asdict(), "marks": marks})


def record_from(text: str) -> Record:
    fields = json.loads(text)
    items = tuple(ItemResult(**item) for item in fields["marks"]["items"])
    marks = Marks(**fields["marks"] | {"items": items})
    nested = {"person": Person(**fields["person"]), "notes": tuple(fields["notes"]), "marks": marks}
    return Record(**fields | nested)


def evidence_bytes(outcome: Outcome) -> bytes:
    items = [(i.events, [still._asdict() for still in i.filmstrip]) for i in outcome.marks.items]
    pictures = {url: base64.b64encode(file).decode() for url, file in outcome.pictures.items()}
    return zlib.compress(json.dumps({"items": items, "pictures": pictures}).encode(), 1)


def outcome_from(record: Record, evidence: bytes) -> Outcome:
    fields = json.loads(zlib.decompress(evidence))
    items = tuple(
        item._replace(events=tuple(events), filmstrip=tuple(Still(**each) for each in stills))
        for item, (events, stills) in zip(record.marks.items, fields["items"], strict=True)
    )
    pictures = {url: base64.b64decode(file) for url, file in fields["pictures"].items()}
    return Outcome(record.marks._replace(items=items), record.program, record.doubt, pictures)


def _filled(item: ItemResult) -> dict[str, object]:
    defaults = ItemResult._field_defaults
    return {k: v for k, v in item._asdict().items() if k not in defaults or v != defaults[k]}
