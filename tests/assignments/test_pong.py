import pytest

from tests.assignments.harness import earnings, edited, losses, model, solution, styles, template

LEFT_HIT = "left - HALF <= ball[1] <= left + HALF"
RIGHT_HIT = "right - HALF <= ball[1] <= right + HALF"
LEFT_BOUND = "HALF <= left + left_vel <= HEIGHT - HALF"
LEFT_STOP = 'KEY["s"]):\n        left_vel = 0'
RIGHT_STOP = 'KEY["down"]):\n        right_vel = 0'
UPWARD = "-random.uniform(1, 3)"
BALL = 'canvas.draw_circle(ball, RADIUS, 1, "White", "White")'
PADDLE_ITEMS = ("left_keys", "right_keys", "paddles_flush", "paddles_bounded")

RIGHT_SCORE = "str(right_score), [450, 60]"
KEYDOWN = "def keydown(key):\n"


def started_by(key, prompt):
    return (
        *("HALF = 40", "HALF = 40\nstarted = []"),
        *("ball[0] += vel[0]", "ball[0] += vel[0] * any(started)"),
        *("ball[1] += vel[1]", "ball[1] += vel[1] * any(started)"),
        *(KEYDOWN, f"{KEYDOWN}    started.append(key == KEY['{key}'])\n"),
        *("frame.start()", f"frame.add_label({prompt!r}); frame.start()"),
    )


HARMLESS = {
    "waits for a key that it names": started_by("g", "Press 'G' to go"),
    "waits for a paddle to move": started_by("up", ""),
    "one score under the other": (RIGHT_SCORE, "str(right_score), [120, 110]"),
    "a score that shifts": (RIGHT_SCORE, "str(right_score), [450, 60 + 5 * right_score]"),
    "a number between the scores": (
        BALL,
        f'{BALL}; left_score or canvas.draw_text("3", [290, 60], 40, "Red")',
    ),
    "the ball is drawn twice": (BALL, f"{BALL}; {BALL}"),
    "a picture a little wider than the ball": (
        *("HALF = 40", "HALF = 40\nimage = simplegui.load_image('http://example.com/ball.png')"),
        *(BALL, "canvas.draw_image(image, (25, 25), (50, 50), ball, (50, 50))"),
    ),
    "a bar above the court": (
        *("ball[1] <= RADIUS", "ball[1] <= 70 + RADIUS"),
        *(BALL, f'{BALL}; canvas.draw_line([0, 70], [WIDTH, 70], 2, "White")'),
    ),
    "the ball curves": ("ball[1] += vel[1]", "vel[1] += 0.03; ball[1] += vel[1]"),
    "turns a little late": ("ball[0] <= PAD_WIDTH + RADIUS", "ball[0] + vel[0] <= 4 + RADIUS"),
}

