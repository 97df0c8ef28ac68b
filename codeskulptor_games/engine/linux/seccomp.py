"""Allows a short list of system calls, and refuses all others. See seccomp(2)."""

import errno
import struct

from .kernel import PR_SET_SECCOMP, address_of, prctl

# The kernel's name for each architecture, and its column in the tables below.
ARCHITECTURES = {"x86_64": (0xC000003E, 0), "aarch64": (0xC00000B7, 1)}

ALLOWED: dict[str, tuple[int, int | None]] = {
    "read": (0, 63),
    "write": (1, 64),
    "futex": (202, 98),
    "mmap": (9, 222),
    "munmap": (11, 215),
    "mremap": (25, 216),
    "mprotect": (10, 226),
    "madvise": (28, 233),
    "brk": (12, 214),
    "close": (3, 57),
    "dup": (32, 23),
    "dup2": (33, None),
    "dup3": (292, 24),
    "lseek": (8, 62),
    "pread64": (17, 67),
    "readv": (19, 65),
    "writev": (20, 66),
    "stat": (4, None),
    "lstat": (6, None),
    "fstat": (5, 80),
    "newfstatat": (262, 79),
    "statx": (332, 291),
    "getdents64": (217, 61),
    "getcwd": (79, 17),
    "chdir": (80, 49),
    "clock_gettime": (228, 113),
    "clock_getres": (229, 114),
    "clock_nanosleep": (230, 115),
    "nanosleep": (35, 101),
    "gettimeofday": (96, 169),
    "getrandom": (318, 278),
    "getpid": (39, 172),
    "gettid": (186, 178),
    "getuid": (102, 174),
    "geteuid": (107, 175),
    "getgid": (104, 176),
    "getegid": (108, 177),
    "uname": (63, 160),
    "rt_sigaction": (13, 134),
    "rt_sigprocmask": (14, 135),
    "rt_sigreturn": (15, 139),
    "sigaltstack": (131, 132),
    "sched_yield": (24, 124),
    "sched_getaffinity": (204, 123),
    "set_robust_list": (273, 99),
    "rseq": (334, 293),
    "restart_syscall": (219, 128),
    "exit": (60, 93),
    "exit_group": (231, 94),
}
CHECKED: dict[str, tuple[int, int | None]] = {
    "open": (2, None),
    "openat": (257, 56),
    "fcntl": (72, 25),
    "clone": (56, 220),
    "clone3": (435, 435),
}

_LOAD, _IF_EQUAL, _IF_ABOVE, _IF_ANY_BIT, _RETURN = 0x20, 0x15, 0x25, 0x45, 0x06
_ALLOW, _FAIL_WITH, _KILL = 0x7FFF0000, 0x00050000, 0x80000000
_WRITING_FLAGS = 0o1 | 0o2 | 0o100 | 0o1000  # O_WRONLY, O_RDWR, O_CREAT, O_TRUNC
_CLONE_THREAD = 0x10000
_F_GETFL, _F_DUPFD_CLOEXEC = 3, 1030  # later commands could have the kernel signal another process
_MODE_FILTER = 2


def _step(code: int, value: int, if_true: int = 0, if_false: int = 0) -> bytes:
    return struct.pack("HBBI", code, if_true, if_false, value)


def _argument(position: int) -> bytes:
    return _step(_LOAD, 16 + 8 * position)


def build(machine: str) -> bytes:
    """The filter, as classic BPF. Raises KeyError for an architecture that it does not know."""
    architecture, column = ARCHITECTURES[machine]
    allow, refuse = _step(_RETURN, _ALLOW), _step(_RETURN, _FAIL_WITH | errno.EACCES)
    only_reading = [_step(_IF_ANY_BIT, _WRITING_FLAGS, 1), allow, refuse]
    harmless = [_step(_IF_EQUAL, _F_DUPFD_CLOEXEC, 1), _step(_IF_ABOVE, _F_GETFL, 1), allow, refuse]
    verdicts = dict.fromkeys(ALLOWED, [allow]) | {  # noqa: RUF024
        "open": [_argument(1), *only_reading],
        "openat": [_argument(2), *only_reading],
        "fcntl": [_argument(1), *harmless],
        "clone": [_argument(0), _step(_IF_ANY_BIT, _CLONE_THREAD, 0, 1), allow, refuse],
        "clone3": [_step(_RETURN, _FAIL_WITH | errno.ENOSYS)],  # so that libc falls back on clone
    }
    steps = [_step(_LOAD, 4), _step(_IF_EQUAL, architecture, 1), _step(_RETURN, _KILL)]
    steps.append(_step(_LOAD, 0))
    for name, numbers in (ALLOWED | CHECKED).items():
        if (number := numbers[column]) is not None:
            steps += [_step(_IF_EQUAL, number, 0, len(verdicts[name])), *verdicts[name]]
    return b"".join([*steps, refuse])


def install(program: bytes) -> None:
    prctl(PR_SET_SECCOMP, _MODE_FILTER, struct.pack("HP", len(program) // 8, address_of(program)))
