"""Fetches what a program names by URL, and keeps it in a cache."""

import hashlib
import os
import re
import time
from contextlib import suppress
from pathlib import Path
from typing import Literal

from ..errors import SkulptorError
from .program import MAX_FILE_BYTES, read_regular_file

TIMEOUT_SECONDS = 10  # of silence
LONGEST_SECONDS = 60

_FILE = r"[a-zA-Z][a-zA-Z0-9]*[_-][\w.-]+"
_LINK = (
    r"(?:https?://)?(?:(?:[\w-]+\.)?codeskulptor\.org/?(?:index\.html|viz/index\.html)?(?:#|%23)"
    rf"|codeskulptor-[a-z0-9]+\.(?:commondata)?storage\.googleapis\.com/)({_FILE}\.py)"
)


def user_folder(kind: Literal["cache", "data"]) -> Path:
    """Where downloads, or files that programs save, are kept. SKULPTOR_HOME moves both."""
    if home := os.environ.get("SKULPTOR_HOME"):
        return Path(home, kind)
    import platformdirs

    find = platformdirs.user_cache_path if kind == "cache" else platformdirs.user_data_path
    return find("codeskulptor-games", appauthor=False)


def linked_file(link: str) -> str:
    """The name of the file that a CodeSkulptor link shows."""
    match = re.fullmatch(_LINK, link.strip(), re.IGNORECASE | re.ASCII)
    if not match:
        example = "https://py2.codeskulptor.org/#user38_abc_6.py"
        raise SkulptorError(f"{link} is not a CodeSkulptor link, which looks like {example}.")
    return match[1]


def storage_url(filename: str) -> str:
    """Where the site stores a file. SKULPTOR_STORAGE names a mirror that holds them all."""
    if not re.fullmatch(_FILE, filename, re.ASCII):
        raise SkulptorError(f"{filename} is not the name of a file on CodeSkulptor.")
    prefix = re.split("[_-]", filename)[0]
    site = f"http://codeskulptor-{prefix}.commondatastorage.googleapis.com"
    return f"{os.environ.get('SKULPTOR_STORAGE', site).rstrip('/')}/{filename}"


def _cache_path(url: str) -> Path:
    return user_folder("cache") / hashlib.sha256(url.encode(errors="replace")).hexdigest()


def cached(url: str) -> bytes | None:
    return read_regular_file(_cache_path(url))


def download(
    url: str, *, offline: bool = False, refresh: bool = False, redirects: bool = True
) -> bytes:
    """The content at a URL. With `refresh`, the cache serves only when the network does not."""
    known = cached(url)
    if known is not None and (offline or not refresh):
        return known
    if offline:
        raise SkulptorError(f"{url} is not in the cache, and nothing is being downloaded.")
    try:
        content = _get(url, redirects)
    except SkulptorError:
        if known is None:
            raise
        return known
    with suppress(OSError):  # a cache that cannot be written only costs another download
        _store(_cache_path(url), content)
    return content


def _store(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(f".{os.urandom(4).hex()}")
    partial.write_bytes(content)
    partial.replace(path)


def _get(url: str, redirects: bool) -> bytes:
    from http.client import HTTPException, IncompleteRead
    from urllib import parse, request

    # Only the web: urlopen would also read file: and ftp: addresses.
    opener = request.OpenerDirector()
    handlers = [request.ProxyHandler, request.HTTPHandler, request.HTTPSHandler]
    extras = [request.UnknownHandler, request.HTTPErrorProcessor, request.HTTPDefaultErrorHandler]
    for handler in (*handlers, *extras, *[request.HTTPRedirectHandler] * redirects):
        opener.add_handler(handler())
    opener.addheaders = [("User-Agent", "codeskulptor-games")]
    content, deadline = bytearray(), time.monotonic() + LONGEST_SECONDS
    try:
        address = parse.quote(url.strip(), safe="%/:=&?~#+!$,;'@()*[]")
        with opener.open(address, timeout=TIMEOUT_SECONDS) as response:
            while chunk := response.read1(2**16):
                content += chunk
                if len(content) > MAX_FILE_BYTES:
                    raise ValueError(f"it is larger than {MAX_FILE_BYTES >> 20} MB")
                if time.monotonic() > deadline:
                    raise TimeoutError("timed out")
            if response.length:
                raise IncompleteRead(bytes(content), response.length)
    except (OSError, ValueError, HTTPException) as error:
        reason = getattr(error, "reason", error)
        reason = getattr(reason, "strerror", None) or reason
        raise SkulptorError(f"Cannot download {url}: {reason}.") from None
    return bytes(content)
