"""Describes an error by the student's own lines."""

from contextlib import suppress
from functools import cache
from types import FrameType
from typing import Any

from ...api.console import without_addresses
from ...api.world import world
from .hints import hint_for
from .locating import Location, location

_OUTER_FRAMES, _INNER_FRAMES = 5, 10
_LONGEST_MESSAGE = 2000
_SITE_NAMES = {"ModuleNotFoundError": "ImportError", "OSError": "IOError"}


def diagnose(error: BaseException) -> tuple[str, int | None, str, str, list[Location]]:
    """The type, line, message, hint and stack."""
    frames = _program_frames(error)
    shown = frames[:_OUTER_FRAMES] + frames[_OUTER_FRAMES:][-_INNER_FRAMES:]
    locate = cache(location)
    stack = [locate(frame.f_code.co_filename, line, frame.f_code.co_name) for frame, line in shown]
    kind, message, hint = type(error).__name__, "", ""
    with suppress(Exception):  # the error may be the program's own class, with its own faults
        message = str(error)
    if isinstance(error, SyntaxError) and error.filename in world.sources:
        kind, message = "SyntaxError", error.msg
        stack.append(location(error.filename, error.lineno or 1))
    elif not stack and world.handler and world.handler.registered_at:
        stack.append(location(*world.handler.registered_at))
    with suppress(Exception):
        hint = hint_for(error, frames[-1][0] if frames else None, stack[-1])
    if world.python == 2:
        kind = _SITE_NAMES.get(kind, kind)
    message = without_addresses(message[:_LONGEST_MESSAGE])
    return kind, stack[-1][1] if stack else None, message, hint, stack


def _program_frames(error: BaseException) -> list[tuple[FrameType, int]]:
    frames = []
    entry: Any = error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename in world.sources:
            frames.append((entry.tb_frame, entry.tb_lineno or 1))
        entry = entry.tb_next
    return frames
