"""The pytest hooks that fill in a mark sheet as a rubric's tests run."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

import pytest

from ..errors import SkulptorError
from .items import Item, item_of
from .results import ItemResult, Marks
from .scoring import case_result, item_result, plain_result, verdict_of
from .submission import Submission
from .verdicts import Blocked
from .wording import reasons


def items_of(tests: Iterable[pytest.Item]) -> dict[pytest.Item, Item]:
    """The item that each of a rubric's tests counts toward. Other tests are left out."""
    found: dict[pytest.Item, Item] = {}
    owners: dict[str, object] = {}
    for test in tests:
        function = getattr(test, "function", None)
        parameters = test.callspec.params if hasattr(test, "callspec") else {}
        try:
            item = item_of(function, parameters)
        except LookupError, AttributeError, ValueError:
            raise SkulptorError(f"{test.name} has a {{name}} that is not a parameter.") from None
        if not item:
            continue
        if unknown := [name for name in item.needs if name not in owners]:
            raise SkulptorError(f"{item.id} needs {unknown[0]}, which is not an item above it.")
        if owners.setdefault(item.id, function) is not function:
            raise SkulptorError(f"Two tests have the id {item.id}.")
        found[test] = item
    return found


class Sheet:
    """A pytest plugin. With `explains_faults`, a fault in the rubric gets pytest's traceback."""

    def __init__(self, tests: dict[pytest.Item, Item], *, explains_faults: bool) -> None:
        self.tests, self._explains_faults = tests, explains_faults
        self.items = {item.id: item for item in tests.values()}
        self._cases = Counter(item.id for item in tests.values())
        self._results: dict[str, list[ItemResult]] = {}
        self._shared_players = 0
        self.submission: Submission
        self.refusal: SkulptorError | None = None

    def begin(self, submission: Submission) -> None:
        self.submission, self._results, self.refusal = submission, {}, None

    def marks(self) -> Marks:
        """Of the items that have been run."""
        results = [item_result(self.items[name], cases) for name, cases in self._results.items()]
        return Marks(tuple(results), self.submission.dialect.python)

    def _needed(self, item: Item) -> list[ItemResult]:
        run = [name for name in item.needs if name in self._results]
        return [item_result(self.items[name], self._results[name]) for name in run]

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_setup(self, item: pytest.Item) -> None:
        for needed in self._needed(self.tests[item]) if item in self.tests else ():
            if needed.status in ("failed", "blocked") and not needed.score:
                self.submission.latest = None
                raise Blocked("", f"this cannot be tried until {_name(needed)} works")

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> pytest.TestReport | None:
        error = call.excinfo.value if call.excinfo else None
        if call.when == "setup":  # a fixture may share its players with later tests
            self._shared_players = len(self.submission.players)
        if item not in self.tests or call.when == "teardown" or not (error or call.when == "call"):
            return None
        if isinstance(error, SkulptorError):
            self.refusal = error
        result = self._record(self.tests[item], error)
        self.submission.end_players(keep=self._shared_players)
        if not error or (self._explains_faults and not verdict_of(error)):
            return None
        where = item.nodeid, item.location, dict.fromkeys(item.keywords, 1)
        if result.status == "failed":
            text = "\n".join([result.title, *reasons(result)])
            return pytest.TestReport(*where, "failed", text, "call", duration=call.duration)
        when: Literal["setup", "call"] = "call" if call.when == "call" else "setup"
        why = str(item.path), (item.location[1] or 0) + 1, f"{result.status}: {result.message}"
        return pytest.TestReport(*where, "skipped", why, when, duration=call.duration)

    def _record(self, item: Item, error: BaseException | None) -> ItemResult:
        share = item._replace(points=item.points / self._cases[item.id])
        result = case_result(share, error, self.submission)
        open_needs = [_name(each) for each in self._needed(item) if each.status == "review"]
        if open_needs and result.status in ("failed", "blocked"):
            why = f"This depends on {open_needs[0]}, which is under review. {result.message}"
            result = result._replace(status="review", message=why)
        self._results.setdefault(item.id, []).append(result)
        return result


def _name(item: ItemResult) -> str:
    return "an earlier check" if item.hidden else item.id


def unjudged(items: Iterable[Item], reason: str) -> Marks:
    return Marks(tuple(plain_result(item, "failed", reason) for item in items), problem=reason)
