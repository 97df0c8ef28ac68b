"""Spaceship: 20 points. Angles are in radians clockwise, and speeds in pixels a frame."""

from itertools import islice, pairwise
from math import cos, degrees, dist, hypot, pi, sin
from statistics import median

import pytest

from codeskulptor_games.grading import blocked, expect, fail, item, review
from codeskulptor_games.grading.referees.space.gauges import lives_gauge, score_gauge
from codeskulptor_games.grading.referees.space.paths import paths
from codeskulptor_games.grading.referees.space.pilot import (
    ship_in,
    ship_steps,
    ship_velocity,
    turns,
)
from codeskulptor_games.grading.referees.space.sky import bearing, direction
from codeskulptor_games.grading.seeing.motion import angle_between, displacement, on_whole_pixels
from codeskulptor_games.grading.seeing.sounds import of_kind

OFF_THE_EDGE = 100  # how far a ship may go before it must have wrapped
NEAR_THE_EDGE = 180  # where it may leave and come back


def along_and_across(vector, angle):
    x, y = vector
    return x * cos(angle) + y * sin(angle), y * cos(angle) - x * sin(angle)


def heading_in(sky):
    if ship_in(sky).angle is None:
        review("the ship is a circle, so its heading cannot be seen", at=sky.screen)
    return sky.heading


def must_move(flight):
    if flight.length < 1:
        blocked("the ship does not drift, so this cannot be seen", at=flight.reel[-1].screen)


# The ship


@item(hint="Use canvas.draw_image in the ship's draw method.")
def test_ship_image(hangar):
    """The ship is drawn as a picture."""
    sky = hangar.launch().sky
    expect(sky.ship_parts, "a picture of a ship", "no ship")
    expect(sky.ship.is_picture, "a picture of a ship", "a plain shape")


@item(hint="Add the velocity to the position in every frame, whether or not a key is held.")
def test_coasts(coast):
    """Without thrust, the ship coasts in a straight line."""
    flight = coast()
    expect(flight.length >= 1, "the ship drifts on after the thrust ends", "it stood still")
    steps = [(6 * x, 6 * y) for x, y in ship_steps(flight.reel)]  # in a tenth of a second
    along, across = zip(*(along_and_across(step, bearing(steps[0])) for step in steps), strict=True)
    slack = 0.1 if on_whole_pixels(flight.places) else 0.03
    expect(abs(sum(across)) < 1.5 + slack * sum(along), "a straight path", "the path bent")
    expect(along[-1] < 1.5 + 1.1 * along[0], "no gain in speed", "it went faster and faster")


@item(id="turns_{key}", hint="Set the spin on keydown, undo that on keyup, and add it each frame.")
@pytest.mark.parametrize(("key", "sign"), [("left", -1), ("right", 1)])
def test_turns(hangar, coast, key, sign):
    """The ship spins steadily while the {key} arrow is held."""
    pilot, way = hangar.launch(), "clockwise" if sign > 0 else "anticlockwise"
    if pilot.ship.angle is None and coast().length >= 1:
        heading_in(pilot.sky)
    for _ in range(2):
        spin = turns([pilot.look(2, key), *pilot.film(24, key)])
        early, late = sign * sum(spin[:12]), sign * sum(spin[12:])
        expect(late, f"the ship keeps turning {way}", "it did not turn while the key was down")
        expect(late > 0, f"the ship turns {way}", "it turned the other way")
        expect(0.6 < early / late < 1.6, "a steady spin", "the spin changed while the key was down")
        after = turns([pilot.look(20), *pilot.film(3)])
        expect(abs(sum(after)) < 0.01, "the spin ends when the key is released", "it went on")
    if len(hangar.turn_rates) == 2:  # each arrow works alone
        for keys in ((key,), ("left", "right"), (key,)):
            pilot.look(3, *keys)
        after = turns([pilot.look(20), *pilot.film(3)])
        done = f"held {key}, tapped the other arrow, and released {key}"
        expect(abs(sum(after)) < 0.01, "no spin with no key held", "it went on", done=done)


