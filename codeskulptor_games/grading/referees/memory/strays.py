"""Replays some turns with extra clicks on cards that are up, to set beside the turns without."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from .game import Game
from .rounds import Move
from .table import Sight

_MOVES = 9
_AGES = (-1, -2, -3)  # the card turned last, the one before it, and a found one


class Stray(NamedTuple):
    card: int  # that got the latest extra click
    is_latest: bool  # whether no card has been turned since
    sight: Sight
    usual: Sight  # without the extra clicks

    @property
    def done(self) -> str:
        then = "" if self.is_latest else ", and then played on"
        return f"played some turns, clicked card {self.card + 1} while it was up{then}"


def stray_clicks(game: Game) -> list[Stray]:
    """The moments at which the cards or the words were not as usual."""
    moves = [move for move in game.misses.moves if not move.crash][:_MOVES]
    found: list[Stray] = []
    for age in _AGES:
        plan = list(zip(moves, _extra_clicks(game, moves, age), strict=True))
        if not _passes_at_speed(game, plan):
            found += _played_slowly(game, plan)
    return found


def _extra_clicks(game: Game, moves: list[Move], age: int) -> Iterator[int | None]:
    """After each move. There is none where another fault would be mistaken for its effect."""
    turned: list[int] = []
    for move, following in pairwise([*moves, *moves[-1:]]):
        turned = [n for n in (*turned, move.card) if n in move.after.up and n in move.expected]
        # A game that hides a wrong pair by itself would do so during a slow click.
        is_steady = game.table.flip_time == 1 or len(move.after.up.keys() - move.found) != 2
        is_fit = len(turned) >= -age and is_steady and not move.is_dud
        yield turned[age] if is_fit and not (following.is_dud and _is_ignored(following)) else None


def _is_ignored(move: Move) -> bool:
    return move.after.up == move.before.up


def _passes_at_speed(game: Game, plan: list[tuple[Move, int | None]]) -> bool:
    """With one look for each move. That is too quick for some games, so a failure tells nothing."""
    if game.table.flip_time > 1:
        return False
    bursts = [[move.card] if extra is None else [move.card, extra] for move, extra in plan]
    sights = game.table.sit().bursts(bursts)
    return all(_is_alike(move.after, sight) for (move, _), sight in zip(plan, sights, strict=True))


def _played_slowly(game: Game, plan: list[tuple[Move, int | None]]) -> Iterator[Stray]:
    sitting, latest = game.table.sit(), None
    for move, extra in plan:
        sight = sitting.click(move.card)
        if latest is not None and not _is_alike(sight, move.after):
            yield Stray(latest, False, sight, move.after)
        if extra is not None and not _is_alike(sight := sitting.click(extra), move.after):
            yield Stray(extra, True, sight, move.after)
        latest = latest if extra is None else extra


def _is_alike(one: Sight, other: Sight) -> bool:
    return one.up.keys() == other.up.keys() and one.texts == other.texts
