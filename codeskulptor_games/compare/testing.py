"""For a port's own tests."""

from pathlib import Path
from typing import Any

from .comparison import Comparison, Source, compare
from .saving import save
from .telling import as_text


def assert_alike(
    original: Source, other: Source, *, out: str | Path | None = None, **options: Any
) -> Comparison:
    """Fail, with the steps and the source lines, unless both can be played and behave alike.

    `options` are those of `compare`. The page and the events are saved only if `out` is a folder.
    """
    __tracebackhide__ = True
    result = compare(original, other, **options)
    if result.verdict != "alike":
        saved = save(result, result.difference, Path(out)) if out and result.difference else {}
        raise AssertionError("\n".join([as_text(result), *map(str, saved.values())]))
    return result
