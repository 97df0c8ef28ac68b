"""Whose cards are whose on a Blackjack table, learnt from how the first rounds lay them out."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ...reading.verdicts import Side, side_named, verdict
from ...reading.words import is_number, words
from ...seeing.cards import Card, Laid, cards_in
from ...seeing.geometry import Box
from ...seeing.text import Phrase

type Action = str  # "deal", "hit" or "stand"
type Sighting = tuple[Action, list[Laid]]

_DEALER_FIRST: tuple[Side, Side] = ("rival", "player")
_LONGEST_HAND = 12  # more cards than this are a deck


class Hand(NamedTuple):
    cards: tuple[Card | None, ...] = ()  # None for one that cannot be seen
    face_down: int = 0
    is_pictured: bool = False

    @property
    def total(self) -> int | None:
        """An ace counts as 11 unless that busts."""
        if not self.cards or None in self.cards:
            return None
        return sum(_count(self.cards))

    @property
    def aces(self) -> int:
        return sum(card.rank == "A" for card in self.cards if card)

    @property
    def is_soft(self) -> bool:
        return _count(self.cards)[1] > 0

    def __str__(self) -> str:
        names = " ".join(str(card or "?") for card in self.cards) or "no cards"
        return f"{names} ({self.total})" if self.total else names


@lru_cache(maxsize=1024)
def _count(cards: tuple[Card | None, ...]) -> tuple[int, int]:
    """The total with each ace as 1, and what one ace can add to it."""
    values = ["A23456789".find(card.rank) + 1 or 10 for card in cards if card]
    return sum(values), 10 if 1 in values and sum(values) <= 11 else 0


class Seats:
    """Hands that are pictures."""

    def __init__(self, sightings: Sequence[Sighting]) -> None:
        self._is_in_columns = _grows_downward(sightings)
        sightings = [(action, self._in_rows(laid)) for action, laid in sightings]
        self._scenery = _scenery(sightings)
        sightings = [(action, self._in_play(laid)) for action, laid in sightings]
        groups = _two_hands(sightings)
        # The dealer's hand has the hole card, and grows on Stand. The player's grows on Hit.
        groups.sort(key=lambda group: (-_looks_like_dealer(group, sightings), group[0].top))
        if len(groups) == 1 and _looks_like_dealer(groups[0], sightings) <= 0:
            groups.insert(0, [])
        self._sides: dict[Box, Side] = {}
        self._rows: dict[Side, Box] = {}
        for side, group in zip(_DEALER_FIRST, groups, strict=False):
            self._sides |= dict.fromkeys(group, side)
            if group:
                self._rows[side] = group[0]
        self._holes: set[Box] = set()
        self._turned = _turned_backs(sightings)

    def hands(self, laid: list[Laid], action: Action) -> dict[Side, Hand]:
        held: dict[Side, list[Laid]] = {"player": [], "rival": []}
        laid = self._in_rows(laid)
        for each in self._in_play(laid):
            if each.card:
                held[self._side(each.box, action)].append(each)
        for side, faces in held.items():
            faces += self._backs(side, faces, laid, action)
        return {side: _hand(cards) for side, cards in held.items()}

    def addressed(self, phrases: Sequence[Phrase]) -> list[str]:
        """Their texts. A bare word beside each hand, as in WIN and LOSE, gets that side's name."""
        beside = {
            side: phrase
            for phrase in phrases
            for side, row in self._rows.items()
            if len(said := words(phrase.text)) == 1 and not is_number(said[0])
            if _is_level(phrase.box, row) and not side_named(said[0])
        }
        if len({*beside.values()}) < 2 or not any(verdict([x.text]) for x in beside.values()):
            return [phrase.text for phrase in phrases]
        names = {beside["player"]: "Player: ", beside["rival"]: "Dealer: "}
        return [names.get(phrase, "") + phrase.text for phrase in phrases]

    def _in_rows(self, laid: list[Laid]) -> list[Laid]:
        """Hands that are columns are read as if the table were turned."""
        if not self._is_in_columns:
            return laid
        return [x._replace(box=Box(x.box.top, x.box.left, x.box.bottom, x.box.right)) for x in laid]

    def _in_play(self, laid: list[Laid]) -> list[Laid]:
        return [each for each in laid if each not in self._scenery]

    def _side(self, box: Box, action: Action) -> Side:
        """A card in a new row, or in a row that both share, is for whoever has just drawn."""
        if box not in self._sides:
            level = [side for side, row in self._rows.items() if _is_level(box, row)]
            drawer: Side = "rival" if action == "stand" else "player"
            self._sides[box] = level[0] if len(level) == 1 else drawer
        return self._sides[box]

    def _backs(self, side: Side, faces: list[Laid], laid: list[Laid], action: Action) -> list[Laid]:
        """A back beside a hand is one of its first two cards. Any other is the deck."""
        if side not in self._rows:
            return []
        first = faces[0].box if faces else self._rows[side]
        beside = [each for each in laid if not each.card and _is_beside(each.box, first)]
        if action != "deal":
            return [each for each in beside if each.box in self._holes][:2]
        beside.sort(key=lambda each: abs(each.box.left - first.left))
        turned = [x for x in beside if x.box in self._turned and x.box.left < first.left]
        found = beside[: max(2 - len(faces), 0)] or turned[:1]
        self._holes |= {each.box for each in found}
        return found


