import textwrap

import pytest

from codeskulptor_games.engine.program import Program
from codeskulptor_games.grading.marking import Assignment, mark

IMPORTS = "import pytest\nfrom codeskulptor_games.grading import *\n"


@pytest.fixture
def write_rubric(tmp_path):
    def write(tests, name="homework"):
        (folder := tmp_path / name).mkdir()
        (folder / "test_rubric.py").write_text(IMPORTS + textwrap.dedent(tests))
        return folder

    return write


@pytest.fixture
def marker(write_rubric):
    """From a rubric's tests, a function that gives a source's results by id."""

    def make(tests):
        assignment = Assignment.load(write_rubric(tests))

        def results(source, **access):
            program = Program(textwrap.dedent(source), **access)
            return {item.id: item for item in mark(assignment, program, must_confine=False).items}

        return results

    return make
