"""The table as a player finds it, and one sitting at it."""

from collections.abc import Callable, Iterable
from functools import cached_property

from ....engine.shapes import Point, Text
from ...controls import best_match
from ...player import Player
from ...seeing.readouts import Place, readouts
from ...seeing.regions import Regions
from ...seeing.screen import Screen
from ...submission import Submission
from ...verdicts import Crashed
from . import layout
from .faces import backs_of, marks_of, printed

_RESET = ("reset", "restart", "new game", "new", "start over", "again", "shuffle", "deal", "start")
_LONG_WAIT = 330  # frames, for a deal or a first look at the cards to end
_FLIP_TIMES = (1, 12, 45)  # frames


class Sight:
    """One look at the table. `up` has the face of each card that shows one."""

    def __init__(self, table: Table, screen: Screen) -> None:
        self._table, self.screen = table, screen
        shown = (face - back for face, back in zip(table.read(screen), table.backs, strict=True))
        faces = shown if table.has_drawn_faces else map(printed, shown)
        self.up = {card: face for card, face in enumerate(faces) if face}

    @cached_property
    def texts(self) -> dict[Place, str]:
        """The labels and, if the count may be there, what is written around the cards."""
        if self._table.counts_in_label:
            return readouts(self.screen.labels)
        written = [call for call in self.screen.row.draw or () if call[:1] == ["text"]]
        cards = self._table.cards
        beside = [
            phrase
            for phrase in self.screen.with_only(written).texts
            if not any(card.overlap(phrase.box) > phrase.box.area / 2 for card in cards)
        ]
        return readouts(self.screen.labels, beside)


class Table:
    """Learnt before play: how the game opens, where its cards lie and how fast they turn."""

    def __init__(self, submission: Submission) -> None:
        self._submission = submission
        self._opening: Callable[[Player], object] = Player.look
        self.flip_time, self.has_drawn_faces, self.counts_in_label = 1, False, False
        player = self._open()
        self.cards = layout.backs(player.screen)
        if len(self.cards) != layout.CARDS:
            player = self._search(player)
        self.opening = player.screen
        self.read = Regions(self.cards, marks_of).read
        self.backs = backs_of(self.read(self.opening))
        self.aims = [card.at(0.7 if n % 2 else 0.3, 0.5) for n, card in enumerate(self.cards)]
        if self.cards:
            self._wait_for_preview(player)
            self._time_a_flip(player)
        player.close()

    def sit(self, seed: int = 1) -> Sitting:
        return Sitting(self, self._open(seed))

    @property
    def opens_at_once(self) -> bool:
        return self._opening is Player.look

    @property
    def is_blank(self) -> bool:
        return not self.opening.visible

    def _open(self, seed: int = 1) -> Player:
        self._opening(player := self._submission.start(seed))
        return player

    def _search(self, player: Player) -> Player:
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
            other.close()
        self._opening = plain
        with self._open() as sweeper:
            faces = [*layout.open_faces(sweeper.screen), *layout.swept_faces(sweeper)]
        self.cards = layout.completed(self.cards, faces)
        return player

    def _wait_for_preview(self, player: Player) -> None:
        """Some games show the cards for a moment first."""
        if Sight(self, player.screen).up and not Sight(self, later := _wait(player)).up:
            self._opening, self.opening = _wait, later
            self.backs = backs_of(self.read(later))

    def _time_a_flip(self, player: Player) -> None:
        before = Sight(self, player.screen)
        card = next((n for n in range(len(self.cards)) if n not in before.up), 0)
        try:
            player.click(self.aims[card])
            screens = [player.look()]
            for frames in _FLIP_TIMES[1:]:
                if Sight(self, screens[-1]).up.keys() - before.up.keys():
                    break
                screens.append(player.wait(frames - _FLIP_TIMES[len(screens) - 1]))
        except Crashed:
            return
        if Sight(self, screens[-1]).up != before.up:
            self.flip_time = _FLIP_TIMES[len(screens) - 1] * min(len(screens), 2)
        else:
            self.has_drawn_faces = self._turns_up_a_shape(player, card)
        labels = [*before.screen.labels, *screens[-1].labels]
        has_number = any(letter.isdigit() for label in labels for letter in label)
        has_words = any(isinstance(s, Text) and len(s.text) > 3 for s in before.screen.shapes)
        self.counts_in_label = has_number and not has_words

    def _turns_up_a_shape(self, player: Player, card: int) -> bool:
        """Faces may be colours or figures, unless another click brings up text or a picture."""
        is_changed = bool(self.read(player.screen)[card] - self.backs[card])
        try:
            for aim in self.aims[-3:] if is_changed else ():
                player.click(aim)
                if Sight(self, player.look()).up:
                    return False
        except Crashed:
            pass
        return is_changed


class Sitting:
    def __init__(self, table: Table, player: Player) -> None:
        self.table, self.player = table, player
        self.sight = Sight(table, player.screen)

    def click(self, pos: Point) -> Sight:
        return self.clicks([pos])[0]

    def clicks(self, positions: Iterable[Point]) -> list[Sight]:
        """What is seen after each."""
        pause = {"do": "wait", "frames": self.table.flip_time}
        pairs = [({"do": "click", "pos": [round(x), round(y)]}, pause) for x, y in positions]
        rows = self.player.play(event for pair in pairs for event in pair)[1::2]
        *_, self.sight = sights = [Sight(self.table, self.player.screen_of(row)) for row in rows]
        return sights

    def wait(self, frames: int) -> Sight:
        self.sight = Sight(self.table, self.player.wait(frames))
        return self.sight

    def reset(self) -> Sight:
        """By the button that says so, or the only one, or words on the canvas."""
        player = self.player
        player.wait(seconds=1, draw=False)  # a shuffle may be seeded from the clock
        phrases = [] if player.buttons else self.sight.screen.texts
        if (index := best_match([each.text for each in phrases], _RESET)) is not None:
            player.click(phrases[index].box.centre)
        elif player.buttons and player.button(*_RESET) is None:
            player.press(0)
        else:
            player.press(*_RESET)
        if self.wait(self.table.flip_time).up or not self.table.opens_at_once:
            self.wait(_LONG_WAIT)
        return self.sight


def _wait(player: Player) -> Screen:
    return player.wait(_LONG_WAIT)


def _click_middle(player: Player) -> None:
    player.click(player.look().box.centre)
    _wait(player)


def _press_start(player: Player) -> None:
    if (index := player.button("start", "play", *_RESET)) is not None:
        player.press(index)
    _wait(player)
