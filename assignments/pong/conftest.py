"""The game is played once, and every item judges what was seen."""

import pytest

from codeskulptor_games.grading import fail
from codeskulptor_games.grading.referees.pong.court import Court
from codeskulptor_games.grading.referees.pong.paddles import Handling
from codeskulptor_games.grading.referees.pong.parts import Side
from codeskulptor_games.grading.referees.pong.restart import Restart
from codeskulptor_games.grading.referees.pong.scores import Scoreboard
from codeskulptor_games.grading.referees.pong.series import Series


@pytest.fixture(scope="module")
def court(submission):
    return Court(submission)


@pytest.fixture(scope="module")
def handling(court):
    return {side: Handling(court, side) for side in Side}


@pytest.fixture
def face(court, side):
    """How far the face of that side's paddle is from the edge."""
    if side not in court.faces:
        fail(f"a paddle on the {side}", "none", at=court.first)
    return court.faces[side]


@pytest.fixture
def paddle(face, handling, side):
    return handling[side]


@pytest.fixture(scope="module")
def play(court, handling):
    if not court.has_ball:
        fail("a ball that moves", "none", at=court.first)
    return Series(court, {side: handling[side].steering for side in Side})


@pytest.fixture(scope="module")
def scoreboard(play):
    return Scoreboard(play)


@pytest.fixture(scope="module")
def restart(play, scoreboard):
    return Restart(play, scoreboard)
