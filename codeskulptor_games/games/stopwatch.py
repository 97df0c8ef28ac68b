"""Stopwatch: stop the clock on a whole second.

The score is the number of stops on a whole second, out of all stops.

Exercises:
1. Start and stop the clock with the space bar too.
2. Show the longest run of hits.
3. Hide the tenths while the clock runs. Can you still hit?
"""

import math

try:
    import simplegui
except ImportError:
    import SimpleGUICS2Pygame.simpleguics2pygame as simplegui

# Constants

SIZE = 300
DIAL_RADIUS = 115

BACKGROUND = "#17223b"
DIM = "#34466f"
WHITE = "#fdf9f0"
GOLD = "#ffb627"
GREEN = "#3ddc97"

# The game in progress

tenths = 0
stops = 0
hits = 0


# Rules


def format(t):
    # type: (int) -> str
    """Tenths of a second as A:BC.D, so that 613 reads 1:01.3."""
    return "%d:%02d.%d" % (t // 600, t // 10 % 60, t % 10)


# Handlers


def start():
    # type: () -> None
    timer.start()


def stop():
    # type: () -> None
    """Only a running clock can be stopped, or one hit could be scored many times."""
    global stops, hits
    if timer.is_running():
        timer.stop()
        stops += 1
        if tenths % 10 == 0:
            hits += 1


def reset():
    # type: () -> None
    global tenths, stops, hits
    timer.stop()
    tenths = stops = hits = 0


def tick():
    # type: () -> None
    global tenths
    tenths += 1


def draw(canvas):
    # type: (simplegui.Canvas) -> None
    # A light goes round the dial once a second. The target is at the top.
    for tenth in range(10):
        angle = tenth * math.pi / 5
        x = SIZE / 2.0 + DIAL_RADIUS * math.sin(angle)
        y = SIZE / 2.0 - DIAL_RADIUS * math.cos(angle)
        edge = GREEN if tenth == 0 else DIM
        lit = GREEN if tenth == 0 else GOLD
        canvas.draw_circle((x, y), 9, 2, edge, lit if tenth == tenths % 10 else BACKGROUND)
    clock = format(tenths)
    canvas.draw_text(clock, (SIZE // 2 - 14 * len(clock), 165), 46, WHITE, "monospace")
    score = "%d/%d" % (hits, stops)
    canvas.draw_text(score, (SIZE - 12 - 15 * len(score), 32), 25, GREEN, "monospace")


# Wiring

frame = simplegui.create_frame("Stopwatch", SIZE, SIZE)
frame.set_canvas_background(BACKGROUND)
frame.add_button("Start", start, 120)
frame.add_button("Stop", stop, 120)
frame.add_button("Reset", reset, 120)
frame.set_draw_handler(draw)
timer = simplegui.create_timer(100, tick)

frame.start()
