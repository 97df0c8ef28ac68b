"""Python 3, whole-pixel places, shadowed text, sounds run from draw, and rocks that pile up."""

import math
import random

import simplegui

HOME = "https://storage.googleapis.com/codeskulptor-assets/"
NAMES = ("nebula_brown", "double_ship", "asteroid_brown", "shot3")
ART = {name: simplegui.load_image(f"{HOME}lathrop/{name}.png") for name in NAMES}
ENGINE = simplegui.load_sound(f"{HOME}sounddogs/thrust.ogg")
GUN = simplegui.load_sound(f"{HOME}sounddogs/missile.ogg")


class Body:
    def __init__(self, name, side, where, speed=0j, spin=0.0):
        self.name, self.side, self.where, self.speed, self.spin = name, side, where, speed, spin
        self.angle = 0.0

    @property
    def nose(self):
        return complex(math.cos(self.angle), math.sin(self.angle))

    def show(self, canvas, cell=0):
        side, pixel = self.side, (round(self.where.real), round(self.where.imag))
        source = (side * cell + side / 2, side / 2)
        canvas.draw_image(ART[self.name], source, (side, side), pixel, (side, side), self.angle)
        there = self.where + self.speed
        self.where = complex(there.real % 800, there.imag % 600)
        self.angle = (self.angle + self.spin) % (2 * math.pi)


ship = Body("double_ship", 90, 400 + 300j)
rocks, missiles, keys = [], [], set()


def draw(canvas):
    canvas.draw_image(ART["nebula_brown"], (400, 300), (800, 600), (400, 300), (800, 600))
    ship.spin = 0.04 * ((39 in keys) - (37 in keys))
    ship.show(canvas)
    if 38 in keys:
        ship.speed += 0.2 * ship.nose
        flames = (round(ship.where.real), round(ship.where.imag))
        canvas.draw_image(ART[ship.name], (135, 45), (90, 90), flames, (90, 90), ship.angle)
        ENGINE.play()
    else:
        ship.speed *= 0.99
        ENGINE.pause()
    for body in rocks + missiles:
        body.show(canvas)
    for shift, colour in ((2, "Black"), (0, "White")):
        for x, word, number in ((40, "LIVES", 3), (690, "SCORE", 0)):
            canvas.draw_text(word, (x + shift, 40 + shift), 24, colour)
            canvas.draw_text(str(number), (x + shift, 70 + shift), 24, colour)


def release(key):
    keys.discard(key)
    if key == 32:
        missiles[:] = [Body("shot3", 20, ship.where + 45 * ship.nose, ship.speed + 4 * ship.nose)]
        GUN.rewind()
        GUN.play()


def spawn():
    where = complex(random.randrange(800), random.randrange(600))
    speed = complex(random.uniform(-2, 2), random.uniform(-2, 2))
    rocks[:] = [*rocks[-3:], Body("asteroid_brown", 90, where, speed, random.uniform(-0.1, 0.1))]


frame = simplegui.create_frame("Spaceship", 800, 600)
frame.set_keydown_handler(keys.add)
frame.set_keyup_handler(release)
frame.set_draw_handler(draw)
frame.start()
simplegui.create_timer(1000, spawn).start()
