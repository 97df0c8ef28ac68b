import math
import random

import pytest

from codeskulptor_games.engine.shapes import Circle, Polyline, Sprite, Text
from codeskulptor_games.grading.seeing.motion import angle_between, displacement, follow


def ball(x, y, colour="White"):
    return Circle((x, y), 20, 1, colour, colour)


def rock(x, y, angle=0):
    return Sprite("rock.png", (45, 45), (90, 90), (x, y), (90, 90), angle)


def test_a_ball_is_told_from_scenery_that_looks_like_it():
    frames = [
        [ball(50, 0), ball(10 * n, 0), Text("0", (9, 9), 9, "Red", "serif")] for n in range(9)
    ]
    spot, moving, score = follow(frames)
    assert not spot.moves and not score.moves
    assert moving.velocity == (10, 0) and moving.is_steady() and len(moving.frames) == 9


def test_a_thing_may_change_colour():
    (track,) = follow([[ball(3 * n, 4 * n, f"#00{n}")] for n in range(5)])
    assert track.speed == 5


def test_a_jump_or_an_absence_starts_another_track():
    frames = [[ball(0, 0)], [ball(5, 0)], [ball(300, 0)], [], [ball(300, 0)]]
    assert [track.frames for track in follow(frames)] == [range(2), range(2, 3), range(4, 5)]


def test_part_of_a_track():
    (track,) = follow([[Polyline(((4, n * n), (4, n * n + 80)), 8, "Red")] for n in range(6)])
    part = track.during(2, 5)
    assert (part.steps, part.accelerations) == ([(0, 5), (0, 7)], [(0, 2)])
    assert (part.at(2), part.at(5)) == ((4, 44), None)
    assert not track.is_steady() and not track.during(0, 0).steps


def test_angles_and_edges_wrap():
    (track,) = follow([[rock(0, 0, n * 2 % math.tau)] for n in range(6)])
    assert track.turns == pytest.approx([2] * 5)
    assert displacement((795, 2), (3, 598), (800, 600)) == (8, -4)
    assert angle_between((-1, 1), (-1, -1)) == pytest.approx(math.pi / 2)


@pytest.mark.parametrize("seed", range(10))
def test_like_things_keep_their_tracks_in_any_order_and_across_edges(seed):
    dice = random.Random(seed)
    starts = [(65 * n, dice.uniform(0, 600)) for n in range(12)]
    velocities = [(dice.uniform(-9, 9), dice.uniform(-9, 9)) for _ in starts]
    paths = list(zip(starts, velocities, strict=True))
    frames = [
        [rock((x + u * n) % 800, (y + v * n) % 600) for (x, y), (u, v) in dice.sample(paths, 12)]
        for n in range(150)
    ]
    tracks = sorted(follow(frames, wrap=(800, 600)), key=lambda track: track.places[0])
    assert [track.velocity for track in tracks] == [pytest.approx(v) for v in velocities]
    assert all(track.is_steady(1e-6) for track in tracks)
