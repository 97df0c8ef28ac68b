"""Where a new interpreter starts: as one child, or as a nursery that forks many."""

import gc
import os
import sys
import time

from ...api import randomness, simplegui, timing  # noqa: F401  (nearly every program wants these)
from ..channel import Channel
from .runner import serve


def main(role: str, memory: str, allow_libraries: str, *library_folders: str) -> None:
    libraries = allow_libraries == "yes"
    sys.path += library_folders if libraries else ()
    vars(time).update(time=timing.now, perf_counter=timing.elapsed)  # for unittest and the like
    gc.freeze()
    unconfined_because = confined(int(memory), library_folders, libraries, role == "nursery")
    serve(private_channel(), unconfined_because)


def confined(
    memory: int, library_folders: tuple[str, ...], libraries: bool, is_nursery: bool = False
) -> str:
    """Readies this process for a program. Returns why it is not confined, or an empty string."""
    if sys.platform == "linux":
        from ..linux.confinement import Confinement

        confinement = Confinement(memory, library_folders, libraries)
        if is_nursery:
            from ..linux.nursery import fork_on_request

            fork_on_request()  # returns only in each child
        unconfined_because = confinement.apply()
    else:
        unconfined_because = "confinement needs Linux"
    sys.dont_write_bytecode = True
    gc.enable()
    return unconfined_because


def private_channel() -> Channel:
    """Move the channel off descriptors 0 and 1, where a stray write would garble it."""
    reader, writer = os.dup(0), os.dup(1)
    for standard in (0, 1):
        os.dup2(2, standard)  # the host points 2 at the null device
    return Channel(open(reader, "rb"), open(writer, "wb"))
