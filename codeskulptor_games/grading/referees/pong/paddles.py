"""Tries each paddle's keys: a stroke, a push against the edge, and keys that overlap."""

from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from ...player import Player
from ...seeing.screen import Screen
from ...verdicts import Crashed
from .court import GLANCE, Court
from .parts import Paddle, Side, View

UP, DOWN = -1, 1
_STROKE = 18  # frames
_LONGEST_PUSH = 600
_MOST_TAPS = 100
_STILL = 1.5  # pixels
_OTHER_KEYS = [("q", "a"), ("a", "z"), ("e", "d"), ("i", "k"), ("o", "l"), ("left", "right")]


class Fault(NamedTuple):
    seen: str
    at: Screen

    @classmethod
    def of_crash(cls, player: Player) -> Fault:
        """The report adds the error itself."""
        return cls("an error", player.screen_of(player.rows[-1]))


class Steering(NamedTuple):
    """How a paddle really moves, rightly or not."""

    keys: dict[int, str]  # for UP and DOWN
    speed: float  # in a frame, or for a tap
    by_taps: bool


@dataclass
class Trial:
    """What came of one key."""

    key: str
    steps: list[float] = field(default_factory=list)  # when first held, if the key moved it
    faults: list[Fault] = field(default_factory=list)
    drifts: bool = False  # after the key has come up
    escape: Fault | None = None  # how the paddle left the canvas

    @property
    def way(self) -> int:
        first = next((step for step in self.steps if step), 0)
        return (first > 0) - (first < 0)


