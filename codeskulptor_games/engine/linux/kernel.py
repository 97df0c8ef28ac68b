"""Raw calls into the kernel. Importing a library for them would slow the start of every run."""

import ctypes
import os

_libc = ctypes.CDLL(None, use_errno=True)

PR_SET_PDEATHSIG, PR_SET_SECCOMP, PR_SET_NO_NEW_PRIVS = 1, 22, 38


def _checked(name: str, arguments: tuple[int | bytes, ...]) -> int:
    longs = [each if isinstance(each, bytes) else ctypes.c_long(each) for each in arguments]
    result: int = getattr(_libc, name)(*longs)
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


def syscall(*arguments: int | bytes) -> int:
    return _checked("syscall", arguments)


def prctl(option: int, first: int, second: int | bytes = 0) -> None:
    _checked("prctl", (option, first, second, 0, 0))


def address_of(data: bytes) -> int:
    return ctypes.cast(data, ctypes.c_void_p).value or 0  # type: ignore[arg-type]
