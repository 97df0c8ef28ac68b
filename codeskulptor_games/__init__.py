"""Run, grade and compare CodeSkulptor programs.

`Program` and `Session` drive a program a step at a time. They load on first use, since the child
process and every command import this package too.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .engine.connection import Limits
    from .engine.program import Program
    from .engine.rows import Row
    from .engine.session import Session

__all__ = ["Limits", "Program", "Row", "Session"]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from .engine import session

        return getattr(session, name)
