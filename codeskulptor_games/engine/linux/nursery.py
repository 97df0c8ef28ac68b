"""A warm interpreter that forks children.

It never sees a program, a rubric or the user's environment, so no child inherits them.
"""

import gc
import importlib
import os
import socket
import sys

assert sys.platform == "linux"

FORK = b"fork"
_USUAL_IMPORTS = ("api.python2", "engine.child.diagnosis")
_WARM_UP = "import math\nfor x in [1.5]: print '%d' % x, [y / 2 for y in range(3)]\n"


def fork_on_request() -> None:
    """Serve the host on descriptor 0. Returns in each child, with its channel on 0 and 1."""
    _warm_up()
    gc.freeze()  # freezing or collecting in a child would touch, and so copy, every page
    with socket.socket(fileno=os.dup(0)) as host:
        while True:
            request, pipes, _, _ = socket.recv_fds(host, 32, 2)
            if not request:
                os._exit(0)
            if request != FORK:
                os.waitpid(int(request), 0)  # until now the host could signal that id safely
            elif pid := os.fork():
                host.send(b"%d" % pid)
                for pipe in pipes:
                    os.close(pipe)
            else:
                for standard, pipe in enumerate(pipes):
                    os.dup2(pipe, standard)
                    os.close(pipe)
                return


def _warm_up() -> None:
    from ...dialect.compiler import compile_source
    from ...dialect.evidence import signs
    from ...dialect.text import percent_format

    for name in _USUAL_IMPORTS:
        importlib.import_module(f"codeskulptor_games.{name}")
    compile_source(_WARM_UP, "", 2)
    signs("def f(a, b): print(range(3) * 2, a_b, SimpleGUICS2Pygame) # import")
    percent_format("%d", 1)
