"""Pong, 19 points. Distances are in pixels, and a depth is measured from the nearer edge."""

from functools import partial

import pytest

from codeskulptor_games.grading import blocked, expect, fail, item, review
from codeskulptor_games.grading.referees.pong.parts import Side

each_side = pytest.mark.parametrize("side", Side, ids=str)


def arrivals(play, side, aim):
    """The times that the ball clearly met, or clearly missed, that side's paddle."""
    return play.witnessed(play.at(side, aim), f"a clear {aim} on the {side}")


@item(points=1, hint="On the canvas, y grows downward.")
def test_serve(play, restart):
    """The serve leaves the centre diagonally upward."""
    for serve in play.serves:
        if serve.is_first:
            x, y = serve.place
            expect(serve.is_central, "a serve from the centre", f"({x:.0f}, {y:.0f})", at=serve.at)
    serves = [each for each in play.serves + restart.more_serves() if each.velocity != (0, 0)]
    serves = [each for each in serves if each.is_central]
    wrong = [each for each in serves if not each.heading or each.velocity[1] >= 0]
    if len(wrong) > len(serves) / 20 or sum(each.is_first for each in wrong) > 1:
        across, down = wrong[0].velocity
        seen = f"{len(wrong)} of {len(serves)} were not, such as ({across:.3g}, {down:.3g})"
        expected = "each serve's velocity is sideways and upward"
        fail(expected, seen, done="watched the serves", at=wrong[0].at)


@item(points=2, hint="When the ball's edge touches a wall, reverse only its vertical velocity.")
@pytest.mark.parametrize("wall", ["ceiling", "floor"])
def test_walls(play, wall):
    """The ball rebounds from the ceiling and from the floor."""
    bumps = [bump for bump in play.bumps if bump.wall == wall]
    for bump in play.witnessed(bumps, f"the ball at the {wall}"):
        expected, seen = f"a rebound from the {wall}", f"the ball {bump.ending}"
        expect(bump.ending == "rebounded", expected, seen, done=play.story(bump), at=bump.at)


@item(points=2, hint="If the paddle is not level with the ball, call spawn_ball.")
@each_side
def test_respawn(play, side):
    """A miss on the left, and on the right, brings a new serve from the centre."""
    expected = f"a serve from the centre after a miss on the {side}"
    for miss in arrivals(play, side, "miss"):
        check = partial(expect, done=play.story(miss), at=miss.at)
        check(miss.serve, expected, f"the ball {miss.ending}")
        x, y = miss.serve.place
        check(miss.serve.velocity != (0, 0), expected, "the ball stood still")
        check(miss.serve.is_central, expected, f"a serve from ({x:.0f}, {y:.0f})")


@item(points=1, hint="The ball touches a gutter when its centre is one radius from the line.")
def test_gutters(court, play):
    """The gutter lines bound play, not the edges of the canvas."""
    turns = [each for each in play.arrivals if each.ending in ("rebounded", "was served again")]
    turns = [turn for turn in turns if not turn.is_off_canvas]
    expect(turns, "play that ends at the gutters", "the ball never turned back there")
    for side in Side:
        here = [turn for turn in turns if turn.side == side]
        here = [turn for turn in here if turn.serve or turn.aim == "hit"] or here
        wrong = [turn for turn in here if turn.is_past_gutter or turn.is_short_of_gutter]
        if wrong and len(wrong) >= min(2, len(here)):  # once may be luck, in a corner
            gap = court.depth(side, wrong[0].last.x) - wrong[0].last.radius - court.line(side)
            fail(
                f"play ends when the ball touches the {side} gutter line",
                f"the ball was {abs(gap):.0f} pixels {'short of' if gap > 0 else 'over'} it",
                done=play.story(wrong[0]),
                at=wrong[0].turning,
            )


@item(points=1, hint="After a miss on the left, the right player has scored: serve to the right.")
def test_serve_direction(play):
    """The serve heads toward the player who just scored."""
    points = [each for each in play.arrivals if each.serve and each.serve.heading]
    if not points:
        blocked("no point was followed by a serve to either side")
    for point in points:
        expect(
            point.serve.heading == point.side.other,
            f"a serve to the {point.side.other} after a miss on the {point.side}",
            f"it went to the {point.serve.heading}",
            done=play.story(point),
            at=point.serve.at,
        )


@item(
    points=2,
    id="{side}_keys",
    hint="Let keydown and keyup set that paddle's velocity, and let draw add it to the position.",
)
@each_side
def test_keys(paddle, side):
    """The {side} player's keys move the {side} paddle steadily while held."""
    up, down = side.keys
    for fault in paddle.faults:
        expected = f"{up} and {down} move the {side} paddle steadily, and only while held"
        fail(expected, fault.seen, earns=int(paddle.answers), at=fault.at)


@item(points=2, hint="Half of a line's width falls on each side of its points.")
@each_side
def test_paddles_flush(court, face, side):
    """Each paddle's face lines up with its gutter."""
    if side not in court.gutters:
        review(f"no gutter line was found on the {side}", at=court.first)
    gutter = court.gutters[side]
    expected = f"the {side} paddle's face on its gutter, {gutter:g} pixels from the edge"
    expect(abs(face - gutter) <= 2.5, expected, f"{face:g} pixels from the edge", at=court.first)


@item(points=2, hint="Before moving a paddle, check that both its ends will be on the canvas.")
@each_side
def test_paddles_bounded(paddle, side):
    """Neither paddle leaves the canvas."""
    for escape in paddle.escapes:
        fail(f"the {side} paddle stays on the canvas", escape.seen, at=escape.at)


@item(points=2, hint="Compare the ball's y with both ends of the paddle, just as it is drawn.")
@each_side
def test_paddles_bounce(play, paddle, side):
    """The ball rebounds from each paddle."""
    for hit in arrivals(play, side, "hit"):
        expected, seen = f"a rebound from the {side} paddle", f"the ball {hit.ending}"
        expect(hit.ending == "rebounded", expected, seen, done=play.story(hit), at=hit.at)


@item(points=1, hint="A miss on one side adds 1 to the score drawn on the other.")
def test_score(court, scoreboard):
    """Both scores are shown and kept rightly."""
    if not scoreboard.counters and scoreboard.may_be_pictures:
        review("the score may be shown, but not as two numbers", at=scoreboard.last)
    expect(scoreboard.counters, "two scores", str(scoreboard.opening), at=court.first)
    if fault := scoreboard.fault:
        fail("a point for the other player at each miss, and only then", fault.seen, at=fault.at)
    expect(scoreboard.has_moved, "a point for each miss", "no score rose", at=scoreboard.last)


@item(points=1, hint="Let the button call new_game, and declare the scores global there.")
def test_restart(restart):
    """A button clears the scores and serves again."""
    if fault := restart.fault:
        fail("a button that clears both scores and serves again", fault.seen, at=fault.at)
