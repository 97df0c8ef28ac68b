"""Files and folders, alike on disk and in a zip. Nothing is ever unpacked onto the disk."""

import io
import os
import re
import stat
import unicodedata
import zipfile
import zlib
from abc import ABC, abstractmethod
from calendar import timegm
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO

from ...errors import SkulptorError

_CLUTTER = re.compile(
    r"__MACOSX|__pycache__|node_modules|site-packages|venv|thumbs\.db|desktop\.ini|icon\r"
    r"|\._.*|~\$.*|.*\.pyc|.*~|\.(?!.*\.(?:py|zip)$).*",
    re.IGNORECASE | re.DOTALL,
)
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OverflowError, ValueError)
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800


class Unreadable(SkulptorError):
    """Work that may well be good, so a teacher must look before it gets a mark."""


class TooLarge(Unreadable):
    pass


class Node(ABC):
    __slots__ = ("is_folder", "name", "where")
    name: str
    where: str  # a path, for the teacher
    is_folder: bool

    @property
    def suffix(self) -> str:
        return "" if self.is_folder else suffix_of(self.name)

    @property
    def stem(self) -> str:
        return self.name[: len(self.name) - len(self.suffix)]

    def children(self) -> list[Node]:
        """In order of name, less what editors and systems leave behind."""
        kept = (each for each in self._children() if not _CLUTTER.fullmatch(each.name))
        return sorted(kept, key=lambda each: (each.name.casefold(), each.name))

    def read(self, limit: int) -> bytes:
        try:
            with self.open() as file:
                # In pieces, as asking for `limit` bytes at once would set that much memory aside.
                content = bytearray()
                while len(content) <= limit and (piece := file.read(2**18)):
                    content += piece
        except OSError as error:
            raise Unreadable(f"Cannot read {self.name}: {_reason(error)}.") from None
        except _DAMAGE:
            raise Unreadable(f"{self.name} is damaged inside its zip file.") from None
        if len(content) > limit:
            raise TooLarge(f"{self.name} is larger than {limit >> 20} MB.")
        return bytes(content)

    @abstractmethod
    def open(self) -> IO[bytes]: ...

    @abstractmethod
    def modified(self) -> float: ...

    @abstractmethod
    def _children(self) -> list[Node]: ...


class DiskNode(Node):
    """A link is followed only if the teacher named it: a student's could point at anything."""

    __slots__ = ("_is_plain",)

    def __init__(self, path: str, *, follow: bool = False) -> None:
        mode = os.stat(path, follow_symlinks=follow).st_mode
        self.where, self.name = path, os.path.basename(os.path.abspath(path))
        self.is_folder, self._is_plain = stat.S_ISDIR(mode), stat.S_ISREG(mode)

    def open(self) -> IO[bytes]:
        if not self._is_plain:
            raise Unreadable(f"{self.name} is a link or a device, not a plain file.")
        return open(self.where, "rb")

    def modified(self) -> float:
        return os.lstat(self.where).st_mtime

    def _children(self) -> list[Node]:
        try:
            return [DiskNode(os.path.join(self.where, name)) for name in os.listdir(self.where)]
        except OSError as error:
            raise Unreadable(f"Cannot read {self.name}: {_reason(error)}.") from None


type _Member = tuple[str, zipfile.ZipInfo]  # with the rest of its path, below some folder


class ZipNode(Node):
    __slots__ = ("_archive", "_members")

    def __init__(
        self, archive: zipfile.ZipFile, name: str, where: str, members: list[_Member]
    ) -> None:
        self._archive, self._members, self.name, self.where = archive, members, name, where
        self.is_folder = not members or members[0][0] != ""

    def open(self) -> IO[bytes]:
        info = self._members[0][1]
        if stat.S_ISLNK(info.external_attr >> 16):
            raise Unreadable(f"{self.name} is a link, not a plain file.")
        if info.flag_bits & _ENCRYPTED:
            raise Unreadable(f"{self.name} is locked with a password.")
        # zipfile unpacks the other methods without bound, however little is asked for.
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Unreadable(f"{self.name} is packed in an unusual way: unzip it first.")
        return self._archive.open(info)

    def modified(self) -> float:
        with suppress(ValueError):
            return max(timegm(info.date_time) for _, info in self._members)
        return 0

    def _children(self) -> list[Node]:
        found: list[tuple[str, list[_Member]]] = []  # a zip may hold two files of one name
        folders: dict[str, list[_Member]] = defaultdict(list)
        for path, info in self._members:
            name, is_inside, rest = path.partition("/")
            if not is_inside:
                found.append((name, [("", info)]))
            else:
                folders[name] += [(rest, info)] if rest else []
        return [
            ZipNode(self._archive, name, f"{self.where}/{name}", members)
            for name, members in [*found, *folders.items()]
        ]


class _Metered(io.BufferedReader):
    """zipfile reads an archive's index in one call, and makes an object of every entry."""

    most: float

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > self.most:
            raise TooLarge
        return super().read(size)


@contextmanager
def opened_zip(node: Node, file: IO[bytes], index_limit: int) -> Iterator[Node]:
    """The folder that a zip holds. `file` is the content of `node`."""
    with _Metered(file) as metered:  # type: ignore[arg-type]
        metered.most = index_limit
        try:
            archive = zipfile.ZipFile(metered)
        except TooLarge:
            raise TooLarge(f"{node.name} holds too many files.") from None
        except (OSError, *_DAMAGE):
            raise Unreadable(f"{node.name} is damaged, or is not a zip file.") from None
        with archive:
            members = [(path, info) for info in archive.infolist() if (path := _safe_path(info))]
            yield ZipNode(archive, node.stem, node.where, members)


def suffix_of(name: str) -> str:
    """In lower case. The end of `ann.lee` or `j.r.smith` is no suffix."""
    known = (
        r"py|txt|html?|zip|csv|tsv|md|pdf|docx?|rtf|odt|ipynb|png|jpe?g|gif|rar|7z|tgz|tar\.?\w*"
    )
    match = re.search(rf"(?<=.)(?:\.py)?\.(?:{known})\Z", name, re.IGNORECASE)
    return match[0].lower() if match else ""


def _safe_path(info: zipfile.ZipInfo) -> str:
    name = info.filename
    if not info.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):  # macOS writes UTF-8 and does not say so
            name = name.encode("cp437").decode()
    name = unicodedata.normalize("NFC", name).replace("\\", "/")
    parts = [part for part in name.split("/") if part not in ("", ".", "..")]
    return "/".join(parts) + "/" * (bool(parts) and name.endswith("/"))


def _reason(error: OSError) -> str:
    return (error.strerror or "it is damaged").lower()
