"""A Start button, a trail, scenery like the ball and paddles, and one shadowed line of scores."""

import random

import simplegui

KEY = simplegui.KEY_MAP
state = {"playing": False, "frames": 0, "ball": [300, 200], "vel": [0, 0], "colour": "White"}
paddles = [200, 200]
scores = [0, 0]
held = set()
trail = []


def serve(direction):
    state["ball"] = [300, 200]
    state["vel"] = [direction * random.randrange(3, 6), -random.randrange(1, 4)]


def start():
    state["playing"] = not state["playing"]


def reset():
    scores[:] = [0, 0]
    serve(-1)


def update():
    ball, vel = state["ball"], state["vel"]
    state["frames"] += 1
    for side, (up, down) in enumerate([("w", "s"), ("up", "down")]):
        if KEY[up] in held and paddles[side] > 40:
            paddles[side] -= 7
        if KEY[down] in held and paddles[side] < 360:
            paddles[side] += 7
    if ball[1] < 15 or ball[1] > 385:
        vel[1] = -vel[1]
    for side, arrived in enumerate([ball[0] < 23, ball[0] > 576]):
        if arrived and abs(ball[1] - paddles[side]) < 55:
            vel[0] = -vel[0] * 1.2
            state["colour"] = random.choice(["Red", "Aqua", "Yellow"])
        elif arrived:
            scores[1 - side] += 1
            serve(1 - 2 * side)
    trail[:] = trail[-3:] + [state["ball"]]
    state["ball"] = [state["ball"][axis] + state["vel"][axis] for axis in (0, 1)]


def draw(canvas):
    if state["playing"]:
        update()
    canvas.draw_circle((300, 200), 15, 1, "White", "White")
    canvas.draw_polygon([(8, 0), (592, 0), (592, 400), (8, 400)], 1, "White")
    for x in (60, 540):
        canvas.draw_line((x, 160), (x, 240), 8, "DimGray")
    for age, spot in enumerate(trail):
        canvas.draw_circle(spot, 5 + 2 * age, 1, "Gray", "Gray")
    x, y = state["ball"]
    canvas.draw_circle((x, y), 15, 2, state["colour"], state["colour"])
    canvas.draw_circle((x - 4, y - 4), 3, 1, "Silver", "Silver")
    for x, y in zip((4, 596), paddles):
        canvas.draw_line((x, y - 40), (x, y + 40), 8, "Orange")
        canvas.draw_line((x, y - 30), (x, y + 30), 2, "Maroon")
    for shift, colour in ((2, "Gray"), (0, "White")):
        canvas.draw_text("%02d : %02d" % tuple(scores), (240 + shift, 50 + shift), 40, colour)
    canvas.draw_text("Time %d" % (state["frames"] // 60), (270, 390), 16, "White")


frame = simplegui.create_frame("Pong 2000", 600, 400)
frame.add_button("Start / pause", start)
frame.add_button("Rest", reset)
frame.set_keydown_handler(held.add)
frame.set_keyup_handler(held.discard)
frame.set_draw_handler(draw)
reset()
frame.start()
