"""A class run: only a few hand-ins are in memory at a time, and only the changed are marked."""

from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from functools import partial
from typing import NamedTuple

from ..assignment import Assignment
from .crew import Markers
from .hand_ins import HandIn
from .job import Outcome, unjudged
from .records import Record, without_evidence
from .store import Store
from .work import Work, work_of

_DOWNLOADS = 8
_UNFINISHED = "The process that was marking this hand-in ended, each time that it was tried."


class Saved(NamedTuple):
    record: Record
    outcome: Outcome | None  # None if an earlier run's mark still holds


def mark_class(
    assignment: Assignment,
    fingerprint: str,
    hand_ins: Sequence[HandIn],
    markers: Markers,
    store: Store,
) -> Iterator[Saved]:
    """Gives each student once their mark is safe in the store."""
    running: dict[Future[Outcome | None], tuple[HandIn, Work, str]] = {}

    def save_finished(timeout: float | None) -> list[Saved]:
        saved = []
        for future in wait(running, timeout, FIRST_COMPLETED).done:
            hand_in, work, digest = running.pop(future)
            judged = future.result()
            outcome = judged or unjudged(assignment, _UNFINISHED, needs_teacher=True)
            record = _record(hand_in, work, outcome, digest, fingerprint if judged else "")
            store.save(record, outcome)
            saved.append(Saved(record, outcome))
        return saved

    store.begin(assignment.items, (each.student for each in hand_ins))
    for hand_in, work in zip(hand_ins, _read_ahead(hand_ins, assignment.name), strict=True):
        digest, known = work.digest(), store.record(hand_in.student)
        if known and (known.work, known.rubric) == (digest, fingerprint):
            earlier = Outcome(known.marks, known.program, known.doubt)
            if (record := _record(hand_in, work, earlier, digest, fingerprint)) != known:
                store.save(record)
            yield Saved(record, None)
        else:
            running[markers.submit(work)] = hand_in, work, digest
        # One more than can be marked at once stands ready for each marker.
        yield from save_finished(None if len(running) >= 2 * markers.capacity() else 0)
    while running:
        yield from save_finished(None)
    store.set_fact("is_finished", True)


def _read_ahead(hand_ins: Sequence[HandIn], assignment: str) -> Iterator[Work]:
    """In threads, as a hand-in may be a link that takes a while to fetch."""
    threads = ThreadPoolExecutor(_DOWNLOADS)
    try:
        yield from threads.map(
            partial(work_of, assignment=assignment), hand_ins, buffersize=_DOWNLOADS
        )
    finally:
        threads.shutdown(wait=False, cancel_futures=True)


def _record(hand_in: HandIn, work: Work, outcome: Outcome, digest: str, rubric: str) -> Record:
    notes = work.notes
    if len(work.candidates) > 1 and not outcome.doubt:
        notes += (f"Of {len(work.candidates)} programs, {outcome.program} scored best.",)
    return Record(
        student=hand_in.student,
        person=hand_in.person,
        file=work.places.get(outcome.program, work.where),
        program=outcome.program,
        is_late=work.is_late,
        notes=notes,
        doubt=outcome.doubt,
        marks=without_evidence(outcome.marks),
        work=digest,
        rubric=rubric,
    )
