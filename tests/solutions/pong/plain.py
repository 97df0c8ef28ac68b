"""Globals and thick lines, as most students write it. The faulty variants are made from this."""

import random

import simplegui

WIDTH = 600
HEIGHT = 400
RADIUS = 20
PAD_WIDTH = 8
HALF = 40
KEY = simplegui.KEY_MAP


def spawn_ball(direction):
    global ball, vel
    ball = [WIDTH // 2, HEIGHT // 2]
    vel = [direction * random.uniform(2, 4), -random.uniform(1, 3)]


def new_game():
    global left, right, left_vel, right_vel, left_score, right_score
    left = right = HEIGHT // 2
    left_vel = right_vel = 0
    left_score = 0
    right_score = 0
    spawn_ball(random.choice([-1, 1]))


def draw(canvas):
    global left, right, left_score, right_score
    for x in (PAD_WIDTH, WIDTH // 2, WIDTH - PAD_WIDTH):
        canvas.draw_line([x, 0], [x, HEIGHT], 1, "White")
    ball[0] += vel[0]
    ball[1] += vel[1]
    if ball[1] <= RADIUS:
        vel[1] = abs(vel[1])
    if ball[1] >= HEIGHT - RADIUS:
        vel[1] = -abs(vel[1])
    canvas.draw_circle(ball, RADIUS, 1, "White", "White")
    if HALF <= left + left_vel <= HEIGHT - HALF:
        left += left_vel
    if HALF <= right + right_vel <= HEIGHT - HALF:
        right += right_vel
    canvas.draw_line([4, left - HALF], [4, left + HALF], PAD_WIDTH, "White")
    canvas.draw_line([596, right - HALF], [596, right + HALF], PAD_WIDTH, "White")
    if ball[0] <= PAD_WIDTH + RADIUS:
        if left - HALF <= ball[1] <= left + HALF:
            vel[0] = abs(vel[0]) * 1.1
        else:
            right_score += 1
            spawn_ball(1)
    if ball[0] >= WIDTH - PAD_WIDTH - RADIUS:
        if right - HALF <= ball[1] <= right + HALF:
            vel[0] = -abs(vel[0]) * 1.1
        else:
            left_score += 1
            spawn_ball(-1)
    canvas.draw_text(str(left_score), [150, 60], 40, "White")
    canvas.draw_text(str(right_score), [450, 60], 40, "White")


def keydown(key):
    global left_vel, right_vel
    if key == KEY["w"]:
        left_vel = -4
    elif key == KEY["s"]:
        left_vel = 4
    elif key == KEY["up"]:
        right_vel = -4
    elif key == KEY["down"]:
        right_vel = 4


def keyup(key):
    global left_vel, right_vel
    if key in (KEY["w"], KEY["s"]):
        left_vel = 0
    if key in (KEY["up"], KEY["down"]):
        right_vel = 0


frame = simplegui.create_frame("Pong", WIDTH, HEIGHT)
frame.set_draw_handler(draw)
frame.set_keydown_handler(keydown)
frame.set_keyup_handler(keyup)
frame.add_button("Restart", new_game)
new_game()
frame.start()
