"""Turns how each test ended into points."""

import traceback
from pathlib import Path

import pytest

from ..engine.explain import error_text
from ..errors import printable
from . import evidence
from .items import Item
from .lacking import lacked
from .results import ItemResult, Status
from .seeing.screen import Screen
from .submission import Submission
from .verdicts import Blocked, Crashed, Lost, Undecided, Verdict

_LIBRARY = Path(__file__).parent
_LONGEST_TEXT = 1200


def plain_result(item: Item, status: Status, message: str = "", score: float = 0) -> ItemResult:
    return ItemResult(item.id, item.title, score, item.points, status, message, item.hidden)


def verdict_of(error: BaseException) -> Verdict | None:
    """None if the fault is the rubric's own."""
    if isinstance(error, Verdict):
        return error
    if isinstance(error, AssertionError | pytest.fail.Exception):
        *_, (frame, _) = traceback.walk_tb(error.__traceback__)
        if not Path(frame.f_code.co_filename).is_relative_to(_LIBRARY):
            said = ("\n" + str(error)).partition("\nassert ")[0].strip()
            return Lost(said or "what the item says")
    return None


def case_result(item: Item, error: BaseException | None, submission: Submission) -> ItemResult:
    """For one test. The item's points are that test's share."""
    if error is None:
        return plain_result(item, "passed", score=item.points)
    if not (verdict := verdict_of(error)):
        fault = _tidy(f"{type(error).__name__}: {error}")
        return plain_result(item, "review", f"The rubric could not judge this ({fault}).")
    row = verdict.at.row if isinstance(verdict.at, Screen) else verdict.at
    player = submission.player_of(row) if row else submission.latest
    if player and not row:  # a shared fixture raises the same error for every test
        row = verdict.at = player.rows[-1]

    status: Status = "blocked" if isinstance(verdict, Blocked) else "failed"
    expected, seen = verdict.expected, verdict.seen
    is_crash = isinstance(verdict, Crashed)  # which brings its own hint
    if player and row and row.error and not is_crash and not isinstance(verdict, Undecided):
        seen = f"{seen and _ended(seen)}\nThe program had stopped:\n{error_text(row.error)}".strip()
    if isinstance(verdict, Undecided):
        status = "review"
    elif player and row and (need := lacked(player, row.step)):
        why = f"the program needs {need}, which was not at hand. {_message(expected, seen)}"
        status, expected, seen = "review", "", why
    expected, seen = _tidy(expected), _tidy(seen)
    score = min(max(verdict.earns, 0), item.points)
    result = plain_result(item, status, _message(expected, seen), score)._replace(
        expected=expected,
        seen=seen,
        done=_tidy(verdict.done),
        hint=(verdict.hint or item.hint) if status == "failed" and not is_crash else "",
    )
    if not player or not row:
        return result
    return result._replace(
        done=result.done or _tidy(evidence.story(player, row.step)),
        events=evidence.recording(player, row.step),
        filmstrip=evidence.filmstrip(player, row.step),
    )


def item_result(item: Item, cases: list[ItemResult]) -> ItemResult:
    """The case that most needs attention speaks for the item."""
    order = ("review", "failed", "blocked", "passed")
    worst = min(cases, key=lambda case: order.index(case.status))
    score = round(float(sum(case.score for case in cases)), 4)
    status = "failed" if worst.status == "blocked" and score else worst.status
    return worst._replace(
        score=int(score) if score.is_integer() else score, max_score=item.points, status=status
    )


def _message(expected: str, seen: str) -> str:
    if not expected:
        return _ended(seen[:1].upper() + seen[1:])
    return f"Expected: {_ended(expected)}" + (f" Seen: {_ended(seen)}" if seen else "")


def _ended(sentence: str) -> str:
    return sentence if sentence.endswith((".", "?", "!")) else f"{sentence}."


def _tidy(text: str) -> str:
    half = _LONGEST_TEXT // 2
    return printable(text if len(text) <= _LONGEST_TEXT else f"{text[:half]} ... {text[-half:]}")
