from importlib.util import find_spec

import pytest

from tests.games.players import OnEngine, OnShim
from tests.tools import unavailable


@pytest.fixture
def start():
    """Starts a game on our engine as Python 2 or 3, or on the shim."""
    players = []

    def start(game, where=2, seed=1):
        if where == "shim" and not find_spec("SimpleGUICS2Pygame"):
            unavailable("SimpleGUICS2Pygame")
        players.append(OnShim(game) if where == "shim" else OnEngine(game, where, seed))
        return players[-1]

    yield start
    for player in players:
        player.close()


@pytest.fixture(params=[2, 3, "shim"])
def anywhere(request):
    return request.param
