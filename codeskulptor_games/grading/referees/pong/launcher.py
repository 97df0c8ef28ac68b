"""Sends the ball where the program's own serves never take it.

With no ceiling, a ball served upward never comes to the floor, which may be sound all the same.
"""

from contextlib import suppress
from math import dist, hypot
from typing import Any, NamedTuple

from ....engine.shapes import Point
from ...player import Player
from ...seeing.motion import angle_between, displacement
from ...verdicts import Crashed, Undecided
from .court import Court

_MOST_NAMES = 300
_FRAMES = 4
_ASKEW = 0.2  # radians, for a ball drawn at whole pixels


class Launcher(NamedTuple):
    """The global that holds the ball's velocity, known by its value and its effect."""

    name: str
    scale: float  # its units in a pixel a frame
    serve: Point  # the program's own, in pixels a frame

    def launch(self, player: Player, velocity: Point) -> None:
        parts = [part * self.scale for part in velocity]
        player.call("__setattr__", self.name, [int(p) if p.is_integer() else p for p in parts])


def find_launcher(court: Court) -> Launcher | None:
    with suppress(Crashed, Undecided):
        with court.begin(is_served=True) as player:
            serve = _velocity(court, player)
            names = [name for name in player.call("__dir__") if not name.startswith("__")]
            values = {name: player.get(name) for name in names[:_MOST_NAMES]}
        for name, value in values.items():
            if any(serve) and _is_vector(value) and angle_between(value, serve) < _ASKEW:
                launcher = Launcher(name, round(hypot(*value) / hypot(*serve), 3), serve)
                if _is_obeyed(court, launcher):
                    return launcher
    return None


def _is_vector(value: Any) -> bool:
    is_pair = isinstance(value, list) and len(value) == 2
    return is_pair and all(isinstance(part, int | float) and abs(part) < 1e6 for part in value)


def _is_obeyed(court: Court, launcher: Launcher) -> bool:
    wanted = (3 if launcher.serve[0] < 0 else -3), (2 if launcher.serve[1] < 0 else -2)
    with court.begin(is_served=True) as player, suppress(Crashed):
        launcher.launch(player, wanted)
        return dist(_velocity(court, player), wanted) < 1
    return False


def _velocity(court: Court, player: Player) -> Point:
    first, *_, last = (court.view(screen).ball for screen in player.film(_FRAMES + 1))
    across, down = displacement(first.place, last.place) if first and last else (0, 0)
    return across / _FRAMES, down / _FRAMES
