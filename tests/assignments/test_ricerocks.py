import pytest

from tests.assignments.harness import earnings, edited, losses, model, solution, styles, template

CRASH = "if smash_rocks(ship) > 0:"
REMOVE = "rocks.remove(rock)"
RESET = "lives, score, started = 3, 0, True"
SPAWN = "if started and len(rocks) < MOST_ROCKS:"

TOUCH = "self.art.radius + other.art.radius"
DRAW = "self.art.draw(canvas, self.age if self.art is EXPLOSION else 0, self.pos, self.angle)"
DRAW_SHIP = 'self.art.draw(canvas, 1 if KEY["up"] in held_keys else 0, self.pos, self.angle)'
LIVES = 'canvas.draw_text("Lives: %d" % lives, (30, 45), 26, "White", "sans-serif")'

# The items lost, then the old and the new text of the model.
FAULTS = {
    "one rock at a time": ("many_rocks", "MOST_ROCKS = 12", "MOST_ROCKS = 1"),
    "only the first rock is tested": (
        "ship_collides missile_collides",
        "for rock in rocks if rock.collides",
        "for rock in rocks[:1] if rock.collides",
    ),
    "ghost ship": ("ship_collides rock_removed life_lost game_over", CRASH, "if False:"),
    "crashes at a distance": ("ship_collides", TOUCH, TOUCH + " + 38 * (other is ship)"),
    "crashes only dead centre": ("ship_collides", TOUCH, "(20 if other is ship else 43)"),
    "hits at a distance": ("missile_collides", TOUCH, TOUCH + " + 70 * (other is not ship)"),
    "rock survives a crash": ("rock_removed", REMOVE, f"sprite is ship or {REMOVE}"),
    "crashes are free": ("life_lost game_over", "lives -= 1", "pass"),
    "a crash costs all lives": ("life_lost", "lives -= 1", "lives -= 3"),
    "one missile": (
        "many_missiles",
        "missiles.append(ship.shoot())",
        "missiles[:] = [ship.shoot()]",
    ),
    "only the first shot sounds": (
        "missile_sound",
        "play(MISSILE_SOUND)",
        "missiles[1:] or play(MISSILE_SOUND)",
    ),
    "missiles never expire": ("missile_expires", "missile.age < MISSILE_FRAMES", "True"),
    "ghost missiles": ("missile_collides both_removed score", "smash_rocks(missile)", "0"),
    "missile survives a hit": ("both_removed", "missiles.remove(missile)", "pass"),
    "rock survives a hit": ("both_removed", REMOVE, f"sprite is ship and {REMOVE}"),
    "a hit raises an error": ("missile_collides both_removed score", "score += hits", "score += x"),
    "score does not add up": ("score", "score += hits", "score = hits"),
    "a fourth life": ("game_over", "if lives == 0:", "if lives < 0:"),
    "the game ends early": ("game_over", "if lives == 0:", "if lives == 1:"),
    "rocks outlast the game": ("game_over", "            rocks = []\n", ""),
    "rocks are hidden, not cleared": (
        "game_over",
        "            rocks = []\n",
        "",
        "in rocks + missiles",
        "in rocks * started + missiles",
        CRASH,
        "if started and smash_rocks(ship):",
    ),
    "the end raises an error": ("game_over", "SOUNDTRACK.pause()", "SOUNDTRACK.stop()"),
    "score is kept": ("new_game", RESET, "lives, started = 3, True"),
    "lives are not restored": ("new_game", RESET, "score, started = 0, True"),
    "a second game ends at once": (
        "new_game",
        RESET,
        "score, started = 0, True",
        CRASH,
        "if lives == 0:\n        started, rocks = False, []\n    " + CRASH,
    ),
    "music is not rewound": ("new_game", "play(SOUNDTRACK)", "SOUNDTRACK.play()"),
    "music starts over as the game ends, not as the next begins": (
        "new_game",
        "play(SOUNDTRACK)",
        "SOUNDTRACK.play()",
        "SOUNDTRACK.pause()",
        "play(SOUNDTRACK)",
    ),
    "the splash screen never goes": ("new_game", "    if not started:\n", "    if True:\n"),
    "rocks behind the splash": ("rocks_only_in_play", SPAWN, "if len(rocks) < MOST_ROCKS:"),
    "rocks after the game": (
        "rocks_only_in_play",
        "if started and",
        "if (started or not lives) and",
    ),
    "Spaceship's rock is left in": (
        "rocks_only_in_play",
        "frames = 0",
        "frames, old = 0, Sprite(ROCK, [500, 300], [0.1, 0.1], 0.1)",
        "in rocks + missiles",
        "in [old] + rocks + missiles",
    ),
    "no rocks in a second game": ("rocks_only_in_play", "SOUNDTRACK.pause()", "timer.stop()"),
}
HARMLESS = {
    "slow missiles": ("MISSILE_SPEED = 6", "MISSILE_SPEED = 1.5"),
    "fast missiles": ("MISSILE_SPEED = 6", "MISSILE_SPEED = 25"),
    "long-lived missiles": ("MISSILE_FRAMES = 50", "MISSILE_FRAMES = 240"),
    "fast rocks": ("1 + score / 25.0", "5"),
    "twitchy steering": ("TURN_SPEED = 0.07", "TURN_SPEED = 0.3"),
    "no friction": ("FRICTION = 0.985", "FRICTION = 1"),
    "rocks appear on the ship": ("SAFE_DISTANCE = 150", "SAFE_DISTANCE = 0"),
    "two missiles a shot": (
        "missiles.append(ship.shoot())",
        "for turn in (0.05, -0.05): missiles.append(ship.shoot()); ship.angle += turn",
    ),
    "a game begins with a rock on the ship": (
        RESET,
        RESET + "; rocks.append(Sprite(ROCK, ship.pos, [0, 0], 0))",
    ),
    "the timer clears the rocks": (
        "            rocks = []\n",
        "",
        SPAWN,
        "if not started: del rocks[:]\n    " + SPAWN,
    ),
    "music is held at its beginning behind the splash": (
        "play(SOUNDTRACK)",
        "pass",
        "    if not started:\n",
        "    if not started:\n        play(SOUNDTRACK)\n",
    ),
    "lives as hearts": (LIVES, LIVES.replace('%d" % lives', '" + "<3 " * lives')),
    "an evenly spaced column of captions and numbers": (
        LIVES,
        'for row, text in enumerate(["score", score, "lives", lives, "level", 1]): '
        'canvas.draw_text(str(text), (30, 45 + 35 * row), 26, "White")',
        '"Score: %d" % score',
        '""',
    ),
    "drawn on both sides of an edge": (
        DRAW,
        "for x in (-WIDTH, WIDTH, 0): "
        + DRAW.replace("self.pos", "(self.pos[0] + x, self.pos[1])"),
    ),
    "little ships for lives, and five safe seconds of blinking after a crash": (
        LIVES,
        "for n in range(lives): "
        "canvas.draw_image(SHIP.image, (45, 45), SHIP.size, (30 + 40 * n, 45), (40, 40))",
        DRAW_SHIP,
        "if self.age > 0 or self.age % 20 < 10: " + DRAW_SHIP,
        CRASH,
        "if ship.age > 0 and smash_rocks(ship):\n        ship.age = -300",
    ),
    "files of the student's own": ("http://commondatastorage.googleapis.com/", "downloads/"),
}


def test_the_model_earns_everything():
    assert losses("ricerocks", model("ricerocks")) == {}


def test_the_template_earns_nothing():
    assert earnings("ricerocks", template("ricerocks")) == {}


@pytest.mark.parametrize("style", styles("ricerocks"))
def test_other_styles_earn_everything(style):
    assert losses("ricerocks", solution("ricerocks", style)) == {}


@pytest.mark.parametrize("choice", HARMLESS)
def test_a_choice_of_design_costs_nothing(choice):
    assert losses("ricerocks", edited(model("ricerocks"), *HARMLESS[choice])) == {}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_costs_only_its_own_items(fault):
    items, *change = FAULTS[fault]
    assert losses("ricerocks", edited(model("ricerocks"), *change)) == dict.fromkeys(
        items.split(), 1
    )


def test_an_error_in_a_crash_spares_the_items_of_shooting():
    source = edited(
        model("ricerocks"), "lives -= 1", "lives -= x", "DISTANCE = 150", "DISTANCE = 0"
    )
    assert not {"missile_collides", "both_removed", "score"} & losses("ricerocks", source).keys()
