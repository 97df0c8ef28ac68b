"""The flights that several items of the Spaceship rubric share."""

from math import dist, pi
from typing import NamedTuple

import pytest

from codeskulptor_games.grading.referees.space.paths import paths
from codeskulptor_games.grading.referees.space.pilot import Hangar, ship_in

SLANT = 0.65  # a heading along neither axis, so that a slip in x or in y shows


class Burn(NamedTuple):
    """The skies before, while and after the up arrow is held."""

    before: list
    held: list
    after: list


class Coast(NamedTuple):
    pilot: object
    reel: list

    @property
    def places(self):
        return [ship_in(sky).pos for sky in self.reel]

    @property
    def length(self):
        return dist(self.places[0], self.places[-1])


@pytest.fixture(scope="module")
def hangar(submission):
    return Hangar(submission)


@pytest.fixture(scope="module")
def coast(hangar):
    """Gets up speed on a slant, and then coasts for half a second with some keys held."""

    def fly(*keys):
        pilot = hangar.launch()
        pilot.turn_by(SLANT)
        pilot.speed_up()
        pilot.look(3)
        return Coast(pilot, [pilot.sky, *(pilot.look(6, *keys) for _ in range(5))])

    return fly


@pytest.fixture(scope="module")
def burns(hangar):
    """Two spells of thrust, as some faults show only the second time."""
    pilot = hangar.launch()

    def watch(*keys):
        return [pilot.look(4, *keys) for _ in range(4)]

    first = Burn(watch(), watch("up"), watch())
    return [first, Burn(first.after, watch("up"), watch())]


@pytest.fixture(scope="module")
def rock_watch(hangar):
    """A pilot who has watched the rocks for over four seconds, and the path of each."""
    pilot = hangar.launch()
    return pilot, paths(pilot.film(250), "rock")


@pytest.fixture(scope="module")
def shots(hangar):
    """One shot before any thrust, and three while the ship drifts sideways."""
    pilot = hangar.launch()
    pilot.turn_by(SLANT)
    fired = [pilot.fire()]
    for turn in (pi / 2, 0.4 * pi, 0.7 * pi):
        pilot.look(30)
        pilot.speed_up()
        pilot.turn_by(turn)
        fired.append(pilot.fire())
    return fired