@item(hint="Turning changes only the angle. Only thrust and friction change the velocity.")
def test_heading_free(hangar, coast):
    """The ship can turn without changing the way that it is going."""
    straight = coast()
    must_move(straight)
    heading_in(straight.reel[0])
    for key in ("left", "right"):
        turned = coast(key)
        if any(turns(turned.reel)):
            stray = max(map(dist, straight.places, turned.places))
            wobble = 1 if straight.pilot.ship.is_picture else straight.pilot.ship.radius / 2
            is_same = stray < wobble + 0.05 * straight.length
            done = f"got up speed, released up, and held {key}"
            expect(is_same, "the ship keeps its course", "turning bent its path", done=done)
            return
    blocked("the ship does not turn, so this cannot be seen")


@item(
    hint="While thrusting, draw the picture's second cell: its centre is 90 pixels further right."
)
def test_flames(burns):
    """Flames show while the up arrow is held, and only then."""
    plain = set().union(*(sky.ship_parts for sky in burns[0].before))
    for _, held, after in burns:
        flames = set().union(*(sky.ship_parts for sky in held)) - plain
        expect(flames, "flames while up is held", "the ship showed none", at=held[-1].screen)
        expect(held[-1].has_flames is not False, "flames", "they went out", at=held[-1].screen)
        is_out = after[-1].ship_parts and not flames & after[-1].ship_parts
        expect(is_out, "the plain ship once up is released", "not that", at=after[-1].screen)


@item(hint="Play the sound when the key goes down, and pause or rewind it when the key comes up.")
def test_thrust_sound(burns):
    """The thrust sound plays while the up arrow is held, and only then."""
    for before, held, after in burns:
        roar = of_kind(held[-1].heard.playing - before[-1].heard.playing, "thrust")
        expect(roar, "a sound that starts when up is pressed", "none did", at=held[-1].screen)
        is_silent = not roar <= after[-1].heard.playing
        expect(is_silent, "it stops when up is released", "it played on", at=after[-1].screen)


@item(hint="While thrusting, add a small multiple of angle_to_vector(angle) to the velocity.")
def test_thrust(hangar):
    """Thrust pushes the ship along its heading."""
    pilot = hangar.launch()
    pilot.turn_by(0.65)
    for turn in (None, "right", "right"):
        if turn in hangar.turn_rates:  # with up still held, which catches a heading that is stale
            pilot.look(round(1.3 / abs(hangar.turn_rates[turn])), "up", turn)
        keys = ["up"] if turn else []
        start = pilot.film(10, *keys, every=2)
        x0, y0 = ship_velocity(start)
        burn = pilot.film(20, "up", every=2)
        x1, y1 = ship_velocity(burn[5:])
        # Friction has kept some share of the old velocity. The rest is the thrust's work.
        pushes = [(x1 - kept * x0 / 20, y1 - kept * y0 / 20) for kept in range(21)]
        expect(turn or hypot(*pushes[-1]) > 0.02, "the ship speeds up", "up had no effect")
        error = min(angle_between(push, direction(heading_in(start[-1]))) for push in pushes)
        seen = f"a push {degrees(error):.0f} degrees off"
        if turn and angle_between((x0, y0), (x1, y1)) < 0.01:
            seen = "its course did not change, though up was still held after the turn"
        expect(error < 0.2, "a push along the heading", seen)
        if x0 == y0 == 0:  # a jolt as the key goes down is soon lost in the steady push
            ahead, aside = along_and_across(ship_velocity([start[-1], burn[2]]), start[-1].heading)
            is_straight = abs(aside) < 0.3 + 0.2 * abs(ahead)
            expect(is_straight, "a push along the heading", "the ship set off sideways")


@item(hint="Take x modulo the canvas's width, and y modulo its height.")
def test_wraps(hangar):
    """A ship that leaves by one edge comes back by the opposite one."""
    size, crossings = hangar.cast.size, 0
    for heading in (0.65, 0.65 - pi):
        pilot = hangar.launch()
        pilot.turn_to(heading)
        for axis, before, after in pilot.edge_crossings(OFF_THE_EDGE):
            name, end = "xy"[axis], size[axis]
            seen = f"{name} went from {before:.0f} to {after:.0f}, on a canvas of {end:g}"
            near, far = sorted((before, after))
            is_wrap = abs(near) < NEAR_THE_EDGE and abs(end - far) < NEAR_THE_EDGE
            expect(is_wrap, "the ship comes back by the opposite edge", seen)
            crossings += 1
    if not crossings:
        blocked("the ship never reached an edge")


