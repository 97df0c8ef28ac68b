import pytest

from codeskulptor_games.grading.referees.memory.game import Game
from codeskulptor_games.grading.referees.memory.rounds import Round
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
def counter(game):
    return Counter([game.whole, game.misses])


@pytest.fixture(scope="module")
def restarts(game):
    """Reset with a pair and one card up, and with two unequal cards up. Each time, play on."""
    found = []
    for script, further in (("aA b", range(len(game.table.cards))), ("ab", game.cards("ba cd"))):
        before = game.play(game.cards(script) or range(2))
        if before.crash:  # another item's business
            before = game.play(game.cards("a") if not found else [])
        if not before.crash:
            before.sitting.reset()
            found.append((before, Round(before.sitting, game.alike).play(further)))
    return found
