"""Pong. The brief lists the steps."""

import simplegui

WIDTH = 600
HEIGHT = 400
BALL_RADIUS = 20
PAD_WIDTH = 8
PAD_HEIGHT = 80
LEFT = -1
RIGHT = 1


def spawn_ball(direction):
    """Put the ball at the centre, heading upward and to the LEFT or RIGHT."""


def new_game():
    """Clear the scores, and serve."""


def draw(canvas):
    for x in (PAD_WIDTH, WIDTH // 2, WIDTH - PAD_WIDTH):
        canvas.draw_line((x, 0), (x, HEIGHT), 1, "White")

    # Move the ball, and turn it back at the ceiling and the floor.

    # Move the paddles, and keep them on the canvas.

    # At a gutter, the ball meets a paddle or someone scores.

    # Draw the ball, the paddles and the scores.


def keydown(key):
    """Start a paddle. simplegui.KEY_MAP has the codes of "w", "s", "up" and "down"."""


def keyup(key):
    """Stop that paddle."""


frame = simplegui.create_frame("Pong", WIDTH, HEIGHT)
frame.set_draw_handler(draw)
frame.set_keydown_handler(keydown)
frame.set_keyup_handler(keyup)

new_game()
frame.start()
