"""The games that several items of the RiceRocks rubric share."""

from contextlib import suppress
from itertools import pairwise
from math import inf
from typing import NamedTuple

import pytest

from codeskulptor_games.grading import Crashed
from codeskulptor_games.grading.referees.space.hunter import Gun, Hunter
from codeskulptor_games.grading.referees.space.pilot import Hangar
from codeskulptor_games.grading.referees.space.sky import NEAR

LONGEST_LIFESPAN = 600  # frames
TICK = 60  # frames between calls of the timer's handler


class Ending(NamedTuple):
    """A game in which the ship was flown into rocks. Skies that never came are None."""

    hunter: Hunter
    over: object = None  # once the splash screen was back
    later: object = None  # after some seconds more
    restart: list | None = None  # the frames after a click on it
    error: Crashed | None = None

    @property
    def again(self):
        return self.restart and self.restart[-1]

    def in_play(self, frames=0):
        """The game's last sky, or the one that many frames before it."""
        log = self.hunter.pilot.log
        played = [sky for sky in log[: log.index(self.over)] if not sky.is_between_games] or log[:1]
        return next((sky for sky in played[::-1] if sky.frame <= played[-1].frame - frames), log[0])

    @property
    def rocks_at_ship(self):
        """How many were about to touch it as the game ended."""
        skies = [self.in_play(frames) for frames in range(4)]
        return max(sum(sky.ship.gap(rock) < 25 for rock in sky.rocks if sky.ship) for sky in skies)

    @property
    def rocks_kept(self):
        """The fewest that there were as the splash screen came back, or at the next tick."""
        log = self.hunter.pilot.log
        skies = log[log.index(self.in_play()) :]
        return min(len(sky.rocks) for sky in skies if sky.frame <= self.over.frame + TICK)

    @property
    def rocks_gained(self):
        """While the splash screen was back."""
        log = self.hunter.pilot.log
        skies = log[log.index(self.over) : log.index(self.later) + 1]
        return any(len(after.rocks) > len(before.rocks) for before, after in pairwise(skies))


class Opening(NamedTuple):
    """The program as it opens, after some seconds of waiting, and after a click."""

    pilot: object
    first: object
    later: object
    start: list
    usual_rocks: int  # as a game begins, if the click comes at once

    @property
    def begun(self):
        return self.start[-1]

    def has_hidden_rocks(self, splash, begun):
        """Whether a game begins with rocks that were there all along, undrawn."""
        return not splash.rocks and len(begun.rocks) > self.usual_rocks + 1


@pytest.fixture(scope="module")
def hangar(submission):
    return Hangar(submission)


@pytest.fixture(scope="module")
def opening(hangar):
    usual_rocks, pilot = len(hangar.launch().sky.rocks), hangar.open()
    return Opening(pilot, pilot.sky, pilot.glance(330)[-1], pilot.click_splash(), usual_rocks)


@pytest.fixture(scope="module")
def lone_shot(hangar):
    """The gun as a shot that met no rock shows it, and the last sky. There may be no gun."""
    oldest = 0
    for seed in range(1, 9):
        pilot = hangar.launch(seed)
        if seed > 1:
            pilot.turn_by(seed)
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
        has_hit = any(
            rock.gap(each) < NEAR for rock in last.rocks for each in last.missiles
        ) or any(
            len(after.rocks) < len(before.rocks) or after.all("explosion")
            for before, after in pairwise(skies)
        )
        if is_old or not has_hit:
            return gun, last
        oldest = max(oldest, gun.lifespan)
    if oldest > LONGEST_LIFESPAN / 2:  # only a rock has ever ended one
        return gun._replace(lifespan=inf), last
    return gun._replace(lifespan=oldest), None


@pytest.fixture(scope="module")
def practice(hangar, lone_shot):
    """A hunter who has shot at rocks until three missiles met one.

    An error may have nothing to do with shooting, so other games get a chance.
    """
    for seed in (1, 2, 3):
        hunter = Hunter(hangar.launch(seed), lone_shot[0])
        try:
            hunter.shoot_rocks(3)
            break
        except Crashed:
            if hunter.hits:
                break
            if seed == 3:
                raise
    return hunter


@pytest.fixture(scope="module")
def ending(hangar, request):
    """The practice game goes on, so that there is a score to clear, unless that game breaks."""
    with suppress(Crashed):
        ending = play_out(request.getfixturevalue("practice"))
        if ending.over or not ending.error:
            return ending
    return play_out(Hunter(hangar.launch(), None))


def play_out(hunter):
    pilot, ending = hunter.pilot, Ending(hunter)
    try:
        hunter.ram_rocks(6)
        hunter.await_splash(240)
        if pilot.sky.has_splash:
            ending = ending._replace(over=pilot.look())
            pilot.film(270, every=30)
            ending = ending._replace(later=pilot.glance(30)[-1])
            ending = ending._replace(restart=pilot.click_splash())
    except Crashed as error:
        return ending._replace(error=error)
    return ending


@pytest.fixture(scope="module")
def rammer(hangar, ending):
    """A hunter who has crashed with lives to spare, if any can: a last crash shows little."""
    hunters = [ending.hunter]
    for seed in (2, 3):
        hunter = hunters[-1]
        for crash in hunter.crashes:
            if not crash.ends_game or (hunter.lives and hunter.lives.read(crash.earlier) != 1):
                return hunter
        hunters.append(hunter := Hunter(hangar.launch(seed), None))
        try:
            hunter.ram_rocks(2)
        except Crashed:
            if not any(each.crashes for each in hunters):
                raise
    return max(hunters, key=lambda hunter: len(hunter.crashes))
