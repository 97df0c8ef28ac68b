"""What a process has used, from /proc."""

import os
import sys

assert sys.platform == "linux"


def usage(pid: int) -> tuple[float, bool] | None:
    """A process's processor time in seconds, and whether it is asleep. None once it has gone."""
    try:
        with open(f"/proc/{pid}/stat", "rb") as file:
            fields = file.read().rpartition(b")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK"), fields[0] == b"S"
    except OSError, IndexError:
        return None
