"""Wipes what one run of a program left, so that its next run needs no new process.

It is enough for a program that `Program.leaves_no_trace`. No child ever runs another program.
"""

import gc
import math
import sys

from ...api import simplegui
from ...api.console import output
from ...api.world import world
from ...dialect import classes, compiler

_SHARED = (math, simplegui, *(each for each in vars(simplegui).values() if isinstance(each, type)))
_AT_FIRST = [dict(vars(each)) for each in _SHARED]
_KEYS = dict(simplegui.KEY_MAP.items())


def wipe() -> None:
    for shared, at_first in zip(_SHARED, _AT_FIRST, strict=True):
        if vars(shared) != at_first:
            for name in vars(shared).keys() - at_first.keys():
                delattr(shared, name)
            for name, value in at_first.items():
                if vars(shared).get(name) is not value:
                    setattr(shared, name, value)
    simplegui.KEY_MAP.clear()
    simplegui.KEY_MAP.update(_KEYS)
    del sys.modules["__main__"]
    world.forget()
    gc.collect()  # now, as the old objects may print or start a timer as they go
    world.forget()
    output.take()
    classes.forget()
    compiler.printer.forget()
