"""The images of a comparison. None is downloaded.

A port often keeps as a file what the original names by URL. So an image that cannot be had is taken
to be its namesake on the other side, or else the course's picture of that name.
"""

import posixpath
import re
from functools import lru_cache
from urllib.parse import unquote

from ..engine import course_media
from ..engine.downloads import cached
from ..engine.images import size_of


@lru_cache(maxsize=1024)
def media_name(url: str) -> str:
    """A file's name without its folder or its ending: ports move files, and turn MP3 into Ogg."""
    if url.startswith(("data:", "<canvas")):
        return url
    path = unquote(re.split("[?#]", url)[0]) if "://" in url else url
    name, ending = posixpath.splitext(re.split(r"[/\\]", path.strip())[-1].lower())
    return name if ending else url


class Media:
    """Without `measures`, a program sees a remote image as 0 x 0, as it does in a trace."""

    def __init__(self, measures: bool = True) -> None:
        self._measures = measures
        self._files: dict[str, bytes] = {}  # by `media_name`
        self.has_rivals = False  # two files of one name: equal calls may not draw the same
        self.guessed: set[str] = set()  # URLs drawn that nothing stood in for

    def remember(self, url: str, content: bytes | None) -> None:
        if content and self._files.setdefault(media_name(url), content) != content:
            self.has_rivals = True

    def real(self, url: str) -> bytes | None:
        """For a remote image: its namesake, or what an earlier `skulptor run` downloaded."""
        return (self._files.get(media_name(url)) or cached(url)) if "://" in url else None

    def stand_in(self, url: str) -> bytes | None:
        if not course_media.picture(url):
            return None
        from ..view import stand_ins

        return stand_ins.image(url)

    def size(self, url: str) -> tuple[int, int]:
        if not self._measures:
            return 0, 0
        picture = course_media.picture(url)
        return picture.size if picture else size_of(self.real(url))
