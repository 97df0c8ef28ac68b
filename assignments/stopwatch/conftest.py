import pytest

from codeskulptor_games.grading.referees.stopwatch.game import STOPS, Game
from codeskulptor_games.grading.referees.stopwatch.watch import Watch, try_out


@pytest.fixture(scope="module")
def make(submission):
    """Where its clock is, and whether it runs at all."""
    return try_out(submission)


@pytest.fixture
def watch(make, player):
    """A stopwatch that has just opened."""
    return Watch(player, make)


@pytest.fixture(scope="module")
def game(make, submission):
    """Nine stops, of which five are on a whole second."""
    with submission.start() as player:
        return Game(Watch(player, make), STOPS)


@pytest.fixture(scope="module")
def score(game):
    """The numbers that kept count in that game."""
    return game.score