def _hand(laid: list[Laid]) -> Hand:
    return Hand(tuple(each.card for each in laid), sum(not each.is_up for each in laid), bool(laid))


def _grows_downward(sightings: Sequence[Sighting]) -> bool:
    """Whether every card that is drawn goes in the column of one dealt, and in the row of none."""
    tables = [(action, {x.box.centre for x in laid}) for action, laid in sightings]
    in_line = [
        x in {across for across, _ in before} and y not in {down for _, down in before}
        for (first, before), (action, after) in pairwise(tables)
        if first == "deal" != action
        for x, y in after - before
    ]
    return len(in_line) > 1 and all(in_line)


def _scenery(sightings: Sequence[Sighting]) -> set[Laid]:
    """Cards that never change, away from any that do."""
    tables = [{each for each in laid if each.card} for _, laid in sightings if laid]
    constant = set.intersection(*tables) if tables else set()
    changing = [each.box for table in tables for each in table - constant]
    is_unshuffled = len(constant) >= 3 and len({each.box for each in constant} | {*changing}) < 8
    if is_unshuffled:
        return set()
    return {each for each in constant if not any(_is_level(each.box, box) for box in changing)}


def _turned_backs(sightings: Sequence[Sighting]) -> set[Box]:
    """The places of the backs that go when the player stands."""
    return {
        each.box
        for (_, before), (action, after) in pairwise(sightings)
        for each in before
        if action == "stand" and not each.card and each not in after
    }


def _two_hands(sightings: Sequence[Sighting]) -> list[list[Box]]:
    """The places of the cards just dealt, parted at the widest gap down or else across."""
    dealt = [laid for action, laid in sightings if action == "deal" and laid]
    if not dealt:
        return []
    boxes = [each.box for each in dealt[0] if each.card]
    later = [each.box for _, laid in sightings for each in laid if each.card]
    if all(_is_level(box, boxes[0]) for box in boxes):  # both the dealer's may be bare backs
        backs = [each.box for each in dealt[0] if not each.card]
        boxes += [box for box in backs if box in later or any(_is_level(box, b) for b in later)]
    if not boxes:
        return []
    down, across = _parted(boxes, 1), _parted(boxes, 0)
    if down.gap > boxes[0].height / 2:
        return down.groups
    is_two = len(boxes) > 2 and across.gap > 1.6 * boxes[0].width
    return across.groups if is_two else [boxes]


class _Parting(NamedTuple):
    gap: float
    groups: list[list[Box]]


def _parted(boxes: list[Box], axis: int) -> _Parting:
    ordered = sorted(boxes, key=lambda box: box.centre[axis])
    gaps = [b.centre[axis] - a.centre[axis] for a, b in pairwise(ordered)] or [0]
    cut = gaps.index(max(gaps)) + 1
    return _Parting(max(gaps), [ordered[:cut], ordered[cut:]])


def _looks_like_dealer(group: list[Box], sightings: Sequence[Sighting]) -> int:
    def near(laid: list[Laid]) -> list[Laid]:
        return [each for each in laid if _is_level(each.box, group[0])]

    grows = {
        action
        for (_, before), (action, after) in pairwise(sightings)
        if sum(bool(x.card) for x in near(after)) > sum(bool(x.card) for x in near(before))
    }
    has_hole = any(
        not each.is_up and any(_is_beside(each.box, box, reach=1.2) for box in group)
        for action, laid in sightings
        for each in laid
        if action == "deal"
    )
    return has_hole + ("stand" in grows) - ("hit" in grows)


def _is_level(box: Box, other: Box) -> bool:
    return abs(box.centre[1] - other.centre[1]) < other.height / 2


def _is_beside(box: Box, other: Box, reach: float = 4) -> bool:
    return _is_level(box, other) and abs(box.centre[0] - other.centre[0]) < reach * other.width


def written_hands(
    said: Sequence[str], order: Sequence[Side], held: Mapping[Side, Hand]
) -> dict[Side, Hand]:
    """Hands that are text. With no name beside it, one is known by its cards, or by the order."""
    found: dict[Side, Hand] = {}
    side: Side | None = None
    for line in said:
        side = next(filter(None, map(side_named, words(line))), side)
        if 0 < len(cards := tuple(cards_in(line))) < _LONGEST_HAND:
            alike = [each for each, hand in held.items() if hand.cards[:2] == cards[:2]]
            owners = [side] if side else alike or [each for each in order if each not in found]
            if owners:
                found[owners[0]] = Hand(cards)
            side = None
    return found
