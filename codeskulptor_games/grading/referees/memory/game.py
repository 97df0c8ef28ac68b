"""Learns the deal by turning every card, then plays the same deal again, knowing it."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from functools import cached_property

from ...verdicts import blocked, review
from .faces import Face, Likeness, is_written, likeness
from .layout import CARDS
from .rounds import Move, Round, Situation
from .sitting import LONG_WAIT
from .table import Sight, Table

PAIRS = "abcdefgh"
# A word is a turn. A letter is one card of a pair, and its capital is the other.
_MISSES = "ab cC ad Da dB e"  # a third click is on a twin of the second card, then of the first
_WHOLE_GAME = "aA bc dD bB Ce fF gG hH cC eE"
_OTHER_SEEDS = 2, 3, 4


class Game:
    def __init__(self, table: Table) -> None:
        self.table = table
        if not table.cards:
            blocked("this cannot be tried until cards are shown", at=table.opening)
        count = len(table.cards)
        self.alike: Likeness = lambda face: face
        self._picks_unseen = False  # whether a click that shows nothing has picked its card
        survey = self.play([(card + count // 2) % count for card in range(count)])
        self.deck = survey.faces
        self._first_clicks: list[Round] = []
        self._surveys = [survey]
        self._opening_up = set(survey.opening.up)
        if len(self.deck) < count or any(move.is_dud for move in survey.moves):
            self._turn_each_alone()
        if (
            len(self.deck) > 2
            and len(faces := set(self.deck.values())) == 1
            and not is_written(faces)
        ):
            review("every card shows the same picture, which may be clear and have a face under it")
        self.alike = likeness(self.deck.values())
        if len(self.counts(self.deck)) != len(set(self.deck.values())):
            self._surveys = []  # it was judged by the wrong pairs
        groups: dict[Hashable, list[int]] = defaultdict(list)
        for card, face in sorted(self.deck.items()):
            groups[self.alike(face)].append(card)
        self.groups = list(groups.values())
        self.misses = self._play_misses()

    def play(self, cards: Sequence[int], seed: int = 1) -> Round:
        """On a fresh run."""
        deck = self.deck if self._picks_unseen and seed == 1 else None
        return Round(self.table.sit(seed), self.alike, deck).play(cards)

    def cards(self, script: str, *, backward: bool = False) -> list[int]:
        """A turn is left out if the deck lacks a card for it."""
        usable = [group for group in self.groups if self._opening_up.isdisjoint(group)]
        usable = [group[::-1] for group in usable[::-1]] if backward else usable
        usable.sort(key=lambda group: len(group) < 2)
        named = {
            letter.upper() if twin else letter: card
            for letter, group in zip(PAIRS, usable, strict=False)
            for twin, card in enumerate(group[:2])
        }
        turns = [turn for turn in script.split() if all(letter in named for letter in turn)]
        return [named[letter] for turn in turns for letter in turn]

    def counts(self, deck: dict[int, Face]) -> Counter[Hashable]:
        return Counter(map(self.alike, deck.values()))

    def is_paired(self, deck: dict[int, Face]) -> bool:
        """Whether they are eight pairs, but for those of the cards that no click turns up."""
        return _fits_a_deck(self.counts(deck))

    @property
    def holds_cards_back(self) -> bool:
        """Whether the few cards on show are part of a larger deck: then other deals show others."""
        everything = first = self.counts(self.deck)
        for seed in _OTHER_SEEDS:
            everything = everything | self.counts(self.play(range(len(self.deck)), seed).faces)
        return len(self.table.cards) < CARDS and _fits_a_deck(everything) and everything != first

    @cached_property
    def whole(self) -> Round:
        return self.play(self.cards(_WHOLE_GAME, backward=True))

    @property
    def rounds(self) -> list[Round]:
        return [self.misses, self.whole, *self._surveys, *self._first_clicks]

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
                move.lose()

    def removes_pair(self, move: Move) -> bool:
        """Whether both cards of a pair went down as the second was clicked."""
        turn = sorted(move.expected - move.found)
        is_pair = len(turn) == 2 and turn in self.groups
        return is_pair and not move.crash and move.after.up.keys().isdisjoint(turn)

    @property
    def has_found_a_pair(self) -> bool:
        return any(move.found - self._opening_up for each in self.rounds for move in each.moves)

    def move_that_loses_a_pair(self) -> Move | None:
        """A crash as the last pair is found loses them all."""
        clean = [move for each in self.rounds for move in each.moves if not move.follows_fault]
        losing = [move for move in clean if self.removes_pair(move)]
        for move in [*self.whole.moves, *clean]:
            if move.lost_pairs or (move.crash and len(move.expected) == len(self.deck)):
                losing.append(move)
        return losing[0] if losing else None

    def fading_pair(self) -> tuple[list[int], Sight] | None:
        """A pair that a timer takes away, and what is left."""
        if not any(move.after.screen.row.timers for move in self.whole.moves):
            return None
        played = self.play(pair := self.cards("aA"))
        if played.first_fault:
            return None
        later = played.sitting.wait(LONG_WAIT, draw=False)
        return None if later.up.keys() >= set(pair) else (pair, later)

    def _play_misses(self) -> Round:
        """If some clicks turn up nothing, keep to the account of them that finds fewer faults."""
        script = _MISSES if len(self.groups) > 2 else "ab Aa b"
        cards = self.cards(script) if len(self.groups) > 1 else sorted(self.deck)
        retried = self.play(cards)
        if not any(move.is_dud for move in retried.moves):
            return retried
        self._picks_unseen = True
        carried_on = self.play(cards)
        self._picks_unseen = len(_troubles(carried_on)) <= len(_troubles(retried))
        if not self._picks_unseen:
            return retried
        self._surveys = []
        return carried_on

    def _turn_each_alone(self) -> None:
        """Some click did not turn up its card, so try each in a game of its own."""
        aims, clicked = self.table.aims, {}
        for card in range(len(aims)):
            played = self.play([card])
            self._first_clicks.append(played)
            for shown in played.faces.keys() - self._opening_up:
                if shown == card or shown not in clicked:
                    clicked[shown] = aims[card]
            self.deck |= played.faces
            del played.moves[1:]
            if card and not self.deck and all(each.crash for each in self._first_clicks):
                break  # an endless loop would be waited for at every card
        if any(clicked.get(card) != aim for card, aim in enumerate(aims)) and clicked:
            self._surveys = []
            self.table.aims = [clicked.get(card, aim) for card, aim in enumerate(aims)]
            self.deck = {c: f for c, f in self.deck.items() if c in {*clicked, *self._opening_up}}


def _fits_a_deck(counts: Counter[Hashable]) -> bool:
    return max(counts.values(), default=0) <= 2 and len(counts) <= len(PAIRS)


def _troubles(played: Round) -> set[str]:
    broken = {move.situation for move in played.moves if not move.keeps_its_rule}
    return {*broken, *("pairs" for move in played.moves if move.lost_pairs)}
