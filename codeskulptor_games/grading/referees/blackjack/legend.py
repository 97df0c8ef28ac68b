"""Learns a student's own pictures of cards, by having the template's Card class draw each."""

from itertools import product

from ....engine.course_media import RANKS, SUITS
from ....engine.shapes import Sprite
from ...player import Player
from ...remote import CANVAS, Object
from ...seeing.cards import Card, Legend
from ...verdicts import Lost


def legend_of(player: Player) -> Legend:
    """Empty unless every card has a picture to itself."""
    legend = {}
    for suit, rank in product(SUITS, RANKS):
        try:
            if not isinstance(card := player.call("Card", suit, rank), Object):
                return {}
            player.call("draw", CANVAS, [100, 100], of=card)
        except Lost:
            return {}
        for shape in player.screen.shapes:
            if isinstance(shape, Sprite):
                legend[shape.url, shape.source_centre] = Card(rank, suit)
    return legend if len(legend) == len(SUITS) * len(RANKS) else {}
