"""What the terminal shows of a class run."""

import sys
import time
from collections.abc import Sequence
from typing import Self

_BAR = 24


class Progress:
    """A bar on a terminal, and a line now and then in a log. Whatever it counts has been saved."""

    def __init__(self, total: int) -> None:
        self.total, self.done, self.new = total, 0, 0
        self._is_terminal = sys.stderr.isatty()
        self._began = self._shown = time.monotonic()

    def __enter__(self) -> Self:
        if self._is_terminal:
            self._show()
        return self

    def __exit__(self, kind: type[BaseException] | None, *error: object) -> None:
        if self._is_terminal:
            print("\r" + " " * 79, end="\r", file=sys.stderr, flush=True)
        if kind:
            saved = f"{self.done:,} of {self.total:,} are saved"
            print(f"Stopped: {saved}. The same command carries on from there.", file=sys.stderr)

    def count(self, *, is_new: bool) -> None:
        self.done, self.new = self.done + 1, self.new + is_new
        if time.monotonic() - self._shown > (0.1 if self._is_terminal else 10):
            self._show()

    def _show(self) -> None:
        self._shown = time.monotonic()
        line = f"{self.done:,} of {self.total:,}"
        if self.new > 3:
            seconds = (self._shown - self._began) / self.new * (self.total - self.done)
            line += f", {seconds / 60:.0f} min left" if seconds > 100 else f", {seconds:.0f} s left"
        if self._is_terminal:
            bar = "#" * (_BAR * self.done // self.total)
            print(f"\r[{bar:.<{_BAR}}] {line:50}", end="", file=sys.stderr, flush=True)
        else:
            print(line, file=sys.stderr, flush=True)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def some_of(names: Sequence[str]) -> str:
    return ", ".join(names[:5]) + (f" and {len(names) - 5:,} more" if len(names) > 5 else "")
