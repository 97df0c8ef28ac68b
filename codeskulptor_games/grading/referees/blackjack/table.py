"""A Blackjack program's three buttons, and what is on its table after each press."""

import re
from contextlib import suppress
from functools import cached_property
from itertools import count, pairwise

from ...player import Player
from ...reading.tallies import Caption, tallies
from ...reading.verdicts import Side, busted
from ...reading.words import lines, words
from ...seeing.cards import Laid, Legend, cards_in_sight, cards_on, strange_pictures
from ...seeing.screen import Screen
from ...submission import Submission
from ...verdicts import Crashed
from .legend import legend_of
from .seats import Action, Hand, Seats, Sighting, written_hands

BUTTONS = {
    "deal": ("deal", "new deal", "new hand", "new round", "new game"),
    "hit": ("hit", "twist", "draw"),
    "stand": ("stand", "stay", "stick", "hold"),
}

_TRIAL = ("deal", "hit", "stand", "deal", "stand", "deal", "hit", "stand", "deal", "stand")
_GLANCE = 20  # frames between looks at a table that moves
_STILL_GLANCES = 5
_MOST_GLANCES = 40


class View:
    """The table after one press."""

    def __init__(self, screen: Screen, printed: str, hands: dict[Side, Hand], seats: Seats) -> None:
        self.screen, self.printed = screen, [line for line in lines(printed) if line]
        self.player, self.dealer = hands["player"], hands["rival"]
        self._seats = seats

    @cached_property
    def shown(self) -> list[str]:
        """The text on the canvas and in the labels."""
        return [*self._seats.addressed(self.screen.texts), *filter(None, self.screen.labels)]

    @cached_property
    def numbers(self) -> dict[Caption, float]:
        """A counter is taken before a longer message with the same word in it."""
        return tallies(sorted(self.shown, key=lambda text: len(words(text))))

    def has_run_out(self, purses: list[Caption]) -> bool:
        return any(self.numbers.get(caption, 1) <= 0 for caption in purses)

    def __str__(self) -> str:
        return f"the player has {self.player} and the dealer {self.dealer}"


