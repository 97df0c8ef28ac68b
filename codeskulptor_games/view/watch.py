"""Notices that a program, or a module beside it, has been saved."""

from collections.abc import Iterable
from pathlib import Path
from time import monotonic

_INTERVAL = 0.15

type _Stamp = tuple[int, int] | None


class Watch:
    def __init__(self, program: Path) -> None:
        self._stamps = {program: _stamp(program)}
        self._looked_at = 0.0
        self._is_changing = False

    def saw_a_save(self, modules: Iterable[Path]) -> bool:
        """True once files have changed and come to rest, as an editor saves in several steps."""
        if monotonic() - self._looked_at < _INTERVAL:
            return False
        self._looked_at = monotonic()
        before, self._stamps = self._stamps, {p: _stamp(p) for p in {*self._stamps, *modules}}
        was_changing = self._is_changing
        self._is_changing = any(self._stamps[path] != stamp for path, stamp in before.items())
        return was_changing and not self._is_changing


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except OSError, ValueError:
        return None
    return status.st_mtime_ns, status.st_size
