"""Bare discs that differ only in colour, a ring for the choice, and a depth-first search."""

import random

import simplegui

COLOURS = ["Red", "Orange", "Yellow", "Lime", "Aqua", "Violet"]
discs = []
chosen = []


def deal():
    discs[:] = COLOURS * 6
    random.shuffle(discs)
    chosen[:] = []


def reaches(x, y, heading, lines, goal):
    for step in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        used = lines + (step != heading)
        column, row = x + step[0], y + step[1]
        if used > 3 or not (-1 <= column <= 6 and -1 <= row <= 6):
            continue
        if (column, row) == goal:
            return True
        is_free = not (0 <= column < 6 and 0 <= row < 6 and discs[row * 6 + column])
        if is_free and reaches(column, row, step, used, goal):
            return True
    return False


def click(pos):
    column, row = (pos[0] - 167) // 81, (pos[1] - 57) // 81
    if 0 <= column < 6 and 0 <= row < 6 and discs[row * 6 + column]:
        chosen.append(row * 6 + column)
    if len(chosen) == 2:
        a, b = chosen
        if a == b:
            chosen.pop()  # it stays selected
            return
        if discs[a] == discs[b] and reaches(a % 6, a // 6, None, 0, (column, row)):
            discs[a] = discs[b] = ""
        chosen[:] = []


def draw(canvas):
    canvas.draw_text("Play until the board is cleared", (10, 30), 18, "White")
    for index, colour in enumerate(discs):
        centre = (207 + index % 6 * 81, 97 + index // 6 * 81)
        if colour:
            canvas.draw_circle(centre, 30, 1, colour, colour)
        if index in chosen:
            canvas.draw_circle(centre, 42, 6, "White")
    if not any(discs):
        canvas.draw_text("CLEARED", (180, 110), 14, "White")


frame = simplegui.create_frame("Counters", 700, 600)
frame.add_button("Next deal", deal)
frame.set_mouseclick_handler(click)
frame.set_draw_handler(draw)
deal()
frame.start()
