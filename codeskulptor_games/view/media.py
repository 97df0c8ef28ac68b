"""Loads a program's images and sounds in the background."""

import io
import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any, NamedTuple

from codeskulptor_games.errors import SkulptorError
from codeskulptor_games.view.sources import Sources

_LOADERS = 6  # as many as a browser uses
_MOST_FILES = 5000
_MOST_BYTES = 2**30
_MOST_MINUTES = 60
_MIXER_BYTES_A_SECOND = 44_100 * 2 * 2  # it holds each sound whole, in 16-bit stereo


class Arrived(NamedTuple):
    kind: str
    url: str
    content: Any  # a decoded image, a sound file's bytes, or None if it could not be loaded


class Media:
    """Tells `post` of each arrival, and `note` of each failure. Both are called from any thread."""

    def __init__(
        self, sources: Sources, post: Callable[[Arrived], None], note: Callable[[str], None]
    ) -> None:
        self._sources, self._post, self._note = sources, post, note
        self._loads: dict[tuple[str, str], threading.Event] = {}
        self._sizes: dict[str, tuple[int, int]] = {}
        self._slow: set[str] = set()
        self._bytes = 0
        self._jobs: SimpleQueue[tuple[str, str] | None] = SimpleQueue()
        self._is_closed = False

    def load(self, kind: str, url: str) -> None:
        if (kind, url) in self._loads or kind not in ("image", "sound"):
            return
        if len(self._loads) >= _MOST_FILES or not url.strip():
            if url.strip():
                self._note(f"No more than {_MOST_FILES:,} images and sounds are loaded.")
            self._post(Arrived(kind, url, None))
            return
        self._loads[kind, url] = threading.Event()
        if self._sources.needs_network(url):
            self._slow.add(url)
        self._jobs.put((kind, url))
        if len(self._loads) <= _LOADERS:
            # Not an executor, which would hold up the exit until its downloads ended.
            threading.Thread(target=self._work, daemon=True).start()

    def image_size(self, url: str, wait: bool) -> tuple[int, int]:
        """An image that needs no download is always waited for, so that runs do not vary."""
        load = self._loads.get(("image", url))
        if load and (wait or url not in self._slow):
            load.wait()
        return self._sizes.get(url, (0, 0))

    def close(self) -> None:
        self._is_closed = True
        for _ in range(_LOADERS):
            self._jobs.put(None)

    def _work(self) -> None:
        while job := self._jobs.get():
            kind, url = job
            content = None
            try:
                if self._bytes > _MOST_BYTES:
                    self._note("No more than 1 GB of images and sounds is loaded.")
                elif not self._is_closed:
                    read = self._image if kind == "image" else self._sound
                    content = self._sources.find(kind, url, read)
            except SkulptorError as problem:
                self._note(str(problem))
            finally:
                self._post(Arrived(kind, url, content))
                if kind == "image" and content is not None:
                    self._sizes[url] = content.width(), content.height()
                self._loads[job].set()

    def _image(self, file: bytes) -> Any:
        from codeskulptor_games.view.painter import decode

        if (image := decode(file)) is not None:
            self._bytes += image.width() * image.height() * 4
        return image

    def _sound(self, file: bytes) -> bytes | None:
        seconds = _stated_seconds(file)
        if seconds > 60 * _MOST_MINUTES:
            raise SkulptorError(f"A sound of over {_MOST_MINUTES} minutes is too long to load.")
        self._bytes += max(len(file), int(seconds * _MIXER_BYTES_A_SECOND))
        return unless_a_page(file)


def _stated_seconds(file: bytes) -> float:
    from tinytag import TinyTag, TinyTagException

    # By its content alone, TinyTag does not know an untagged MP3 of a low sample rate.
    name = "sound.mp3" if file.startswith(b"\xff") else None
    try:
        return TinyTag.get(name, io.BytesIO(file), tags=False).duration or 0
    except TinyTagException:
        return 0  # the speaker reports a file that it cannot play


def unless_a_page(file: bytes) -> bytes | None:
    """A dead link often answers with a web page."""
    return None if file.lstrip().startswith(b"<") else file
