"""Starts a process without `subprocess`, whose import would hold the child back by 10 ms."""

import os
import sys

assert sys.platform == "linux"

_SIGKILL = 9


class Spawned:
    """As much of a Popen as the engine uses, in a process group of its own and with two pipes."""

    def __init__(self, command: list[str], environment: dict[str, str]) -> None:
        (their_input, our_output), (our_input, their_output) = os.pipe(), os.pipe()
        self.stdin, self.stdout = open(our_output, "wb"), open(our_input, "rb")  # noqa: SIM115
        steps = [
            (os.POSIX_SPAWN_DUP2, their_input, 0),
            (os.POSIX_SPAWN_DUP2, their_output, 1),
            (os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0),
            *((os.POSIX_SPAWN_CLOSE, fd) for fd in map(int, os.listdir("/proc/self/fd")) if fd > 2),
        ]
        # Portable builds of Python have neither `setsid` here nor POSIX_SPAWN_CLOSEFROM.
        self.pid = os.posix_spawn(command[0], command, environment, file_actions=steps, setpgroup=0)
        os.close(their_input)
        os.close(their_output)

    def kill(self) -> None:
        os.kill(self.pid, _SIGKILL)

    def wait(self) -> None:
        os.waitpid(self.pid, 0)
