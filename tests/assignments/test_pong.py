import pytest

from tests.assignments.harness import earnings, edited, losses, model, solution, styles, template

LEFT_HIT = "left - HALF <= ball[1] <= left + HALF"
RIGHT_HIT = "right - HALF <= ball[1] <= right + HALF"
LEFT_BOUND = "HALF <= left + left_vel <= HEIGHT - HALF"
LEFT_STOP = 'KEY["s"]):\n        left_vel = 0'
RIGHT_STOP = 'KEY["down"]):\n        right_vel = 0'
UPWARD = "-random.uniform(1, 3)"

# What is lost, then each old text and the new one.
FAULTS = {
    "serves downward": ({"serve": 1}, UPWARD, UPWARD[1:]),
    "sometimes serves level": ({"serve": 1}, UPWARD, "-random.randrange(3)"),
    "seldom serves straight up": ({"serve": 1}, "uniform(2, 4)", "choice([0] + [3] * 7)"),
    "no floor": ({"walls": 1}, "ball[1] >= HEIGHT - RADIUS", "ball[1] >= WIDTH - RADIUS"),
    "slides on the floor": ({"walls": 1}, "vel[1] = -abs(vel[1])", "vel[1] = 0"),
    "the floor serves": ({"walls": 1}, "vel[1] = -abs(vel[1])", "spawn_ball(1)"),
    "the left never serves": ({"respawn": 1}, "spawn_ball(1)", "pass"),
    "the right always rebounds": ({"respawn": 1}, RIGHT_HIT, "True"),
    "one end is not checked": ({"respawn": 1}, LEFT_HIT, "left - HALF <= ball[1]"),
    "reaches twice as far": ({"respawn": 1}, LEFT_HIT, "abs(ball[1] - left) < 2 * HALF + 5"),
    "a miss is an error": ({"respawn": 1}, "spawn_ball(-1)", "spawn_ball(LEFT)"),
    "canvas edges": ({"gutters": 1}, "<= PAD_WIDTH + R", "<= R", "- PAD_WIDTH - R", "- R"),
    "one canvas edge": ({"gutters": 1}, "- PAD_WIDTH - R", "- R"),
    "forgets the radius": ({"gutters": 1}, "<= PAD_WIDTH + RADIUS", "<= PAD_WIDTH"),
    "serves to the loser": ({"serve_direction": 1}, "spawn_ball(-1)", "spawn_ball(1)"),
    "serves at random": ({"serve_direction": 1}, "[direction *", "[random.choice([1, -1]) *"),
    "other keys": (
        {"left_keys": 2},
        '== KEY["w"]',
        "== 81",
        '== KEY["s"]',
        "== 65",
        'KEY["w"], KEY["s"]',
        "81, 65",
    ),
    "a key is an error": ({"left_keys": 2}, "left_vel = -4", "oops", "left_vel = 4", "oops"),
    "reversed": (
        {"left_keys": 1},
        "left_vel = 4",
        "left_vel = - 4",
        "left_vel = -4",
        "left_vel = 4",
    ),
    "only up": ({"right_keys": 1}, "right_vel = 4", "pass"),
    "never stops": ({"right_keys": 1}, RIGHT_STOP, RIGHT_STOP.replace("= 0", "+= 0")),
    "one step for a press": (
        {"left_keys": 1},
        "left += left_vel",
        "left += 5 * left_vel; keyup(87)",
    ),
    "speeds up": (
        {"left_keys": 1},
        "left += left_vel",
        "left += left_vel; globals()['left_vel'] *= 1.1",
    ),
    "sticks at the edge": ({"left_keys": 1}, LEFT_BOUND, "HALF < left < HEIGHT - HALF"),
    "drifts after an overlap": (
        {"left_keys": 1},
        LEFT_STOP,
        'KEY["s"]):\n        left_vel += 4 if key == 87 else -4',
    ),
    "stopped by the other player": (
        {"left_keys": 1},
        RIGHT_STOP,
        RIGHT_STOP.replace("right_", "left_vel = right_"),
    ),
    "waits for the other player": (
        {"right_keys": 1},
        "if HALF <= right + right_vel",
        "if not left_vel and HALF <= right + right_vel",
    ),
    "half off the canvas": ({"paddles_flush": 1}, "[4, left - HALF], [4,", "[0, left - HALF], [0,"),
    "over the line": (
        {"paddles_flush": 1},
        "[596, right - HALF], [596,",
        "[592, right - HALF], [592,",
    ),
    "unbounded": ({"paddles_bounded": 1}, LEFT_BOUND, "True"),
    "bounded by its middle": (
        {"paddles_bounded": 1},
        LEFT_BOUND,
        "HALF <= left + left_vel <= HEIGHT",
    ),
    "never rebounds": ({"paddles_bounce": 1}, LEFT_HIT, "False"),
    "half a paddle": ({"paddles_bounce": 1}, RIGHT_HIT, "right <= ball[1] <= right + HALF"),
    "goes through": ({"paddles_bounce": 1}, "vel[0] = abs(vel[0]) * 1.1", "vel[1] *= 1"),
    "a hit is an error": ({"paddles_bounce": 1}, "-abs(vel[0]) * 1.1", "-vel * 1.1"),
    "scores crossed": ({"score": 1}, "[150, 60]", "[550, 60]"),
    "stays at one": ({"score": 1}, "left_score += 1", "left_score = 1"),
    "a hit scores": ({"score": 1}, "= abs(vel[0]) * 1.1", "= abs(vel[0]); left_score += 1"),
    "a score is black": ({"score": 1}, '[150, 60], 40, "White"', '[150, 60], 40, "Black"'),
    "no button": ({"restart": 1}, 'frame.add_button("Restart", new_game)', ""),
    "keeps the scores": ({"restart": 1}, '"Restart", new_game', '"Restart", lambda: spawn_ball(1)'),
    "keeps one score": (
        {"restart": 1},
        "right_score = 0",
        "right_score = globals().get('right_score', 0)",
    ),
    "does not serve": (
        {"restart": 1},
        "    spawn_ball(random.choice([-1, 1]))\n",
        "",
        "frame.start()",
        "spawn_ball(1); frame.start()",
    ),
}