# What is lost, then each old text and the new one.
FAULTS = {
    "serves downward": ({"serve": 1}, UPWARD, UPWARD[1:]),
    "sometimes serves level": ({"serve": 1}, UPWARD, "-random.randrange(3)"),
    "seldom serves straight up": ({"serve": 1}, "uniform(2, 4)", "choice([0] + [3] * 7)"),
    "serves level, and so meets no wall": ({"serve": 1}, UPWARD, "0"),
    "serves straight up, and so meets no side": (
        {"serve": 1, "serve_direction": 1},
        "random.uniform(2, 4)",
        "0",
    ),
    "a restart keeps the ball's way down": (
        {"serve": 1},
        *("HALF = 40", "HALF = 40\nway = [1]", UPWARD, f"way[0] * {UPWARD}"),
        *("vel[1] = abs(vel[1])", "vel[1] = abs(vel[1]); way[0] = -1"),
        *("right_score += 1", "right_score += 1; way[0] = 1"),
        *("left_score += 1", "left_score += 1; way[0] = 1"),
    ),
    "no ceiling, so no way to the floor": ({"walls": 1}, "vel[1] = abs(vel[1])", "pass"),
    "no walls": ({"walls": 2}, "vel[1] = abs(vel[1])", "pass", "vel[1] = -abs(vel[1])", "pass"),
    "the ceiling wraps": ({"walls": 1}, "vel[1] = abs(vel[1])", "ball[1] = 375"),
    "a floor a paddle's length too high": ({"walls": 1}, ">= HEIGHT - RADIUS", ">= HEIGHT - 80"),
    "turns a radius early": ({"gutters": 1}, "<= PAD_WIDTH + R", "<= PAD_WIDTH + 2 * R"),
    "serves by turns": (
        {"serve_direction": 1},
        *("HALF = 40", "HALF = 40\nways = [1, -1]"),
        *("    vel = [direction *", "    ways.reverse()\n    vel = [ways[0] *"),
    ),
    "held up by the other paddle at the top": (
        {"right_keys": 1},
        "if HALF <= right + right_vel",
        "if HALF <= left + left_vel and HALF <= right + right_vel",
    ),
    "no floor": ({"walls": 1}, "ball[1] >= HEIGHT - RADIUS", "ball[1] >= WIDTH - RADIUS"),
    "a floor in mid-air": ({"walls": 1}, ">= HEIGHT - RADIUS", ">= HEIGHT // 2 + RADIUS"),
    "slides on the floor": ({"walls": 1}, "vel[1] = -abs(vel[1])", "vel[1] = 0"),
    "is put back on the floor, and slides": (
        {"walls": 1},
        "vel[1] = -abs(vel[1])",
        "vel[1] = 0; ball[1] = 376",
    ),
    "shivers along the ceiling": ({"walls": 1}, "vel[1] = abs(vel[1])", "ball[1] -= 2 * vel[1]"),
    "the floor serves": ({"walls": 1}, "vel[1] = -abs(vel[1])", "spawn_ball(1)"),
    "the left never serves": ({"respawn": 1}, "spawn_ball(1)", "pass"),
    "a miss flies on until it is level with the paddle": (
        {"respawn": 1},
        *("spawn_ball(-1)", "pass", "random.choice([-1, 1])", "1", "-abs(vel[0]) *", "-vel[0] *"),
    ),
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
    "quick, and never stops going down": (
        {"right_keys": 1},
        *("right_vel = 4", "right_vel = 12", 'KEY["up"], KEY["down"])', 'KEY["up"],)'),
    ),
    "dead, and seldom in the ball's way": (
        {"left_keys": 2},
        *(
            "left += left_vel",
            "pass",
            "random.uniform(2, 4)",
            "3",
            UPWARD,
            "-random.choice([1, 1.4, 2.5])",
        ),
    ),
    "gains speed with each press, and goes a step too far": (
        {"left_keys": 1},
        *("left_vel = 4", "left_vel += 4", 'KEY["w"], KEY["s"])', 'KEY["w"],)'),
        *(LEFT_BOUND, "HALF < left if left_vel < 0 else left < HEIGHT - HALF"),
    ),
    "the computer has the paddle": (
        {"left_keys": 2},
        "    if HALF <= right + right_vel",
        "    globals()['left_vel'] = 4 if left < 300 else -4\n    if HALF <= right + right_vel",
    ),
    "one step for a press": (
        {"left_keys": 1},
        "left += left_vel",
        "left += 5 * left_vel; keyup(87)",
    ),
    "speeds up": (
        {"left_keys": 1},
        "left += left_vel",
        "left += left_vel; globals()['left_vel'] *= 1.04",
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
    "bounded only while the other is clear of the top": (
        {"paddles_bounded": 1},
        *("if HALF <= right + right_vel", "if left <= HALF or HALF <= right + right_vel"),
    ),
    "creeps off with each tap": (
        {"paddles_bounded": 1},
        *(f"if {LEFT_BOUND}:", "if True:"),
        *("left += left_vel", "left += left_vel; HALF <= left <= HEIGHT - HALF or keyup(87)"),
    ),
    "bounded by its middle": (
        {"paddles_bounded": 1},
        LEFT_BOUND,
        "HALF <= left + left_vel <= HEIGHT",
    ),
    "never rebounds": ({"paddles_bounce": 1}, LEFT_HIT, "False"),
    "half a paddle": ({"paddles_bounce": 1}, RIGHT_HIT, "right <= ball[1] <= right + HALF"),
    "a dead end of a paddle": ({"paddles_bounce": 1}, RIGHT_HIT, "-20 <= ball[1] - right <= HALF"),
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
    "a cleared score comes back": (
        {"restart": 1},
        *("HALF = 40", "HALF = 40\npoints = []"),
        *("left_score += 1", "points.append(0); left_score = points.count(0)"),
        *("right_score += 1", "points.append(1); right_score = points.count(1)"),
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
    second = BALL.replace("ball", "[ball[0], HEIGHT - ball[1]]")
    source = edited(solution("pong", "plain"), BALL, f"{BALL}; {second}")
    assert set(losses("pong", source).values()) == {"review"}


def test_a_floor_that_the_ball_cannot_be_sent_to_is_left_to_a_person():
    source = edited(
        solution("pong", "plain"),
        *("vel[1] = abs(vel[1])", "pass", f"{UPWARD}]", f"{UPWARD}]; vel = dict(enumerate(vel))"),
    )
    assert losses("pong", source) == {"walls": "review"}


def test_a_ball_that_only_flies_off_needs_no_review():
    source = edited(
        solution("pong", "plain"),
        *("random.choice([-1, 1])", "1", "vel[1] = abs(vel[1])", "pass"),
        *("ball[0] >= WIDTH - PAD_WIDTH - RADIUS", "False", "vel[1] = -abs(vel[1])", "pass"),
        *("ball[0] <= PAD_WIDTH + RADIUS", "False"),
    )
    assert set(earnings("pong", source)) == {"serve", "restart", *PADDLE_ITEMS}


@pytest.mark.parametrize("change", HARMLESS)
def test_a_harmless_change_costs_nothing(change):
    assert losses("pong", edited(solution("pong", "plain"), *HARMLESS[change])) == {}
