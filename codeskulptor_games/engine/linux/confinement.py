"""Confines the child: it can compute, import installed modules, and talk to its host."""

import os
import resource
import sys
from collections.abc import Sequence

from . import kernel, landlock, seccomp

assert sys.platform == "linux"

_SIGKILL = 9
_MOST_OPEN_FILES = 64
_SHARED_LIBRARIES = ("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache")
_PACKAGE = os.path.dirname(os.path.dirname(os.path.dirname(__file__)))
_OUR_CHILD_SIDE = [os.path.join(_PACKAGE, part) for part in ("api", "dialect", "engine")]


class Confinement:
    """Prepared once, since a nursery applies it in each of its children."""

    def __init__(self, memory: int, library_folders: Sequence[str], allow_libraries: bool) -> None:
        self._memory = memory
        self._problems: list[str] = []
        self._filter, self._rules = b"", None
        standard = os.path.dirname(os.__file__)
        readable = [*sys.path, *_OUR_CHILD_SIDE, *_SHARED_LIBRARIES, f"{sys.base_prefix}/lib"]
        hidden = [_PACKAGE]  # it holds the rubrics and the model solutions
        if not allow_libraries:
            hidden += [*library_folders, os.path.join(standard, "site-packages")]
        try:
            self._rules = landlock.ruleset(readable, hidden)
        except OSError as error:
            self._problems.append(f"the kernel has no Landlock ({error.strerror})")
        machine = os.uname().machine
        if machine in seccomp.ARCHITECTURES and sys.maxsize > 2**32:
            self._filter = seccomp.build(machine)
        else:
            self._problems.append(f"there is no system call filter for this Python on {machine}")

    def apply(self) -> str:
        """Apply all that this machine has. Returns why that falls short, or an empty string."""
        limits = {"AS": self._memory, "CORE": 0, "FSIZE": 0, "NOFILE": _MOST_OPEN_FILES}
        try:
            kernel.prctl(kernel.PR_SET_PDEATHSIG, _SIGKILL)
            kernel.prctl(kernel.PR_SET_NO_NEW_PRIVS, 1)
            if self._rules is not None:
                landlock.restrict_self(self._rules)
            for name, most in limits.items():
                which = getattr(resource, f"RLIMIT_{name}")
                ceiling = resource.getrlimit(which)[1]
                most = most if ceiling == resource.RLIM_INFINITY else min(most, ceiling)
                resource.setrlimit(which, (most, most))
            if self._filter:
                seccomp.install(self._filter)
        except OSError as error:
            self._problems.append(f"the kernel refused to confine it ({error.strerror})")
        return ", and ".join(self._problems)
