"""Answers what a program asks of the outside world.

This host downloads nothing and never waits. The window and the grader subclass it. Every argument
comes from the program, so none can be trusted.
"""

from collections import deque
from collections.abc import Iterable

from ..errors import SkulptorError
from .channel import ProtocolError
from .program import MAX_FILE_BYTES, Program, decode_source
from .rows import Location

MAX_SAVED_FILES = 100


class Host:
    offline = True

    def __init__(self, program: Program, answers: Iterable[str] = ()) -> None:
        self.program = program
        self.answers = deque(answers)  # for input() and raw_input(), in order
        self.saved: dict[str, bytes] = {}

    def file(self, name: str) -> bytes | None:
        """For open(): what the program saved under that name, or else its own file."""
        own = self.program.own_name(name) or ""
        return self.saved[own] if own in self.saved else self.program.read(name)

    def save(self, name: str, content: bytes) -> bool:
        """Keep what the program wrote, in memory. False if it is not in the program's folder."""
        if not (own := self.program.own_name(name)):
            return False
        others = [len(each) for other, each in self.saved.items() if other != own]
        if len(others) >= MAX_SAVED_FILES or sum(others, len(content)) > MAX_FILE_BYTES:
            raise ProtocolError(
                f"it wrote over {MAX_SAVED_FILES} files or {MAX_FILE_BYTES >> 20} MB"
            )
        self.saved[own] = content
        return True

    def source(self, filename: str) -> str | None:
        """A module beside the program."""
        content = self.program.read(filename)
        return None if content is None else decode_source(content, filename)

    def site_module(self, name: str) -> str:
        """A module stored on CodeSkulptor. Raises SkulptorError if it cannot be had."""
        from .downloads import download, storage_url

        filename = f"{name}.py"
        return decode_source(download(storage_url(filename), offline=self.offline), filename)

    def fetch(self, url: str) -> bytes:
        """For urlopen(). Raises SkulptorError if it cannot be had."""
        from .downloads import download

        return download(url, offline=self.offline, refresh=True)

    def local_media(self, url: str) -> bytes | None:
        """An image or sound that needs no network: a data: URL, or one of the program's files."""
        if url.startswith("data:"):
            from .images import data_url_content

            return data_url_content(url)
        if url.startswith("file:"):
            from urllib.request import url2pathname

            try:
                url = url2pathname(url, require_scheme=True)
            except OSError, ValueError:
                return None
        return self.program.read(url)

    def load(self, kind: str, url: str) -> None:
        """The program has called load_image (kind "image") or load_sound ("sound")."""

    def image_size(self, url: str, wait: bool) -> tuple[int, int]:
        """0 x 0 until it has loaded. With `wait`, the program expects it loaded already."""
        from .images import size_of

        return size_of(self.local_media(url))

    def text_width(self, text: str, face: str) -> float:
        """In ems."""
        from .typefaces import FONT_FILES, text_width

        if face not in FONT_FILES or len(text) > 100_000:
            raise SkulptorError("That text cannot be measured.")
        return text_width(text, 1, face)

    def prompt(self, message: str) -> str | None:
        """For input(). None raises EOFError in the program."""
        return self.answers.popleft() if self.answers else None

    def sleep(self, seconds: float) -> None:
        """For time.sleep(). The program's clock moves on whether or not the host waits."""

    def printed(self, text: str) -> None:
        """Output as it comes, before the step ends. Its row holds it too."""

    def busy(self, seconds: float, where: Location | None) -> None:
        """One handler has been running this long. Called several times a second from then on."""
