"""An assignment: a folder with a brief, a template and a rubric."""

import hashlib
import os
import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ..errors import SkulptorError
from .items import Item

RUBRIC, BRIEF, TEMPLATE = "test_rubric.py", "brief.md", "template.py"
_PACKAGE = Path(__file__).parent.parent
# The parts of this package that decide marks.
_MARKING_CODE = (
    "api/**/*.py",
    "dialect/*.py",
    "engine/**/*.py",
    "grading/**/*.py",
    "view/canvas_rules.py",
    "view/colours.py",
)
_AFTER_MARKING = ("classroom", "reports")


def shipped() -> dict[str, Path]:
    from importlib import import_module

    home = Path(import_module("codeskulptor_games.assignments").__path__[0])
    return {path.parent.name: path.parent for path in sorted(home.glob(f"*/{RUBRIC}"))}


def find_folder(name_or_folder: str | os.PathLike[str]) -> Path:
    """A bare name means a shipped assignment, even beside a folder of that name."""
    text, known = os.fspath(name_or_folder), shipped()
    path = Path(text)
    if isinstance(name_or_folder, str) and (name := text.lower().replace("-", "_")) in known:
        return known[name].resolve()
    if path.name == RUBRIC and path.is_file():
        return path.resolve().parent
    if (path / RUBRIC).is_file():
        return path.resolve()
    if path.is_dir():
        raise SkulptorError(f"The folder {text} has no {RUBRIC}, so it is not an assignment.")
    raise SkulptorError(f"There is no assignment {text}: name a folder, or {', '.join(known)}.")


class Assignment(NamedTuple):
    name: str
    folder: Path
    items: tuple[Item, ...]

    @classmethod
    def load(cls, name_or_folder: str | os.PathLike[str]) -> Assignment:
        from .collecting import collected

        folder = find_folder(name_or_folder)
        return cls(folder.name, folder, tuple(collected(folder).items.values()))

    @property
    def max_score(self) -> float:
        return sum(item.points for item in self.items)

    def files(self) -> list[Path]:
        """The rubric, the modules that it imports, and `data/`. Hand-ins may lie beside them."""
        from ..engine.program import Program
        from .sealed import imported_modules

        found = [self.folder / name for name in (BRIEF, TEMPLATE, RUBRIC, "conftest.py")]
        sources = [path.read_text("utf-8", "replace") for path in found[2:] if path.is_file()]
        modules = imported_modules(Program("\n".join(sources), folder=self.folder))
        found += [*(self.folder / name for name in modules), *self.folder.glob("data/**/*")]
        return sorted({path for path in found if path.is_file() and path.name[0] != "."})

    def fingerprint(self) -> str:
        """It changes with anything that can change a mark, and is the same on every machine."""
        files = [path for path in self.files() if path.name not in (BRIEF, TEMPLATE)]
        return hashlib.sha256(_own_digest() + _digest(self.folder, files)).hexdigest()


@cache
def _own_digest() -> bytes:
    files = sorted(path for pattern in _MARKING_CODE for path in _PACKAGE.glob(pattern))
    files = [path for path in files if path.parent.name not in _AFTER_MARKING]
    return _digest(_PACKAGE, files) + bytes(sys.version_info[:2])


def _digest(root: Path, files: list[Path]) -> bytes:
    digest = hashlib.sha256()
    for path in files:
        digest.update(os.fsencode(path.relative_to(root).as_posix()))
        digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.digest()