def test_the_model_gets_full_marks():
    assert losses("pong", model("pong")) == {}


def test_the_template_earns_nothing():
    assert earnings("pong", template("pong")) == {}


@pytest.mark.parametrize("style", styles("pong"))
def test_other_styles_get_full_marks(style):
    assert losses("pong", solution("pong", style)) == {}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_costs_only_its_own_item(fault):
    lost, *changes = FAULTS[fault]
    assert losses("pong", edited(solution("pong", "plain"), *changes)) == lost


def test_a_game_that_freezes_before_each_serve_gets_full_marks():
    source = edited(
        solution("pong", "plain"),
        *("global ball, vel", "global ball, vel, pause; pause = 20"),
        *("global left, right, left_score", "global pause, left, right, left_score"),
        *("    ball[0] += vel[0]", "    pause -= 1\n    ball[0] += vel[0] * (pause < 0)"),
        *("ball[1] += vel[1]", "ball[1] += vel[1] * (pause < 0)"),
        *("left += left_vel", "left += left_vel * (pause < 0)"),
    )
    assert losses("pong", source) == {}


def test_several_balls_are_left_to_a_person():
    ball = 'canvas.draw_circle(ball, RADIUS, 1, "White", "White")'
    second = ball.replace("ball", "[ball[0], HEIGHT - ball[1]]")
    source = edited(solution("pong", "plain"), ball, f"{ball}; {second}")
    assert set(losses("pong", source).values()) == {"review"}


def test_a_floor_that_the_ball_never_reaches_is_left_to_a_person():
    source = edited(solution("pong", "plain"), "vel[1] = abs(vel[1])", "pass")
    assert losses("pong", source) == {"walls": "review"}
