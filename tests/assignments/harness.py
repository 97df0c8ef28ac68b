"""For the tests of every shipped rubric."""

from functools import cache
from pathlib import Path

from codeskulptor_games import games
from codeskulptor_games.engine.program import Program
from codeskulptor_games.grading.marking import Assignment, mark

SOLUTIONS = Path(__file__).parent.parent / "solutions"
assignment = cache(Assignment.load)


def model(name):
    return (Path(games.__file__).parent / f"{name}.py").read_text()


def template(name):
    return (assignment(name).folder / "template.py").read_text()


def solution(name, style):
    return (SOLUTIONS / name / f"{style}.py").read_text()


def styles(name):
    """The names of our own solutions, for parametrising."""
    return sorted(path.stem for path in (SOLUTIONS / name).glob("*.py"))


def edited(source, *changes):
    """The changes are old, new, old, new... Each old text must stand exactly once."""
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert source.count(old) == 1, f"{old!r} stands {source.count(old)} times"
        source = source.replace(old, new)
    return source


def marks(name, source):
    return mark(assignment(name), Program(source, "mine.py"), must_confine=False)


def losses(name, source):
    """{id: points lost, or "review"} for each item short of full marks.

    It prints the reasons, which pytest shows if the test fails.
    """
    lost = {}
    for item in marks(name, source).items:
        if item.status != "passed":
            print(f"{item.id} {item.status} {item.score}: {item.message} [{item.done}]")
            lost[item.id] = "review" if item.status == "review" else item.max_score - item.score
    return lost


def earnings(name, source):
    """{id: points} for each item that earns any."""
    items = marks(name, source).items
    assert [item.message for item in items if item.status == "review"] == []
    return {item.id: item.score for item in items if item.score}
