"""The pytest plugin. Every pytest run loads it, so it imports nothing until there is a rubric."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from .player import Player
    from .sheet import Sheet
    from .submission import Submission

SHEET: pytest.StashKey[Sheet] = pytest.StashKey()


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("skulptor", "CodeSkulptor rubrics")
    group.addoption("--submission", metavar="PROGRAM", help="the file or link that a rubric marks")


@pytest.hookimpl(tryfirst=True)  # before -k leaves any out, as the cases of an item share points
def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    tests = [test for test in items if hasattr(getattr(test, "function", None), "rubric_item")]
    if not tests or config.option.collectonly:
        return
    from ..errors import SkulptorError
    from .marking import submission_for
    from .sealed import load_program
    from .sheet import Sheet, items_of

    if not (location := config.getoption("submission")):
        raise pytest.UsageError("Name the program to mark, as in --submission my.py")
    if len(folders := {test.path.parent for test in tests}) > 1:
        raise pytest.UsageError("Name one assignment's folder, as in pytest assignments/memory")
    try:
        sheet = config.stash[SHEET] = Sheet(items_of(tests), explains_faults=True)
        sheet.begin(submission_for(folders.pop(), load_program(location)))
    except SkulptorError as error:
        raise pytest.UsageError(str(error)) from None
    config.pluginmanager.register(sheet)
    config.add_cleanup(sheet.submission.close)


def pytest_terminal_summary(
    terminalreporter: pytest.TerminalReporter, config: pytest.Config
) -> None:
    if sheet := config.stash.get(SHEET, None):
        from .wording import total

        marks = sheet.marks()
        for result in marks.items:
            if result.status in ("blocked", "review"):
                terminalreporter.write_line(f"{result.id} ({result.status}): {result.message}")
        terminalreporter.write_line(total(marks), bold=True)


@pytest.fixture(scope="session")
def submission(request: pytest.FixtureRequest) -> Submission:
    """The program under marking. `submission.start(seed)` gives a player on a fresh run of it."""
    if SHEET not in request.config.stash:
        pytest.skip("only a rubric, whose tests have @item, is given a submission")
    return request.config.stash[SHEET].submission


@pytest.fixture
def player(submission: Submission) -> Iterator[Player]:
    """A player on a fresh run of the program, with seed 1."""
    with submission.start() as fresh:
        yield fresh
    submission.forget(fresh)
