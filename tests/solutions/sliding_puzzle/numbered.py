"""Numbered squares, shuffled by sliding, with labels, a clock, and a 0 under the gap's cover."""

import random

import simplegui

rows = []
counts = {"moves": 0, "seconds": 0}


def gap():
    return [(x, y) for y in range(3) for x in range(3) if rows[y][x] == 0][0]


def slide(x, y):
    across, down = gap()
    if (x, y) not in [
        (across - 1, down),
        (across + 1, down),
        (across, down - 1),
        (across, down + 1),
    ]:
        return False
    rows[down][across], rows[y][x] = rows[y][x], 0
    return True


def report():
    clock.set_text("%d s, %d moves" % (counts["seconds"], counts["moves"]))
    status.set_text("Solved" if rows == [[0, 1, 2], [3, 4, 5], [6, 7, 8]] else "Not solved yet")


def shuffle():
    rows[:] = [[0, 1, 2], [3, 4, 5], [6, 7, 8]]
    for _ in range(400):
        slide(random.randrange(3), random.randrange(3))
    counts["moves"] = counts["seconds"] = 0
    report()


def click(pos):
    for y in range(3):
        for x in range(3):
            if 0 <= pos[0] - 20 - 170 * x < 160 and 0 <= pos[1] - 160 - 170 * y < 160:
                counts["moves"] += int(slide(x, y))
    report()


def tick():
    counts["seconds"] += 1
    report()


def square(canvas, x, y, side, number):
    canvas.draw_line((x, y + side / 2), (x + side, y + side / 2), side, "Teal")
    for shift, colour in ((2, "Black"), (0, "White")):
        corner = (x + side * 0.35 + shift, y + side * 0.7 + shift)
        canvas.draw_text(str(number), corner, side * 0.6, colour)
    if number == 0:
        canvas.draw_line((x, y + side / 2), (x + side, y + side / 2), side, "Gray")


def draw(canvas):
    for y in range(3):
        for x in range(3):
            square(canvas, 20 + 40 * x, 20 + 40 * y, 38, 3 * y + x)
            square(canvas, 20 + 170 * x, 160 + 170 * y, 160, rows[y][x])


frame = simplegui.create_frame("Eight", 540, 680)
clock = frame.add_label("")
status = frame.add_label("")
frame.add_button("Shuffle", shuffle)
frame.set_mouseclick_handler(click)
frame.set_draw_handler(draw)
simplegui.create_timer(1000, tick).start()
shuffle()
frame.start()
