"""No pictures at all: a triangle among circles, a splash of text, and lives as a row of marks."""

import math
import random

import simplegui

music = simplegui.load_sound("a.ogg")
zap = simplegui.load_sound("b.ogg")
pilot = [400.0, 300.0, 0.0, 0.0]
state = {"way": 0.0, "spin": 0, "push": 0, "lives": 3, "points": 0, "on": False}
stones = []
bullets = []


def out(length, angle):
    return [pilot[0] + length * math.cos(angle), pilot[1] + length * math.sin(angle)]


def struck(body, radius):
    for stone in stones:
        if math.hypot(stone[0] - body[0], stone[1] - body[1]) < stone[4] + radius:
            stones.remove(stone)
            return True
    return False


def advance():
    state["way"] += state["spin"]
    pilot[2] = 0.97 * pilot[2] + state["push"] * math.cos(state["way"])
    pilot[3] = 0.97 * pilot[3] + state["push"] * math.sin(state["way"])
    for body in [pilot] + stones + bullets:
        body[0:2] = [(body[0] + body[2]) % 800, (body[1] + body[3]) % 600]
    for bullet in bullets[:]:
        bullet[4] -= 1
        if struck(bullet, 2):
            state["points"] += 25
            bullet[4] = 0
        if bullet[4] == 0:
            bullets.remove(bullet)
    if struck(pilot, 15):
        state["lives"] -= 1
    if state["lives"] == 0:
        state["on"] = False
        del stones[:]
        music.rewind()


def draw(canvas):
    canvas.draw_text("Ships: " + "A" * state["lives"], (20, 30), 20, "White")
    canvas.draw_text("%05d" % state["points"], (700, 30), 20, "White")
    if not state["on"]:
        canvas.draw_text("Click to play", (300, 310), 40, "White")
        return
    advance()
    way = state["way"]
    canvas.draw_polygon([out(20, way), out(20, way + 2.5), out(20, way - 2.5)], 2, "White")
    for stone in stones:
        canvas.draw_circle(stone[:2], stone[4], 2, "Gray")
    for bullet in bullets:
        canvas.draw_circle(bullet[:2], 2, 1, "White", "White")


def keydown(key):
    if key == 32:
        dx, dy = 9 * math.cos(state["way"]), 9 * math.sin(state["way"])
        bullets.append(out(20, state["way"]) + [pilot[2] + dx, pilot[3] + dy, 35])
        zap.rewind()
        zap.play()
    elif key == 38:
        state["push"] = 0.3
    elif key in (37, 39):
        state["spin"] = (key - 38) * 0.09


def keyup(key):
    if key != 32:
        state["push" if key == 38 else "spin"] = 0


def click(pos):
    if not state["on"]:
        state.update(on=True, lives=3, points=0)
        music.play()


def tick():
    x, y = random.randrange(800), random.randrange(600)
    if state["on"] and len(stones) < 8 and math.hypot(x - pilot[0], y - pilot[1]) > 120:
        drift = [random.randrange(-15, 16) / 10.0, random.randrange(-15, 16) / 10.0]
        stones.append([x, y] + drift + [random.randrange(25, 45)])


frame = simplegui.create_frame("Stones", 800, 600)
frame.set_mouseclick_handler(click)
frame.set_keydown_handler(keydown)
frame.set_keyup_handler(keyup)
frame.set_draw_handler(draw)
simplegui.create_timer(1500, tick).start()
frame.start()
