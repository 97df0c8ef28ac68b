"""Files that a run leaves behind. None of them replaces a file of the user's."""

import hashlib
import re
from functools import cached_property
from itertools import count
from pathlib import Path
from urllib.parse import quote, unquote

from codeskulptor_games.engine.downloads import user_folder
from codeskulptor_games.engine.program import Program, read_regular_file

# So that no name is a path, or one that Windows reserves, and stray files are not read back.
_SAVED = "saved-"


def new_file(wanted: Path, content: bytes = b"") -> Path:
    """Write `name.png` or, if that is taken, `name-2.png`, and so on."""
    numbers, path = count(2), wanted
    while True:
        try:
            with path.open("xb") as file:
                file.write(content)
        except FileExistsError:
            path = wanted.with_stem(f"{wanted.stem}-{next(numbers)}")
        else:
            return path


def plain_stem(name: str) -> str:
    """A program's choice of name, made fit to be part of a file's."""
    return re.sub(r"[^\w-]+", "_", Path(name).stem)[:40].strip("_-") or "canvas"


class SavedFiles:
    """What one program has written with open(), kept in the user's data folder."""

    def __init__(self, program: Program) -> None:
        self._program = program

    @cached_property
    def folder(self) -> Path:
        place = f"{self._program.folder}/{self._program.name}".encode(errors="replace")
        name = f"{plain_stem(self._program.name)}-{hashlib.sha256(place).hexdigest()[:8]}"
        return user_folder("data") / name

    def read_all(self) -> dict[str, bytes]:
        found = {path: read_regular_file(path) for path in self.folder.glob(_SAVED + "*")}
        return {
            unquote(path.name.removeprefix(_SAVED)): content
            for path, content in found.items()
            if content is not None
        }

    def write(self, name: str, content: bytes) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        partial = new_file(self.folder / "partial", content)
        try:
            partial.replace(self.folder / (_SAVED + quote(name, safe=" ", errors="replace")))
        finally:
            partial.unlink(missing_ok=True)
