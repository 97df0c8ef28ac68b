"""The `codeskulptor` module."""

import re
from typing import Any

from . import checks
from .world import world

__all__ = ["file2url", "set_timeout"]


def file2url(filename: Any) -> str:
    prefix = re.match(r"[a-zA-Z][a-zA-Z0-9]*(?=[_-])", checks.string(filename, "filename"))
    if not prefix:
        raise ValueError(f"invalid filename: '{filename}'")
    return f"http://codeskulptor-{prefix[0]}.commondatastorage.googleapis.com/{filename}"


def set_timeout(seconds: Any) -> None:
    world.tell("timeout", checks.integer(seconds, "timeout"))
