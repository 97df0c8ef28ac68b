import pytest

from tests.assignments.harness import earnings, edited, losses, model, solution, styles, template

MOVE = "[(self.pos[0] + self.vel[0]) % WIDTH, (self.pos[1] + self.vel[1]) % HEIGHT]"
SLOW = "self.vel = [self.vel[0] * FRICTION, self.vel[1] * FRICTION]"
PUSH = "ahead(self.vel, self.angle, THRUST)"
FLAMES = '1 if KEY["up"] in held_keys else 0'
SHOT = "ahead(self.vel, self.angle, MISSILE_SPEED)"
PLACE = "[between(0, WIDTH), between(0, HEIGHT)]"
DRAW_SHIP = f"self.art.draw(canvas, {FLAMES}, self.pos, self.angle)"
DRAW_SPRITE = "self.art.draw(canvas, 0, self.pos, self.angle)"
DART = (
    "canvas.draw_polygon([ahead(self.pos, self.angle + a, 35) for a in (0, 2.1, -2.1)], 2, 'Red')\n"
    "        if KEY['up'] in held_keys:\n"
    "            canvas.draw_circle(ahead(self.pos, self.angle, -25), 8, 1, 'Orange')"
)

# The items lost, then the old and the new text of the model.
FAULTS = {
    "ship drawn as a triangle": ("ship_image", DRAW_SHIP, DART),
    "gravity": ("coasts friction", SLOW, SLOW + "; self.vel[1] += 0.02 * (self.angle != 0)"),
    "friction on one axis": ("coasts friction", "self.vel[1] * FRICTION", "self.vel[1]"),
    "left does nothing": ("turns_left", "self.spin -= TURN_SPEED", "pass"),
    "left turns right": ("turns_left", "self.spin -= TURN_SPEED", "self.spin += TURN_SPEED"),
    "right never stops": (
        "turns_right",
        "held_keys.discard(key)",
        "held_keys.discard(key != KEY['right'] and key)",
    ),
    "spins on after the arrows overlap": (
        "turns_left turns_right",
        "held_keys.discard(key)",
        "held_keys.discard({37: 39, 39: 37}[key] if held_keys == {37, 39} else key)",
    ),
    "releasing any key cuts the engine": (
        "thrust",
        "held_keys.discard(key)",
        "held_keys.difference_update([key, KEY['up']])",
    ),
    "steers like a car": (
        "heading_free",
        SLOW,
        "self.vel = ahead([0, 0], self.angle, FRICTION * math.hypot(*self.vel))",
    ),
    "no flames": ("flames", FLAMES, "0"),
    "flames the wrong way round": ("flames", FLAMES, '0 if KEY["up"] in held_keys else 1'),
    "flames cut from beyond the picture": ("flames", FLAMES, FLAMES.replace("1", "2")),
    "thrust sound never stops": ("thrust_sound", "THRUST_SOUND.pause()", "pass"),
    "thrust mirrored": ("thrust", PUSH, PUSH.replace("self.angle", "-self.angle")),
    "a jolt to the right as thrust begins": (
        "thrust",
        "held_keys.add(key)",
        "held_keys.add(key); ship.vel[0] += 1.2 * (key == KEY['up'])",
    ),
    "no wrap at top or bottom": ("wraps", MOVE, MOVE.replace(" % HEIGHT", "")),
    "wraps by the wrong size": ("wraps", MOVE, MOVE.replace("WIDTH", "HEIGHT")),
    "wraps beyond the bottom": ("wraps", MOVE, MOVE.replace("HEIGHT", "WIDTH")),
    "stops at the edge": ("wraps", SLOW, SLOW + "; self.pos[0] = max(self.pos[0], 20)"),
    "no friction": ("friction", "FRICTION = 0.985", "FRICTION = 1"),
    "rock drawn as an outline": (
        "rock_image",
        DRAW_SPRITE,
        "canvas.draw_polygon([ahead(self.pos, self.angle + a, self.art.radius)"
        " for a in range(6)], 1, 'Red') if self.art is ROCK else " + DRAW_SPRITE,
    ),
    "rock speeds up": (
        "rock_moves",
        "self.angle += self.spin",
        "self.angle += self.spin; self.vel[0] += 0.03 * (self.art is ROCK)",
    ),
    "rock trembles": (
        "rock_moves",
        "self.angle += self.spin",
        "self.angle += self.spin\n"
        "        if self.art is ROCK: self.vel = [between(-3, 3), between(-3, 3)]",
    ),
    "very fast timer": ("rock_respawns", "create_timer(1000", "create_timer(100"),
    "slow timer": ("rock_respawns", "create_timer(1000", "create_timer(2000"),
    "fast timer": ("rock_respawns", "create_timer(1000", "create_timer(500"),
    "timer never started": ("rock_respawns", "timer.start()", ""),
    "rocks spin one way": ("rock_random", "random.choice([-1, 1])", "1"),
    "rocks start in one place": ("rock_random", PLACE, "[100, 100]"),
    "no missile": (
        "fires missile_origin missile_velocity",
        "missiles = [ship.shoot()]",
        "ship.shoot()",
    ),
    "firing raises an error": (
        "fires missile_origin missile_velocity missile_sound",
        "ship.shoot()",
        "ship.fire()",
    ),
    "missile from the centre": (
        "missile_origin",
        "Sprite(MISSILE, tip",
        "Sprite(MISSILE, self.pos",
    ),
    "missile ignores the drift": ("missile_velocity", SHOT, SHOT.replace("self.vel", "[0, 0]")),
    "missile takes most of the drift": (
        "missile_velocity",
        SHOT,
        SHOT.replace("self.vel", "[0.8 * part for part in self.vel]"),
    ),
    "missile takes x for y": (
        "missile_velocity",
        SHOT,
        SHOT.replace("self.vel", "[self.vel[0]] * 2"),
    ),
    "missile takes y for x": (
        "missile_velocity",
        SHOT,
        SHOT.replace("self.vel", "[self.vel[1]] * 2"),
    ),
    "silent missile": ("missile_sound", "play(MISSILE_SOUND)", "MISSILE_SOUND.rewind()"),
    "lives at the bottom": ("lives_shown", "(30, 45)", "(30, 545)"),
    "score off the canvas": ("score_shown", "WIDTH - 150", "WIDTH + 150"),
}
HARMLESS = {
    "very slow missiles": ("MISSILE_SPEED = 6", "MISSILE_SPEED = 0.2"),
    "heavy friction": ("FRICTION = 0.985", "FRICTION = 0.88"),
    "moves by whole pixels": (MOVE, f"[int(round(part)) for part in {MOVE}]"),
    "wraps well inside the edges": (
        SLOW,
        SLOW + "; self.pos[0] = (self.pos[0] - 120) % (WIDTH - 240) + 120",
    ),
    "lives and score in one string": (
        '"Lives: %d" % lives',
        '"Lives: %d%sScore: %d" % (lives, " " * 60, score)',
        '"Score: %d" % score',
        '""',
    ),
}