class Handling:
    """How one side's paddle answers to the keys."""

    def __init__(self, court: Court, side: Side) -> None:
        self.court, self.side = court, side
        self.trials: list[Trial] = []  # of the paddle's own keys
        self.working: list[Trial] = []  # of the keys that do move it
        if side not in court.faces:
            return
        for up, down in (side.keys, side.other.keys, *_OTHER_KEYS):
            trials = [self._try(up, down, UP), self._try(down, up, DOWN)]
            self.trials = self.trials or trials
            if any(trial.way for trial in trials):
                self.working = trials
                break
        for test in self._nudge, self._overlap, self._follow_other:
            if self.answers and not self.faults:
                with court.begin(is_served=True) as player, suppress(Crashed):
                    test(self.trials[0], player)
        for trial in self.working:
            if trial.way == DOWN and not self.escapes:
                with court.begin(is_served=True) as player, suppress(Crashed):
                    self._push_second(trial, player)

    @property
    def faults(self) -> list[Fault]:
        return [fault for trial in self.trials for fault in trial.faults]

    @property
    def escapes(self) -> list[Fault]:
        return [trial.escape for trial in self.working if trial.escape]

    @property
    def answers(self) -> bool:
        """Whether its own keys move it at all."""
        return self.working is self.trials

    @property
    def steering(self) -> Steering | None:
        if not (moving := [trial for trial in self.working if trial.way]):
            return None
        steps = max((trial.steps for trial in moving), key=lambda steps: abs(sum(steps)))
        last = max(index for index, step in enumerate(steps) if step)
        speed = abs(sum(steps[: last + 1])) / (last + 1) or 1
        return Steering({trial.way: trial.key for trial in moving}, speed, last == 0)

    def _try(self, key: str, opposite: str, way: int) -> Trial:
        trial = Trial(key)
        with self.court.begin(is_served=True) as player:
            try:
                views = [self.court.view(player.look())]
                if self._room(views[0], way) < 30:
                    views = self._stroke(player, opposite)[-1:]
                stroke = views + self._stroke(player, key, views[0])[1:]
                self._note_steps(trial, stroke, player.frames - self.court.delay)
                self._judge(trial, key, way, stroke)
                self._rest(trial, player, key)
                if trial.way:
                    self._push(trial, player, opposite, way)
            except Crashed:
                self._blame(trial, player)
        return trial

    def _stroke(self, player: Player, key: str, before: View | None = None) -> list[View]:
        """The view before the key is held, and those while it is."""
        before = before or self.court.view(player.look())
        player.hold(key)
        views = [before, *map(self.court.view, player.film(_STROKE))]
        player.release(key)
        return views

    def _note_steps(self, trial: Trial, stroke: list[View], frames: int) -> None:
        """A paddle that does much the same with no key held has not answered."""
        idle = self.court.idle[:frames][-len(stroke) :]
        places = zip(_middles(stroke, self.side), _middles(idle, self.side), strict=False)
        wander = 3 * max(map(abs, _steps(idle, self.side)), default=0)
        if not idle or any(abs(held - unheld) > wander for held, unheld in places):
            trial.steps = _steps(stroke, self.side)
        other = self.side.other
        if trial.way and any(_steps(stroke, other)) and not any(_steps(idle, other)):
            trial.faults.append(Fault(f"{trial.key} moved both paddles", stroke[-1].screen))

    def _judge(self, trial: Trial, key: str, way: int, stroke: list[View]) -> None:
        if len(stroke := self._in_play(stroke)) <= GLANCE // 2:
            return
        steps = [step * way for step in _steps(stroke, self.side)]
        near = 2 * max(map(abs, steps)) + 15
        free = [index for index, view in enumerate(stroke) if self._room(view, way) > near]
        steps = steps[: free[-1] + 1] if free else steps[:1]
        half = len(steps) // 2
        early, late = sum(steps[:half]), sum(steps[len(steps) - half :])
        if trial.way == 0:
            seen = f"{key} did not move it"
        elif not any(steps):
            seen = f"at the edge it stuck, and {key} did not bring it back" if free else ""
        elif next(filter(None, steps)) < 0 and sum(steps) < 0:
            seen = f"{key} moved it {'down' if way == UP else 'up'}"
        elif half >= 2 and late <= 0 < early and not any(steps[1:]):
            seen = f"it moved once when {key} was pressed, and no further while it was held"
        elif half >= 3 and _is_unsteady(steps, early, late):
            seen = (
                f"while {key} was held, its speed went from {early / half:.3g} to {late / half:.3g}"
            )
        else:
            return
        if seen:
            trial.faults.append(Fault(seen, stroke[-1].screen))

    def _rest(self, trial: Trial, player: Player, keys: str) -> None:
        views = self._in_play([*map(self.court.view, player.film(GLANCE + 3, every=3))])
        # One that has gone a step too far may ease back onto the canvas.
        views = [view for view in views if min(self._room(view, UP), self._room(view, DOWN)) >= 0]
        if abs(sum(_steps(views, self.side))) > _STILL:
            trial.drifts = True
            trial.faults.append(
                Fault(f"it went on moving after we let go of {keys}", views[-1].screen)
            )

    def _push(self, trial: Trial, player: Player, opposite: str, way: int) -> None:
        """Hold the key until the paddle stops, tap it, and bring the paddle back."""
        player.hold(trial.key)
        self._press_on(trial, player, _LONGEST_PUSH // GLANCE, by_taps=False)
        player.release(trial.key)
        self._rest(trial, player, trial.key)
        if not trial.drifts:  # or each tap may add to its speed
            self._press_on(trial, player, _MOST_TAPS // 3, by_taps=True)
        if not trial.escape:  # what it does once off the canvas is no fault of the keys
            self._judge(trial, opposite, -way, self._stroke(player, opposite))

    def _push_second(self, trial: Trial, player: Player) -> None:
        """In a chain of `elif`, one paddle at an edge switches off the other's limits."""
        player.hold(self.side.other.keys[0])
        player.wait(seconds=1.5)
        player.hold(trial.key)
        self._press_on(trial, player, _LONGEST_PUSH // GLANCE, by_taps=False)
        if trial.escape:
            seen = f"{trial.escape.seen}, while the other paddle was at the top"
            trial.escape = trial.escape._replace(seen=seen)

    def _press_on(self, trial: Trial, player: Player, most: int, by_taps: bool) -> None:
        """Going one step too far is allowed."""
        least, step = float("inf"), max(map(abs, trial.steps)) * (2 if trial.faults else 1)
        for _ in range(most):
            film = [] if by_taps else player.film(GLANCE, every=3)
            for _ in range(3 * by_taps):
                player.hold(trial.key)
                film.append(player.wait(2))
                player.release(trial.key)
                player.look()
            views = [self.court.view(screen) for screen in film]
            view = min(views, key=lambda view: self._room(view, trial.way))
            room, paddle = self._room(view, trial.way), view.paddles.get(self.side, Paddle(0, 0))
            if -room > min(max(step, 4) + 1, paddle.length / 4):
                edge = "top" if trial.way == UP else "bottom"
                seen = f"with {trial.key}, it went {-room:.0f} pixels past the {edge}"
                trial.escape = trial.escape or Fault(seen, view.screen)
            if trial.escape or (room >= least and not self._is_paused(views[0], views[-1])):
                return
            least = room

    def _nudge(self, trial: Trial, player: Player) -> None:
        """A whole stroke takes a quick paddle to the edge, where it stops in any case."""
        for key in self.side.keys:
            player.hold(key)
            player.wait(2)
            player.release(key)
            self._rest(trial, player, key)

    def _overlap(self, trial: Trial, player: Player) -> None:
        (up, down), rival = self.side.keys, self.side.other.keys[0]
        for act, key in (player.hold, up), (player.hold, down), (player.release, up):
            act(key)
            player.wait(2)
        player.release(down)
        self._rest(trial, player, f"both {up} and {down}")
        before = self.court.view(player.look())
        way, key = max((UP, up), (DOWN, down), key=lambda pair: self._room(before, pair[0]))
        player.hold(key)
        for act, when in (
            (player.hold, "when the other player pressed {}"),
            (player.release, "when the other player let go of {}"),
        ):
            act(rival)
            views = self._in_play([*map(self.court.view, player.film(GLANCE * 2 // 3))])
            is_free = len(views) > GLANCE // 2 and self._room(views[-1], way) > 20
            if is_free and way * sum(_steps(views, self.side)) <= 0:
                seen = f"it stood still with {key} held, {when.format(rival)}"
                trial.faults.append(Fault(seen, views[-1].screen))

    def _follow_other(self, trial: Trial, player: Player) -> None:
        """One paddle's limits may stop the other, by a slip of a name or a chain of `elif`."""
        rival, key = self.side.other.keys[0], self.side.keys[0]
        player.hold(rival)
        player.wait(seconds=1)
        before = self.court.view(player.look())
        if self._room(before, UP) >= 30:
            stroke = self._in_play(self._stroke(player, key, before))
            if len(stroke) > GLANCE and len(set(_middles(stroke, self.side))) == 1:
                seen = f"{key} did not move it while the other player held {rival} at the top"
                trial.faults.append(Fault(seen, stroke[-1].screen))

    def _blame(self, trial: Trial, player: Player) -> None:
        """An error is the keys' fault if it came at once. Later, it may be the ball's."""
        view, fault = self.court.view(player.screen), Fault.of_crash(player)
        is_midcourt = view.ball and abs(view.ball.x / self.court.width - 0.5) < 1 / 3
        step = max(map(abs, trial.steps), default=0)
        if any(event["do"].startswith("key") for event in player.events[-2:]):
            trial.faults.append(fault)
        elif trial.way and is_midcourt and self._room(view, trial.way) <= 3 * step:
            trial.escape = fault

    def _room(self, view: View, way: int) -> float:
        """How far the paddle can go that way and be on the canvas."""
        if not (paddle := view.paddles.get(self.side)):
            return float("inf")
        return paddle.top if way == UP else self.court.height - paddle.bottom

    def _in_play(self, views: list[View]) -> list[View]:
        """Some games put the paddles back for a serve, or freeze them with the ball."""
        moving: list[int] = []
        for index, (before, after) in enumerate(pairwise(views)):
            if before.ball and after.ball and self.court.is_jump(before.ball, after.ball):
                moving = [earlier for earlier in moving if earlier < index - 1]
                break
            if not self._is_paused(before, after):
                moving.append(index)
        return views[moving[0] : moving[-1] + 2] if moving else []

    def _is_paused(self, before: View, after: View) -> bool:
        is_same = before.ball == after.ball and before.paddles == after.paddles
        return is_same and self.court.has_ball


def _middles(views: list[View], side: Side) -> list[float]:
    return [view.paddles[side].middle for view in views if side in view.paddles]


def _steps(views: list[View], side: Side) -> list[float]:
    return [after - before for before, after in pairwise(_middles(views, side))]


def _is_unsteady(steps: list[float], early: float, late: float) -> bool:
    """A quick start is allowed, but not a speed that grows in every frame."""
    most = 1.25 if all(after > before for before, after in pairwise(steps)) else 1.8
    return not 0.55 * early <= late <= most * early and _is_smooth(steps)


def _is_smooth(steps: list[float]) -> bool:
    """Not so for a paddle that a slow timer moves, by equal jumps at equal times."""
    moments = [index for index, step in enumerate(steps) if step]
    gap = max((after - before for before, after in pairwise(moments)), default=len(steps) // 2)
    is_regular = len({round(steps[index], 6) for index in moments}) == 1
    return not (is_regular and gap > 1 and len(steps) - moments[-1] <= gap)