@item(hint="In every frame, multiply the velocity by a little less than 1, such as 0.99.")
def test_friction(coast):
    """Without thrust, the ship slows to rest."""
    flight = coast()
    must_move(flight)
    pilot, first = flight.pilot, hypot(*ship_velocity(flight.reel[:2]))
    at_rest = min(0.1 * first, 0.15)
    for seconds in (4, 8, 16, 32):
        speed = hypot(*ship_velocity([pilot.look(60 * seconds), pilot.look(6)]))
        if speed < at_rest or speed > 0.97 * first:
            break
    seen = f"its speed went from {first:.2f} to {speed:.2f} pixels a frame"
    expect(speed < at_rest, "the ship comes nearly to rest", seen)


# The rock


def rocks_in(reel):
    return [rock for rock in paths(reel, "rock") if rock.track.steps]


@item(hint="Use canvas.draw_image in the sprite's draw method.")
def test_rock_image(hangar):
    """The rock is drawn as a picture."""
    pilot = hangar.launch()
    rocks = pilot.look(130).rocks or pilot.look(200).rocks
    expect(rocks, "a picture of a rock", "no rock")
    expect(all(rock.is_picture for rock in rocks), "a picture of a rock", "a plain shape")


@item(hint="Add the rock's velocity to its position in every frame, and leave the velocity alone.")
def test_rock_moves(rock_watch):
    """The rock travels in a straight line at a steady speed."""
    pilot, rocks = rock_watch
    lasting = [rock for rock in rocks if len(rock.things) > 2]
    expect(lasting, "a rock that drifts", "no rock lasted", at=pilot.sky.screen)
    for rock in lasting:
        at = next(sky for sky in pilot.log if sky.frame == rock.last).screen
        expect(rock.is_steady, "one velocity", "the rock curved or changed its speed", at=at)
    spawned = [rock for rock in lasting if rock.first > rocks[0].first] or lasting
    moves = any(rock.track.moves for rock in spawned) or any(
        rock.track.moves for _ in range(10) for rock in rocks_in(pilot.glance_at_timers(60))
    )
    expect(moves, "a rock that drifts", "it stayed in its place", at=pilot.sky.screen)


@item(hint="Make a new rock in the handler of a timer of 1000 ms, and start that timer.")
def test_rock_respawns(rock_watch):
    """A new rock appears each second."""
    pilot, rocks = rock_watch
    births = sorted({rock.first for rock in rocks if rock.first > rocks[0].first})
    waits = [later - earlier for earlier, later in pairwise(births)]
    seen = f"new rocks in four seconds: {len(births)}"
    is_timely = sum(55 <= later - earlier <= 65 for earlier in births for later in births)
    is_steady = is_timely and median(waits) > 20 and len(births) < 7
    expect(is_steady, "one each second", seen, done="watched the rocks", at=pilot.sky.screen)


@item(hint="Pick the place, the velocity and the spin at random. Some spins must be negative.")
def test_rock_random(hangar, rock_watch):
    """New rocks have a random place, velocity and direction of spin."""
    pilot, rocks = rock_watch
    told = {"done": "watched one new rock after another", "at": pilot.sky.screen}
    new = [rock for rock in rocks if rock.first > rocks[0].first and rock.track.steps]
    reels = (pilot.glance_at_timers(60) for _ in range(60))
    if len(new) < 3:  # too few to judge, so compare runs with one another
        reels = (hangar.launch(seed).glance_at_timers(330) for seed in range(1, 16))
        new = [rock for reel in islice(reels, 4) for rock in rocks_in(reel)]
    expect(new, "rocks", "there were none", **told)
    places = {tuple(round(part / 20) for part in rock.track.places[0]) for rock in new}
    expect(len(places) > 1, "rocks in different places", "always the same place", **told)
    for reel in reels:
        new += rocks_in(reel)
        speeds = {tuple(round(part, 3) for part in rock.track.steps[0]) for rock in new}
        spins = {rock.spin > 0 for rock in new if rock.spin}
        if len(speeds) > 1 and len(spins) > 1:
            return
    expect(len(speeds) > 1, "different velocities", "always the same one", **told)
    if new[0].spin is None:
        review("the rocks are circles, so their spin cannot be seen", at=pilot.sky.screen)
    fail("some rocks spin each way", "all spun the same way" if spins else "none spun", **told)


