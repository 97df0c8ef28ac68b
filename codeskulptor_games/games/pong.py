"""Pong: two paddles, and a ball that speeds up with every hit.

W and S move the left paddle. The up and down arrows move the right one.

Exercises:
1. End the game when a player reaches 11.
2. Let the computer move the right paddle toward the ball.
3. Send the ball off more steeply when it meets the end of a paddle.
"""

import random

try:
    import simplegui
except ImportError:
    import SimpleGUICS2Pygame.simpleguics2pygame as simplegui

# Constants

WIDTH = 600
HEIGHT = 400
BALL_RADIUS = 20
PAD_WIDTH = 8
PAD_HEIGHT = 80
PAD_SPEED = 5
SPEED_UP = 1.1
LEFT = -1
RIGHT = 1

COURT = "#17223b"
LINES = "#4a5f92"
BALL = "#fdf9f0"

KEY = simplegui.KEY_MAP


class Paddle:
    """One player's paddle, keys and score."""

    def __init__(self, left, up_key, down_key, colour):
        # type: (int, int, int, str) -> None
        self.left = left
        self.up_key = up_key
        self.down_key = down_key
        self.colour = colour
        self.top = (HEIGHT - PAD_HEIGHT) // 2
        self.score = 0

    def move(self):
        # type: () -> None
        if self.up_key in held_keys:
            self.top -= PAD_SPEED
        if self.down_key in held_keys:
            self.top += PAD_SPEED
        self.top = max(0, min(self.top, HEIGHT - PAD_HEIGHT))

    def covers(self, y):
        # type: (float) -> bool
        return self.top <= y <= self.top + PAD_HEIGHT

    def draw(self, canvas):
        # type: (simplegui.Canvas) -> None
        x = self.left + PAD_WIDTH // 2
        canvas.draw_line((x, self.top), (x, self.top + PAD_HEIGHT), PAD_WIDTH, self.colour)


# The game in progress

left_paddle = Paddle(0, KEY["w"], KEY["s"], "#ffb627")
right_paddle = Paddle(WIDTH - PAD_WIDTH, KEY["up"], KEY["down"], "#3ddc97")
held_keys = set()  # type: set[int]
ball_pos = [0.0, 0.0]
ball_vel = [0.0, 0.0]


# Rules


def spawn_ball(direction):
    # type: (int) -> None
    """Serve from the centre, upward and to the LEFT or RIGHT."""
    global ball_pos, ball_vel
    ball_pos = [WIDTH / 2.0, HEIGHT / 2.0]
    ball_vel = [direction * random.randrange(120, 240) / 60.0, -random.randrange(60, 180) / 60.0]


def reach_gutter(defender, attacker, back):
    # type: (Paddle, Paddle, int) -> None
    """Whether it is hit or missed, the ball next goes back toward the attacker."""
    if defender.covers(ball_pos[1]):
        ball_vel[0] = back * abs(ball_vel[0]) * SPEED_UP
        ball_vel[1] *= SPEED_UP
    else:
        attacker.score += 1
        spawn_ball(back)


def move_ball():
    # type: () -> None
    # The ball stops at an edge, so that it cannot sink in however fast it goes.
    nearest = PAD_WIDTH + BALL_RADIUS
    ball_pos[0] = max(nearest, min(ball_pos[0] + ball_vel[0], WIDTH - nearest))
    ball_pos[1] = max(BALL_RADIUS, min(ball_pos[1] + ball_vel[1], HEIGHT - BALL_RADIUS))
    if ball_pos[1] in (BALL_RADIUS, HEIGHT - BALL_RADIUS):
        ball_vel[1] = -ball_vel[1]
    if ball_pos[0] == nearest:
        reach_gutter(left_paddle, right_paddle, RIGHT)
    elif ball_pos[0] == WIDTH - nearest:
        reach_gutter(right_paddle, left_paddle, LEFT)


# Handlers


def new_game():
    # type: () -> None
    for paddle in (left_paddle, right_paddle):
        paddle.score = 0
        paddle.top = (HEIGHT - PAD_HEIGHT) // 2
    spawn_ball(random.choice([LEFT, RIGHT]))


def keydown(key):
    # type: (int) -> None
    held_keys.add(key)


def keyup(key):
    # type: (int) -> None
    held_keys.discard(key)


def draw(canvas):
    # type: (simplegui.Canvas) -> None
    left_paddle.move()
    right_paddle.move()
    move_ball()
    for x in (PAD_WIDTH, WIDTH // 2, WIDTH - PAD_WIDTH):
        canvas.draw_line((x, 0), (x, HEIGHT), 1, LINES)
    for paddle, x in ((left_paddle, WIDTH // 4), (right_paddle, WIDTH * 3 // 4)):
        score = str(paddle.score)
        canvas.draw_text(score, (x - 15 * len(score), 80), 54, paddle.colour, "sans-serif")
        paddle.draw(canvas)
    canvas.draw_circle(ball_pos, BALL_RADIUS, 1, BALL, BALL)


# Wiring

frame = simplegui.create_frame("Pong", WIDTH, HEIGHT)
frame.set_canvas_background(COURT)
frame.add_button("Restart", new_game, 120)
frame.add_label("Left paddle: W and S")
frame.add_label("Right paddle: up and down")
frame.set_keydown_handler(keydown)
frame.set_keyup_handler(keyup)
frame.set_draw_handler(draw)

new_game()
frame.start()
