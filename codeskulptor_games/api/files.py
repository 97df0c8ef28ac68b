"""`open` for a program with no disk: the host reads its files, and keeps what it writes."""

import base64
import errno
import io
import os
import sys
import weakref
from typing import Any

from .world import world

_real_open = io.open
_unsaved: weakref.WeakSet[Any] = weakref.WeakSet()


class _File(io.BytesIO):
    def __init__(self, name: str, content: bytes, mode: str) -> None:
        super().__init__(content)
        self.name = name
        self._saved = content if "r" in mode else None
        self._is_writable = mode.strip("bt") != "r"
        if "a" in mode:
            self.seek(0, io.SEEK_END)

    def writable(self) -> bool:
        return self._is_writable

    def flush(self) -> None:
        if self._is_writable and not self.closed and self.getvalue() != self._saved:
            self._saved = self.getvalue()
            world.tell("save", self.name, base64.b64encode(self._saved).decode())

    def close(self) -> None:
        self.flush()
        super().close()


def open_file(
    file: Any,
    mode: str = "r",
    buffering: int = -1,
    encoding: str | None = None,
    errors: str | None = None,
    newline: str | None = None,
    *others: Any,
) -> Any:
    name = os.fsdecode(file)
    if name.startswith(tuple(sys.path)):  # a library's own data
        return _real_open(name, mode, buffering, encoding, errors, newline, *others)
    found = None if "w" in mode else world.ask("file", name)
    if found is None and "r" in mode:
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), name)
    if found is not None and "x" in mode:
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), name)
    raw = _File(name, base64.b64decode(found or ""), mode)
    opened = raw if "b" in mode else io.TextIOWrapper(raw, encoding or "utf-8", errors, newline)
    if raw.writable():
        _unsaved.add(opened)
    return opened


def flush_open_files() -> None:
    """Save what was written and never closed, as CPython would at exit."""
    for file in list(_unsaved):
        if not file.closed:
            file.flush()
