"""The table as a player finds it, and one look at it."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property

from ....engine.shapes import Sprite, Text
from ...player import Player
from ...seeing.readouts import Place, Slot, readouts, slots
from ...seeing.regions import Regions
from ...seeing.screen import Screen
from ...submission import Submission
from ...verdicts import Crashed
from . import layout
from .faces import Face, backs_of, marks_of
from .sitting import LONG_WAIT, RESET, Sitting

_FLIP_TIMES = (1, 12, 45)  # frames


class Sight:
    """One look at the table. `up` has the face of each card that shows one."""

    def __init__(self, screen: Screen, up: dict[int, Face], cards: Regions[Face]) -> None:
        self.screen, self.up, self._cards = screen, up, cards

    @cached_property
    def texts(self) -> dict[Place, str]:
        """The labels, and what is written around the cards."""
        return readouts(self.screen.labels, self._cards.text_outside(self.screen))

    @cached_property
    def numbers(self) -> dict[Slot, float]:
        return slots(self.texts)


class Table:
    """Learnt before play: how the game opens, where its cards lie and how fast they turn."""

    def __init__(self, submission: Submission) -> None:
        self._submission = submission
        self._opening: Callable[[Player], object] = Player.look
        self._player: Player | None = None
        self.flip_time = 1
        player = self._open()
        self.cards = layout.backs(player.screen)
        if len(self.cards) != layout.CARDS:
            player = self._search()
        self.opening = player.screen
        self._read_faces_as(Text, Sprite)
        self.aims = [card.at(0.7 if n % 2 else 0.3, 0.5) for n, card in enumerate(self.cards)]
        if self.cards:
            self._wait_for_preview(player)
            self._time_a_flip(player)

    def see(self, screen: Screen) -> Sight:
        up = {
            card: face
            for card, (marks, back) in enumerate(
                zip(self._regions.read(screen), self._backs, strict=True)
            )
            if marks != back and (face := marks - back)
        }
        return Sight(screen, up, self._regions)

    def start(self, seed: int) -> Player:
        """One run at a time is open, so that all can share a process."""
        if self._player:
            self._player.close()
        self._player = self._submission.start(seed)
        return self._player

    def sit(self, seed: int = 1) -> Sitting:
        return Sitting(self, self._open(seed))

    @property
    def opens_at_once(self) -> bool:
        return self._opening is Player.look

    @property
    def is_blank(self) -> bool:
        return not self.opening.visible

    def _read_faces_as(self, *kinds: type) -> None:
        self._regions = Regions(self.cards, marks_of, kinds)
        self._backs = backs_of(self._regions.read(self.opening))

    def _open(self, seed: int = 1) -> Player:
        self._opening(player := self.start(seed))
        return player

    def _search(self) -> Player:
        """Try the other ways that a game may begin, and failing that, feel for the cards."""
        plain = self._opening
        for opening in (_wait,) if self.cards else (_wait, _click_middle, _press_start):
            self._opening = opening
            try:
                other = self._open()
            except Crashed:
                continue
            if len(cards := layout.backs(other.screen)) == layout.CARDS:
                self.cards = cards
                return other
        self._opening = plain
        sweeper = self._open()
        faces = [*layout.open_faces(sweeper.screen), *layout.swept_faces(sweeper)]
        self.cards = layout.completed(self.cards, faces)
        return self._open()

    def _wait_for_preview(self, player: Player) -> None:
        """Some games show the cards for a moment first."""
        if self.see(player.screen).up and not self.see(later := _wait(player)).up:
            self._opening, self.opening = _wait, later
            self._read_faces_as(Text, Sprite)

    def _time_a_flip(self, player: Player) -> None:
        before = self.see(player.screen)
        card = next((n for n in range(len(self.cards)) if n not in before.up), 0)
        try:
            player.click(self.aims[card])
            screens = [player.look()]
            for frames in _FLIP_TIMES[1:]:
                if self.see(screens[-1]).up.keys() - before.up.keys():
                    break
                screens.append(player.wait(frames - _FLIP_TIMES[len(screens) - 1]))
        except Crashed:
            return
        if self.see(screens[-1]).up != before.up:
            self.flip_time = _FLIP_TIMES[len(screens) - 1] * min(len(screens), 2)
        elif not self._shows_any_face(player):  # faces may be colours or figures
            self._read_faces_as(object)
            if card not in self.see(screens[-1]).up:
                self._read_faces_as(Text, Sprite)

    def _shows_any_face(self, player: Player) -> bool:
        with suppress(Crashed):
            for aim in self.aims[-3:]:
                player.click(aim)
                if self.see(player.look()).up:
                    return True
        return False


def _wait(player: Player) -> Screen:
    return player.wait(LONG_WAIT)


def _click_middle(player: Player) -> None:
    player.click(player.look().box.centre)
    _wait(player)


def _press_start(player: Player) -> None:
    if (index := player.button("start", "play", *RESET)) is not None:
        player.press(index)
    _wait(player)
