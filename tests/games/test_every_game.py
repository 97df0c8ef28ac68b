"""What all the shipped games have in common."""

import ast
from random import Random

import pytest

from codeskulptor_games.engine.traces import alike
from tests.games.players import FOLDER

GAMES = sorted(path.stem for path in FOLDER.glob("[a-z]*.py"))
KEYS = [32, 37, 38, 39, 40, *b"BCFGHNPRSTUW7"]
TYPED = ["7", " 42 ", "", "-1", "1.5", "abc", "99999999999"]
# CodeSkulptor 2 lacks these.
MISSING_NAMES = {"cmp", "divmod", "reversed", "frozenset", "super", "nonlocal", "next"}
MISSING_METHODS = {"format", "setdefault", "hypot"}
MISSING_SYNTAX = (ast.Set, ast.SetComp, ast.DictComp, ast.JoinedStr, ast.AnnAssign, ast.NamedExpr)


def random_events(seed, count, buttons, inputs, size):
    dice = Random(seed)
    for _ in range(count):
        choices = [
            {"do": "click", "pos": [dice.randrange(side) for side in size]},
            {"do": dice.choice(["keydown", "keyup"]), "key": dice.choice(KEYS)},
            {"do": "button", "index": dice.randrange(buttons or 1)},
            {"do": "input", "index": dice.randrange(inputs or 1), "text": dice.choice(TYPED)},
        ]
        yield from dice.choices(choices, [6, 6, min(buttons, 2), min(inputs, 1)])
        yield {"do": "wait", "frames": dice.choice([1, 1, 4])}


@pytest.mark.parametrize("game", GAMES)
def test_keeps_to_what_codeskulptor_has(game):
    tree = ast.parse((FOLDER / f"{game}.py").read_text(encoding="ascii"))
    summary, *_ = lines = ast.get_docstring(tree).splitlines()
    assert summary.endswith(".")
    assert "Exercises:" in lines
    nodes = list(ast.walk(tree))
    assert not [node for node in nodes if isinstance(node, (*MISSING_SYNTAX, ast.ImportFrom))]
    assert not {node.id for node in nodes if isinstance(node, ast.Name)} & MISSING_NAMES
    assert not {node.attr for node in nodes if isinstance(node, ast.Attribute)} & MISSING_METHODS
    imported = {node.name.split(".")[0] for node in nodes if isinstance(node, ast.alias)}
    assert imported <= {"math", "random", "time", "simplegui", "SimpleGUICS2Pygame"}


@pytest.mark.parametrize("game", [game for game in GAMES if game != "rpsls"])
def test_survives_random_events_everywhere(start, game):
    players = as_2, as_3, _ = [start(game, where) for where in (2, 3, "shim")]
    has_deals = game in ("memory", "link", "sliding_puzzle")
    for player in players if has_deals else ():
        player.enter("5")
    frame = as_2.session.first.frame
    counts = len(as_2.texts_of("button")), len(as_2.texts_of("input"))
    for event in random_events(game, 60, *counts, (frame.width, frame.height)):
        for player in players:
            player.do(event)
        if has_deals:  # the others use `random`, which differs between the Pythons
            assert alike(as_2.calls, as_3.calls)
            assert as_2.controls == as_3.controls
    assert all(player.look() for player in players)


@pytest.mark.parametrize("game", ["memory", "link", "sliding_puzzle"])
def test_a_bad_deal_number_is_refused_and_keeps_the_game(start, game):
    player = start(game, 3)
    before = player.look(40)
    for text in ["", "-1", "1.5", "²", "100000"]:
        player.enter(text)
        assert "Deals run from 0 to 99999" in player.texts_of("label")
        assert player.look() == before
