"""Stopwatch. The brief lists the steps."""

import simplegui

tenths = 0


def format(t):
    """Tenths of a second as A:BC.D, so that 613 reads 1:01.3."""
    return ""


def start():
    """Run the clock."""


def stop():
    """Halt the clock, and update the score."""


def reset():
    """Halt the clock, and set it and the score to zero."""


def tick():
    """Count one tenth of a second."""


def draw(canvas):
    canvas.draw_text(format(tenths), (90, 115), 48, "White")

    # Draw the score.


frame = simplegui.create_frame("Stopwatch", 300, 200)
frame.add_button("Start", start, 100)
frame.add_button("Stop", stop, 100)
frame.add_button("Reset", reset, 100)
frame.set_draw_handler(draw)
timer = simplegui.create_timer(100, tick)

frame.start()
