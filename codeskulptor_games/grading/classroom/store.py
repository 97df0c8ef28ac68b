"""The folder of a class's results. Each mark is saved as it comes, in one SQLite file."""

import hashlib
import json
import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any

from ...errors import SkulptorError
from ..items import Item
from .job import Outcome
from .records import Record, evidence_bytes, outcome_from, record_from, record_text

FORMAT = 1
DATABASE = ".marks.sqlite"
OVERVIEW, SHEET, JSON, OVERRIDES = "index.html", "marks.csv", "marks.json", "overrides.csv"
PAGES, CANVAS, MOODLE = "feedback", "for-canvas.csv", "for-moodle.csv"
_REPORTS = (OVERVIEW, SHEET, JSON, PAGES, CANVAS, MOODLE)
_TABLES = f"""
    BEGIN;
    CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT);
    CREATE TABLE students (student TEXT PRIMARY KEY, record TEXT);
    CREATE TABLE evidence (student TEXT PRIMARY KEY, content BLOB);
    CREATE TABLE roster (student TEXT);
    CREATE TABLE written (name TEXT PRIMARY KEY, digest TEXT, earlier TEXT, source TEXT);
    PRAGMA user_version = {FORMAT};
    COMMIT;
"""


def is_output(path: Path) -> bool:
    """Results may lie among the hand-ins."""
    is_report = path.name.split(".")[0] in (name.split(".")[0] for name in (*_REPORTS, OVERRIDES))
    if is_report and path.suffix != ".py" and os.path.exists(path.parent / DATABASE):
        return True
    return os.path.exists(path / DATABASE)


@contextmanager
def opened_store(folder: Path, assignment: str | None = None) -> Iterator[Store]:
    """With an assignment, the store is made if need be. One command has it at a time."""
    if not (folder / DATABASE).exists():
        if assignment is None:
            raise SkulptorError(f"{folder} holds no marks: name the folder that grade wrote.")
        if taken := [name for name in _REPORTS if os.path.lexists(folder / name)]:
            raise SkulptorError(f"{folder} has a {taken[0]} of its own: choose another --out.")
        folder.mkdir(parents=True, exist_ok=True)
    database = None
    try:
        database = sqlite3.connect(folder / DATABASE, timeout=0, isolation_level=None)
        yield Store(folder, database, assignment)
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_BUSY:
            raise SkulptorError(f"Another skulptor command is using {folder}.") from None
        raise SkulptorError(f"Cannot use {folder / DATABASE}: {error}.") from None
    finally:
        if database:
            database.close()


