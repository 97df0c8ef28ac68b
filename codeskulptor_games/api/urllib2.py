"""The `urllib2` module, and `urllib.request` for Python 3. The host does the fetching."""

import base64
import io
from typing import Any

from . import checks
from .world import world

__all__ = ["HTTPError", "URLError", "urlopen"]

URLError = HTTPError = OSError


def _fetch(url: Any, data: Any) -> bytes:
    if data is not None:
        raise TypeError("currently, data must be None")
    content, problem = world.ask("fetch", checks.string(url, "URL"))
    if content is None:
        raise OSError(f"unable to open '{url}' ({problem})")
    return base64.b64decode(content)


def urlopen(url: Any, data: Any = None, timeout: Any = None) -> io.StringIO:
    return io.StringIO(_fetch(url, data).decode(errors="replace"), newline="\n")


def urlopen_bytes(url: Any, data: Any = None, timeout: Any = None) -> io.BytesIO:
    return io.BytesIO(_fetch(url, data))
