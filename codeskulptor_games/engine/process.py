"""Child processes, spawned or forked."""

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from .channel import Channel
from .interpreter import DEFAULT_MEMORY, start_child

if TYPE_CHECKING:
    from subprocess import Popen


class Sandbox(NamedTuple):
    """What is fixed before a child hears of its program."""

    memory: int = DEFAULT_MEMORY
    libraries: bool = True  # whether it may import from site-packages


class Child:
    def __init__(self, pid: int, channel: Channel, end: Callable[[], None]) -> None:
        self.pid, self.channel = pid, channel
        self.unconfined_because: str | None = None  # known once it has spoken
        self._endings = [end]

    def kill(self) -> None:
        """Safe from any thread, and more than once. A read in progress then ends."""
        with suppress(IndexError):
            self._endings.pop()()

    def close(self) -> None:
        self.kill()
        for stream in (self.channel.writer, self.channel.reader):
            with suppress(OSError):
                stream.close()


def spawned_child(sandbox: Sandbox = Sandbox()) -> Child:  # noqa: B008
    """A new interpreter: the quickest way to one child, and the only way off Linux.

    On Linux it dies with the thread that calls this.
    """
    return child_in(start_child(*sandbox))


def child_in(process: Popen[bytes]) -> Child:
    assert process.stdin and process.stdout

    def end() -> None:
        process.kill()
        process.wait()

    return Child(process.pid, Channel(process.stdout, process.stdin), end)


def new_child(sandbox: Sandbox) -> Child:
    """The quickest way to many children."""
    if sys.platform == "linux":
        from .linux.forking import forked_child

        return forked_child(sandbox)
    else:  # noqa: RET505  (mypy reads the platform check only in this form)
        return spawned_child(sandbox)
