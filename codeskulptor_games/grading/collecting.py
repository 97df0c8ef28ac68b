"""Has pytest collect a rubric once, and keeps the tests to run for one program after another."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr
from functools import cache
from pathlib import Path

import pytest

from ..errors import SkulptorError
from . import plugin
from .assignment import RUBRIC
from .sheet import Sheet, items_of

_UNUSED_PLUGINS = (
    *("cacheprovider", "capture", "doctest", "faulthandler", "junitxml", "logging", "pastebin"),
    *("stepwise", "terminal", "threadexception", "unraisableexception", "warnings"),
)


class _Collector:
    def __init__(self) -> None:
        self.tests: list[pytest.Item] = []
        self.problem = ""

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            self.problem = self.problem or report.longreprtext

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self.tests = session.items


@cache
def collected(folder: Path) -> Sheet:
    """No setting of the user's reaches pytest, so a rubric marks alike everywhere."""
    collector = _Collector()
    options = [
        *(str(folder / RUBRIC), "--collect-only", "--assert=plain", "--disable-plugin-autoload"),
        *(f"--rootdir={folder}", f"--confcutdir={folder}", "-c", os.devnull),
        *(f"-pno:{name}" for name in _UNUSED_PLUGINS),
    ]
    with _apart(folder), redirect_stderr(io.StringIO()) as complaints:
        status = pytest.main(options, plugins=[plugin, collector])
    if status == pytest.ExitCode.INTERRUPTED and not collector.problem:
        raise KeyboardInterrupt
    if problem := collector.problem or (status and complaints.getvalue()):
        raise SkulptorError(f"The rubric in {folder} cannot be read:\n{problem.strip()}")
    if not (tests := items_of(collector.tests)):
        raise SkulptorError(f"{folder / RUBRIC} has no test with @item.")
    config = collector.tests[0].config
    sheet = config.stash[plugin.SHEET] = Sheet(tests, explains_faults=False)
    config.pluginmanager.register(sheet)
    return sheet


@contextmanager
def _apart(folder: Path) -> Iterator[None]:
    """Every rubric's modules have the same names, so none may stay imported."""
    names = {path.stem for path in folder.glob("*.py")} & {"conftest", Path(RUBRIC).stem}
    modules = {name: sys.modules.pop(name) for name in names if name in sys.modules}
    settings = {
        n: os.environ.pop(n) for n in ("PYTEST_ADDOPTS", "PYTEST_PLUGINS") if n in os.environ
    }
    path, known = sys.path.copy(), set(sys.modules)
    try:
        yield
    finally:
        for name in set(sys.modules) - known:
            top = folder / name.partition(".")[0]
            file = Path(getattr(sys.modules[name], "__file__", None) or "")
            if file.is_relative_to(top) or file == top.with_suffix(".py"):
                del sys.modules[name]
        sys.path[:] = path
        sys.modules.update(modules)
        os.environ.update(settings)
