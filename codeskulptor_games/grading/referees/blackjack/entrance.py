"""What a player may have to do before a Blackjack program will deal."""

import re

from ....engine.events import Event
from ...player import Player

_MOST_BUTTONS = 4


def ways_in(player: Player, spare_buttons: list[int]) -> list[list[Event]]:
    """To try in turn: placing a bet, pressing another button, or dismissing a splash screen."""
    stake = bet(player)
    presses = [[*stake, {"do": "button", "index": at}] for at in spare_buttons[:_MOST_BUTTONS]]
    click: Event = {"do": "click", "pos": [round(each) for each in player.screen.box.centre]}
    key: Event = {"do": "keydown", "key": "space"}
    return [way for way in (stake, *presses, [click], [key]) if way]


def bet(player: Player) -> list[Event]:
    """The least one, if an input asks for it."""
    is_asked = re.search("(?i)bet|wager|stake", " ".join([*player.inputs, *player.labels]))
    return [{"do": "input", "index": 0, "text": "1"}] if player.inputs and is_asked else []
