"""Finds the ball, the paddles and the gutters among whatever else a program draws."""

import re
from collections import defaultdict
from collections.abc import Hashable, Sequence
from contextlib import suppress
from functools import cached_property
from math import dist

from ....engine.events import Event
from ....engine.shapes import Call, Point, Polygon, Polyline, Shape, Sprite
from ....engine.shapes import shape as shape_of
from ...player import FRAMES_A_SECOND, Player
from ...seeing.figures import Figure
from ...seeing.geometry import Box
from ...seeing.motion import follow
from ...seeing.screen import Screen
from ...submission import Submission
from ...verdicts import Crashed, fail
from .parts import Ball, Paddle, Side, View, Wall, as_ball, box_of, column_of, outline_of

PATIENCE = 6 * FRAMES_A_SECOND  # for a countdown before a serve
GLANCE = 12  # frames: long enough for a slow timer to move something
TAP = ("keydown", "keyup")
_MOST_BUTTONS = 6
_NAMED_KEY = re.compile(r"\b(?:press|hit)\W+(?:the\W+|key\W+)?([a-z0-9])\b")
_IDLE = 40  # frames


type _Meaning = Ball | tuple[Side, Paddle] | None


class Court:
    """A program's layout, learnt by watching it and trying its keys.

    `faces` and `gutters` are depths: distances from that side's edge of the canvas.
    """

    def __init__(self, submission: Submission) -> None:
        self.submission = submission
        self.starter: list[Event] = []  # what a player must do before the ball moves
        self.delay = 0  # the frames that then pass before it does
        self.faces: dict[Side, float] = {}
        self.gutters: dict[Side, float] = {}
        self._parts: dict[Hashable, Side] = {}
        self._ball: Ball | None = None
        self._scenery: set[Shape] = set()
        self._last: dict[int, tuple[Call, _Meaning]] = {}  # by place in the order of drawing
        with submission.start() as player:
            self.first = player.look()
            if not player.rows[-1].frame:
                fail("a frame with a court in it", "no frame")
            self.width, self.height = self.first.box.width, self.first.box.height
            self.centre = self.first.box.centre
            starters = _starters(player, self.centre)
        for starter in starters:
            if self._find_ball(starter):
                break
        self._find_paddles()

    @property
    def has_ball(self) -> bool:
        return self._ball is not None

    @cached_property
    def idle(self) -> list[View]:
        """The first frames of play, with no key touched."""
        with self.begin(is_served=True) as player:
            begun = len(player.rows)
            with suppress(Crashed):
                player.film(_IDLE)
        return [self.view(player.screen_of(row)) for row in player.rows[begun:] if row.draw]

    @cached_property
    def margins(self) -> dict[Wall, float]:
        """How far short of each wall the ball may turn. More, if a bar or a picture marks it."""
        wide = [each for each in self.first.figures if each.box.width > self.width / 2]
        has_picture = any(isinstance(each.shape, Sprite) for each in wide)
        edges = [y / self.height for each in wide for y in (each.box.top, each.box.bottom)]
        edges += [text.box.bottom / self.height for text in self.first.texts]
        is_marked: dict[Wall, bool] = {
            "ceiling": any(0.05 < edge < 0.25 for edge in edges),
            "floor": any(0.75 < edge < 1 for edge in edges),
        }
        return {
            wall: self.height / (5 if marked or has_picture else 8)
            for wall, marked in is_marked.items()
        }

    def begin(self, seed: int = 1, *, is_served: bool = False) -> Player:
        player = self.submission.start(seed)
        player.play(self.starter)
        if is_served and self.delay:
            player.wait(self.delay)
        return player

    def depth(self, side: Side, x: float) -> float:
        return x if side is Side.LEFT else self.width - x

    def line(self, side: Side) -> float:
        """The depth at which play should end."""
        return self.gutters.get(side) or self.faces.get(side, 0)

    def is_jump(self, before: Ball, after: Ball) -> bool:
        """Whether the ball was put somewhere, as for a serve."""
        return dist(before.place, after.place) > self.width / 5

    def view(self, screen: Screen) -> View:
        balls: list[Ball] = []
        paddles: dict[Side, Paddle] = {}
        for index, call in enumerate(screen.row.draw or ()):
            if not (known := self._last.get(index)) or known[0] != call:
                known = self._last[index] = call, self._meaning(shape_of(call))
            if isinstance(meaning := known[1], Ball):
                balls.append(meaning)
            elif meaning:
                side, part = meaning
                top, bottom = paddles.get(side, part)
                paddles[side] = Paddle(min(top, part.top), max(bottom, part.bottom))
        if len(balls) < 2:
            return View(screen, balls[0] if balls else None, paddles, has_rival_ball=False)
        ball = min(reversed(balls), key=self._unlikeness)
        apart = [abs(other.y - ball.y) for other in balls if other.rim == ball.rim]
        return View(screen, ball, paddles, max(apart) > self.height / 3)

    def _meaning(self, shape: Shape | None) -> _Meaning:
        if not shape:
            return None
        if side := self._parts.get(column_of(shape)):
            box = box_of(shape)
            outline = outline_of(shape) / 2
            is_part = box.height < 0.75 * self.height
            return (side, Paddle(box.top + outline, box.bottom - outline)) if is_part else None
        if self._ball and type(shape) is type(self._ball.shape) and shape not in self._scenery:
            ball = as_ball(shape)
            return ball if ball and 0.4 < ball.rim / self._ball.rim < 2.5 else None
        return None

    def _unlikeness(self, ball: Ball) -> tuple[float, bool]:
        assert self._ball
        colours = [getattr(each.shape, "fill", None) for each in (ball, self._ball)]
        return round(abs(ball.rim - self._ball.rim), 3), colours[0] != colours[1]

    def _find_ball(self, starter: list[Event]) -> bool:
        """The ball is the chief round thing that moves from about the centre."""
        with self.submission.start() as player, suppress(Crashed):
            player.play(starter)
            for delay in range(0, PATIENCE, GLANCE):
                film = player.film(GLANCE, every=2)
                if film[0].row.draw == film[-1].row.draw:
                    continue
                tracks = follow(
                    ([shape for shape in screen.shapes if as_ball(shape)] for screen in film),
                    reach=self.width / 3,
                )
                moved = {track.shapes[-1]: track for track in tracks if track.moves}
                rivals = [
                    (
                        dist(moved[figure.shape].places[0], self.centre) < self.width / 4,
                        figure.fill is None or figure.fill[3] == 1,
                        round(figure.box.width),
                        figure.index,
                        figure.shape,
                    )
                    for figure in film[-1].figures
                    if figure.shape in moved and _is_seen(film[-1], figure)
                ]
                if rivals:
                    track = moved[shape := max(rivals)[-1]]
                    waited = track.start + [step == (0, 0) for step in track.steps].index(False)
                    self._ball, self.starter = as_ball(shape), starter
                    self.delay = delay + 2 * waited
                    self._scenery = set(film[0].shapes) & set(film[-1].shapes)
                    return True
        return False

    def _find_paddles(self) -> None:
        """A paddle is the upright things on its side that move, or else the outermost one."""
        film = [self.first]
        with self.begin(is_served=True) as player, suppress(Crashed):
            film = [player.look()]
            for key in ("s", "w", "down", "up"):
                player.hold(key)
                film.append(player.wait(GLANCE // 2))
                player.release(key)
        drawn: dict[Hashable, set[frozenset[Shape]]] = defaultdict(set)
        for screen in film:
            columns: dict[Hashable, set[Shape]] = defaultdict(set)
            for shape in screen.shapes:
                columns[column_of(shape)].add(shape)
            for column, shapes in columns.items():
                drawn[column].add(frozenset(shapes))
        visible = [
            figure
            for figure in film[0].figures
            if column_of(figure.shape) and figure.box.overlap(film[0].box)
            if figure.colour != film[0].background or film[0].shows(figure)
        ]
        for side in Side:
            uprights = [figure for figure in visible if self._is_upright(side, figure.box)]
            uprights.sort(key=lambda figure: self.depth(side, figure.box.centre[0]))
            parts = [each for each in uprights if len(drawn[column_of(each.shape)]) > 1]
            if parts := parts or uprights[:1]:
                self._parts |= {column_of(part.shape): side for part in parts}
                edges = [x for part in parts for x in (part.box.left, part.box.right)]
                self.faces[side] = max(self.depth(side, x) for x in edges)
            if lines := self._lines(side, film[0].figures):
                face = self.faces.get(side, 0)
                self.gutters[side] = min(lines, key=lambda depth: abs(depth - face))

    def _is_upright(self, side: Side, box: Box) -> bool:
        is_tall = max(15, 1.5 * box.width) < box.height < 0.75 * self.height
        return is_tall and self.depth(side, box.centre[0]) < self.width / 4

    def _lines(self, side: Side, figures: Sequence[Figure]) -> list[float]:
        """The depths of lines and edges that run down the court, whole or dashed."""
        lengths: dict[float, float] = defaultdict(float)
        for figure in figures:
            shape, box = figure.shape, figure.box
            if isinstance(shape, Polygon | Polyline) and column_of(shape) not in self._parts:
                inset = shape.width / 2 if shape.width <= 4 else 0
                for x in {box.left + inset, box.right - inset}:
                    lengths[self.depth(side, x)] += box.height
        long = [depth for depth, length in lengths.items() if length >= 0.4 * self.height]
        return [depth for depth in long if 2 < depth < self.width / 4]


def buttons_to_try(player: Player, *names: str) -> list[int]:
    """All of them, beginning with the one that best fits the names."""
    likeliest = player.button(*names)
    return sorted(range(len(player.buttons)), key=lambda index: index != likeliest)


def _starters(player: Player, centre: Point) -> list[list[Event]]:
    """The ways in which a game may be started, the likeliest first."""
    named = _NAMED_KEY.findall(" ".join([player.screen.text, *player.labels]).lower())
    keys = dict.fromkeys(["space", "enter", *named[:3], "w", "up"])
    taps: list[list[Event]] = [[{"do": do, "key": key} for do in TAP] for key in keys]
    buttons = buttons_to_try(player, "start", "play", "serve", "new game")
    presses: list[list[Event]] = [[{"do": "button", "index": index}] for index in buttons]
    return [[], *presses[:_MOST_BUTTONS], *taps, [{"do": "click", "pos": list(centre)}]]


def _is_seen(screen: Screen, figure: Figure) -> bool:
    """A ball that has left the canvas already is a ball all the same."""
    return screen.shows(figure) or not screen.box.holds(figure.box.centre)
