"""Limits which files a process may open (Linux 5.13 and later). See landlock(7)."""

import os
import struct
import sys
from collections.abc import Iterable, Iterator

from .kernel import syscall

assert sys.platform == "linux"

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446  # the same on every architecture
_RULE_PATH_BENEATH = 1
_READ_FILE, _READ_DIR = 1 << 2, 1 << 3
_EVERY_RIGHT = (1 << 13) - 1  # of the first version; seccomp refuses what later ones added


def ruleset(readable: Iterable[str], hidden: Iterable[str]) -> int:
    """Rules that allow nothing but reading under `readable`, less the files under `hidden`."""
    attributes = struct.pack("Q", _EVERY_RIGHT)
    rules = syscall(_CREATE_RULESET, attributes, len(attributes), 0)
    secrets = {os.path.realpath(path) for path in hidden}
    for root in {os.path.realpath(path) for path in readable if os.path.exists(path)}:
        if os.path.isdir(root):
            _allow(rules, root, _READ_DIR)
        for path in _parts(root, {s for s in secrets if f"{s}/".startswith(f"{root}/")}):
            _allow(rules, path, _READ_FILE)
    return rules


def restrict_self(rules: int) -> None:
    syscall(_RESTRICT_SELF, rules, 0)
    os.close(rules)


def _parts(path: str, secrets: set[str]) -> Iterator[str]:
    """Landlock cannot carve a folder out of a rule, so allow each of its siblings instead."""
    if not secrets:
        yield path
    elif path not in secrets:
        for entry in os.scandir(path):
            if not entry.is_symlink():
                inside = {each for each in secrets if f"{each}/".startswith(f"{entry.path}/")}
                yield from _parts(entry.path, inside)


def _allow(rules: int, path: str, rights: int) -> None:
    target = os.open(path, os.O_PATH)
    try:
        syscall(_ADD_RULE, rules, _RULE_PATH_BENEATH, struct.pack("=Qi", rights, target), 0)
    finally:
        os.close(target)
