"""Memory is played to the end with real clicks, by looking at the screen."""

import sys
from pathlib import Path

import codeskulptor_games
from tests.tools import need_module
from tests.view.desk import CANVAS, SKULPTOR, eventually

MEMORY = Path(codeskulptor_games.__file__).with_name("games") / "memory.py"
CARDS, CARD_WIDTH = range(16), 50


class Table:
    def __init__(self, game, corner):
        self.game, (self.left, self.top) = game, corner

    def cards(self):
        """The middle of each card that has turned far enough for its paper to reach its sides."""
        row = self.game.picture()[self.top + 25 : self.top + 65, self.left :]
        cards = [row[:, card * CARD_WIDTH :][:, :CARD_WIDTH] for card in CARDS]
        return [c[:, 10:-10].tobytes() if c[0, [7, -8]].min() > 200 else None for c in cards]

    def flip(self, card):
        self.game.click(self.left + card * CARD_WIDTH + 25, self.top + 50)
        return eventually(lambda: self.cards()[card], f"the face of card {card}")

    def play_to_the_end(self):
        eventually(lambda: not any(self.cards()), "the first frame")  # a new window may be white
        seen, found = {}, set()
        for first, second in zip(CARDS[::2], CARDS[1::2], strict=True):
            faces = self.flip(first), self.flip(second)
            seen |= dict(zip((first, second), faces, strict=True))
            found |= {faces[0]} if faces[0] == faces[1] else set()
        assert len(set(seen.values())) == 8
        for face in sorted({*seen.values()} - found, key=lambda face: face in faces):
            pair = [card for card in CARDS if seen[card] == face]
            assert [self.flip(card) for card in pair] == [face, face]
        eventually(lambda: all(self.cards()), "every card face up")


def deal(game, corner):
    """A deal is typed, so that the game is the same every time."""
    game.type("00007")
    Table(game, corner).play_to_the_end()
    assert game.close() == 0
    assert "Traceback" not in game.terminal


def test_on_our_window(start):
    deal(start(*SKULPTOR, "play", "memory").find_window("Memory"), CANVAS)


def test_on_the_shim(start):
    need_module("SimpleGUICS2Pygame")
    game = start(sys.executable, MEMORY).find_window("Memory")
    deal(game, (game.size[0] - 827, 27))
