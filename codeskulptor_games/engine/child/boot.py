"""Where a new interpreter starts: as one child, or as a nursery that forks many."""

import gc
import os
import sys

from ...api import randomness, simplegui  # noqa: F401  (nearly every program wants these)
from ..channel import Channel
from .runner import serve


def main(role: str, memory: str, allow_libraries: str, *library_folders: str) -> None:
    libraries = allow_libraries == "yes"
    sys.path += library_folders if libraries else ()
    if role == "child":
        gc.freeze()
    if sys.platform == "linux":
        from ..linux.confinement import Confinement

        confinement = Confinement(int(memory), library_folders, libraries)
        if role == "nursery":
            from ..linux.nursery import fork_on_request

            fork_on_request()  # returns only in each child
        unconfined_because = confinement.apply()
    else:
        unconfined_because = "confinement needs Linux"
    sys.dont_write_bytecode = True
    gc.enable()
    serve(_private_channel(), unconfined_because)


def _private_channel() -> Channel:
    """Move the channel off descriptors 0 and 1, where a stray write would garble it."""
    reader, writer = os.dup(0), os.dup(1)
    for standard in (0, 1):
        os.dup2(2, standard)  # the host points 2 at the null device
    return Channel(open(reader, "rb"), open(writer, "wb"))
