"""Spaceship: fly and fire in open space, the first half of RiceRocks.

Nothing collides yet, and there is one rock and one missile at a time.

Exercises:
1. Make the down arrow a brake.
2. Let a missile last only 50 frames.
3. Keep every rock and missile in a list, then compare yours with ricerocks.py.
"""

import math
import random

try:
    import simplegui
except ImportError:
    import SimpleGUICS2Pygame.simpleguics2pygame as simplegui

# Constants

WIDTH = 800
HEIGHT = 600
TURN_SPEED = 0.07  # radians a frame
THRUST = 0.15
FRICTION = 0.985  # the share of its speed that the ship keeps each frame
MISSILE_SPEED = 6

ASSETS = "http://commondatastorage.googleapis.com/codeskulptor-assets/"
KEY = simplegui.KEY_MAP


class Art:
    """An image that holds one cell or a row of them, and the radius of the thing it shows."""

    def __init__(self, name, size, radius):
        # type: (str, tuple[int, int], int) -> None
        self.image = simplegui.load_image(ASSETS + "lathrop/" + name)
        self.size = size
        self.radius = radius

    def draw(self, canvas, cell, pos, angle):
        # type: (simplegui.Canvas, int, list[float], float) -> None
        source = (self.size[0] * (cell + 0.5), self.size[1] * 0.5)
        canvas.draw_image(self.image, source, self.size, pos, self.size, angle)


# On the site, the art is by Kim Lathrop and the sounds are from sounddogs.com.
NEBULA = Art("nebula_blue.f2014.png", (800, 600), 0)
DEBRIS = Art("debris2_blue.png", (640, 480), 0)
SHIP = Art("double_ship.png", (90, 90), 35)
ROCK = Art("asteroid_blue.png", (90, 90), 40)
MISSILE = Art("shot2.png", (10, 10), 3)
THRUST_SOUND = simplegui.load_sound(ASSETS + "sounddogs/thrust.mp3")
MISSILE_SOUND = simplegui.load_sound(ASSETS + "sounddogs/missile.mp3")


class Sprite:
    """Something that drifts and spins, and wraps round at the edges."""

    def __init__(self, art, pos, vel, spin):
        # type: (Art, list[float], list[float], float) -> None
        self.art = art
        self.pos = pos
        self.vel = vel
        self.spin = spin
        self.angle = 0.0

    def update(self):
        # type: () -> None
        self.pos = [(self.pos[0] + self.vel[0]) % WIDTH, (self.pos[1] + self.vel[1]) % HEIGHT]
        self.angle += self.spin

    def draw(self, canvas):
        # type: (simplegui.Canvas) -> None
        self.art.draw(canvas, 0, self.pos, self.angle)


class Ship(Sprite):
    """A sprite that the keys steer."""

    def update(self):
        # type: () -> None
        self.spin = 0.0
        if KEY["left"] in held_keys:
            self.spin -= TURN_SPEED
        if KEY["right"] in held_keys:
            self.spin += TURN_SPEED
        if KEY["up"] in held_keys:
            self.vel = ahead(self.vel, self.angle, THRUST)
        self.vel = [self.vel[0] * FRICTION, self.vel[1] * FRICTION]
        Sprite.update(self)

    def draw(self, canvas):
        # type: (simplegui.Canvas) -> None
        """The second cell has the flames."""
        self.art.draw(canvas, 1 if KEY["up"] in held_keys else 0, self.pos, self.angle)

    def shoot(self):
        # type: () -> Sprite
        tip = ahead(self.pos, self.angle, self.art.radius)
        return Sprite(MISSILE, tip, ahead(self.vel, self.angle, MISSILE_SPEED), 0)


# The game in progress

ship = Ship(SHIP, [WIDTH / 2.0, HEIGHT / 2.0], [0.0, 0.0], 0)
rocks = []  # type: list[Sprite]
missiles = []  # type: list[Sprite]
held_keys = set()  # type: set[int]
lives = 3
score = 0
frames = 0


# Rules


def ahead(start, angle, length):
    # type: (list[float], float, float) -> list[float]
    """A position or a velocity, plus `length` in the direction of `angle`."""
    return [start[0] + length * math.cos(angle), start[1] + length * math.sin(angle)]


def between(low, high):
    # type: (float, float) -> float
    return low + (high - low) * random.random()


def random_rock():
    # type: () -> Sprite
    pos = [between(0, WIDTH), between(0, HEIGHT)]
    vel = ahead([0.0, 0.0], between(0, 2 * math.pi), between(0.5, 2))
    return Sprite(ROCK, pos, vel, random.choice([-1, 1]) * between(0.01, 0.05))


def play(sound):
    # type: (simplegui.Sound) -> None
    sound.rewind()
    sound.play()


# Handlers


def keydown(key):
    # type: (int) -> None
    global missiles
    held_keys.add(key)
    if key == KEY["up"]:
        play(THRUST_SOUND)
    elif key == KEY["space"]:
        missiles = [ship.shoot()]
        play(MISSILE_SOUND)


def keyup(key):
    # type: (int) -> None
    held_keys.discard(key)
    if key == KEY["up"]:
        THRUST_SOUND.pause()


def rock_spawner():
    # type: () -> None
    global rocks
    rocks = [random_rock()]


def draw(canvas):
    # type: (simplegui.Canvas) -> None
    global frames
    frames += 1
    NEBULA.draw(canvas, 0, [WIDTH / 2.0, HEIGHT / 2.0], 0)
    # Two copies of the debris drift by, one entering as the other leaves.
    drift = frames / 4.0 % WIDTH
    middle = (DEBRIS.size[0] / 2.0, DEBRIS.size[1] / 2.0)
    for x in (drift - WIDTH / 2.0, drift + WIDTH / 2.0):
        canvas.draw_image(DEBRIS.image, middle, DEBRIS.size, (x, HEIGHT / 2.0), (WIDTH, HEIGHT))
    for sprite in rocks + missiles + [ship]:
        sprite.draw(canvas)
        sprite.update()
    canvas.draw_text("Lives: %d" % lives, (30, 45), 26, "White", "sans-serif")
    canvas.draw_text("Score: %d" % score, (WIDTH - 150, 45), 26, "White", "sans-serif")


# Wiring

frame = simplegui.create_frame("Spaceship", WIDTH, HEIGHT)
frame.add_label("Left and right: turn")
frame.add_label("Up: thrust")
frame.add_label("Space: fire")
frame.set_keydown_handler(keydown)
frame.set_keyup_handler(keyup)
frame.set_draw_handler(draw)
timer = simplegui.create_timer(1000, rock_spawner)

rock_spawner()
timer.start()
frame.start()
