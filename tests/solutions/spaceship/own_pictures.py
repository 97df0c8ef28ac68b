"""Other pictures and sounds. The ship's picture points up, and its flame is drawn apart."""

import math
import random

import simplegui

W, H = 700, 500
sky, rocket, flame, cheese, pea = [
    simplegui.load_image("art/%d.png" % number) for number in range(5)
]
tune, roar, pop = [simplegui.load_sound("art/%d.ogg" % number) for number in range(3)]
me = {"x": 150.0, "y": 380.0, "dx": 0.3, "dy": -0.2, "way": -math.pi / 2, "turn": 0, "burn": False}
lump = {}
shots = []


def step(body):
    body["x"] += body["dx"]
    body["y"] += body["dy"]
    for axis, end in (("x", W), ("y", H)):
        if body[axis] > end + 30:
            body[axis] = -30
        elif body[axis] < -30:
            body[axis] = end + 30


def show(canvas, image, x, y, size, angle):
    canvas.draw_image(image, (64, 64), (128, 128), (x, y), (size, size), angle)


def draw(canvas):
    canvas.draw_image(sky, (500, 400), (1000, 800), (W / 2, H / 2), (W, H))
    me["way"] += me["turn"]
    along, down = math.cos(me["way"]), math.sin(me["way"])
    me["dx"] = me["dx"] * 0.95 + (0.4 * along if me["burn"] else 0)
    me["dy"] = me["dy"] * 0.95 + (0.4 * down if me["burn"] else 0)
    step(me)
    if me["burn"]:
        show(canvas, flame, me["x"] - 40 * along, me["y"] - 40 * down, 30, me["way"])
    show(canvas, rocket, me["x"], me["y"], 60, me["way"] + math.pi / 2)
    if lump:
        step(lump)
        lump["angle"] = (lump["angle"] + lump["spin"]) % (2 * math.pi)
        show(canvas, cheese, lump["x"], lump["y"], lump["size"], lump["angle"])
    for shot in shots:
        step(shot)
        show(canvas, pea, shot["x"], shot["y"], 16, 0)
    for icon in range(3):
        show(canvas, rocket, 25 + 30 * icon, 25, 24, 0)
    canvas.draw_text("Puntos: 000", (W - 140, 30), 22, "Yellow")


def new_lump():
    lump.update(x=random.random() * W, y=random.random() * H, size=random.randrange(50, 100))
    lump.update(dx=random.randrange(-3, 4), dy=random.randrange(-3, 4))
    lump.update(angle=0, spin=random.randrange(-2, 3) / 20.0)


def down(key):
    me["turn"] = {37: -0.12, 39: 0.12}.get(key, me["turn"])
    if key == 38:
        me["burn"] = True
        roar.play()
    if key == 32:
        along, down = math.cos(me["way"]), math.sin(me["way"])
        shot = {"x": me["x"] + 30 * along, "y": me["y"] + 30 * down}
        shot.update(dx=me["dx"] + 12 * along, dy=me["dy"] + 12 * down)
        shots.append(shot)
        pop.rewind()
        pop.play()


def up(key):
    if key in (37, 39):
        me["turn"] = 0
    if key == 38:
        me["burn"] = False
        roar.rewind()


frame = simplegui.create_frame("Cheese", W, H)
frame.set_keyup_handler(up)
frame.set_keydown_handler(down)
frame.set_draw_handler(draw)
simplegui.create_timer(1000, new_lump).start()
tune.play()
frame.start()
