"""The host's side of a nursery."""

import atexit
import os
import signal
import socket
import sys
import threading
from contextlib import suppress
from functools import cache

from ...errors import SkulptorError
from ..channel import Channel
from ..interpreter import engine, start
from ..process import Child, Sandbox

assert sys.platform == "linux"


class _Nursery:
    def __init__(self, sandbox: Sandbox) -> None:
        self._socket, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            self._process = start(*engine("nursery", *sandbox), theirs.fileno())
        self._lock = threading.RLock()
        self._spare = self._order()
        atexit.register(self._close)

    def _order(self) -> Channel:
        (their_input, our_output), (our_input, their_output) = os.pipe(), os.pipe()
        socket.send_fds(self._socket, [b"fork"], [their_input, their_output])
        os.close(their_input)
        os.close(their_output)
        return Channel(open(our_input, "rb"), open(our_output, "wb"))

    def child(self) -> Child:
        """Hand over the child that is ready, and have the next one made meanwhile."""
        with self._lock:
            pid = int(self._socket.recv(32))
            channel, self._spare = self._spare, self._order()
        return Child(pid, channel, lambda: self._end(pid))

    def _end(self, pid: int) -> None:
        with self._lock, suppress(OSError):
            os.kill(pid, signal.SIGKILL)
            self._socket.send(b"%d" % pid)

    def _close(self) -> None:
        self._process.kill()  # the kernel then kills its children
        self._process.wait()
        for each in (self._socket, self._spare.reader, self._spare.writer):
            each.close()


@cache
def _nursery(sandbox: Sandbox, host_pid: int) -> _Nursery:
    return _Nursery(sandbox)


def forked_child(sandbox: Sandbox) -> Child:
    for _ in range(2):
        try:
            return _nursery(sandbox, os.getpid()).child()
        except OSError, ValueError:  # something has killed the nursery
            _nursery.cache_clear()
    raise SkulptorError("The engine's process could not be started.")
