"""When two traces are the same."""

import math
from collections.abc import Sequence
from typing import Any

type TraceRow = dict[str, Any]

TOLERANCE = 1e-6
_COMPARED = ("step", "canvas", "controls", "stdout", "sounds", "draw")


def alike(left: Any, right: Any) -> bool:
    """Equal, with numbers agreeing to within the tolerance."""
    if left == right:
        return True
    if isinstance(left, list) and isinstance(right, list):
        return len(left) == len(right) and all(map(alike, left, right))
    if not (isinstance(left, int | float) and isinstance(right, int | float)):
        return False
    is_float_sized = max(abs(left), abs(right)) < 1e308
    return is_float_sized and math.isclose(left, right, rel_tol=1e-12, abs_tol=TOLERANCE)


def differing_key(left: TraceRow, right: TraceRow) -> str | None:
    """The first part in which two rows differ. Errors are compared by type and line."""
    errors = [
        row["error"] and (row["error"]["type"], row["error"]["line"]) for row in (left, right)
    ]
    if errors[0] != errors[1]:
        return "error"
    return next((key for key in _COMPARED if not alike(left.get(key), right.get(key))), None)


def first_difference(left: Sequence[TraceRow], right: Sequence[TraceRow]) -> tuple[int, str] | None:
    """The step and the part where two traces first differ, or None if they are the same."""
    for step, rows in enumerate(zip(left, right, strict=False)):
        if key := differing_key(*rows):
            return step, key
    return None if len(left) == len(right) else (min(len(left), len(right)), "step")