# The missile


@item(hint="Make a new missile when space goes down, and draw it. Does it need a global statement?")
def test_fires(shots):
    """Space fires a missile."""
    for shot in shots:
        expect(shot.missile, "a new missile", "none appeared", at=shot.reel[-1].screen)


def launched(shots):
    if not (found := [shot for shot in shots if shot.missile and shot.missile.track.steps]):
        blocked("no missile was fired", at=shots[-1].reel[-1].screen)
    return found


@item(hint="Start it at the ship's position plus the radius times angle_to_vector(angle).")
def test_missile_origin(shots):
    """The missile starts at the tip of the cannon."""
    for shot in launched(shots):
        sky = next(sky for sky in shot.reel if sky.frame == shot.missile.first)
        ship, (x, y), (across, down) = (
            ship_in(sky),
            shot.missile.track.places[0],
            shot.missile.velocity,
        )
        # It may have taken a step before it was first drawn.
        offsets = [
            along_and_across(displacement(ship.pos, start, sky.screen.size), heading_in(sky))
            for start in ((x, y), (x - across, y - down))
        ]
        least, most = min(25, 0.6 * ship.radius), max(55, 1.6 * ship.radius)
        is_at_tip = any(least <= ahead <= most and abs(aside) < 12 for ahead, aside in offsets)
        seen = "{:.0f} pixels ahead of the ship's centre and {:.0f} to its right".format(
            *offsets[0]
        )
        expect(is_at_tip, "a missile at the ship's nose", seen, at=sky.screen)


@item(hint="Add a multiple of angle_to_vector(angle) to a copy of the ship's velocity.")
def test_missile_velocity(shots):
    """The missile flies at the ship's velocity plus a multiple of the heading."""
    for shot in launched(shots):
        heading, at = heading_in(shot.before), shot.reel[-1].screen
        ship_ahead, ship_aside = along_and_across(ship_velocity(shot.reel[:4]), heading)
        ahead, aside = along_and_across(shot.missile.velocity, heading)
        # Friction changes the drift in each frame, and the missile may take that of any.
        drifts = [along_and_across(step, heading)[1] for step in ship_steps(shot.reel[:4])]
        ship = ship_in(shot.before)
        wobbles = any(drifts) and (not ship.is_picture or on_whole_pixels([ship.pos]))
        is_rough = wobbles or shot.missile.is_in_whole_pixels
        slack = 0.15 * abs(ship_aside) + (0.8 if is_rough else 0.02)
        slack += abs(ahead * sum(turns(shot.reel[:4])))  # a ship that cannot stop turning
        seen = f"it slid sideways at {aside:z.2f} pixels a frame, and the ship at {ship_aside:z.2f}"
        is_shared = min(drifts) - slack < aside < max(drifts) + slack
        expect(is_shared, "it shares the ship's drift", seen, at=at)
        expect(ahead > ship_ahead + 0.05, "it flies ahead of the ship", "it did not", at=at)


@item(hint="Rewind and play the missile's sound each time that you fire.")
def test_missile_sound(shots):
    """Firing makes a sound."""
    for shot in shots:
        expect(shot.sounds, "the missile's sound", "none was played", at=shot.reel[-1].screen)


# The text


@item(id="{name}_shown", hint="Draw it with canvas.draw_text, after the background.")
@pytest.mark.parametrize(
    ("name", "side", "find"), [("lives", "left", lives_gauge), ("score", "right", score_gauge)]
)
def test_shown(hangar, name, side, find):
    """The top {side} of the canvas shows the {name}."""
    sky = hangar.launch().sky
    gauge = find(sky)
    expect(gauge and gauge.is_visible(sky), f"the {name} on the canvas", "no such number shows")
    (x, y), (width, height) = gauge.first.pos, sky.screen.size
    is_placed = y < height / 3 and (x < width / 2) == (side == "left")
    expect(is_placed, f"the {name} at the top {side}", f"it is at ({x:.0f}, {y:.0f})")
