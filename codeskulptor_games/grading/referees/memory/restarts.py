"""Presses the button at the moments that leave the most behind, and plays on."""

from collections.abc import Hashable, Iterator, Sequence
from functools import cache, partial
from itertools import batched
from typing import NamedTuple

from .faces import Face
from .game import PAIRS, Game
from .rounds import Move, Round
from .sitting import LONG_WAIT

_FEW = 4  # cards


class Restart(NamedTuple):
    done: str
    after: Round


def restarts(game: Game) -> Iterator[Restart]:
    """With a pair and one card up, then once every card has been turned, and after a win."""
    end = game.whole.last_sight and game.whole.last_sight.screen.row.frame
    is_won = end and end.is_open and not game.whole.first_fault
    won = [_restart(game, "after winning", game.whole, range(_FEW - 1))] if is_won else []
    cards = range(len(game.table.cards))
    for opening in (game.cards("aA b") or cards[:2], game.cards("a"), []):
        if not (before := game.play(opening)).crash:  # which is another item's business
            break
    yield (first := _restart(game, "in mid-game", before, cards))
    if not first.after.crash:
        yield _restart(game, "a second time", first.after, cards[::-1][:_FEW])
    yield from won


class Repeat(NamedTuple):
    presses: int
    faces: dict[int, Face]
    played: Round

    @property
    def done(self) -> str:
        again = " a second time" if self.presses > 1 else ""
        return f"turned up the cards, pressed the button{again}, and turned them up once more"


def repeated_deal(game: Game) -> Repeat | None:
    """A press, of the first two, that leaves every card as it was."""
    dealt = cache(partial(_dealt, game))

    def repeat(presses: int) -> Repeat | None:
        same: dict[int, Face] = {}
        for cards in batched(sorted(game.deck), 2, strict=False):  # a third may meet another fault
            old = dealt(presses - 1, cards).faces if presses > 1 else game.deck
            new = (played := dealt(presses, cards)).faces
            both = {card: old[card] for card in cards if card in old and card in new}
            if any(game.alike(face) != game.alike(new[card]) for card, face in both.items()):
                return None
            same |= both
        return Repeat(presses, same, played)

    found = repeat(1) or repeat(2)
    may_be_luck = len(game.deck) <= 2 * _FEW
    return None if found and may_be_luck and not all(map(repeat, range(3, 7))) else found


def left_over(game: Game, after: Round) -> Move | None:
    """A wrong move of the new game that a game fresh from the launch gets right."""
    if not (fault := after.first_fault):
        return None
    cards = [move.card for move in after.moves[: after.moves.index(fault) + 1]]
    controls = cards, game.cards(_script(game, after, cards))  # the same places, the same luck
    return None if any(game.play(each).first_fault for each in controls) else fault


def _restart(game: Game, when: str, before: Round, cards: Sequence[int]) -> Restart:
    sitting = before.sitting
    sitting.reset()
    after = Round(sitting, game.alike).play(cards)
    if before.last_sight and (after.opening.up or after.first_fault):  # let a celebration end
        sitting.sight = before.last_sight
        sitting.wait(LONG_WAIT)
        sitting.reset()
        after = Round(sitting, game.alike).play(cards)
    return Restart(f"pressed the button {when}", after)


def _dealt(game: Game, presses: int, cards: Sequence[int]) -> Round:
    sitting = game.table.sit()
    for _ in range(presses):
        sitting.reset()
    return Round(sitting, game.alike).play(cards)


def _script(game: Game, played: Round, cards: list[int]) -> str:
    faces, letters = played.faces, []
    groups: dict[Hashable, list[int]] = {}
    for card in cards:
        face = game.alike(faces[card]) if card in faces else card
        (group := groups.setdefault(face, [])).append(card)
        letter = PAIRS[list(groups).index(face) % len(PAIRS)]
        letters.append(letter if card == group[0] else letter.upper())
    return " ".join(letters)
