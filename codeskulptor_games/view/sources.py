"""The places where an image or a sound may be found, in the order in which they are tried."""

import os
import posixpath
import re
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import islice
from pathlib import Path
from urllib.parse import unquote

from codeskulptor_games.engine import downloads
from codeskulptor_games.engine.host import Host
from codeskulptor_games.engine.program import read_regular_file
from codeskulptor_games.errors import SkulptorError

_WEB_ADDRESS = re.compile(r"\s*https?://([^?#]*)\??([^#]*)", re.IGNORECASE)
_SHIM_FOLDERS = {"image": "_img", "sound": "_snd"}
_MOST_FOLDERS_SEARCHED = 2000  # the program may be in the user's home folder


class Sources:
    """Only a `trusted` program may name a picture or a sound outside its own folder."""

    def __init__(self, host: Host, trusted: bool, note: Callable[[str], None]) -> None:
        self._host, self._trusted, self._note = host, trusted, note

    def needs_network(self, url: str) -> bool:
        is_remote = bool(_WEB_ADDRESS.match(url)) and not self._host.offline
        return is_remote and downloads.cached(url) is None

    def find[T](self, kind: str, url: str, read: Callable[[bytes], T | None]) -> T:
        """The first file that `read` can use. Raises SkulptorError if there is none."""
        shown = url if len(url) < 200 else url[:60] + "…"
        problem = f"Cannot find the {kind} {shown}."
        address = _WEB_ADDRESS.match(url)
        try:
            content = self._download(url) if address else self._local(url)
            if content is not None:
                if (found := read(content)) is not None:
                    return found
                problem = f"{shown} is not a kind of {kind} that can be used."
        except SkulptorError as error:
            problem = str(error) if url in str(error) else f"{shown}: {error}"
        for content in self._fallbacks(kind, url, address):
            if content and (found := read(content)) is not None:
                return found
        raise SkulptorError(problem)

    def _download(self, url: str) -> bytes:
        return downloads.download(url, offline=self._host.offline)

    def _local(self, name: str) -> bytes | None:
        content, folder = self._host.local_media(name), self._host.program.folder
        if content is not None or not self._trusted or not folder or name.startswith("data:"):
            return content
        try:
            path = Path.from_uri(name) if name.startswith("file:") else Path(name).expanduser()
        except ValueError, RuntimeError:
            return None
        if path.drive.startswith("\\\\"):  # Windows would log in to that server
            return None
        return read_regular_file(folder / path) or read_regular_file(path)

    def _fallbacks(
        self, kind: str, url: str, address: re.Match[str] | None
    ) -> Iterator[bytes | None]:
        if url.startswith("data:"):
            return
        program = self._host.program
        if address:
            stem, ending = posixpath.splitext(re.sub(r"[^./\w]", "_", address[1], flags=re.ASCII))
            query = re.sub(r"[^.\w]", "_", address[2], flags=re.ASCII)
            yield program.read(f"{_SHIM_FOLDERS[kind]}/{stem}{query}{ending}")
        wanted = _backwards(unquote(address[1]) if address else url)
        namesakes = self._own_files.get(wanted[0], [])
        for name in sorted(namesakes, key=lambda name: -_shared(_backwards(name), wanted)):
            yield program.read(name)
        if address:
            from codeskulptor_games.view import stand_ins

            if content := (stand_ins.image if kind == "image" else stand_ins.sound)(url):
                self._note("Stand-ins replace the course's pictures and sounds that are not here.")
                yield content

    @cached_property
    def _own_files(self) -> dict[str, list[str]]:
        """Paths under the program's folder, by their file name in lower case."""
        found: dict[str, list[str]] = {}
        root = self._host.program.folder
        for folder, inner, names in islice(os.walk(root) if root else (), _MOST_FOLDERS_SEARCHED):
            inner[:] = sorted(name for name in inner if not name.startswith("."))
            for name in names:
                found.setdefault(name.lower(), []).append(os.path.join(folder, name))
        return found


def _backwards(path: str) -> list[str]:
    return re.split(r"[/\\]", path.strip().lower())[::-1]


def _shared(one: list[str], other: list[str]) -> int:
    return len(os.path.commonprefix([one, other]))
