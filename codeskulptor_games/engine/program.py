"""A program: its source, and the files that it may read."""

import os
import posixpath
import re
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from ..errors import SkulptorError

MAX_SOURCE_BYTES = 2 * 2**20
MAX_FILE_BYTES = 32 * 2**20
_WIPED_MODULE = (
    r"__future__|math|random|time|simplegui(?:tk)?|SimpleGUICS2Pygame\.simpleguics2pygame"
)


def decode_source(data: bytes, name: str) -> str:
    """The text of a source file, with plain line ends."""
    if len(data) > MAX_SOURCE_BYTES:
        raise SkulptorError(f"{name} is too large: a program may have {MAX_SOURCE_BYTES >> 20} MB.")
    if b"\0" in data:
        raise SkulptorError(f"{name} is a binary file, not a program: save it as UTF-8 text.")
    return data.decode("utf-8-sig", "replace").replace("\r\n", "\n").replace("\r", "\n")


def read_limited(path: str | os.PathLike[str], limit: int) -> bytes:
    """At most one byte more than the limit, so that the caller can refuse without reading all."""
    try:
        with open(path, "rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        reason = "it is a folder" if os.path.isdir(path) else (error.strerror or "").lower()
        raise SkulptorError(f"Cannot read {path}: {reason}.") from None


class Program:
    """A program may read the files under its `folder`, or just the `files` given, or nothing."""

    def __init__(
        self,
        source: str,
        name: str = "program.py",
        *,
        folder: Path | None = None,
        files: Mapping[str, bytes] | None = None,
    ) -> None:
        self.source, self.name, self.folder, self.files = source, name, folder, files or {}
        self.compiled: dict[int | None, Any] = {}  # opaque to the host; it spares the next child

    @classmethod
    def from_bytes(cls, data: bytes, name: str, **access: Any) -> Self:
        source = decode_source(data, name)
        if not source.strip():
            raise SkulptorError(f"{name} is empty.")
        return cls(source, name, **access)

    @classmethod
    def load(cls, location: str | os.PathLike[str], *, offline: bool = False) -> Self:
        """Read a file, or fetch a CodeSkulptor link."""
        text = os.fspath(location)
        if not os.path.exists(text) and ("://" in text or "codeskulptor.org" in text.lower()):
            from .downloads import download, linked_file, storage_url

            name = linked_file(text)
            return cls.from_bytes(download(storage_url(name), offline=offline), name)
        path = Path(location)
        data = read_limited(path, MAX_SOURCE_BYTES)
        return cls.from_bytes(data, path.name, folder=path.absolute().parent.resolve())

    @cached_property
    def leaves_no_trace(self) -> bool:
        """Whether it uses only what a child can wipe after a run."""
        from ..dialect.evidence import imported_names

        is_plain = all(re.fullmatch(_WIPED_MODULE, name) for name in imported_names(self.source))
        others = r"__import__|\bexec\b|\b(?:eval|file|open) *\(|[;:] *(?:from [\w. ]+)?import\b"
        return is_plain and not re.search(others, self.source)

    def own_name(self, name: str) -> str | None:
        """A file's name relative to the program, or None if it is outside or hidden."""
        root = self.folder.as_posix().rstrip("/") if self.folder else ""
        name = posixpath.normpath(name.replace("\\", "/")).removeprefix(root + "/")
        parts = name.split("/")
        return None if any(part[:1] in ("", ".") or ":" in part for part in parts) else name

    def read(self, name: str) -> bytes | None:
        """One of the program's own files, or None."""
        if not (own := self.own_name(name)):
            return None
        if own in self.files:
            return self.files[own]
        path = self._path(own)
        return read_regular_file(path) if path else None

    def has_folder(self, name: str) -> bool:
        if not (own := self.own_name(name)):
            return False
        path = self._path(own)
        return os.path.isdir(path) if path else any(key.startswith(own + "/") for key in self.files)

    def _path(self, own: str) -> Path | None:
        try:
            path = self.folder and (self.folder / own).resolve()
        except OSError, ValueError:
            return None
        return path if path and self.folder and path.is_relative_to(self.folder) else None


def read_regular_file(path: Path) -> bytes | None:
    """None for anything but a readable file."""
    try:
        if not path.is_file():
            return None
        if path.stat().st_size > MAX_FILE_BYTES:
            raise SkulptorError(f"{path.name} is larger than {MAX_FILE_BYTES >> 20} MB.")
        return path.read_bytes()
    except OSError, ValueError:
        return None