class Store:
    def __init__(self, folder: Path, database: sqlite3.Connection, assignment: str | None) -> None:
        self.folder, self._database = folder, database
        self.set_aside: list[Path] = []  # files of ours that the teacher had changed
        # Held exclusively, the log needs no shared memory, and so works on a network drive too.
        for setting in ("locking_mode = EXCLUSIVE", "journal_mode = WAL", "synchronous = NORMAL"):
            database.execute(f"PRAGMA {setting}")
        if not (version := self._one("PRAGMA user_version")):
            database.executescript(_TABLES)
        elif version > FORMAT:
            raise SkulptorError(f"{folder} needs a later release of codeskulptor-games.")
        self.assignment: str = self.fact("assignment") or assignment or ""
        if assignment and assignment != self.assignment:
            raise SkulptorError(
                f"{folder} holds marks for {self.assignment}: choose another --out."
            )
        self.set_fact("assignment", self.assignment)

    def fact(self, name: str) -> Any:
        return json.loads(self._one("SELECT value FROM facts WHERE name = ?", name) or "null")

    def set_fact(self, name: str, value: object) -> None:
        self._database.execute("REPLACE INTO facts VALUES (?, ?)", (name, json.dumps(value)))

    @property
    def items(self) -> list[Item]:
        return [Item(**fields) for fields in self.fact("items")]

    def begin(self, items: Iterable[Item], students: Iterable[str]) -> None:
        with self._transaction():
            self.set_fact("is_finished", False)
            self.set_fact("items", [item._asdict() for item in items])
            self._database.execute("DELETE FROM roster")
            self._database.executemany("INSERT INTO roster VALUES (?)", zip(students))

    def roster(self) -> list[str]:
        return [row[0] for row in self._database.execute("SELECT * FROM roster ORDER BY rowid")]

    def students_ever(self) -> set[str]:
        return {row[0] for row in self._database.execute("SELECT student FROM students")}

    def record(self, student: str) -> Record | None:
        text = self._one("SELECT record FROM students WHERE student = ?", student)
        return record_from(text) if text else None

    def records(self) -> Iterator[Record]:
        return filter(None, map(self.record, self.roster()))

    def outcome(self, record: Record) -> Outcome:
        query = "SELECT content FROM evidence WHERE student = ?"
        return outcome_from(record, self._one(query, record.student))

    def save(self, record: Record, outcome: Outcome | None = None) -> None:
        with self._transaction():
            run = self._database.execute
            run("REPLACE INTO students VALUES (?, ?)", (record.student, record_text(record)))
            if outcome:
                run(
                    "REPLACE INTO evidence VALUES (?, ?)", (record.student, evidence_bytes(outcome))
                )

    def digest(self, name: str) -> str | None:
        """Of the file as we last wrote it."""
        return self._written(name)[0]

    def is_edited(self, name: str) -> bool:
        """Whether a file is there that is not as we wrote it."""
        return _digest_of(self.folder / name) not in (None, *self._written(name)[:2])

    def is_made_from(self, name: str, source: str) -> bool:
        digest, _, known_source = self._written(name)
        return source == known_source and _digest_of(self.folder / name) == digest

    def write(self, name: str, text: Iterable[str], source: str = "") -> Path:
        """All or nothing. A copy that the teacher has changed is kept under another name."""
        path, partial, digest = self.folder / name, self.folder / ".partial", hashlib.sha256()
        with partial.open("wb") as file:
            for piece in text:
                file.write(content := piece.encode(errors="replace"))
                digest.update(content)
        self._set_aside_if_edited(name)
        # If we are killed between these two steps, the earlier content is still known as ours.
        facts = name, digest.hexdigest(), _digest_of(path), source
        self._database.execute("REPLACE INTO written VALUES (?, ?, ?, ?)", facts)
        path.parent.mkdir(exist_ok=True)
        return partial.replace(path)

    def keep_only(self, folder: str, names: set[str]) -> None:
        query = "SELECT name FROM written WHERE name LIKE ?"
        for (name,) in self._database.execute(query, (f"{folder}/%",)).fetchall():
            if name not in names:
                self.remove(name)

    def remove(self, name: str) -> None:
        if not self.is_edited(name):
            (self.folder / name).unlink(missing_ok=True)
            self._database.execute("DELETE FROM written WHERE name = ?", (name,))

    def _set_aside_if_edited(self, name: str) -> None:
        if self.is_edited(name):
            path = self.folder / name
            names = (path.with_suffix(f".edited-{number}{path.suffix}") for number in count(1))
            self.set_aside.append(path.rename(next(n for n in names if not os.path.lexists(n))))

    def _written(self, name: str) -> tuple[str | None, ...]:
        query = "SELECT digest, earlier, source FROM written WHERE name = ?"
        return self._database.execute(query, (name,)).fetchone() or (None, None, None)

    def _one(self, query: str, *values: str) -> Any:
        return (self._database.execute(query, values).fetchone() or [None])[0]

    def _transaction(self) -> sqlite3.Connection:
        self._database.execute("BEGIN")
        return self._database


def _digest_of(path: Path) -> str | None:
    try:
        return hashlib.sha256(path.read_bytes()).hexdigest()
    except FileNotFoundError:
        return None
