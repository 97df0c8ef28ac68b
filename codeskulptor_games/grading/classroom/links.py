"""CodeSkulptor links: finding them in text, and fetching them from the site's own storage."""

import html
import re
from contextlib import suppress

from ...engine.downloads import download, linked_file, storage_url
from ...errors import SkulptorError
from .nodes import Unreadable

# Anyone could set up storage under a prefix that the site does not use for saved work.
_SAVED_WORK = re.compile(r"(?:user\d+|save\d*)[_-]")
_LONGEST_LINK = 500


def linked_files(text: str) -> list[str]:
    """The names of the saved programs that some text or HTML links to."""
    names: dict[str, None] = {}
    for word in re.findall(r"""[^\s"'<>()\[\],;=|]+""", html.unescape(text)):
        if len(word) < _LONGEST_LINK and "codeskulptor" in word.lower():
            with suppress(SkulptorError):
                names[linked_file(word.rstrip(".!"))] = None
    return list(filter(_SAVED_WORK.match, names))


def fetch(name: str) -> bytes:
    try:
        return download(storage_url(name), redirects=False)
    except SkulptorError as error:
        raise Unreadable(str(error)) from None
