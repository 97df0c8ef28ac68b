"""Looks for input on which two programs differ."""

import time
from itertools import count, cycle
from random import Random

from ..engine.events import Event
from . import outline
from .clues import clues
from .duel import Duel, Failure, Finding, Play
from .player import Player, wait
from .sides import Script

USUAL_WORK = 1_300_000
# Times the usual, for programs that are not the same statement for statement.
_WORK_FOR_COSTLY_FRAMES, _FEWEST_EVENTS = 4, 800
_WORK_FOR_UNREACHED_CHANGES = 2.5
_WORK_FOR_FEW_CHANGES = 1.6  # which may matter only now and then
_LONGEST_SECONDS = 30  # for programs that think for far longer than they draw
_MOVES = (4, 12, 30, 100, 30, 600, 12, 200)  # short plays first, as they shrink best
_MOST_PLAYS = 40
_BATCH = 20


class Explorer:
    def __init__(self, duel: Duel, seed: int, effort: float = 1, skips: bool = True) -> None:
        self._duel, self._seed, self._effort, self._skips = duel, seed, effort, skips
        self._deadline = time.monotonic() + _LONGEST_SECONDS * effort
        self._changes: list[list[outline.Statement]] = []
        self._resumable: list[Script] = []
        self.failures: list[Failure] = []
        self.survived = False  # some play got past its first frame

    @property
    def ran_out_of_time(self) -> bool:
        return time.monotonic() > self._deadline

    def search(self) -> Finding | None:
        opening = self._duel.replay(Script([wait(1), wait(1), wait(1)], self._seed))
        if opening.finding:
            return opening.finding
        player = self._new_player(opening)
        if opening.failure and not player.clues.asks:
            self.failures.append(opening.failure)
            if opening.failure.errors[0].type == "TimeLimitError":
                return None
        one, other = self._duel.sides
        self._changes = [outline.changed(one, other), outline.changed(other, one)]
        for number, moves in zip(count(), cycle(_MOVES)):
            play = self._play(player, self._seed + number, moves)
            if play.finding:
                return play.finding
            if failure := play.failure:
                self.failures.append(failure)
            self.survived |= not failure or len(play.events) > 1
            if self._is_spent() or number >= _MOST_PLAYS * self._effort * self._stretch():
                break
        return None

    def tour(self, moves: int, tries: int = 8) -> Script:
        """One short play that reaches as many lines as any that were tried."""
        opening = self._duel.replay(Script([wait(1), wait(1), wait(1)], self._seed))
        player = self._new_player(opening)
        best: tuple[tuple[bool, int], Script] | None = None
        for _ in range(tries):
            self._resumable.clear()
            play = self._play(player, self._seed, moves)
            merit = not play.failure, len(play.lines[0])
            best = best if best and best[0] >= merit else (merit, play.script)
            if self.ran_out_of_time or self._is_spent():
                break
        return best[1] if best else opening.script

    def _new_player(self, opening: Play) -> Player:
        found = clues(tree for side in self._duel.sides for tree in outline.trees(side).values())
        player = Player(found, Random(self._seed), self._skips, self._duel.sides[1].spare_keys)
        player.is_animated = opening.moves_alone
        return player

    def _play(self, player: Player, seed: int, moves: int) -> Play:
        if self._resumable and moves > _BATCH:
            script = self._resumable.pop()
        else:
            script = Script(player.opening(), seed, player.answers())
        allowance = self._duel.work + USUAL_WORK * 0.4

        def is_enough() -> bool:
            return self._duel.work > allowance or self.ran_out_of_time

        player.sit_down(script.events)
        with self._duel.begin(script) as play:
            play.go(script.events)
            while moves > 0 and not play.is_over and not self._is_spent():
                known = len(play.discoveries)
                if not (events := player.moves(play, min(moves, _BATCH))):
                    break
                play.go(events, is_enough)
                moves -= max(1, sum(event["do"] != "wait" for event in events))
                if self._skips and len(play.discoveries) > known and len(play.events) > 2 * _BATCH:
                    moves = max(moves, _BATCH)  # it is getting somewhere
                if is_enough():
                    break
                self._check_for_motion(player, play)
        player.learn(play)
        if play.failure and any(0 < played < len(play.events) - 2 for played in play.discoveries):
            self._resumable.append(script._replace(events=play.events[:-2]))
        return play

    def _check_for_motion(self, player: Player, play: Play) -> None:
        """A game may start to move only once it is played. A clock changes only now and then."""
        if player.is_animated or not play.moves_alone:
            return
        pictures = []
        for event in player.glances():
            play.go([event])
            pictures.append(play.screens[0].calls)
        player.is_animated = all(map(list.__ne__, pictures, pictures[1:]))

    def _stretch(self) -> float:
        sides = zip(self._duel.sides, self._changes, strict=False)
        reached = [each.is_among(side.reached) for side, changes in sides for each in changes]
        if reached and self._duel.events < _FEWEST_EVENTS * self._effort:
            return _WORK_FOR_COSTLY_FRAMES
        if not all(reached):
            return _WORK_FOR_UNREACHED_CHANGES
        return _WORK_FOR_FEW_CHANGES if 0 < len(reached) <= outline.FEW_CHANGES else 1

    def _is_spent(self) -> bool:
        usual = USUAL_WORK * self._effort * max(side.slowness for side in self._duel.sides)
        work = self._duel.work
        return self.ran_out_of_time or (work > usual and work > usual * self._stretch())


def frame_by_frame(events: list[Event], most: int = 5000) -> list[Event]:
    """Split waits, so that what shows only in the middle of one is seen too."""
    stride = 1 + sum(event.get("frames", 0) for event in events) // most
    split: list[Event] = []
    for event in events:
        if event["do"] == "wait" and "skip" not in event:
            strides, rest = divmod(event["frames"], stride)
            split += [wait(stride)] * strides + [wait(rest)] * (rest > 0)
        elif event["do"] != "answer":
            split.append(event)
    return split
