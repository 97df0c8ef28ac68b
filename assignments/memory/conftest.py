import pytest

from codeskulptor_games.grading.referees.memory.game import Game
from codeskulptor_games.grading.referees.memory.strays import stray_clicks
from codeskulptor_games.grading.referees.memory.table import Table
from codeskulptor_games.grading.referees.memory.turns import Counter


@pytest.fixture(scope="module")
def table(submission):
    """Where the cards lie."""
    return Table(submission)


@pytest.fixture(scope="module")
def game(table):
    """The deal, and some rounds of it played by one who knows every card."""
    return Game(table)


@pytest.fixture(scope="module")
def strays(game):
    """Each moment at which extra clicks on face-up cards have made a difference."""
    return stray_clicks(game)


@pytest.fixture(scope="module")
def counter(game):
    """The number that counts the turns."""
    return Counter([game.whole, game.misses])
