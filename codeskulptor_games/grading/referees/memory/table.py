"""The table as a player finds it, and one look at it."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from itertools import pairwise

from ....engine.shapes import Shape
from ...player import Player
from ...seeing.readouts import Place, Slot, readouts, slots
from ...seeing.regions import Regions
from ...seeing.screen import Screen
from ...submission import Submission
from ...verdicts import Crashed, Lost
from . import layout
from .faces import Face, Mark, backs_of, is_printed, marks_of, printed_like
from .sitting import LONG_WAIT, RESET, Sitting

_FLIP_TIMES = (1, 12, 45)  # frames
_MOST_BUTTONS = 8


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
        self._read_faces_as(is_printed)
        self.aims = [card.at(0.7 if n % 2 else 0.3, 0.5) for n, card in enumerate(self.cards)]
        if self.cards:
            self._wait_for_preview(player)
            with suppress(Crashed):
                self._learn_a_flip(player)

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
    def what_shows(self) -> str:
        if not self.opening.row.frame:
            return "no frame"
        if self.opening.row.draw is None:
            return "nothing, as frame.start() is never called"
        return "an empty canvas" if self.is_blank else f"{len(self.cards)} cards"

    @property
    def is_blank(self) -> bool:
        return not self.opening.visible

    def _read_faces_as(self, may_be_face: Callable[[Shape], bool]) -> None:
        self._regions = Regions(self.cards, marks_of, may_be_face)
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
        if len(self.cards) < layout.CARDS:
            sweeper = self._open()
            faces = [*layout.open_faces(sweeper.screen), *layout.swept_faces(sweeper)]
            self.cards = layout.completed(self.cards, faces)
        return self._open()

    def _wait_for_preview(self, player: Player) -> None:
        """Some games show the cards for a moment first."""
        if self.see(player.screen).up and not self.see(later := _wait(player)).up:
            self._opening, self.opening = _wait, later
            self._read_faces_as(is_printed)

    def _learn_a_flip(self, player: Player) -> None:
        """How long it takes, and what kind of thing a face is."""
        down = sorted(set(range(len(self.cards))).difference(self.see(self.opening).up))
        for card in down[len(down) // 2 :][:1]:
            player.click(self.aims[card])
            for earlier, frames in pairwise([0, *_FLIP_TIMES]):
                screen = player.wait(frames - earlier)
                if faces := self._new_faces(screen):
                    self.flip_time = frames if frames == 1 else 2 * frames
                    self._read_faces_as(printed_like(faces))
                    return
            for other in down[-3:]:
                player.click(self.aims[other])
                if self._new_faces(player.look()):
                    return
            self._read_faces_as(lambda shape: True)  # they may be colours or figures
            if card not in self.see(screen).up:
                self._read_faces_as(is_printed)

    def _new_faces(self, screen: Screen) -> Face:
        before = self.see(self.opening).up
        return frozenset[Mark]().union(
            *(face for n, face in self.see(screen).up.items() if n not in before)
        )

    @cached_property
    def unnamed_reset(self) -> int:
        """Of buttons whose labels say nothing to us, the first that turns a card back down."""
        count = sum(control.kind == "button" for control in self.opening.row.controls)
        for index in range(min(count, _MOST_BUTTONS) if count > 1 else 0):
            with self._submission.start() as player, suppress(Lost):
                self._opening(player)
                if Sitting(self, player).click(0).up:
                    player.press(index)
                    if not self.see(player.wait(self.flip_time)).up:
                        return index
        return 0


def _wait(player: Player) -> Screen:
    return player.wait(LONG_WAIT)


def _click_middle(player: Player) -> None:
    player.click(player.look().box.centre)
    _wait(player)


def _press_start(player: Player) -> None:
    if (index := player.button("start", "play", *RESET)) is not None:
        player.press(index)
    _wait(player)
