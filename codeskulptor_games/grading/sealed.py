"""What a program under marking may have: its own files, and nothing from outside."""

import os
import re
from collections.abc import Iterable
from typing import NoReturn

from ..dialect.evidence import imported_names
from ..engine import course_media
from ..engine.host import Host
from ..engine.program import Program, decode_source
from ..errors import SkulptorError

GUESSED_SIZE = 52, 96  # for a picture that is not at hand, so that its program can be played
_MOST_MODULES = _MOST_GUESSES = 100
_PICTURE = re.compile(r"""["']([^"'\n]{1,200}\.(?:png|jpe?g|gif))["']""", re.IGNORECASE)
_FROM_IMPORT = re.compile(r"^[ \t]*from +([\w.]{1,200}) +import +(.{1,200})", re.MULTILINE)


class SealedHost(Host):
    """It reads no cache either: that holds other students' work, and differs between machines."""

    def __init__(
        self, program: Program, guess: tuple[int, int] = GUESSED_SIZE, answers: Iterable[str] = ()
    ) -> None:
        super().__init__(program, answers)
        self.answered: list[str] = []  # those that the program took
        self.guess = guess
        self.guessed: list[str] = []  # the pictures that were given that size
        self.lacked = ""  # the first thing that the program asked for in vain

    def prompt(self, message: str) -> str | None:
        if (answer := super().prompt(message)) is not None:
            self.answered.append(answer)
        return answer

    def site_module(self, name: str) -> str:
        self._refuse(f"the module {name}")

    def fetch(self, url: str) -> bytes:
        self._refuse(url)

    def image_size(self, url: str, wait: bool) -> tuple[int, int]:
        size = self.known_size(url)
        if not size and len(self.guessed) < _MOST_GUESSES:
            self.guessed.append(url)
        return size or self.guess

    def known_size(self, url: str) -> tuple[int, int] | None:
        if picture := course_media.picture(url):
            return picture.size
        size = super().image_size(url, wait=False)
        return size if any(size) else None

    def _refuse(self, what: str) -> NoReturn:
        self.lacked = self.lacked or what[:200]
        raise SkulptorError("Programs are marked without the network.")


def sealed(program: Program) -> Program:
    """The program with no folder: only the modules and pictures that it names come along."""
    if not program.folder:
        return program
    names = sorted(set(_PICTURE.findall(program.source)))[:_MOST_MODULES]
    pictures = {program.own_name(name) or "": program.read(name) for name in names}
    files = {**program.files, **{name: data for name, data in pictures.items() if data}}
    return Program(program.source, program.name, files=files | imported_modules(program))


def load_program(location: str | os.PathLike[str]) -> Program:
    return sealed(Program.load(location))


def imported_modules(program: Program) -> dict[str, bytes]:
    """Those beside the program that it imports, and those that they import."""
    files: dict[str, bytes] = {}
    sources = [program.source]
    for source in sources:
        for filename in _module_files(source):
            if filename not in files and len(files) < _MOST_MODULES:
                if (content := program.read(filename)) is None:
                    continue
                files[filename] = content
                sources.append(decode_source(content, filename))
    return files


def _module_files(source: str) -> list[str]:
    names = imported_names(source)
    for package, members in _FROM_IMPORT.findall(source):  # a member may be a module too
        names += [f"{package}.{member}" for member in re.findall(r"\w+", members)]
    paths = [name.strip(".").split(".") for name in names]
    stems = {"/".join(parts[: end + 1]) for parts in paths for end in range(len(parts[:8]))}
    return [stem + ending for stem in sorted(stems) for ending in (".py", "/__init__.py")]
