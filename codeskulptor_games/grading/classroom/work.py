"""Reads one hand-in into memory, within the limits."""

import hashlib
import io
import posixpath
import re
from contextlib import suppress
from typing import Literal, NamedTuple

from . import limits
from .choosing import Candidate, candidates
from .hand_ins import Attempt, HandIn
from .links import fetch, linked_files
from .lms_archives import RECEIPT
from .nodes import Node, TooLarge, Unreadable, opened_zip, suffix_of
from .pasted import program_in

_TEXTS = ("", ".txt", ".py.txt", ".html", ".htm", ".py.html", ".md")
_OTHER_ARCHIVES = re.compile(r"\.(?:rar|7z|tgz|tar.*)")
_LONGEST_TEXT = 2**20
_FAILURES = 20  # each may have been unpacked at length before it failed


class Work(NamedTuple):
    where: str
    files: dict[str, bytes]
    places: dict[str, str]  # where each file was found
    candidates: tuple[Candidate, ...] = ()
    problem: str = ""  # why there are none
    needs_teacher: bool = False  # the problem may not be the student's fault
    notes: tuple[str, ...] = ()
    is_late: bool = False

    def digest(self) -> str:
        contents = [(path, hashlib.sha256(data).digest()) for path, data in self.files.items()]
        return hashlib.sha256(ascii((contents, self.candidates, self.problem)).encode()).hexdigest()


def work_of(hand_in: HandIn, assignment: str) -> Work:
    """The newest attempt that holds a program: a later one may be just a note to the teacher."""
    attempts = hand_in.attempts
    tried = (_read(attempt, assignment) for attempt in attempts)
    work = next(tried)
    if not (work.candidates or work.needs_teacher):
        work = next((each for each in tried if each.candidates or each.needs_teacher), work)
    if len(attempts) > 1:
        note = f"Of {len(attempts)} hand-ins, the newest that holds a program was marked."
        work = work._replace(notes=(note, *work.notes))
    return work


def _read(attempt: Attempt, assignment: str) -> Work:
    work = Work(attempt.where, {}, {}, is_late=attempt.is_late)
    reader = _Reader()
    try:
        for name, node in attempt.parts:
            reader.add(name, node, replaces=True)
        reader.add_typed(attempt.text, attempt.where)
        sources = {path: data for path, data in reader.files.items() if _is_source(path)}
        found = candidates(sources, assignment)
        if not found and reader.failures:
            raise reader.failures[0]
    except Unreadable as error:
        return work._replace(problem=str(error), needs_teacher=True)
    if not found:
        return work._replace(problem=_no_program(list(reader.files), attempt.text))
    notes = [str(each) for each in reader.failures[:3]]
    if len(sources) > len(found) == 1 or reader.has_replaced:
        notes.append(f"Of several Python files, {found[0].path} was taken as the program.")
    return work._replace(
        files=reader.files, places=reader.places, candidates=tuple(found), notes=tuple(notes)
    )


def _is_source(path: str) -> bool:
    return path.lower().endswith(".py")


def _no_program(paths: list[str], typed: str) -> str:
    if names := [posixpath.basename(path) for path in paths if path != RECEIPT]:
        listed = ", ".join(names[:3]) + (", ..." if len(names) > 3 else "")
        return f"There is no Python file or CodeSkulptor link in what was handed in ({listed})."
    if typed:
        return "What was handed in is not a link to a program saved on CodeSkulptor."
    return "Nothing was handed in."


class _Reader:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.places: dict[str, str] = {}
        self.failures: list[Unreadable] = []  # of files that the program may do without
        self.has_replaced = False
        self._nodes, self._bytes = 0, {"packed": 0, "unpacked": 0}

    def add(self, path: str, node: Node, *, replaces: bool = False, zips: int = 0) -> None:
        if path.count("/") > limits.FOLDER_DEPTH:
            raise TooLarge(f"The hand-in has folders more than {limits.FOLDER_DEPTH} deep.")
        try:
            if node.is_folder:
                for child in self._counted(node.children()):
                    self.add(posixpath.join(path, child.name), child, zips=zips)
            elif suffix_of(path).endswith(".zip"):
                self._add_zip(path, node, zips + 1)
            elif _OTHER_ARCHIVES.search(suffix_of(path)):
                raise Unreadable(f"{posixpath.basename(path)} is not a zip file: unpack it first.")
            else:
                self._keep(path, self._content(node, "unpacked"), node.where, replaces)
        except Unreadable as error:
            if isinstance(error, TooLarge) or _is_source(path) or len(self.failures) > _FAILURES:
                raise
            self.failures.append(error)

    def add_typed(self, text: str, where: str) -> None:
        """Links, and programs pasted as text. Beside a Python file they are only remarks."""
        texts = [("", text, where)]
        for path, content in list(self.files.items()):
            if _is_source(path) and len(content.split(None, 1)) == 1 and b"://" in content[:20]:
                del self.files[path]  # it holds only a link
            elif suffix_of(path) not in _TEXTS or b"\0" in content:
                continue
            texts.append(
                (path, content[:_LONGEST_TEXT].decode("utf-8-sig", "replace"), self.places[path])
            )
        if any(map(_is_source, self.files)):
            return
        for path, text, place in texts:
            if path and path != RECEIPT and (source := program_in(text, path)):
                stem = path.removesuffix(suffix_of(path))
                self._keep(f"{stem}.py", source.encode(), place)
            elif links := linked_files(text):
                self._add_linked(links, place)

    def _add_linked(self, names: list[str], place: str) -> None:
        for name in (each for each in names if each not in self.files):
            if sum(map(_is_source, self.files)) >= limits.PROGRAMS:
                raise TooLarge(f"The hand-in has more than {limits.PROGRAMS} links.")
            self._keep(name, fetch(name), place)

    def _add_zip(self, path: str, node: Node, depth: int) -> None:
        if depth > limits.ZIP_DEPTH:
            raise TooLarge(f"The hand-in has zips more than {limits.ZIP_DEPTH} deep.")
        packed = io.BytesIO(self._content(node, "packed"))
        with opened_zip(node, packed, limits.HAND_IN_INDEX_BYTES) as folder:
            self.add(path[: -len(".zip")], folder, zips=depth)

    def _counted(self, nodes: list[Node]) -> list[Node]:
        self._nodes += len(nodes)
        if self._nodes > limits.HAND_IN_FILES:
            raise TooLarge(f"The hand-in has more than {limits.HAND_IN_FILES:,} files.")
        return nodes

    def _content(self, node: Node, form: Literal["packed", "unpacked"]) -> bytes:
        with suppress(TooLarge):
            content = node.read(limits.HAND_IN_BYTES - self._bytes[form])
            self._bytes[form] += len(content)
            return content
        raise TooLarge(f"The hand-in is larger than {limits.HAND_IN_BYTES >> 20} MB.")

    def _keep(self, path: str, content: bytes, where: str, replaces: bool = False) -> None:
        if path in self.files and replaces:  # uploaded again
            self.has_replaced = self.has_replaced or _is_source(path)
        elif path in self.files:
            path = f"{len(self.files)}/{path}"
        self.files[path], self.places[path] = content, where