class Table:
    def __init__(self, submission: Submission) -> None:
        self._submission, self._seeds = submission, count(1)
        self._is_animated = self._takes_bet = False
        self._hands: dict[Side, Hand] = {}
        self._legend: Legend = {}
        self._unnamed: tuple[Side, Side] = ("player", "rival")  # the order of bare printed hands
        self.player = self.restart()
        self.buttons = {action: self.player.button(*names) for action, names in BUTTONS.items()}
        # Buttons in other words are taken to stand in the usual order, if they move cards.
        spare = [at for at in range(len(self.player.buttons)) if at not in self.buttons.values()]
        unnamed = [action for action, at in self.buttons.items() if at is None]
        self.buttons.update(zip(unnamed, spare, strict=False))
        self.opening = self.player.look()
        self._learn_to_deal()
        trial = self._trial()
        working = {action for (_, before), (action, after) in pairwise(trial) if after != before}
        self.buttons |= {action: None for action in unnamed if action not in working}
        self._seats = Seats(trial)
        self._learn_order()

    def restart(self, seed: int = 0) -> Player:
        """Another run, with other cards."""
        if hasattr(self, "player"):
            self.player.close()
        self.player = self._submission.start(seed or next(self._seeds))
        self._hands = {"player": Hand(), "rival": Hand()}
        if self._takes_bet:
            self.player.enter(1)
        return self.player

    def press(self, action: Action) -> View:
        return self._view(action, *self._press(action))

    def look(self) -> View:
        """The table as a run opens."""
        return self._view("deal", self.player.look(), self.player.output)

    def cards_on(self, screen: Screen) -> list[Laid]:
        return cards_on(screen, self._legend)

    def hidden_cards(self, view: View, hand: Hand) -> int:
        """How many of its first cards are drawn face up, but off the canvas or under something."""
        first = hand.cards[:3]
        covered = {each.card for each in self.cards_on(view.screen) if not each.is_up}
        seen = cards_in_sight(view.screen, self._legend)
        return len({*first} - {None, *covered, *seen})

    def _view(self, action: Action, screen: Screen, printed: str) -> View:
        hands = self._seats.hands(self.cards_on(screen), action)
        view = View(screen, printed, hands, self._seats)
        if unseen := [side for side, hand in hands.items() if not hand.cards]:
            held = self._hands if action != "deal" else {}
            order: tuple[Side, ...] = ("rival",) if action == "stand" else self._unnamed
            written = written_hands(view.printed, order, held)
            written |= written_hands(view.shown, order, held)
            for side in unseen:
                hands[side] = written.get(side) or self._unwritten(side, action, view)
            view.player, view.dealer = hands["player"], hands["rival"]
        self._hands = hands
        return view

    def _unwritten(self, side: Side, action: Action, view: View) -> Hand:
        """A hand that is not printed again is as it was, unless it may have changed."""
        if action == "deal" or (action, side) == ("stand", "rival"):
            return Hand()
        hand = self._hands[side]
        if (action, side) == ("hit", "player") and hand.total and busted(view.printed):
            return Hand((*hand.cards, None))
        return hand

    def pass_over(self) -> None:
        """End the round without a look at it."""
        self._press("stand")

    def _press(self, action: Action) -> tuple[Screen, str]:
        index, begun = self.buttons[action], len(self.player.rows)
        pressing = [] if index is None else [{"do": "button", "index": index}]
        row = self.player.play([*pressing, {"do": "wait", "frames": 1}])[-1]
        screen = self.player.screen_of(row)
        if self._is_animated or row.timers:
            screen = self._settled(screen)
        return screen, "".join(row.stdout for row in self.player.rows[begun if pressing else 0 :])

    def _settled(self, screen: Screen) -> Screen:
        """Wait for a dealer who takes his time, but not for a timer that deals the next round."""
        cards, still = self.cards_on(screen), 0
        for _ in range(_MOST_GLANCES):
            later = self.player.wait(_GLANCE, draw=self._is_animated)
            before, cards = cards, self.cards_on(later)
            if not _faces(before) <= _faces(cards):
                break
            screen, still = later, still + 1 if cards == before else 0
            if still == _STILL_GLANCES or not (later.row.timers or self._is_animated):
                break
        return screen

    def _learn_to_deal(self) -> None:
        with suppress(Crashed):
            screen = self._press("deal")[0]
            if not self.cards_on(screen) and strange_pictures(screen):
                with self._submission.start() as spare:
                    self._legend = legend_of(spare)
            dealt = self.cards_on(screen)
            if not dealt and self.player.inputs:
                captions = " ".join([*self.player.inputs, *self.player.labels])
                self._takes_bet = bool(re.search("(?i)bet|wager|stake", captions))
            later = self.player.wait(_GLANCE)
            self._is_animated = self.cards_on(later) != dealt and not later.row.timers

    def _learn_order(self) -> None:
        """Of two printed hands with no names, the player's is the one that grows on Hit."""
        with suppress(Crashed):
            if len(self.cards_on(self.player.screen)) < 2:
                dealt, hit = self.press("deal"), self.press("hit")
                if len(hit.dealer.cards) > len(dealt.dealer.cards) > 0:
                    self._unnamed = ("rival", "player")

    def _trial(self) -> list[Sighting]:
        sightings: list[tuple[Action, list[Laid]]] = []
        for action in _TRIAL:
            with suppress(Crashed):
                if not sightings or (action == "deal" and self.player.error):
                    self.restart()
                sightings.append((action, self.cards_on(self._press(action)[0])))
        return sightings


def _faces(laid: list[Laid]) -> set[object]:
    return {each.card for each in laid if each.card}
