"""Spaceship: fly and fire in open space. The steps are in brief.md."""

import math

import simplegui

WIDTH = 800
HEIGHT = 600
ASSETS = "http://commondatastorage.googleapis.com/codeskulptor-assets/"

# On the site, the art is by Kim Lathrop and the sounds are from sounddogs.com.
nebula_image = simplegui.load_image(ASSETS + "lathrop/nebula_blue.png")  # 800 x 600
ship_image = simplegui.load_image(ASSETS + "lathrop/double_ship.png")  # two cells of 90 x 90
rock_image = simplegui.load_image(ASSETS + "lathrop/asteroid_blue.png")  # 90 x 90
missile_image = simplegui.load_image(ASSETS + "lathrop/shot2.png")  # 10 x 10
thrust_sound = simplegui.load_sound(ASSETS + "sounddogs/thrust.mp3")
missile_sound = simplegui.load_sound(ASSETS + "sounddogs/missile.mp3")


def angle_to_vector(angle):
    """A vector of length 1. Angle 0 points right, and angles grow clockwise."""
    return [math.cos(angle), math.sin(angle)]


class Ship:
    def __init__(self, pos):
        self.pos = pos
        self.vel = [0, 0]
        self.angle = 0
        self.spin = 0
        self.thrust = False
        self.radius = 35

    def draw(self, canvas):
        # Steps 1 and 4: draw the right cell of ship_image instead.
        canvas.draw_circle(self.pos, self.radius, 1, "White", "White")

    def update(self):
        """Steps 2, 4 and 5: move, turn, wrap, thrust and slow down."""

    def shoot(self):
        """Step 7: replace the missile with one that leaves the cannon."""


class Sprite:
    """A rock or a missile. Its picture is a square, `size` pixels wide."""

    def __init__(self, image, size, radius, pos, vel, spin):
        self.image, self.size, self.radius = image, size, radius
        self.pos, self.vel, self.spin = pos, vel, spin
        self.angle = 0

    def draw(self, canvas):
        # Step 6: draw self.image instead.
        canvas.draw_circle(self.pos, self.radius, 1, "Red", "Red")

    def update(self):
        """Step 6: move, spin and wrap."""


ship = Ship([WIDTH / 2, HEIGHT / 2])
rock = Sprite(rock_image, 90, 40, [200, 150], [1, 1], 0.05)
missile = Sprite(missile_image, 10, 3, [600, 450], [-1, 1], 0)
lives = 3
score = 0


def keydown(key):
    """Steps 3, 4 and 7: compare key with simplegui.KEY_MAP["left"], and so on."""


def keyup(key):
    """Steps 3 and 4: stop turning, or stop thrusting."""


def rock_spawner():
    """Step 6: replace the rock with a random one."""


def draw(canvas):
    middle = [WIDTH / 2, HEIGHT / 2]
    canvas.draw_image(nebula_image, [400, 300], [800, 600], middle, [WIDTH, HEIGHT])
    for thing in [ship, rock, missile]:
        thing.draw(canvas)
        thing.update()
    # Step 8: draw the lives and the score.


frame = simplegui.create_frame("Spaceship", WIDTH, HEIGHT)
frame.set_draw_handler(draw)
frame.set_keydown_handler(keydown)
frame.set_keyup_handler(keyup)
timer = simplegui.create_timer(1000, rock_spawner)
timer.start()
frame.start()