@pytest.mark.parametrize("name", ["spaceship", "ricerocks"])
def test_the_model_earns_everything_also_behind_a_splash_screen(name):
    assert losses("spaceship", model(name)) == {}


def test_the_template_earns_nothing():
    assert earnings("spaceship", template("spaceship")) == {}


@pytest.mark.parametrize("style", styles("spaceship"))
def test_other_styles_earn_everything(style):
    assert losses("spaceship", solution("spaceship", style)) == {}


@pytest.mark.parametrize("choice", HARMLESS)
def test_a_choice_of_design_costs_nothing(choice):
    assert losses("spaceship", edited(model("spaceship"), *HARMLESS[choice])) == {}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_costs_only_its_own_items(fault):
    items, *change = FAULTS[fault]
    assert losses("spaceship", edited(model("spaceship"), *change)) == dict.fromkeys(
        items.split(), 1
    )


def test_a_round_ship_that_flies_is_left_to_a_person():
    source = edited(model("spaceship"), DRAW_SHIP, "canvas.draw_circle(self.pos, 35, 1, 'White')")
    lost = losses("spaceship", source)
    assert (lost["ship_image"], lost["turns_left"], lost["thrust"]) == (1, "review", "review")
    assert not {"coasts", "wraps", "friction", "fires"} & lost.keys()
