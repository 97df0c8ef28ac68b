"""Which of a student's files could be the program that they meant to hand in."""

import posixpath
import re
from collections.abc import Mapping
from typing import NamedTuple

from ...engine.program import MAX_SOURCE_BYTES
from .limits import PROGRAMS
from .nodes import Unreadable

_VERSIONED = re.compile(
    r"(.*user\d+[_-][a-z0-9]+)(?:[_-](\d{1,9}))?\.py|(.+?)(?: ?\((\d{1,3})\)|[ _-]v(\d{1,3}))?\.py",
    re.IGNORECASE | re.DOTALL,
)
_IMPORT = re.compile(rb"^[ \t]*(?:from|import)[ \t]+([^\r\n#]+)", re.MULTILINE)


class Candidate(NamedTuple):
    path: str
    is_imported: bool  # by another of the files, which makes the two one piece of work


def version_of(name: str) -> tuple[str, int]:
    """Saves on CodeSkulptor, a browser's `pong (2).py`, and `pong_v2.py` are numbered."""
    match = _VERSIONED.fullmatch(name)
    if not match:
        return name, -1
    return match[1] or match[3], int(match[2] or match[4] or match[5] or -1)


def imported_paths(sources: Mapping[str, bytes]) -> set[str]:
    importers: dict[str, set[str]] = {}
    for path, source in sources.items():
        for word in re.findall(rb"\w+", b" ".join(_IMPORT.findall(source[:MAX_SOURCE_BYTES]))):
            importers.setdefault(word.decode(), set()).add(path)

    def module(path: str) -> str:
        return posixpath.basename(path[:-3].removesuffix("/__init__"))

    return {path for path in sources if importers.get(module(path), set()) - {path}}


def candidates(sources: Mapping[str, bytes], assignment: str) -> list[Candidate]:
    """Not modules that serve another file, nor earlier versions. The likeliest come first."""

    def is_named(path: str) -> bool:
        return assignment.casefold() in path.casefold()

    imported = imported_paths(sources)
    paths = [path for path in sources if sources[path].strip()] or list(sources)
    paths = [
        path
        for path in paths
        if path not in imported
        or is_named(posixpath.basename(path))
        or b"create_frame" in sources[path]
    ] or paths
    paths = list({version_of(path)[0]: path for path in sorted(paths, key=version_of)}.values())
    if len(paths) > PROGRAMS:
        paths = list(filter(is_named, paths)) or paths
    if len(paths) > PROGRAMS:
        raise Unreadable(f"There are {len(paths)} programs, and at most {PROGRAMS} are tried.")
    paths.sort(key=lambda path: (not is_named(posixpath.basename(path)), len(path), path))
    return [Candidate(path, path in imported) for path in paths]
