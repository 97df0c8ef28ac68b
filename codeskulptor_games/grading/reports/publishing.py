"""Writes a class's reports from what is in its store."""

import hashlib
from collections.abc import Iterator

from ..classroom.job import Outcome
from ..classroom.overrides import Overrides
from ..classroom.records import Record, record_text
from ..classroom.standings import Standing
from ..classroom.store import CANVAS, JSON, MOODLE, OVERRIDES, OVERVIEW, PAGES, SHEET, Store
from .overview import Tally, overview
from .pages import design_digest
from .sheets import blank_overrides, marks_csv, marks_json
from .student_page import page_name, student_page


class Publisher:
    def __init__(self, store: Store, overrides: Overrides) -> None:
        self._store, self._overrides = store, overrides

    def standings(self) -> Iterator[Standing]:
        return map(self._standing, self._store.records())

    def write_page(self, record: Record, outcome: Outcome | None = None) -> None:
        store, standing, name = self._store, self._standing(record), page_name(record.student)
        inputs = design_digest() + record_text(record) + ascii(standing.overrides)
        source = hashlib.sha256(inputs.encode()).hexdigest()
        if not store.is_made_from(name, source):
            page = student_page(store.assignment, standing, outcome or store.outcome(record))
            store.write(name, [page], source)

    def write_class_reports(self) -> Tally:
        store, items, tally = self._store, self._store.items, Tally(self.standings())
        earlier = store.digest(SHEET)
        store.write(SHEET, marks_csv(items, self.standings()))
        if store.digest(SHEET) != earlier:  # so that no outdated gradebook is uploaded
            store.remove(CANVAS)
            store.remove(MOODLE)
        store.write(JSON, marks_json(store.assignment, self.standings()))
        skipped = store.fact("skipped") or []
        store.write(OVERVIEW, overview(store.assignment, items, self.standings, tally, skipped))
        blank = list(blank_overrides(self.standings()))
        if not store.is_edited(OVERRIDES):
            store.write(OVERRIDES, blank)
        store.keep_only(PAGES, set(map(page_name, store.roster())))
        return tally

    def _standing(self, record: Record) -> Standing:
        return Standing(record, self._overrides.get(record.student, {}))
