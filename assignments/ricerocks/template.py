"""RiceRocks: turn this Spaceship into a whole game. The steps are in brief.md."""

import math
import random

import simplegui

WIDTH = 800
HEIGHT = 600
MIDDLE = [WIDTH / 2, HEIGHT / 2]
MISSILE_LIFESPAN = 50  # frames
ASSETS = "http://commondatastorage.googleapis.com/codeskulptor-assets/"

# On the site, the art is by Kim Lathrop and the sounds are from sounddogs.com.
nebula_image = simplegui.load_image(ASSETS + "lathrop/nebula_blue.png")
splash_image = simplegui.load_image(ASSETS + "lathrop/splash.png")
ship_image = simplegui.load_image(ASSETS + "lathrop/double_ship.png")
rock_image = simplegui.load_image(ASSETS + "lathrop/asteroid_blue.png")
missile_image = simplegui.load_image(ASSETS + "lathrop/shot2.png")
explosion_image = simplegui.load_image(ASSETS + "lathrop/explosion_alpha.png")
soundtrack = simplegui.load_sound(ASSETS + "sounddogs/soundtrack.mp3")
thrust_sound = simplegui.load_sound(ASSETS + "sounddogs/thrust.mp3")
missile_sound = simplegui.load_sound(ASSETS + "sounddogs/missile.mp3")
explosion_sound = simplegui.load_sound(ASSETS + "sounddogs/explosion.mp3")


def dist(p, q):
    return math.sqrt((p[0] - q[0]) ** 2 + (p[1] - q[1]) ** 2)


class Sprite:
    """Something that drifts and spins. Its picture is a row of squares, `size` pixels wide."""

    def __init__(self, image, size, radius, pos, vel, spin):
        self.image, self.size, self.radius = image, size, radius
        self.pos, self.vel, self.spin = pos, vel, spin
        self.cell = 0
        self.angle = 0

    def draw(self, canvas):
        source = [self.size * (self.cell + 0.5), self.size * 0.5]
        square = [self.size, self.size]
        canvas.draw_image(self.image, source, square, self.pos, square, self.angle)

    def update(self):
        self.angle += self.spin
        self.pos = [(self.pos[0] + self.vel[0]) % WIDTH, (self.pos[1] + self.vel[1]) % HEIGHT]
        # Step 3: count this sprite's age.

    def collide(self, other):
        """Step 2: return whether the two sprites touch."""


class Ship(Sprite):
    def __init__(self):
        Sprite.__init__(self, ship_image, 90, 35, MIDDLE, [0, 0], 0)
        self.thrust = False

    def forward(self, start, length):
        return [start[0] + length * math.cos(self.angle), start[1] + length * math.sin(self.angle)]

    def update(self):
        self.cell = 1 if self.thrust else 0
        if self.thrust:
            self.vel = self.forward(self.vel, 0.1)
        self.vel = [0.99 * part for part in self.vel]
        Sprite.update(self)

    def shoot(self):
        # Step 3: add the missile to a set instead, and play its sound.
        global missile
        tip = self.forward(self.pos, self.radius)
        missile = Sprite(missile_image, 10, 3, tip, self.forward(self.vel, 6), 0)


ship = Ship()
rock = None
missile = None
started = False
lives = 3
score = 0


def keydown(key):
    if key == simplegui.KEY_MAP["left"]:
        ship.spin -= 0.05
    elif key == simplegui.KEY_MAP["right"]:
        ship.spin += 0.05
    elif key == simplegui.KEY_MAP["up"]:
        ship.thrust = True
        thrust_sound.play()
    elif key == simplegui.KEY_MAP["space"]:
        ship.shoot()


def keyup(key):
    if key in (simplegui.KEY_MAP["left"], simplegui.KEY_MAP["right"]):
        ship.spin = 0
    elif key == simplegui.KEY_MAP["up"]:
        ship.thrust = False
        thrust_sound.rewind()


def click(pos):
    # Step 6: start a new game.
    global started
    if abs(pos[0] - MIDDLE[0]) < 200 and abs(pos[1] - MIDDLE[1]) < 150:
        started = True


def rock_spawner():
    # Steps 1 and 5: add the rock to a set instead, but only during a game.
    global rock
    pos = [random.randrange(WIDTH), random.randrange(HEIGHT)]
    vel = [random.random() - 0.5, random.random() - 0.5]
    rock = Sprite(rock_image, 90, 40, pos, vel, random.choice([-0.05, 0.05]))


def draw(canvas):
    canvas.draw_image(nebula_image, [400, 300], [800, 600], MIDDLE, [WIDTH, HEIGHT])
    for sprite in [ship, rock, missile]:
        if sprite:
            sprite.draw(canvas)
            sprite.update()
    # Steps 2, 4 and 5: settle the crashes and the hits, and see whether the game is over.
    canvas.draw_text("Lives " + str(lives), [40, 50], 24, "White")
    canvas.draw_text("Score " + str(score), [660, 50], 24, "White")
    if not started:
        canvas.draw_image(splash_image, [200, 150], [400, 300], MIDDLE, [400, 300])


frame = simplegui.create_frame("RiceRocks", WIDTH, HEIGHT)
frame.set_draw_handler(draw)
frame.set_mouseclick_handler(click)
frame.set_keydown_handler(keydown)
frame.set_keyup_handler(keyup)
timer = simplegui.create_timer(1000, rock_spawner)
timer.start()
frame.start()
