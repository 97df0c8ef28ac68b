"""One run of the program, played card by card."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from ....engine.events import Event
from ....engine.shapes import Point
from ...controls import best_match
from ...player import FRAMES_A_SECOND, Player
from ...verdicts import Crashed

if TYPE_CHECKING:
    from .table import Sight, Table

RESET = ("reset", "restart", "new game", "new", "start over", "again", "shuffle", "deal", "start")
LONG_WAIT = 330  # frames, for a deal, a first look at the cards or a celebration to end


class Sitting:
    """Play goes on from `sight`, which may be set back to an earlier one."""

    def __init__(self, table: Table, player: Player) -> None:
        self.table, self.player = table, player
        self.sight = table.see(player.screen)
        self._ahead = deque[tuple[Point, "Sight | Crashed"]]()

    def plan(self, cards: Sequence[int]) -> None:
        """Click them now in one go, which is quicker. If `click` goes another way, it is undone."""
        player, aims = self._caught_up(), [self.table.aims[card] for card in cards]
        begun, crash = len(player.rows), list[Crashed]()
        try:
            player.play(event for aim in aims for event in self._events([aim]))
        except Crashed as error:
            crash.append(error)
        rows = [row for row in player.rows[begun + 1 :: 2] if not row.error]
        outcomes: list[Sight | Crashed] = [self.table.see(player.screen_of(row)) for row in rows]
        self._ahead.extend(zip(aims, [*outcomes, *crash], strict=False))

    def click(self, card: int) -> Sight:
        if not self._ahead or self._ahead[0][0] != self.table.aims[card]:
            self.plan([card])
        _, outcome = self._ahead.popleft()
        if isinstance(outcome, Crashed):
            raise outcome
        self.sight = outcome
        return outcome

    def bursts(self, bursts: Iterable[Sequence[int]]) -> list[Sight]:
        """What is seen after each burst of clicks, with no time between the clicks of one."""
        player, aims = self._caught_up(), self.table.aims
        rows = player.play(e for burst in bursts for e in self._events(aims[n] for n in burst))
        sights = [self.table.see(player.screen_of(row)) for row in rows if row.draw is not None]
        self.sight = sights[-1] if sights else self.sight
        return sights

    def wait(self, frames: int, *, draw: bool = True) -> Sight:
        self.sight = self.table.see(self._caught_up().wait(frames, draw=draw))
        return self.sight

    def reset(self) -> Sight:
        """By the button that says so, or words on the canvas, or else a button that does it."""
        player = self._caught_up()
        # A shuffle may be seeded from the clock.
        player.play([{"do": "wait", "frames": FRAMES_A_SECOND, "skip": FRAMES_A_SECOND}])
        is_named = player.button(*RESET) is not None
        phrases = [] if is_named else self.sight.screen.texts
        if (index := best_match([each.text for each in phrases], RESET)) is not None:
            player.click(phrases[index].box.centre)
        else:
            player.press(*(RESET if is_named or not player.buttons else [self.table.unnamed_reset]))
        self.sight = self.table.see(player.wait(self.table.flip_time))
        if not self.table.opens_at_once or len(self.sight.up) == len(self.table.cards):
            self.wait(LONG_WAIT)
        elif self.sight.up:
            self.wait(FRAMES_A_SECOND)
        return self.sight

    def _events(self, aims: Iterable[Point]) -> list[Event]:
        clicks: list[Event] = [{"do": "click", "pos": [round(x), round(y)]} for x, y in aims]
        return [*clicks, {"do": "wait", "frames": self.table.flip_time}]

    def _caught_up(self) -> Player:
        """A player that is just where the last sight was."""
        self._ahead.clear()
        step = self.sight.screen.row.step
        if step != len(self.player.events) or self.player.session.has_ended:
            events = self.player.events[:step]
            self.player = self.table.start(self.player.session.seed)
            self.player.repeat(events)
        return self.player
