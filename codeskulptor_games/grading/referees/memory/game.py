"""Learns the deal by turning every card, then plays the same deal again, knowing it."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from functools import cached_property

from ...verdicts import Crashed, blocked, fail
from .faces import Face, Likeness, likeness
from .rounds import Move, Round, Situation, listed
from .table import Sight, Table

# A word is a turn. A letter is one card of a pair, and its capital is the other.
_MISSES = "ab cd Da dB e"  # the third click is on a twin of the second card, then of the first
_WHOLE_GAME = "aA bc dD bB Ce fF gG hH cC eE"
_OPENING = "ab cC ad be f"


class Game:
    def __init__(self, table: Table) -> None:
        self.table = table
        if not table.cards:
            fail("cards on the canvas", "none", at=table.opening)
        count = len(table.cards)
        survey = self.play([(card + count // 2) % count for card in range(count)], lambda f: f)
        self.deck = faces_seen(survey)
        self.first_clicks: list[Round] = []
        self.surveys = [survey]
        if len(self.deck) < count or any(m.card not in m.after.up for m in survey.moves):
            self._turn_each_alone()
        self.alike = likeness(self.deck.values())
        if self.surveys and any(self.alike(face) != face for face in self.deck.values()):
            self.surveys = []  # it was judged by the wrong pairs
        groups: dict[Hashable, list[int]] = defaultdict(list)
        for card, face in sorted(self.deck.items()):
            groups[self.alike(face)].append(card)
        self.groups = list(groups.values())
        self._opening_up = set(survey.opening.up)

    def play(self, cards: Iterable[int], alike: Likeness | None = None, seed: int = 1) -> Round:
        """On a fresh run."""
        sitting = self.table.sit(seed)
        return Round(sitting, alike or self.alike).play(cards)

    def is_paired(self, deck: dict[int, Face]) -> bool:
        return set(Counter(map(self.alike, deck.values())).values()) == {2}

    def cards(self, script: str, *, backward: bool = False) -> list[int]:
        """A turn is left out if the deck lacks a card for it."""
        usable = [group for group in self.groups if self._opening_up.isdisjoint(group)]
        usable = [group[::-1] for group in usable[::-1]] if backward else usable
        usable.sort(key=lambda group: len(group) < 2)
        named = {
            letter.upper() if twin else letter: card
            for letter, group in zip("abcdefgh", usable, strict=False)
            for twin, card in enumerate(group[:2])
        }
        turns = [turn for turn in script.split() if all(letter in named for letter in turn)]
        return [named[letter] for turn in turns for letter in turn]

    @cached_property
    def misses(self) -> Round:
        return self.play(self.cards(_MISSES))

    @cached_property
    def whole(self) -> Round:
        return self.play(self.cards(_WHOLE_GAME, backward=True))

    @cached_property
    def opening(self) -> Round:
        """A few turns that pass through every situation."""
        return self.play(self.cards(_OPENING))

    @property
    def rounds(self) -> list[Round]:
        return [self.misses, self.whole, self.opening, *self.surveys, *self.first_clicks]

    def moves(self, situation: Situation) -> list[Move]:
        """Those to judge. After a fault, what is up may not tell the state, so the best counts."""
        met = [move for each in self.rounds for move in each.moves if move.situation == situation]
        clean = [move for move in met if not move.follows_fault]
        return clean or sorted(met, key=lambda move: not move.keeps_its_rule)[:1]

    def judge(self, situation: Situation, otherwise: str) -> None:
        """Every click in this situation must leave just the right cards up."""
        if not (moves := self.moves(situation)):
            blocked(otherwise)
        for move in moves:
            if not move.keeps_its_rule and not self.removes_pair(move):
                lose(move)

    def removes_pair(self, move: Move) -> bool:
        """Whether both cards of a pair went down as the second was clicked."""
        turn = sorted(move.expected - move.found)
        return turn in self.groups and not move.crash and move.after.up.keys().isdisjoint(turn)

    def _turn_each_alone(self) -> None:
        """Some click did not turn up its card, so try each in a game of its own."""
        aims, clicked = self.table.aims, {}
        for card in range(len(aims)):
            played = self.play([card], lambda face: face)
            played.sitting.player.close()
            self.first_clicks.append(played)
            seen = faces_seen(played)
            for shown in seen.keys() - played.opening.up.keys():
                if shown == card or shown not in clicked:
                    clicked[shown] = aims[card]
            self.deck |= seen
            del played.moves[1:]
        if any(clicked.get(card) != aim for card, aim in enumerate(aims)) and clicked:
            self.surveys = []
            self.table.aims = [clicked.get(card, aim) for card, aim in enumerate(aims)]
            self.deck = {
                c: f for c, f in self.deck.items() if c in clicked or c in played.opening.up
            }

    def stray_clicks(self) -> Iterator[tuple[int, Sight, Sight]]:
        """Replay a round, and after each move click a card that is up.

        Gives the last such card, what is then seen, and what is seen without those clicks.
        """
        moves = [move for move in self.opening.moves if not move.crash]
        if not any(move.card in move.after.up for move in moves):
            blocked("this cannot be tried until a click turns up a card")
        for age in (-1, -2, -3):  # the card turned last, the one before it, and a found one
            plan: list[tuple[int, int | None, Sight]] = []
            stray, turned = None, list[int]()
            for move in moves:
                plan.append((move.card, stray, move.after))
                turned = [card for card in (*turned, move.card) if card in move.after.up]
                if len(turned) >= -age and self._is_steady(move):
                    plan.append((stray := turned[age], stray, move.after))
            sights = self.table.sit().clicks(self.table.aims[card] for card, *_ in plan)
            for (_, stray, usual), sight in zip(plan, sights, strict=True):
                if stray is not None:
                    yield stray, sight, usual

    def _is_steady(self, move: Move) -> bool:
        """A game that hides a wrong pair by itself would do so during a slow click."""
        return self.table.flip_time == 1 or len(move.after.up.keys() - move.found) != 2


def faces_seen(played: Round) -> dict[int, Face]:
    """Each card as it first showed."""
    sights = [played.opening, *(move.after for move in played.moves)]
    sights += filter(None, [played.last_sight])
    return {card: face for sight in reversed(sights) for card, face in sight.up.items()}


def lose(move: Move, lead: str = "") -> None:
    if move.crash:
        raise Crashed(move.crash.expected, move.crash.seen, at=move.crash.at)
    before = f"with {listed(move.before.up, move.before)} up"
    fail(
        f"{listed(move.expected)} up",
        f"{listed(move.after.up)} up",
        done=f"{lead}{before}, clicked card {move.card + 1}",
        at=move.after.screen,
    )
