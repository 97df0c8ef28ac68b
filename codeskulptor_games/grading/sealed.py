"""What a program under marking may have: its own files, and nothing from outside."""

import os
from typing import NoReturn

from ..dialect.evidence import imported_names
from ..engine import course_media
from ..engine.host import Host
from ..engine.program import Program, decode_source
from ..errors import SkulptorError

_MOST_MODULES = 100


class SealedHost(Host):
    """It reads no cache either: that holds other students' work, and differs between machines."""

    def __init__(self, program: Program) -> None:
        super().__init__(program)
        self.lacked = ""  # the first thing that the program asked for in vain

    def site_module(self, name: str) -> str:
        self._refuse(f"the module {name}")

    def fetch(self, url: str) -> bytes:
        self._refuse(url)

    def image_size(self, url: str, wait: bool) -> tuple[int, int]:
        size = self.known_size(url)
        if not size:
            self.lacked = self.lacked or f"the size of the image {url[:200]}"
        return size or (0, 0)

    def known_size(self, url: str) -> tuple[int, int] | None:
        if picture := course_media.picture(url):
            return picture.size
        size = super().image_size(url, wait=False)
        return size if any(size) else None

    def _refuse(self, what: str) -> NoReturn:
        self.lacked = self.lacked or what[:200]
        raise SkulptorError("Programs are marked without the network.")


def sealed(program: Program) -> Program:
    """The program with no folder: only the modules that it imports from beside it come along."""
    if not program.folder:
        return program
    files, sources = dict(program.files), [program.source]
    for source in sources:
        for filename in _module_files(source):
            if filename not in files and len(files) < _MOST_MODULES:
                if (content := program.read(filename)) is None:
                    continue
                files[filename] = content
                sources.append(decode_source(content, filename))
    return Program(program.source, program.name, files=files)


def load_program(location: str | os.PathLike[str]) -> Program:
    return sealed(Program.load(location))


def _module_files(source: str) -> list[str]:
    paths = [name.strip(".").split(".") for name in imported_names(source)]
    stems = ["/".join(parts[: end + 1]) for parts in paths for end in range(len(parts))]
    return [stem + ending for stem in stems for ending in (".py", "/__init__.py")]
