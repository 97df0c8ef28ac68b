"""A Blackjack program's three buttons, and what is on its table after each press."""

from contextlib import suppress
from itertools import count, pairwise

from ....engine.events import Event
from ...player import Player
from ...reading.verdicts import Side, busted
from ...reading.words import wording
from ...seeing.cards import Laid, Legend, cards_in_sight, cards_on, strange_pictures
from ...seeing.screen import Screen
from ...submission import Submission
from ...verdicts import Crashed
from .entrance import bet, ways_in
from .legend import legend_of
from .rounds import Round
from .seats import Action, Hand, Seats, Sighting, written_hands
from .view import View

BUTTONS = {
    "deal": ("deal", "new deal", "new hand", "new round", "new game"),
    "hit": ("hit", "twist", "draw"),
    "stand": ("stand", "stay", "stick", "hold"),
}

_TRIAL = ("deal", "hit", "stand", "deal", "stand", "deal", "hit", "stand", "deal", "stand")
_GLANCE = 20  # frames between looks at a table that moves
_STILL_GLANCES = 5
_MOST_GLANCES = 40
_HITS_TO_BUST = 10


class Table:
    def __init__(self, submission: Submission) -> None:
        self._submission, self._seeds = submission, count(1)
        self._is_animated = self._has_dealt_itself = False
        self._way_in: list[Event] = []
        self._hands: dict[Side, Hand] = {}
        self._legend: Legend = {}
        self._unnamed: tuple[Side, Side] = ("player", "rival")  # the order of bare printed hands
        self.partly_drawn: set[Side] = set()  # hands of which only one card is ever drawn
        self.runs: list[list[View]] = []
        self.player = self.restart()
        self.buttons = {action: self.player.button(*names) for action, names in BUTTONS.items()}
        # Buttons in other words are taken to stand in the usual order, if they move cards.
        spare = [at for at in range(len(self.player.buttons)) if at not in self.buttons.values()]
        unnamed = [action for action, at in self.buttons.items() if at is None]
        self.buttons.update(zip(unnamed, spare, strict=False))
        self.opening = self.player.look()
        with suppress(Crashed):
            self._learn_to_deal(spare)
        trial = self._trial()
        working = {action for (_, before), (action, after) in pairwise(trial) if after != before}
        self.buttons |= {action: None for action in unnamed if action not in working}
        self._seats = Seats(trial)
        with suppress(Crashed):
            self._learn_partly_drawn(trial)
        self._learn_order()
        self.opens_in_play = self._opens_in_play(trial)

    def restart(self, seed: int = 0) -> Player:
        """Another run, with other cards."""
        if hasattr(self, "player"):
            self.player.close()
        self.player = self._submission.start(seed or next(self._seeds))
        self._hands, self._has_dealt_itself = {"player": Hand(), "rival": Hand()}, False
        self.runs.append([])
        if self._way_in:
            self.player.play(self._way_in)
        return self.player

    def press(self, action: Action) -> View:
        begun = len(self.player.rows)
        screens = self._press(action)
        return self._view(action, screens, "".join(row.stdout for row in self.player.rows[begun:]))

    def look(self) -> View:
        """The table as a run opens."""
        return self._view("deal", self._watch([]), self.player.output)

    def cards_on(self, screen: Screen) -> list[Laid]:
        return cards_on(screen, self._legend)

    def hidden_cards(self, view: View, hand: Hand) -> int:
        """How many of its first cards are drawn face up, but off the canvas or under something."""
        first = hand.cards[:3]
        covered = {each.card for each in self.cards_on(view.screen) if not each.is_up}
        seen = cards_in_sight(view.screen, self._legend)
        return len({*first} - {None, *covered, *seen})

    def _view(self, action: Action, screens: list[Screen], printed: str) -> View:
        hands = self._seats.hands(self.cards_on(screens[-1]), action)
        hands |= dict.fromkeys(self.partly_drawn, Hand())  # one card does not tell the hand
        view = View(screens, printed, hands, self._seats)
        # What is printed beside pictures is debugging, and need not keep up with the play.
        if unseen := [x for x in hands if not hands[x].cards and x not in self.partly_drawn]:
            held = self._hands if action != "deal" else {}
            order: tuple[Side, ...] = ("rival",) if action == "stand" else self._unnamed
            written = written_hands(view.printed, order, held)
            written |= written_hands(view.shown, order, held)
            for side in unseen:
                hands[side] = written.get(side) or self._unwritten(side, action, view)
            view.player, view.dealer = hands["player"], hands["rival"]
        self._hands = hands
        self.runs[-1].append(view)
        return view

    def _unwritten(self, side: Side, action: Action, view: View) -> Hand:
        """A hand that is not printed again is as it was, unless it may have changed."""
        if action == "deal" or (action, side) == ("stand", "rival"):
            return Hand()
        hand = self._hands[side]
        if (action, side) == ("hit", "player") and hand.total and side in busted(view.printed):
            return Hand((*hand.cards, None))
        return hand

    def pass_over(self) -> None:
        """End the round without a look at it."""
        self._press("stand")

    def _press(self, action: Action) -> list[Screen]:
        index = None if action == "deal" and self._has_dealt_itself else self.buttons[action]
        self._has_dealt_itself = False
        return self._watch([] if index is None else [{"do": "button", "index": index}])

    def _watch(self, events: list[Event]) -> list[Screen]:
        """Wait for a dealer who takes his time, but not for a timer that deals the next round."""
        row = self.player.play([*events, {"do": "wait", "frames": 1}])[-1]
        screens = [self.player.screen_of(row)]
        for _ in range(_MOST_GLANCES):
            if len(screens) > _STILL_GLANCES or not (screens[-1].row.timers or self._is_animated):
                break
            later = self.player.wait(_GLANCE, draw=self._is_animated)
            before, cards = self.cards_on(screens[-1]), self.cards_on(later)
            if not _faces(before) <= _faces(cards):
                self._has_dealt_itself = bool(_faces(cards) - _faces(before))
                break
            screens = [*screens, later] if cards == before else [later]
        return screens

    def _first_deal(self) -> Screen:
        """Of a new run. If Deal crashes, the program may have dealt as it started."""
        self.restart()
        try:
            return self._press("deal")[-1]
        except Crashed:
            return self.restart().look()

    def _learn_to_deal(self, spare_buttons: list[int]) -> None:
        stake = bet(self.player)  # which a program that only prints its cards may need too
        ways = [[], *ways_in(self.player, spare_buttons)]
        self._way_in = next(filter(self._brings_cards, ways), stake)
        film = [self._first_deal(), *self.player.film(3 * _GLANCE, _GLANCE)]
        self._is_animated = not film[-1].row.timers and any(
            self.cards_on(after) != self.cards_on(before) or _wordings(after) - _wordings(before)
            for before, after in pairwise(film)
        )

    def _brings_cards(self, way_in: list[Event]) -> bool:
        self._way_in = way_in
        try:
            screen = self._first_deal()
        except Crashed:
            return False
        if not self.cards_on(screen) and strange_pictures(screen):
            with self._submission.start() as spare:
                self._legend = legend_of(spare)
        return bool(self.cards_on(screen))

    def _opens_in_play(self, trial: list[Sighting]) -> bool:
        """Whether a run begins with a round that needs no Deal: Hit works, and the hole is down."""
        has_hole = bool(trial) and not all(each.is_up for each in trial[0][1])
        with suppress(Crashed):
            self.restart()
            opening = self.look()
            if opening.player.cards and (opening.dealer.face_down or not has_hole):
                return self.press("hit").player != opening.player
        return False

    def _learn_partly_drawn(self, trial: list[Sighting]) -> None:
        """If Hit ends the round while the player still shows one card, there are more unseen."""
        seats = Seats(trial)  # of its own, since looking at a table teaches it
        tables = [seats.hands(laid, action) for action, laid in trial if action == "stand"]
        most = {
            side: max((sum(map(bool, each[side].cards)) for each in tables), default=0)
            for side in self._hands
        }
        if most["player"] != 1:
            return
        self.restart()
        self._press("deal")
        self.pass_over()  # in the middle of a round, Deal may only end it
        this = Round(self.press("deal"))
        while len(this.hits) < _HITS_TO_BUST and not this.looks_over:
            this.hits.append(self.press("hit"))
        if this.looks_over and len(this.player.cards) == 1:
            self.partly_drawn = {side for side, faces in most.items() if faces == 1}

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
                    screen = self._first_deal()
                else:
                    screen = self._press(action)[-1]
                sightings.append((action, self.cards_on(screen)))
        return sightings


def _faces(laid: list[Laid]) -> set[object]:
    return {each.card for each in laid if each.card}


def _wordings(screen: Screen) -> set[str]:
    return {wording(phrase.text) for phrase in screen.texts}
