"""Finds the hand-ins under the paths that a teacher names."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, suppress
from pathlib import Path

from ...engine.program import MAX_SOURCE_BYTES
from ...errors import SkulptorError
from .choosing import imported_paths
from .hand_ins import Attempt, HandIn, Person, by_student
from .limits import CLASS_INDEX_BYTES, FOLDER_DEPTH, PROGRAMS
from .link_lists import listed_attempts
from .lms_archives import GRADESCOPE_METADATA, lms_attempts
from .nodes import DiskNode, Node, Unreadable, opened_zip
from .store import is_output

_TABLES = (".csv", ".tsv")
_ABOUT_THE_CLASS = re.compile(
    r"(?:readme|licen[cs]e)(?:\.\w+)?|.*\.(?:csv|tsv|xlsx)", re.IGNORECASE
)
_MEDIA = re.compile(r".*\.(?:png|jpe?g|gif|wav|mp3|ogg)", re.IGNORECASE)


class Finder(ExitStack):
    """Keeps archives open until it is closed. `skipped` is all that was taken for no hand-in."""

    def __init__(self, assignment: str, assignment_folder: Path) -> None:
        super().__init__()
        self._assignment, self._assignment_folder = assignment, assignment_folder
        self.skipped: list[str] = []

    def hand_ins(self, paths: list[str]) -> list[HandIn]:
        found: list[Attempt] = []
        seen: set[tuple[Person, str]] = set()  # a hand-in may lie under two of the paths
        for path in paths:
            attempts = list(self._under(DiskNode(path, follow=True)))
            keys = [(each.person, os.path.abspath(each.where)) for each in attempts]
            found += (each for each, key in zip(attempts, keys, strict=True) if key not in seen)
            seen.update(keys)
        if not found:
            raise SkulptorError(f"There are no hand-ins in {', '.join(paths)}.")
        return by_student(found)

    def _under(self, node: Node) -> Iterable[Attempt]:
        if node.is_folder:
            return self._in_class(node.children())
        if node.suffix == ".zip":
            return self._in_zip(node)
        if node.suffix in _TABLES:
            if listed := listed_attempts(node, self._assignment):
                return listed
            raise SkulptorError(f"{node.where} holds no CodeSkulptor links.")
        if node.name.lower().endswith((".xlsx", ".xls", ".ods")):
            raise SkulptorError(f'{node.where} is a workbook: save it as "CSV UTF-8".')
        return [_whole(node)]

    def _in_zip(self, node: Node) -> Iterable[Attempt]:
        with ExitStack() as archive:
            try:
                listing = _unwrapped(archive.enter_context(_opened(node)))
                if not lms_attempts(listing) and _is_one_program(listing):
                    return [_whole(node)]
            except Unreadable:  # its row will say why
                return [_whole(node)]
            self.push(archive.pop_all())
        return list(self._in_class(listing)) or [_whole(node)]

    def _in_class(self, listing: list[Node]) -> Iterator[Attempt]:
        listing = [node for node in listing if not self._is_ours(node)]
        named = lms_attempts(listing)
        yield from named
        claimed = {node for attempt in named for _, node in attempt.parts}
        rest = [n for n in listing if n not in claimed and n.name != GRADESCOPE_METADATA]
        programs = {node.stem: node for node in rest if node.suffix == ".py"}
        for node in rest:
            # Beside a system's own names, anything that looks like more of them is a student's.
            if inner := [] if named else self._download_in(node):
                yield from inner
            elif node.is_folder or node.suffix in (".py", ".zip"):
                yield _whole(node)
            elif node.stem in programs or _ABOUT_THE_CLASS.fullmatch(node.name):
                self.skipped.append(node.where)
            else:
                yield _whole(node)

    def _download_in(self, node: Node) -> list[Attempt]:
        """A class's download or list of links, if that is what lies here in place of a student."""
        if node.suffix in _TABLES:
            return listed_attempts(node, self._assignment)
        with ExitStack() as archive, suppress(SkulptorError):
            if node.is_folder:
                listing = node.children()
            elif node.suffix == ".zip" and isinstance(node, DiskNode):
                listing = _unwrapped(archive.enter_context(_opened(node)))
            else:
                return []
            if len({attempt.person for attempt in lms_attempts(listing)}) > 1:
                self.push(archive.pop_all())
                return list(self._in_class(listing))
        return []

    def _is_ours(self, node: Node) -> bool:
        if not isinstance(node, DiskNode):
            return False
        path = Path(node.where)
        is_assignment = node.is_folder and path.samefile(self._assignment_folder)
        if node.is_folder and (is_assignment or is_output(path)):
            self.skipped.append(node.where)
        return is_assignment or is_output(path)


def _whole(node: Node) -> Attempt:
    return Attempt(Person(node.stem), node.where, (("" if node.is_folder else node.name, node),))


def _opened(node: Node) -> AbstractContextManager[Node]:
    return opened_zip(node, node.open(), CLASS_INDEX_BYTES)


def _unwrapped(folder: Node) -> list[Node]:
    """A zip of a folder holds just that folder."""
    listing = folder.children()
    for _ in range(FOLDER_DEPTH):
        if len(listing) != 1 or not listing[0].is_folder or lms_attempts(listing):
            break
        listing = listing[0].children()
    return listing


def _is_one_program(listing: list[Node]) -> bool:
    """With nothing but its modules and media, a program in a zip is one student's."""
    files = [each for node in listing for each in (node.children() if node.is_folder else [node])]
    others = [each for each in files if not _MEDIA.fullmatch(each.name)]
    if len(others) > PROGRAMS or any(each.suffix != ".py" for each in others):
        return False
    try:
        sources = {each.where: each.read(MAX_SOURCE_BYTES) for each in others}
    except Unreadable:
        return False
    return len(others) - len(imported_paths(sources)) == 1
