"""The games that several items of the RiceRocks rubric share."""

from contextlib import suppress
from math import dist, inf
from typing import NamedTuple

import pytest

from codeskulptor_games.grading import Crashed
from codeskulptor_games.grading.hunter import Gun, Hunter
from codeskulptor_games.grading.pilot import Hangar
from codeskulptor_games.grading.seeing.contacts import NEAR

LONGEST_LIFESPAN = 600  # frames


class Ending(NamedTuple):
    """A game in which the ship was flown into rocks. Skies that never came are None."""

    hunter: Hunter
    over: object = None  # once the splash screen was back
    later: object = None  # after some seconds more
    again: object = None  # after a click on it
    error: Crashed | None = None

    @property
    def last_in_play(self):
        log = self.hunter.pilot.log
        return next((sky for sky in log[log.index(self.over) :: -1] if not sky.has_splash), log[0])

    @property
    def has_old_rocks(self):
        """Whether rocks of the lost game still show, or were only hidden until the next."""
        old = self.last_in_play.rocks
        shown, resumed = (
            sum(any(dist(rock.pos, each.pos) < 40 for each in old) for rock in sky.rocks)
            if sky
            else 0
            for sky in (self.over, self.again)
        )
        return shown > 0 or resumed > 1


@pytest.fixture(scope="module")
def hangar(submission):
    return Hangar(submission)


@pytest.fixture(scope="module")
def lone_shot(hangar):
    """The gun as a shot that met no rock shows it, and the last sky. There may be no gun."""
    for seed in range(1, 6):
        pilot = hangar.launch(seed)
        shot = pilot.fire()
        if not shot.missile or not shot.missile.track.moves:
            return None, pilot.sky
        skies = shot.reel
        count = len(skies[shot.missile.first - skies[0].frame].missiles)
        while len(skies[-1].missiles) >= count and skies[-1].frame < LONGEST_LIFESPAN:
            skies += pilot.film(30, every=1 if len(skies) < 90 else 6)
        last = next(sky for sky in skies[::-1] if len(sky.missiles) >= count)
        is_old = last.frame >= LONGEST_LIFESPAN
        gun = Gun(shot.missile.track.speed, inf if is_old else last.frame + 1 - shot.missile.first)
        if is_old or all(rock.gap(each) > NEAR for rock in last.rocks for each in last.missiles):
            return gun, last
    return gun, None


@pytest.fixture(scope="module")
def practice(hangar, lone_shot):
    """A hunter who has shot at rocks until three missiles met one."""
    hunter = Hunter(hangar.launch(), lone_shot[0])
    hunter.shoot_rocks(3)
    return hunter


@pytest.fixture(scope="module")
def ending(hangar, request):
    """The practice game goes on, so that there is a score to clear, unless that game broke."""
    hunter = None
    with suppress(Crashed):
        hunter = request.getfixturevalue("practice")
    hunter = hunter or Hunter(hangar.launch(), None)
    pilot, ending = hunter.pilot, Ending(hunter)
    try:
        hunter.ram_rocks(6)
        for _ in range(10):  # there may be a pause for "Game over"
            if not pilot.sky.has_splash:
                pilot.glance(30)
        if pilot.sky.has_splash:
            ending = ending._replace(over=pilot.look())
            ending = ending._replace(later=pilot.look(300))
            ending = ending._replace(again=pilot.click_splash())
    except Crashed as error:
        return ending._replace(error=error)
    return ending


@pytest.fixture(scope="module")
def rammer(hangar, ending):
    """A hunter who has crashed with lives to spare, if any can: a last crash shows little."""
    hunters = [ending.hunter]
    for seed in (2, 3):
        if any(not crash.ends_game for crash in hunters[-1].crashes):
            return hunters[-1]
        hunters.append(hunter := Hunter(hangar.launch(seed), None))
        try:
            hunter.ram_rocks(2)
        except Crashed:
            if not any(each.crashes for each in hunters):
                raise
    return max(hunters, key=lambda hunter: len(hunter.crashes))
