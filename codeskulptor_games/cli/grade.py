"""`skulptor grade`."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from contextlib import AbstractContextManager, redirect_stdout
from pathlib import Path

from ..errors import SkulptorError, printable
from ..grading.assignment import Assignment
from ..grading.classroom.crew import Markers, local_markers
from ..grading.classroom.finding import Finder
from ..grading.classroom.hand_ins import HandIn
from ..grading.classroom.marker import Setup
from ..grading.classroom.overrides import read_overrides
from ..grading.classroom.run import mark_class
from ..grading.classroom.store import OVERRIDES, OVERVIEW, Store, opened_store
from ..grading.reports.overview import Tally
from ..grading.reports.progress import Progress, counted, some_of
from ..grading.reports.publishing import Publisher
from ..grading.reports.sheets import summary_of
from .options import add_assignment

EXAMPLE = """\
skulptor grade memory hand-ins/
skulptor grade pong submissions.zip late.zip --out pong-marks"""


def add_arguments(parser: ArgumentParser) -> None:
    add_assignment(parser)
    add = parser.add_argument
    add("paths", metavar="PATH", nargs="+", help="files, folders, zips, or a CSV of links")
    add("--out", type=Path, metavar="DIR", help="for the results (default: ASSIGNMENT-marks)")
    add("--jobs", type=int, metavar="N", help="how many to mark at once (default: one a core)")
    add("--json", action="store_true", help="print one line of JSON for each submission")
    add("--scheduler", metavar="ADDRESS", help="mark on the workers of this Dask scheduler")
    add("--unconfined", action="store_true", help="go on even where programs cannot be confined")


def run(arguments: Namespace) -> int:
    if arguments.jobs is not None and arguments.jobs < 1:
        raise SkulptorError("--jobs must be at least 1.")
    with redirect_stdout(sys.stderr):  # a rubric may print
        assignment = Assignment.load(arguments.assignment)
    setup = Setup(str(assignment.folder), assignment.fingerprint(), not arguments.unconfined)
    folder = arguments.out or Path(f"{assignment.name}-marks")
    with Finder(assignment.name, assignment.folder) as finder:
        hand_ins = finder.hand_ins(arguments.paths)
        with (
            _markers(arguments, assignment, setup) as markers,
            opened_store(folder, assignment.name) as store,
        ):
            store.set_fact("skipped", finder.skipped)
            publisher, progress = _mark(assignment, setup, hand_ins, markers, store)
            tally = publisher.write_class_reports()
            for standing in publisher.standings() if arguments.json else ():
                print(json.dumps(summary_of(standing)))
            for line in _summary(store, tally, progress, assignment.max_score):
                print(printable(line), file=sys.stderr if arguments.json else sys.stdout)
    return 0


def _markers(
    arguments: Namespace, assignment: Assignment, setup: Setup
) -> AbstractContextManager[Markers]:
    if arguments.scheduler is None:
        return local_markers(setup, arguments.jobs or os.process_cpu_count() or 1)
    from ..grading.classroom.cluster import cluster_markers

    return cluster_markers(setup.packed(assignment), arguments.scheduler)


def _mark(
    assignment: Assignment, setup: Setup, hand_ins: list[HandIn], markers: Markers, store: Store
) -> tuple[Publisher, Progress]:
    students = (each.student for each in hand_ins)
    publisher = Publisher(store, read_overrides(store, assignment.items, students))
    with Progress(len(hand_ins)) as progress:
        for record, outcome in mark_class(assignment, setup.fingerprint, hand_ins, markers, store):
            progress.count(is_new=bool(outcome))
            publisher.write_page(record, outcome)
    return publisher, progress


def _summary(store: Store, tally: Tally, progress: Progress, max_score: float) -> list[str]:
    kept = progress.done - progress.new
    lines = [
        f"{counted(tally.students, 'student')}: {progress.new:,} marked, {kept:,} unchanged."
        + (f" Mean {tally.mean:.1f} of {max_score:g}." if tally.mean is not None else "")
    ]
    if tally.not_run:
        lines.append(f"{counted(tally.not_run, 'hand-in')} could not be run; each row says why.")
    if tally.under_review:
        totals = counted(tally.under_review, "total")
        lines.append(f"{totals} under review, for you to settle in {store.folder / OVERRIDES}.")
    if skipped := store.fact("skipped"):
        lines.append(f"Not taken as hand-ins: {some_of(skipped)}.")
    if absent := sorted(store.students_ever() - set(store.roster())):
        lines.append(f"Marked before, but not under these paths, so left out: {some_of(absent)}.")
    lines += (f"Your edited copy is kept as {path}." for path in store.set_aside)
    return [*lines, f"Open {store.folder / OVERVIEW}"]
