"""RiceRocks: shoot the asteroids before they cost you three lives.

Click the splash screen to begin. The rocks speed up as the score grows.

Exercises:
1. Split a rock that is hit into two smaller ones.
2. Give an extra life for every 25 points.
3. Shield the ship for two seconds after a crash, and make it blink meanwhile.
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
MISSILE_FRAMES = 50
EXPLOSION_FRAMES = 24
MOST_ROCKS = 12
SAFE_DISTANCE = 150  # no rock appears nearer to the ship than this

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
EXPLOSION = Art("explosion_alpha.png", (128, 128), 17)
SPLASH = Art("splash.png", (400, 300), 0)
THRUST_SOUND = simplegui.load_sound(ASSETS + "sounddogs/thrust.mp3")
MISSILE_SOUND = simplegui.load_sound(ASSETS + "sounddogs/missile.mp3")
EXPLOSION_SOUND = simplegui.load_sound(ASSETS + "sounddogs/explosion.mp3")
SOUNDTRACK = simplegui.load_sound(ASSETS + "sounddogs/soundtrack.mp3")


class Sprite:
    """Something that drifts and spins, and wraps round at the edges."""

    def __init__(self, art, pos, vel, spin):
        # type: (Art, list[float], list[float], float) -> None
        self.art = art
        self.pos = pos
        self.vel = vel
        self.spin = spin
        self.angle = 0.0
        self.age = 0

    def update(self):
        # type: () -> None
        self.pos = [(self.pos[0] + self.vel[0]) % WIDTH, (self.pos[1] + self.vel[1]) % HEIGHT]
        self.angle += self.spin
        self.age += 1

    def collides(self, other):
        # type: (Sprite) -> bool
        return distance(self.pos, other.pos) < self.art.radius + other.art.radius

    def draw(self, canvas):
        # type: (simplegui.Canvas) -> None
        self.art.draw(canvas, self.age if self.art is EXPLOSION else 0, self.pos, self.angle)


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
explosions = []  # type: list[Sprite]
started = False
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


def random_rock(speed):
    # type: (float) -> Sprite
    pos = [between(0, WIDTH), between(0, HEIGHT)]
    vel = ahead([0.0, 0.0], between(0, 2 * math.pi), speed * between(0.5, 1.5))
    return Sprite(ROCK, pos, vel, random.choice([-1, 1]) * between(0.01, 0.05))


def distance(p, q):
    # type: (list[float], list[float]) -> float
    return math.sqrt((p[0] - q[0]) ** 2 + (p[1] - q[1]) ** 2)


def smash_rocks(sprite):
    # type: (Sprite) -> int
    """Blow up the rocks that this sprite touches, and count them."""
    touched = [rock for rock in rocks if rock.collides(sprite)]
    for rock in touched:
        rocks.remove(rock)
        explosions.append(Sprite(EXPLOSION, rock.pos, [0.0, 0.0], 0))
        play(EXPLOSION_SOUND)
    return len(touched)


def settle_collisions():
    # type: () -> None
    global rocks, missiles, explosions, lives, score, started
    missiles = [missile for missile in missiles if missile.age < MISSILE_FRAMES]
    explosions = [explosion for explosion in explosions if explosion.age < EXPLOSION_FRAMES]
    for missile in list(missiles):  # a copy, because the loop removes from the list
        hits = smash_rocks(missile)
        if hits > 0:
            missiles.remove(missile)
            score += hits
    if smash_rocks(ship) > 0:
        lives -= 1
        if lives == 0:
            started = False
            rocks = []
            SOUNDTRACK.pause()


def play(sound):
    # type: (simplegui.Sound) -> None
    sound.rewind()
    sound.play()


# Handlers


def keydown(key):
    # type: (int) -> None
    held_keys.add(key)
    if key == KEY["up"]:
        play(THRUST_SOUND)
    elif key == KEY["space"]:
        missiles.append(ship.shoot())
        play(MISSILE_SOUND)


def keyup(key):
    # type: (int) -> None
    held_keys.discard(key)
    if key == KEY["up"]:
        THRUST_SOUND.pause()


def click(pos):
    # type: (tuple[int, int]) -> None
    global lives, score, started
    across = abs(pos[0] - WIDTH / 2.0) < SPLASH.size[0] / 2.0
    down = abs(pos[1] - HEIGHT / 2.0) < SPLASH.size[1] / 2.0
    if across and down and not started:
        lives, score, started = 3, 0, True
        play(SOUNDTRACK)


def rock_spawner():
    # type: () -> None
    if started and len(rocks) < MOST_ROCKS:
        rock = random_rock(1 + score / 25.0)
        if distance(rock.pos, ship.pos) > SAFE_DISTANCE:
            rocks.append(rock)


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
    for sprite in rocks + missiles + [ship] + explosions:
        sprite.draw(canvas)
        sprite.update()
    settle_collisions()
    canvas.draw_text("Lives: %d" % lives, (30, 45), 26, "White", "sans-serif")
    canvas.draw_text("Score: %d" % score, (WIDTH - 150, 45), 26, "White", "sans-serif")
    if not started:
        SPLASH.draw(canvas, 0, [WIDTH / 2.0, HEIGHT / 2.0], 0)


# Wiring

frame = simplegui.create_frame("RiceRocks", WIDTH, HEIGHT)
frame.add_label("Left and right: turn")
frame.add_label("Up: thrust")
frame.add_label("Space: fire")
frame.set_keydown_handler(keydown)
frame.set_keyup_handler(keyup)
frame.set_mouseclick_handler(click)
frame.set_draw_handler(draw)
timer = simplegui.create_timer(1000, rock_spawner)

timer.start()
frame.start()
